"""What the screens share whose visits are entered by tapping the hits."""

from typing import Any, cast

from discord import ButtonStyle

from bot.ui.screens import Button
from cogs.darts.match.game_screen import GameScreen, Turn
from core.darts.board import MISS, written
from core.darts.games.rules import HitRules
from core.darts.match import Match


class HitScreen(GameScreen):
    def ending(self, turn: Turn) -> Button:
        return turn.rest_missed("Done" if turn.thrown else "No hits", ButtonStyle.success)

    def call(self, match: Match, number: int) -> str:
        visit, name = match.state.played[number], match.thrower_of(number).name
        landed = written(bed for bed in match.log[number].visit.beds if bed != MISS)
        line = f"{name}: {self.effect(match, number)}" + (f" ({landed})" if landed else "")
        return f"🎯 {line}" if visit.wins_leg else line

    def effect(self, match: Match, number: int) -> str:
        """What a visit did, in a few words."""
        return match.rules.worth(match.state.played[number].counted)


def so_far(match: Match) -> Any:
    """The position, with the darts that have been tapped in this visit."""
    rules = cast(HitRules[Any], match.rules)
    return rules.after(match.state.position, match.state.turn, match.thrown)
