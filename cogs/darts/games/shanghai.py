"""Shanghai's totals, and a button for each bed of the round's number."""

from typing import cast

from discord import ButtonStyle

from bot.ui.markdown import small
from cogs.darts.games.screen import HitScreen, Pad, Turn
from core.darts import render
from core.darts.board import BULL, OUTER_BULL, Bed
from core.darts.games.shanghai import Shanghai, Totals
from core.darts.match import Match

_RINGS = ("Single", "Double", "Treble")


class ShanghaiScreen(HitScreen):
    rules = Shanghai
    typing_label = "The darts, or their total"
    typing_example = "S3 T3 miss · 12"

    def heading(self, match: Match) -> str:
        number = match.state.position.number
        target = "bull" if number == BULL.number else number
        return f"{match.state.thrower.name} to throw at the {target}"

    def chalkboard(self, match: Match) -> str:
        position: Totals = match.state.position
        rows = [["Last", "Total"]]
        for side, line in enumerate(match.state.standings):
            last = str(line.visits[-1].points) if line.rounds else "-"
            rows.append(
                [last if side in position.contenders else "out", str(position.points[side])]
            )
        return render.scoreboard(match, rows)

    def pad(self, turn: Turn) -> Pad:
        position: Totals = turn.match.state.position
        rounds = cast(Shanghai, turn.match.rules).rounds
        text = small(f"Round {position.round} of {rounds}. Tap each hit.")
        if position.round > rounds:
            text = "It is a tie, so the leaders throw on."
        hits = []
        for bed in position.beds:
            wins = position.is_shanghai((*turn.thrown, bed))
            style = ButtonStyle.primary if wins else ButtonStyle.secondary
            hits.append(turn.dart(_label(bed), bed, style))
            text = f"**{bed} for a Shanghai**" if wins else text
        return Pad(text, [hits, [self.ending(turn)]])

    def effect(self, match: Match, number: int) -> str:
        if match.state.before[number].is_shanghai(match.log[number].visit.beds):
            return "SHANGHAI!"
        return super().effect(match, number)


def _label(bed: Bed) -> str:
    centre = {OUTER_BULL: "Outer bull", BULL: "Bull"}
    return centre.get(bed) or f"{_RINGS[bed.multiplier - 1]} {bed.number}"
