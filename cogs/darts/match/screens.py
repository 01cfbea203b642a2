"""How the scoreboard looks at each point of a match, whatever its game."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.ui.confirmation import confirmation
from bot.ui.limits import shorten
from bot.ui.markdown import code_block, escape, small, stack
from bot.ui.paging import paged
from bot.ui.screens import Button, Form, Menu, Row, Screen, in_rows
from cogs.darts.games import SCREENS
from cogs.darts.match import actions
from cogs.darts.match.game_screen import Pad, Turn
from cogs.darts.match.settings import Setting
from core.darts import render
from core.darts.board import MISS, written
from core.darts.match import Match
from core.darts.scoring import computers, decisions
from core.darts.scoring.decisions import Asked, Choice, Look, Shown, WhichMatch
from core.darts.visits import Visit
from core.text import plural

MAX_CALLS = 12
MAX_ANSWERS = 12
MENU_LENGTH = 25
NAME_LENGTH = 32
"""With the rest of a form's title, this stays inside Discord's 45 characters."""


def scoreboard(shown: Shown, setting: Setting) -> Screen:
    match, game = shown.match, SCREENS[shown.match.format.game]
    if not match.running:
        return _summary(shown, setting)
    turn = Turn(match, setting.levels)
    question = _question(shown)
    heading, (advice, rows) = question or (game.heading(match), _pad(shown, turn))
    chances = None if question else game.chances(turn)
    text = stack(
        *_news(shown),
        f"### {escape(heading)}",
        f"Thrown: {written(match.thrown)}" if match.thrown else None,
        advice,
        code_block(game.chalkboard(match)),
        chances and small(escape(chances)),
        small(render.format_line(match)),
        setting.occasion.footer(match)[0] if setting.occasion else None,
    )
    return Screen(text, rows, subject=("match", match.id))


def explanation(match: Match) -> Screen:
    text = stack(f"### {match.rules.title}", SCREENS[match.format.game].explanation)
    return Screen(text, private=True)


def question_about(asked: Asked) -> Form | Screen:
    match, game = asked.match, SCREENS[asked.match.format.game]
    match asked.command:
        case decisions.AskVisit(number):
            player = match.state.thrower if number is None else match.thrower_of(number)
            score = match.rules.score(*match.turn_at(number))
            label = game.typing_label if number is None else "What the visit really was"
            if match.thrown and number is None:
                label = f"What followed {written(match.thrown)}"
            return Form.of_text(
                game.form_title(shorten(player.name, NAME_LENGTH), score),
                label,
                game.typing_example,
                actions.TypedVisit.on(match, number=number),
            )
        case decisions.AskBed(beds):
            example = "T19 · D16 · 5 · 25 · bull · miss"
            return Form.of_text(
                "Where did it land?", "Bed", example, actions.TypedBed.after(match, beds)
            )
        case decisions.End():
            question = (
                f"Abandon {escape(render.versus(match))}? "
                "Its visits stay in the statistics, and nobody wins."
            )
            return confirmation(question, "Yes, abandon", actions.End.on(match), "Keep playing")
        case decisions.Amend(change):
            yes = actions.Amend(match=match.id, change=change, sure=True)
            return confirmation(escape(asked.warning or ""), "Yes, change it", yes, "Leave it")


def which_match(which: WhichMatch) -> Screen:
    def action(match: Match) -> actions.OnScoreboard:
        match which.command:
            case decisions.Score(text):
                enter = actions.Enter.on(match, visit=text, typed=True)
                return enter if enter.fits else actions.AskVisit.on(match)
            case decisions.Undo():
                return actions.Undo.on(match)
            case decisions.End():
                return actions.AskEnd.on(match)
        return actions.Look.on(match)

    buttons = [Button(shorten(render.versus(match), 60), action(match)) for match in which.matches]
    return Screen("### Which match is that for?", in_rows(buttons, 1))


def _news(shown: Shown) -> list[str]:
    match, game = shown.match, SCREENS[shown.match.format.game]
    calls = (
        line
        for number in shown.called[-MAX_CALLS:]
        for line in (game.call(match, number), *render.calls_after(match, number))
    )
    return [escape(line) for line in (*shown.notes[:MAX_CALLS], *calls)]


def _question(shown: Shown) -> tuple[str, Pad] | None:
    """A heading and its answers, where something must be settled before the next dart."""
    match, ask = shown.match, shown.ask
    if isinstance(ask, decisions.Score | decisions.Undo):
        return None
    if isinstance(ask, Choice):
        return _choice(match, ask)
    if match.choices:
        return _choice(match, Choice(match.choices))
    if ask == Look("bull") or (match.state.bull_is_due and not ask):
        names = render.side_names(match, 20)
        sides = [
            Button(names[side], actions.WinBull.on(match, side=side), ButtonStyle.success)
            for side in match.state.playing
        ]
        others = [_back(match)] if ask else [_undo(match), _more(match)]
        darts = computers.darts_at_the_bull(match).items()
        thrown = stack(*(f"{name} hit {bed}." for name, bed in darts))
        return "Who won the bull?", Pad(thrown, [*in_rows(sides, 3), others])
    return None


def _choice(match: Match, choice: Choice) -> tuple[str, Pad]:
    visits, game = choice.visits, SCREENS[match.format.game]
    hits = {(visit.total, written(bed for bed in visit.beds if bed != MISS)) for visit in visits}
    only_darts = len(hits) == 1

    def answer(visit: Visit) -> Button:
        darts = plural(visit.darts or len(visit.beds) or 3, "dart")
        label = darts if only_darts else f"{visit} in {darts}" if visit.darts else str(visit)
        if choice.by_dart:
            return Button(label, actions.Throw.after(match, visit.beds), ButtonStyle.primary)
        enter = actions.Enter.on(match, visit=str(visit), darts=visit.darts, number=choice.number)
        return Button(label, enter, ButtonStyle.success if only_darts else ButtonStyle.primary)

    heading = game.darts_question(visits[0]) if only_darts else "Which was it?"
    by_label = {button.label: button for button in map(answer, visits[:MAX_ANSWERS])}
    answers = [by_label[label] for label in (sorted(by_label) if only_darts else by_label)]
    return heading, Pad(None, [*in_rows(answers, 3), [_back(match)]])


def _pad(shown: Shown, turn: Turn) -> Pad:
    match, game = shown.match, SCREENS[shown.match.format.game]
    match shown.ask:
        case Look("more"):
            return Pad(None, _rare_buttons(match))
        case Look("visits", page):
            return Pad(None, _visits(match, page))
        case Look("dropouts"):
            names = render.side_names(match, 20)
            sides = [Button(names[s], actions.Drop.on(match, side=s)) for s in match.state.playing]
            return Pad(None, [Menu("Who drops out?", sides), [_back(match)]])
        case decisions.Score(entered):
            again = actions.Enter.on(match, visit=entered, typed=True)
            buttons = [Button("Count it again", again)] if again.fits else []
            return Pad(None, [[_back(match, "Carry on", ButtonStyle.primary), *buttons]])
        case decisions.Undo():
            undo = Button("Undo another", actions.Undo.on(match), disabled=not match.can_undo)
            return Pad(None, [[_back(match, "Carry on", ButtonStyle.primary), undo]])
    text, rows = game.pad(turn)
    enter = Button("Enter score", actions.AskVisit.on(match), ButtonStyle.primary)
    # Until the first dart is entered, the rules are wanted and there is nothing to undo.
    second = _rules(match) if game.explanation and not match.can_undo else _undo(match)
    return Pad(text, [*rows, [enter, second, _more(match)]])


def _rare_buttons(match: Match) -> list[Row]:
    alone = len(match.state.playing) < 2
    scoring = "Players only" if match.open_scoring else "Anyone scores"
    return [
        [
            Button("Correct", actions.ListVisits.on(match), disabled=not match.correctable()),
            Button("Repost", actions.Repost.on(match)),
            Button("Bull-off", actions.Look.on(match, view="bull"), disabled=alone),
        ],
        [
            Button(scoring, actions.OpenScoring.on(match, to_all=not match.open_scoring)),
            Button("Drop out", actions.ListSides.on(match), disabled=alone),
        ],
        [
            _back(match, style=ButtonStyle.primary),
            *([_rules(match)] if SCREENS[match.format.game].explanation else []),
            Button("End match", actions.AskEnd.on(match)),
        ],
    ]


def _visits(match: Match, page_number: int) -> list[Row]:
    def option(number: int) -> Button:
        visit, name = match.state.played[number], match.thrower_of(number).name
        label = f"{name}: {render.counted(match, number)} (round {visit.round})"
        return Button(label, actions.AskVisit.on(match, number=number))

    numbers = match.correctable()[::-1]
    page = paged(numbers, MENU_LENGTH, page_number, lambda n: actions.ListVisits.on(match, page=n))
    menu = Menu("Which visit was wrong?", list(map(option, page.items))) if numbers else ()
    return [menu, [*page.buttons, _back(match)]]


def _summary(shown: Shown, setting: Setting) -> Screen:
    match, game = shown.match, SCREENS[shown.match.format.game]
    figures, review = game.figures(match), game.review(match, setting.levels)
    footer, onward = setting.occasion.footer(match) if setting.occasion else (None, ())
    text = stack(
        f"### {escape(render.result(match))}",
        *_news(shown),
        code_block(game.chalkboard(match)),
        figures and code_block(figures),
        small(render.format_line(match)),
        review.text,
        footer,
    )
    rematch = Button("Rematch", actions.Rematch.on(match), ButtonStyle.primary)
    restore = Button("Restore", actions.Amend(match=match.id, change="restored"))
    rare: Sequence[Button] = [
        restore if match.void else _undo(match),
        Button("CSV", actions.MatchCsv.on(match), disabled=not match.log),
    ]
    rows = [onward, rare] if onward else [[rematch, *rare]]
    return Screen(text, rows, review.picture, subject=("match", match.id))


def _undo(match: Match) -> Button:
    # Naming the darts that stay makes a double tap take back one dart, and never the last visit.
    one_back = actions.Throw.after(match, match.thrown[:-1])
    action = one_back if match.thrown else actions.Undo.on(match)
    return Button("Undo", action, disabled=not match.can_undo)


def _more(match: Match) -> Button:
    return Button("More", actions.Look.on(match, view="more"))


def _rules(match: Match) -> Button:
    return Button("Rules", actions.Look.on(match, view="rules"))


def _back(match: Match, label: str = "Back", style: ButtonStyle = ButtonStyle.secondary) -> Button:
    return Button(label, actions.Look.on(match), style)
