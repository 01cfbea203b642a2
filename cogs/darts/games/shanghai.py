"""Shanghai's totals, and a button for each bed of the round's number."""

from typing import cast

from discord import ButtonStyle

from cogs.darts.games.screen import HitScreen, Pad, Turn
from core.darts.board import BULL, OUTER_BULL, Bed
from core.darts.games.shanghai import Shanghai, Totals
from core.darts.match import render
from core.darts.match.match import Match
from core.text import plural

_RINGS = ("Single", "Double", "Treble")


class ShanghaiScreen(HitScreen):
    rules = Shanghai
    typing_label = "The darts, or their total"
    typing_example = "S3 T3 miss · 12 · shanghai"

    def heading(self, match: Match) -> str:
        number = match.state.position.number
        target = "bull" if number == BULL.number else number
        return f"{render.thrower(match)} to throw at the {target}"

    def line(self, match: Match, side: int) -> list[str]:
        position: Totals = match.state.position
        tapped = position.worth(match.thrown) if side == match.state.turn else 0
        out = "" if side in position.contenders else "out"
        return [plural(position.points[side] + tapped, "point"), out]

    def final_score(self, match: Match, position: Totals) -> str:
        return f"Points: {render.by_side(match, position.points)}."

    def pad(self, turn: Turn) -> Pad:
        position: Totals = turn.match.state.position
        rounds = cast(Shanghai, turn.match.rules).rounds
        text = f"Round {position.round} of {rounds}. Tap each hit."
        if position.round > rounds:
            text = "It is a tie, so the leaders throw on."
        hits = []
        for bed in position.beds:
            wins = position.is_shanghai((*turn.thrown, bed))
            style = ButtonStyle.primary if wins else ButtonStyle.secondary
            hits.append(turn.dart(_label(bed), bed, style))
            text = f"## {bed} for a Shanghai" if wins else text
        return Pad(text, [hits, [self.ending(turn)]])

    def effect(self, match: Match, number: int) -> str:
        if match.state.before[number].is_shanghai(match.log[number].visit.beds):
            return "SHANGHAI!"
        return super().effect(match, number)


def _label(bed: Bed) -> str:
    centre = {OUTER_BULL: "Outer bull", BULL: "Bull"}
    return centre.get(bed) or f"{_RINGS[bed.multiplier - 1]} {bed.number}"
