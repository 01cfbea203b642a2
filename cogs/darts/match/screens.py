"""The scoreboard, the result and their private screens, whatever the game."""

from collections.abc import Callable, Sequence
from typing import cast

from discord import ButtonStyle
from discord.ext.commands import Cog

from bot.client import Pubnight
from bot.ui.limits import shorten
from bot.ui.markdown import code_block, escape, small, stack
from bot.ui.paging import paged
from bot.ui.screens import MENU_LENGTH, Button, Form, Menu, Row, Screen, in_rows
from cogs.darts.games import SCREENS
from cogs.darts.games.actions import button
from cogs.darts.games.screen import Pad, Turn
from cogs.darts.match import actions, results
from core.darts.board import MISS, written
from core.darts.match import computers, context, render
from core.darts.match.commands import (
    AskBed,
    AskResult,
    AskVisit,
    Drop,
    End,
    ListVisits,
    Look,
    OpenScoring,
    Post,
    Score,
    Throw,
    Undo,
    View,
    WinBull,
)
from core.darts.match.decisions import FormWanted, Readings, Shown
from core.darts.match.levels import Levels
from core.darts.match.match import Match
from core.darts.night.night import Night
from core.darts.occasion import Occasion
from core.darts.records.render import match_figures
from core.darts.visits import Visit
from core.text import plural

MAX_CALLS = 12
MAX_ANSWERS = 12
NAME_LENGTH = 32
"""With the rest of a form's title, this stays inside Discord's 45 characters."""


Footer = tuple[str | None, Sequence[Button]]
"""Markdown for a scoreboard, and for a result the buttons that replace Rematch."""


class NightFooter(Cog):
    """Holds the function that draws a night's part of a scoreboard, since nights import matches."""

    def __init__(self, draw: Callable[[Night, Match, float], Footer]) -> None:
        self.draw = draw


def scoreboard(bot: Pubnight, shown: Shown, levels: Levels, part_of: context.Occasion) -> Screen:
    """Draw a match in play, or else its result."""
    match, game, occasion = shown.match, SCREENS[shown.match.format.game], cast(Occasion, part_of)
    footer: Footer = None, ()
    if night := occasion.night:
        draw = cast(NightFooter, bot.get_cog("NightFooter")).draw
        footer = draw(night.with_match(match), match, occasion.now)
    if not match.running and shown.ask:
        heading, (_, rows) = _which_reading(match, shown.ask)
        return Screen(f"# {heading}", rows)
    if not match.running:
        return _result(shown, levels, occasion, footer)
    turn, question = Turn(match, levels), _question(shown)
    heading, (advice, rows) = question or (game.heading(match), _pad(turn, occasion))
    chances = None if question else game.chances(turn)
    text = stack(
        *_news(shown),
        f"# {escape(heading)}",
        advice,
        f"Thrown: {written(match.thrown)}" if match.thrown else None,
        render.round_line(match),
        game.standings(match),
        chances and small(escape(chances)),
        small(escape(render.format_line(match))),
        results.where_it_counts(match, occasion)[0],
        footer[0],
    )
    return Screen(text, rows, subject=("match", match.id))


def private_view(match: Match, view: View, levels: Levels) -> Screen:
    """Draw the rules, the statistics, or More and what lies behind it."""
    if view == Look("rules"):
        return Screen(stack(f"### {match.rules.title}", match.rules.explanation), private=True)
    if view == Look("statistics"):
        return _statistics(match, levels)
    if isinstance(view, ListVisits) and not match.running:
        title = f"### {escape(render.versus(match))}"
        return Screen(title, _visits(match, view.page), private=True)
    heading, note = SCREENS[match.format.game].heading(match), None
    back = button("Back", match, Look("more"))
    match view:
        case ListVisits(page):
            rows = _visits(match, page, back)
        case Look("sides"):
            names = render.side_names(match, 20)
            sides = [button(names[side], match, Drop(side)) for side in match.state.playing]
            rows = [Menu("Who drops out?", sides), [back]]
        case Look("bull"):
            heading, (note, answers) = _bull_off(match, [back])
            rows = list(answers)
        case _:
            rows = _more(match)
    return Screen(stack(f"### {escape(heading)}", note), rows, private=True)


def form(wanted: FormWanted) -> Form:
    match, game = wanted.match, SCREENS[wanted.match.format.game]
    shown = {"match": match.id, "revision": match.revision}
    match wanted.command:
        case AskVisit(number):
            name = shorten(render.thrower(match, number), NAME_LENGTH)
            title = game.form_title(name, match.rules.score(*match.turn_at(number)))
            label = game.typing_label if number is None else "What the visit really was"
            if match.thrown and number is None:
                label = f"What followed {written(match.thrown)}"
            typed = actions.TypedVisit(**shown, number=number)
            return Form.of_text(title, label, game.typing_example, typed)
        case AskBed(thrown):
            example = "T19 · D16 · 5 · 25 · bull · miss"
            bed = actions.TypedBed(**shown, thrown=thrown)
            return Form.of_text("Where did it land?", "Bed", example, bed)
        case AskResult():
            sides, action = render.side_names(match, 16), actions.TypedResult(**shown)
            return results.form(sides, action, match.format, match.given)


def _news(shown: Shown) -> list[str]:
    """Return the lines on what has just happened."""
    match, game = shown.match, SCREENS[shown.match.format.game]
    notes = list(shown.notes)
    if shown.before and shown.corrected is not None:
        notes += game.changes(shown.before, match, shown.corrected)
    if len(notes) > MAX_CALLS:
        notes[MAX_CALLS:] = [f"And {len(notes) - MAX_CALLS} more."]
    called = () if shown.calls_from is None else range(shown.calls_from, len(match.log))
    for number in called[-MAX_CALLS:]:
        notes.append(game.call(match, number))
        if match.running and (won := render.leg_won_by(match, number)):
            notes.append(f"{won} {game.final_score(match, match.state.after[number])}".rstrip())
    return list(map(escape, notes))


def _question(shown: Shown) -> tuple[str, Pad] | None:
    """Return a heading and its answers, if something must be settled before the next dart."""
    match, ask = shown.match, shown.ask
    if ask:
        return _which_reading(match, ask)
    if match.choices:
        return _which_reading(match, Readings(match.choices))
    return _bull_off(match, _last_row(match)) if match.state.bull_is_due else None


def _bull_off(match: Match, others: Row) -> tuple[str, Pad]:
    names = render.side_names(match, 20)
    sides = [
        button(names[side], match, WinBull(side), ButtonStyle.success)
        for side in match.state.playing
    ]
    thrown = stack(*map(escape, computers.darts_at_the_bull(match)))
    return "Who won the bull?", Pad(thrown, [*in_rows(sides, 3), others])


def _which_reading(match: Match, readings: Readings) -> tuple[str, Pad]:
    visits, game = readings.visits, SCREENS[match.format.game]
    hits = {(visit.total, written(bed for bed in visit.beds if bed != MISS)) for visit in visits}
    only_darts = len(hits) == 1
    style = ButtonStyle.success if only_darts else ButtonStyle.primary

    def answer(visit: Visit) -> Button:
        darts = plural(visit.darts or len(visit.beds) or 3, "dart")
        label = darts if only_darts else f"{visit} in {darts}" if visit.darts else str(visit)
        if not (only_darts or visit.beds):
            label = _total_label(match, visit, readings.number)
        if readings.by_dart:
            return button(label, match, Throw(written(visit.beds)), ButtonStyle.primary)
        score = Score(str(visit), visit.darts, readings.number)
        return button(label, match, score, style)

    heading = game.darts_question(visits[0]) if only_darts else "Which was it?"
    by_label = {each.label: each for each in map(answer, visits[:MAX_ANSWERS])}
    answers = [by_label[label] for label in (sorted(by_label) if only_darts else by_label)]
    return heading, Pad(None, [*in_rows(answers, 3), [button("Back", match, Look())]])


def _total_label(match: Match, visit: Visit, number: int | None) -> str:
    """Say what a total is made of, and what it would do: "16 + 8 = 24, leaves 8"."""
    position, side = match.turn_at(number)
    counted = match.rules.play(position, side, visit)[1]
    tapped = Visit.of(match.thrown if number is None else ()).total
    total = f"{tapped} + {visit.total - tapped} = {visit}" if tapped else f"{visit} in all"
    if counted.finish:
        return f"{total}, out in {counted.darts}"
    left = match.rules.score(position, side) - counted.points
    return f"{total}, bust" if counted.bust else f"{total}, leaves {left}"


def _pad(turn: Turn, occasion: Occasion) -> Pad:
    match = turn.match
    text, rows = SCREENS[match.format.game].pad(turn)
    enter = button("Enter score", match, AskVisit(), ButtonStyle.primary)
    chalked = (
        [results.enter_button(match)]
        if occasion.arranged and match.takes_a_result and not match.can_undo
        else []
    )
    return Pad(text, [*rows, [enter, *_last_row(match)], chalked])


def _last_row(match: Match) -> list[Button]:
    more = button("More", match, Look("more"))
    if match.can_undo:
        return [button("Undo", match, Undo()), more]
    return [button("Rules", match, Look("rules")), more] if match.rules.explanation else [more]


def _more(match: Match) -> list[Row]:
    buttons = [button("Correct", match, ListVisits())] if match.correctable() else []
    buttons.append(button("Repost", match, Post()))
    if match.rules.explanation:
        buttons.append(button("Rules", match, Look("rules")))
    if match.log:
        buttons.append(button("Statistics", match, Look("statistics")))
    if match.takes_a_result:
        buttons.append(results.enter_button(match))
    if len(match.state.playing) > 1:
        if not match.rules.practice:
            buttons.append(button("Bull-off", match, Look("bull")))
        buttons.append(button("Drop out", match, Look("sides")))
    scoring = "Players only" if match.open_scoring else "Anyone scores"
    buttons.append(button(scoring, match, OpenScoring(not match.open_scoring)))
    return in_rows([*buttons, button("End match", match, End())], 2)


def _visits(match: Match, page_number: int, *back: Button) -> list[Row]:
    def option(number: int) -> Button:
        visit = f"{render.thrower(match, number)}: {render.counted(match, number)}"
        return button(f"{visit} ({render.when(match, number)})", match, AskVisit(number))

    numbers = match.correctable()[::-1]
    page = paged(
        numbers, MENU_LENGTH, page_number, lambda n: button("", match, ListVisits(n)).action
    )
    menu = Menu("Which visit was wrong?", list(map(option, page.items)))
    return [menu, [*page.buttons, *back]]


def _result(shown: Shown, levels: Levels, occasion: Occasion, footer: Footer) -> Screen:
    match, game = shown.match, SCREENS[shown.match.format.game]
    by_darts = not (match.given or match.disputed)
    heading, *details = game.result(match, levels) if by_darts else render.result(match)
    (at_night, onward), rights = footer, occasion.rights
    counts_in, offers = results.where_it_counts(match, occasion)
    if not onward and by_darts:
        rematch = actions.Rematch(match=match.id, revision=match.revision)
        label = "Again" if match.rules.practice else "Rematch"
        onward = [Button(label, rematch, ButtonStyle.primary)]
    text = stack(
        f"# {escape(heading)}",
        results.waiting_for(match, rights),
        counts_in,
        at_night,
        *_news(shown),
        *map(escape, details),
        *results.figures(match),
        small(escape(render.format_line(match))),
        *results.history(match.amendments, render.side_names(match, 20), most=3),
    )
    # Undo comes last in the row of lesser buttons, away from where a thumb aims for Next.
    first = [each for each in onward if each.style is not ButtonStyle.secondary]
    lesser = [each for each in onward if each not in first]
    if match.log:
        lesser.append(button("Statistics", match, Look("statistics")))
    lesser += game.result_buttons(match)
    rows = [results.answers(match), *in_rows(first, 2), *in_rows(offers, 2)]
    rows += in_rows([*lesser, *results.mending(match, rights)], 3)
    return Screen(text, rows, subject=("match", match.id))


def _statistics(match: Match, levels: Levels) -> Screen:
    figures, review = match_figures(match), SCREENS[match.format.game].review(match, levels)
    text = stack(
        f"### {escape(render.versus(match))}", figures and code_block(figures), review.text
    )
    csv = Button("CSV", actions.MatchCsv(match=match.id, revision=match.revision))
    return Screen(text, [[csv]], review.picture, private=True)
