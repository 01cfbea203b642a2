"""How far round the Clock each side is, and a button for each number of hits."""

from typing import cast

from bot.ui.markdown import small
from cogs.darts.games.screen import HitScreen, Pad, Turn
from core.darts.board import BULL
from core.darts.games.clock import NUMBERS, Clock, Hits
from core.darts.match import render
from core.darts.match.match import Match
from core.text import plural


class ClockScreen(HitScreen):
    rules = Clock
    typing_label = "How many hits, or the darts"
    typing_example = "2 hits · 7 miss 8"

    def heading(self, match: Match) -> str:
        return f"{render.thrower(match)} to throw at {_targets(match, match.state.turn)[0]}"

    def line(self, match: Match, side: int) -> list[str]:
        darts = _darts(match, side, match.state.leg)
        return [f"needs {_targets(match, side)[0]}", plural(darts, "dart") if darts else ""]

    def final_score(self, match: Match, position: Hits) -> str:
        if len(match.sides) > 1:
            return f"Numbers hit: {render.by_side(match, position)}."
        darts = plural(_darts(match, 0, match.state.played[-1].leg), "dart")
        return f"Hit {position[0]} of {len(NUMBERS)} numbers in {darts}."

    def pad(self, turn: Turn) -> Pad:
        targets = _targets(turn.match, turn.match.state.turn)
        labels = [plural(hits, "hit") for hits in range(len(targets) + 1)]
        text = small(f"In order: {', '.join(targets)}. How many were hit?")
        return Pad(text, [[turn.visit(label, label) for label in labels]])

    def effect(self, match: Match, number: int) -> str:
        visit = match.state.played[number]
        if visit.wins_leg:
            return f"home in {_darts(match, visit.side, visit.leg)} darts"
        return super().effect(match, number)


def _targets(match: Match, side: int) -> list[str]:
    rules = cast(Clock, match.rules)
    return [
        "bull" if bed.number == BULL.number else str(bed if rules.doubles else bed.number)
        for bed in rules.ahead(match.state.position, side)
    ]


def _darts(match: Match, side: int, leg: int) -> int:
    return sum(visit.darts for visit in match.state.standings[side].visits if visit.leg == leg)
