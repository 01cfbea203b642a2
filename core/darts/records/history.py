"""A match as a line of history."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from core.darts.format import Game
from core.darts.match import Change, Result
from core.darts.records.render import MEASURES
from core.text import clip

_AMENDED: dict[Change, str] = {
    "reopened": "reopened by {}",
    "voided": "voided by {}",
    "restored": "restored by {}",
}


class ListedSide(NamedTuple):
    name: str
    legs: int
    result: Result | None
    start: int


@dataclass(frozen=True, slots=True)
class Listed:
    id: int
    at: float
    game: Game
    sides: Sequence[ListedSide]
    running: bool
    abandoned: bool
    void: bool
    someone_left: bool
    amendment: Change | None
    amender: str | None

    @property
    def headline(self) -> str:
        first, *others = self._winner_first
        name, rivals = clip(first.name, 32), clip(", ".join(side.name for side in others), 40)
        if not others:
            return f"{name} alone"
        if first.result is None:
            return f"{name} v {rivals}"
        if len(others) > 1:
            return f"{name} beat {rivals}"
        if self.someone_left:
            return f"{name} beat {rivals} by walkover"
        score = f"{first.legs}-{others[0].legs}"
        if first.result == "drawn":
            return f"{name} drew {score} with {rivals}"
        return f"{name} beat {rivals} {score}"

    @property
    def notes(self) -> list[str]:
        starts = [str(side.start) for side in self._winner_first]
        x01 = " v ".join(starts) if len(set(starts)) > 1 else starts[0]
        notes = [x01 if self.game == "x01" else MEASURES[self.game].game]
        if self.running or self.abandoned:
            notes.append("in play" if self.running else "abandoned")
        if self.amendment:
            notes.append(_AMENDED[self.amendment].format(self.amender))
        return notes

    @property
    def changes(self) -> list[Change]:
        """Those that it could take."""
        if self.void:
            return ["restored"]
        return ["voided"] if self.running else ["reopened", "voided"]

    @property
    def _winner_first(self) -> list[ListedSide]:
        return sorted(self.sides, key=lambda side: side.result != "won")
