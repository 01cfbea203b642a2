"""How the scoreboard looks at each point of a match."""

from collections.abc import Sequence
from dataclasses import dataclass

from discord import ButtonStyle

from bot.ui.markdown import code_block, escape, small, stack
from bot.ui.paging import paged
from bot.ui.screens import Button, Menu, Row, Screen, in_rows
from cogs.darts.match import actions
from cogs.darts.match.actions import Enter, Throw
from core.darts import render
from core.darts.board import MISS, Bed, written
from core.darts.checkout.advice import Advice
from core.darts.checkout.question import Question
from core.darts.checkout.render import advice_lines
from core.darts.checkout.routes import can_finish
from core.darts.match import Match
from core.darts.records import stats
from core.darts.records.profiles import Profile
from core.text import plural

COMMON_SCORES = (26, 41, 45, 60, 81, 85, 100, 140, 180, 0)
MAX_CALLS = 9
MENU_LENGTH = 25


@dataclass(frozen=True, slots=True)
class OnFinish:
    """The thrower's visit at a finish, some way through."""

    beds: tuple[Bed, ...]
    question: Question
    profile: Profile
    advice: Advice | None
    """None if there was no time to work it out."""


def scoring_screen(match: Match, news: Sequence[str]) -> Screen:
    opening = match.rules.opening(match.state.remaining)
    to_open = {"double": "Needs a double to start", "master": "Needs a double or treble to start"}
    scores = [Button(str(total), Enter.on(match, visit=str(total))) for total in COMMON_SCORES]
    return _scoreboard(match, news, to_open.get(opening), [*in_rows(scores, 5), *_controls(match)])


def finish_screen(match: Match, news: Sequence[str], finish: OnFinish) -> Screen:
    beds, question, advice = finish.beds, finish.question, finish.advice
    route, *more = advice_lines(question, advice) if advice else [f"{question.score} left"]
    if not beds:
        route = route.removeprefix(f"{question.score}: ")  # the heading has just said it
    text = stack(
        f"Thrown: {written(beds)}" if beds else None,
        f"**{route}**",
        *more,
        str(finish.profile) and small(f"For {escape(match.state.thrower.name)}: {finish.profile}"),
    )
    likely = advice.outcomes if advice else ()
    outcomes = [Button(str(bed), Throw.after(match, (*beds, bed))) for bed in likely]
    steps = [Button("Other bed", actions.AskBed.after(match, beds))]
    if beds:
        steps.append(Button("Back", Throw.after(match, beds[:-1])))
    nothing_more = written((*beds, MISS)) if beds else "0"
    calls = [
        Button(
            "Game shot",
            actions.GameShot.after(match, beds),
            ButtonStyle.success,
            disabled=not can_finish(question.score, question.darts, question.out),
        ),
        Button("Bust", Enter.on(match, visit="bust"), ButtonStyle.danger),
        Button("Rest missed" if beds else "No score", Enter.on(match, visit=nothing_more)),
    ]
    enter, others = _controls(match)
    return _scoreboard(match, news, text, [calls, outcomes, [*enter, *steps], others])


def darts_used_screen(match: Match, total: int, choices: list[int], number: int | None) -> Screen:
    answers = [
        Button(
            plural(darts, "dart"),
            Enter.on(match, visit=str(total), darts=darts, number=number),
            ButtonStyle.success,
        )
        for darts in choices
    ]
    text = stack(f"### {total} out: how many darts?", code_block(render.scoreboard(match)))
    return Screen(text, [[*answers, _back(match)]])


def visits_screen(match: Match, page_number: int) -> Screen:
    options = []
    for number in reversed(match.correctable()):
        visit, name = match.state.thrown[number], match.thrower_of(number).name
        label = f"{name}: {render.counted(visit)} from {visit.remaining} (round {visit.round})"
        options.append(Button(label, actions.AskVisit.on(match, number=number)))
    page = paged(options, MENU_LENGTH, page_number, lambda n: actions.ListVisits.on(match, page=n))
    menu = Menu("Which visit was wrong?", page.items) if options else ()
    return _scoreboard(match, (), None, [menu, [*page.buttons, _back(match)]])


def sides_screen(match: Match) -> Screen:
    options = [
        Button(render.side_name(side, 20), actions.Drop.on(match, side=number))
        for number, side in enumerate(match.sides)
        if match.state.standings[number].playing
    ]
    return _scoreboard(match, (), None, [Menu("Who drops out?", options), [_back(match)]])


def summary_screen(match: Match, news: Sequence[str]) -> Screen:
    headline = "Match abandoned"
    if (winner := match.state.winner) is not None:
        headline = f"🏆 {escape(render.side_name(match.sides[winner]))} wins"
    tallies = stats.tallies(match.state.thrown)
    text = stack(
        f"### {headline}",
        *map(escape, news[-MAX_CALLS:]),
        code_block(render.scoreboard(match)),
        code_block(render.tally_tables(tallies, match.names, wins=False)) if tallies else None,
        small(render.format_line(match)),
    )
    buttons = [
        Button("Rematch", actions.Rematch.on(match), ButtonStyle.primary),
        Button("Undo", actions.Undo.on(match), disabled=not match.can_undo),
        Button("CSV", actions.MatchCsv.on(match), disabled=not match.log),
    ]
    return Screen(text, [buttons])


def _scoreboard(
    match: Match, news: Sequence[str], advice: str | None, rows: Sequence[Row]
) -> Screen:
    state = match.state
    text = stack(
        *map(escape, news[-MAX_CALLS:]),
        f"### {escape(state.thrower.name)} to throw: {state.remaining}",
        advice,
        code_block(render.scoreboard(match)),
        small(render.format_line(match)),
    )
    return Screen(text, rows)


def _controls(match: Match) -> list[list[Button]]:
    sides_playing = sum(line.playing for line in match.state.standings)
    return [
        [
            Button("Enter score", actions.AskVisit.on(match), ButtonStyle.primary),
            Button("Undo", actions.Undo.on(match), disabled=not match.can_undo),
        ],
        [
            Button("Correct", actions.ListVisits.on(match), disabled=not match.correctable()),
            Button("Drop out", actions.ListSides.on(match), disabled=sides_playing < 2),
            Button("Repost", actions.Repost.on(match)),
        ],
    ]


def _back(match: Match) -> Button:
    return Button("Back", Throw.on(match))
