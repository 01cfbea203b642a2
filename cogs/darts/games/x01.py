"""The scoreboard of 501 and the like: likely scores to tap, and on a finish the route."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.ui.markdown import escape, small, stack
from bot.ui.screens import Attachment, Row, in_rows
from cogs.darts.games.actions import button
from cogs.darts.games.screen import GameScreen, Pad, Review, Turn, darts_of
from core.darts.board import Bed, written
from core.darts.checkout import swing
from core.darts.checkout.advice import answer
from core.darts.checkout.render import advice_lines
from core.darts.checkout.strategy import BEST_DART
from core.darts.games.x01 import X01
from core.darts.match import forecast, render
from core.darts.match.commands import AskBed, GameShot
from core.darts.match.levels import Levels
from core.darts.match.match import Match
from core.darts.visits import Visit
from core.pictures import COLOURS
from core.text import plural

BIG_FINISH = 100
LIKELY_BEDS = 3
_TO_OPEN = {"double": "Needs a double to start", "master": "Needs a double or treble to start"}


class X01Screen(GameScreen):
    rules = X01
    typing_label = "Total, darts, bust, or what is left"
    typing_example = "60 · T20 5 1 · bust · left 40"

    def heading(self, match: Match) -> str:
        left = forecast.countdown(match, match.thrown).left
        return f"{render.thrower(match)} to throw: {left}"

    def form_title(self, name: str, score: int) -> str:
        return f"{name}: {score} left"

    def darts_question(self, visit: Visit) -> str:
        return f"{visit.total} out: how many darts?"

    def line(self, match: Match, side: int) -> list[str]:
        average = match.state.standings[side].average
        left = f"{match.state.position[side]} left"
        return [left] if average is None else [left, f"average {average:.1f}"]

    def pad(self, turn: Turn) -> Pad:
        visit = forecast.countdown(turn.match, turn.thrown)
        if visit.opening != "straight":
            return Pad(_TO_OPEN[visit.opening], _scores(turn))
        if not turn.thrown and not visit.darts_to_finish():
            return Pad(None, _scores(turn))
        pad = finishing_pad(turn)
        if turn.thrown or forecast.finish_is_on(turn.match, turn.levels):
            return pad
        return Pad(pad.text, _scores(turn))

    def chances(self, turn: Turn) -> str | None:
        return forecast.chance_line(turn.match, turn.levels)

    def call(self, match: Match, number: int) -> str:
        visit, name = match.state.played[number], render.thrower(match, number)
        darts = darts_of(match, number)
        if visit.wins_leg:
            shot = f"Game shot, {name}: {visit.points} in {plural(visit.darts, 'dart')}{darts}"
            return f"🔥 Big finish! {shot}" if visit.points >= BIG_FINISH else f"🎯 {shot}"
        if visit.points == 180:
            return f"🎉 {name}: ONE HUNDRED AND EIGHTY!"
        if visit.bust:
            return f"{name}: bust{darts}, still {visit.remaining}"
        return super().call(match, number)

    def review(self, match: Match, levels: Levels) -> Review:
        swung = forecast.swing(match, levels)
        if swung is None:
            return Review()
        turning = forecast.turning_point(match, swung)
        keys = zip(COLOURS, render.side_names(match, 12), strict=False)
        legend = " ".join(f"{key} {escape(name)}" for key, name in keys)
        picture = Attachment("swing.png", swing.draw(swung), f"Who was winning. {turning}")
        lines = [escape(turning), small(legend)]
        if levels.unknown(match):
            lines.append(small("The chart guesses any level that is not known."))
        return Review(stack(*lines), picture)


def finishing_pad(turn: Turn) -> Pad:
    """Return the adviser's route, and buttons for where the next dart may land."""
    match, strategies = turn.match, turn.levels.strategies
    if strategies is None:
        return Pad(None, _darts(turn, ()))
    question = forecast.question(match, turn.levels, turn.thrown)
    advice = answer(question, strategies)
    headline, *more = advice_lines(question, advice)
    headline = headline.removeprefix(f"{question.score}: ")  # the heading has given the score
    profile = str(turn.levels.throwing(match))
    whose = profile and small(f"Advice for {escape(render.thrower(match))}: {profile}")
    text = stack(f"## {headline}", *map(escape, more), whose)
    return Pad(text, _darts(turn, advice.outcomes[:LIKELY_BEDS]))


def _scores(turn: Turn) -> list[Row]:
    totals = forecast.likely_totals(turn.match, turn.levels)
    return in_rows([turn.visit(str(total), str(total)) for total in totals], 5)


def _darts(turn: Turn, likely: Sequence[Bed]) -> list[Row]:
    match, visit = turn.match, forecast.countdown(turn.match, turn.thrown)
    calls = []
    if visit.darts_to_finish():
        calls.append(
            button("Game shot", match, GameShot(written(turn.thrown)), ButtonStyle.success)
        )
    if visit.left <= BEST_DART * visit.darts + 1:
        calls.append(turn.visit("Bust", "bust", ButtonStyle.danger))
    calls.append(turn.rest_missed("Rest missed" if turn.thrown else "No score"))
    beds = [turn.dart(str(bed), bed) for bed in likely]
    return [[*beds, button("Other bed", match, AskBed(written(turn.thrown)))], calls]
