"""How the scoreboard looks at each point of a match, whatever its game."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.ui.limits import shorten
from bot.ui.markdown import code_block, escape, small, stack
from bot.ui.paging import paged
from bot.ui.screens import Button, Form, Menu, Row, Screen, in_rows
from cogs.darts.games import SCREENS
from cogs.darts.games.actions import button
from cogs.darts.games.screen import Pad, Turn
from cogs.darts.match import actions
from cogs.darts.match.competitions import Competition
from core.darts import render
from core.darts.board import MISS, written
from core.darts.match import Match
from core.darts.scoring import computers
from core.darts.scoring.commands import (
    Amend,
    AskBed,
    AskEnd,
    AskVisit,
    Drop,
    ListSides,
    ListVisits,
    Look,
    OpenScoring,
    Post,
    Score,
    Throw,
    Undo,
    WinBull,
)
from core.darts.scoring.decisions import FormWanted, Readings, Shown
from core.darts.scoring.levels import Levels
from core.darts.visits import Visit
from core.text import plural

MAX_CALLS = 12
MAX_ANSWERS = 12
MENU_LENGTH = 25
NAME_LENGTH = 32
"""With the rest of a form's title, this stays inside Discord's 45 characters."""


def scoreboard(shown: Shown, levels: Levels, competition: Competition | None) -> Screen:
    match, game = shown.match, SCREENS[shown.match.format.game]
    if not match.running:
        return _summary(shown, levels, competition)
    turn = Turn(match, levels)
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
        competition.footer(match)[0] if competition else None,
    )
    return Screen(text, rows, subject=("match", match.id))


def explanation(match: Match) -> Screen:
    text = stack(f"### {match.rules.title}", match.rules.explanation)
    return Screen(text, private=True)


def form(asked: FormWanted) -> Form:
    match, game = asked.match, SCREENS[asked.match.format.game]
    match asked.command:
        case AskVisit(number):
            player = match.state.thrower if number is None else match.thrower_of(number)
            score = match.rules.score(*match.turn_at(number))
            label = game.typing_label if number is None else "What the visit really was"
            if match.thrown and number is None:
                label = f"What followed {written(match.thrown)}"
            return Form.of_text(
                game.form_title(shorten(player.name, NAME_LENGTH), score),
                label,
                game.typing_example,
                actions.TypedVisit(match=match.id, revision=match.revision, number=number),
            )
        case AskBed(thrown):
            example = "T19 · D16 · 5 · 25 · bull · miss"
            typed = actions.TypedBed(match=match.id, revision=match.revision, thrown=thrown)
            return Form.of_text("Where did it land?", "Bed", example, typed)


def _news(shown: Shown) -> list[str]:
    match, game = shown.match, SCREENS[shown.match.format.game]
    calls = (
        line
        for number in shown.called[-MAX_CALLS:]
        for line in (game.call(match, number), *render.calls_after(match, number))
    )
    return [escape(line) for line in (*shown.notes[:MAX_CALLS], *calls)]


def _question(shown: Shown) -> tuple[str, Pad] | None:
    """Return a heading and its answers, if something must be settled before the next dart."""
    match, ask = shown.match, shown.ask
    if isinstance(ask, Score | Undo):
        return None
    if isinstance(ask, Readings):
        return _choice(match, ask)
    if match.choices:
        return _choice(match, Readings(match.choices))
    if ask == Look("bull") or (match.state.bull_is_due and not ask):
        names = render.side_names(match, 20)
        sides = [
            button(names[side], match, WinBull(side), ButtonStyle.success)
            for side in match.state.playing
        ]
        others = [_back(match)] if ask else [_undo(match), _more(match)]
        darts = computers.darts_at_the_bull(match).items()
        thrown = stack(*(f"{name} hit {bed}." for name, bed in darts))
        return "Who won the bull?", Pad(thrown, [*in_rows(sides, 3), others])
    return None


def _choice(match: Match, choice: Readings) -> tuple[str, Pad]:
    visits, game = choice.visits, SCREENS[match.format.game]
    hits = {(visit.total, written(bed for bed in visit.beds if bed != MISS)) for visit in visits}
    only_darts = len(hits) == 1

    def answer(visit: Visit) -> Button:
        darts = plural(visit.darts or len(visit.beds) or 3, "dart")
        label = darts if only_darts else f"{visit} in {darts}" if visit.darts else str(visit)
        if choice.by_dart:
            return button(label, match, Throw(written(visit.beds)), ButtonStyle.primary)
        enter = Score(str(visit), visit.darts, choice.number)
        return button(
            label, match, enter, ButtonStyle.success if only_darts else ButtonStyle.primary
        )

    heading = game.darts_question(visits[0]) if only_darts else "Which was it?"
    by_label = {each.label: each for each in map(answer, visits[:MAX_ANSWERS])}
    answers = [by_label[label] for label in (sorted(by_label) if only_darts else by_label)]
    return heading, Pad(None, [*in_rows(answers, 3), [_back(match)]])


def _pad(shown: Shown, turn: Turn) -> Pad:
    match, game = shown.match, SCREENS[shown.match.format.game]
    match shown.ask:
        case Look("more"):
            return Pad(None, _rare_buttons(match))
        case ListVisits(page):
            return Pad(None, _visits(match, page))
        case ListSides():
            names = render.side_names(match, 20)
            sides = [button(names[s], match, Drop(s)) for s in match.state.playing]
            return Pad(None, [Menu("Who drops out?", sides), [_back(match)]])
        case Score(entered):
            again = button("Count it again", match, Score(entered, typed=True))
            buttons = [again] if again.action.fits else []
            return Pad(None, [[_back(match, "Carry on", ButtonStyle.primary), *buttons]])
        case Undo():
            undo = button("Undo another", match, Undo(), disabled=not match.can_undo)
            return Pad(None, [[_back(match, "Carry on", ButtonStyle.primary), undo]])
    text, rows = game.pad(turn)
    enter = button("Enter score", match, AskVisit(), ButtonStyle.primary)
    # Until the first dart is entered, the rules are wanted and there is nothing to undo.
    second = _rules(match) if match.rules.explanation and not match.can_undo else _undo(match)
    return Pad(text, [*rows, [enter, second, _more(match)]])


def _rare_buttons(match: Match) -> list[Row]:
    alone = len(match.state.playing) < 2
    scoring = "Players only" if match.open_scoring else "Anyone scores"
    return [
        [
            button("Correct", match, ListVisits(), disabled=not match.correctable()),
            button("Repost", match, Post()),
            button("Bull-off", match, Look("bull"), disabled=alone),
        ],
        [
            button(scoring, match, OpenScoring(not match.open_scoring)),
            button("Drop out", match, ListSides(), disabled=alone),
        ],
        [
            _back(match, style=ButtonStyle.primary),
            *([_rules(match)] if match.rules.explanation else []),
            button("End match", match, AskEnd()),
        ],
    ]


def _visits(match: Match, page_number: int) -> list[Row]:
    def option(number: int) -> Button:
        visit, name = match.state.played[number], match.thrower_of(number).name
        label = f"{name}: {render.counted(match, number)} (round {visit.round})"
        return button(label, match, AskVisit(number))

    numbers = match.correctable()[::-1]
    page = paged(
        numbers, MENU_LENGTH, page_number, lambda n: button("", match, ListVisits(n)).action
    )
    menu = Menu("Which visit was wrong?", list(map(option, page.items))) if numbers else ()
    return [menu, [*page.buttons, _back(match)]]


def _summary(shown: Shown, levels: Levels, competition: Competition | None) -> Screen:
    match, game = shown.match, SCREENS[shown.match.format.game]
    figures, review = game.figures(match), game.review(match, levels)
    footer, onward = competition.footer(match) if competition else (None, ())
    text = stack(
        f"### {escape(render.result(match))}",
        *_news(shown),
        code_block(game.chalkboard(match)),
        figures and code_block(figures),
        small(render.format_line(match)),
        review.text,
        footer,
    )
    rematch = Button(
        "Rematch", actions.Rematch(match=match.id, revision=match.revision), ButtonStyle.primary
    )
    restore = Button("Restore", actions.OnMatch(match=match.id, command=Amend("restored")))
    rare: Sequence[Button] = [
        restore if match.void else _undo(match),
        Button(
            "CSV", actions.MatchCsv(match=match.id, revision=match.revision), disabled=not match.log
        ),
    ]
    rows = [onward, rare] if onward else [[rematch, *rare]]
    return Screen(text, rows, review.picture, subject=("match", match.id))


def _undo(match: Match) -> Button:
    # Naming the darts that stay makes a double tap take back one dart, and never the last visit.
    command = Throw(written(match.thrown[:-1])) if match.thrown else Undo()
    return button("Undo", match, command, disabled=not match.can_undo)


def _more(match: Match) -> Button:
    return button("More", match, Look("more"))


def _rules(match: Match) -> Button:
    return button("Rules", match, Look("rules"))


def _back(match: Match, label: str = "Back", style: ButtonStyle = ButtonStyle.secondary) -> Button:
    return button(label, match, Look(), style)
