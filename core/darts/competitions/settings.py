"""How a league or a cup is played."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from core.darts.format import Format
from core.darts.games import format_for
from core.errors import InputError

MOST_POINTS = 100
MOST_MEETINGS = 20
MOST_DAYS = 90
LENGTH = ("legs", "sets", "best_of")


@dataclass(frozen=True, slots=True)
class Settings:
    win: int = 2
    draw: int = 1
    leg: int = 0
    """The points for a win, for a draw, and for each leg won."""
    meetings: int = 1
    days: int = 0
    """How long each round has. With 0, nothing falls due."""
    pairs: bool = False
    match: Mapping[str, Any] = field(default_factory=dict)
    """The options of `format_for` that were chosen. With no length, a result may have any."""

    def __post_init__(self) -> None:
        if not 0 <= self.leg <= MOST_POINTS:
            raise InputError(f"A leg is worth 0 to {MOST_POINTS} points.", "leg:1")
        if not (0 if self.leg else 1) <= self.win <= MOST_POINTS:
            cause = f"A win is worth 1 to {MOST_POINTS} points, or 0 if legs earn points."
            raise InputError(cause, "win:3")
        if not 0 <= self.draw <= self.win:
            raise InputError(f"A draw is worth 0 to {self.win}: no more than a win.", "draw:1")
        if not 1 <= self.meetings <= MOST_MEETINGS:
            raise InputError(f"Two sides meet 1 to {MOST_MEETINGS} times.", "meetings:2")
        if not 0 <= self.days <= MOST_DAYS:
            raise InputError(f"A round has up to {MOST_DAYS} days, or 0 for no limit.", "days:7")

    @property
    def format(self) -> Format:
        return format_for(**self.match)

    @property
    def has_length(self) -> bool:
        return any(option in self.match for option in LENGTH)
