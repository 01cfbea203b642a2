"""A match as a line of history."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from core.darts.games import GAMES
from core.darts.match.amendments import Amendment, Change
from core.darts.match.match import SideResult
from core.text import clip


class HistorySide(NamedTuple):
    name: str
    legs: int
    result: SideResult | None
    start: int


@dataclass(frozen=True, slots=True)
class HistoryEntry:
    id: int
    at: float
    game: str
    sides: Sequence[HistorySide]
    running: bool
    abandoned: bool
    void: bool
    someone_left: bool
    left_out_by_night: bool
    one_person_twice: bool
    """Whether two of its players have been merged since."""
    given: bool
    """Whether it was entered as a score in legs, with no darts."""
    import_id: int | None
    disputed: bool
    amendments: Sequence[Amendment]

    @property
    def headline(self) -> str:
        first, *others = self._winner_first
        name, rivals = clip(first.name, 32), clip(", ".join(side.name for side in others), 40)
        if not others:
            return f"{name} alone"
        if self.disputed:
            return f"Disputed: {name} {first.legs}-{others[0].legs} {rivals}"
        if first.result is None or self.one_person_twice:
            return f"{name} v {rivals}"
        if len(others) > 1:
            return f"{name} beat {rivals}"
        if self.someone_left:
            return f"{name} beat {rivals} by walkover"
        if not (first.legs or others[0].legs):
            return f"{name} beat {rivals}"
        score = f"{first.legs}-{others[0].legs}"
        if first.result == "drawn":
            return f"{name} drew {score} with {rivals}"
        return f"{name} beat {rivals} {score}"

    @property
    def notes(self) -> list[str]:
        starts = [str(side.start) for side in self._winner_first]
        points = " v ".join(starts) if len(set(starts)) > 1 else starts[0]
        game = GAMES[self.game]
        notes = [points if "points" in game.options and not self.given else game.name]
        if self.given:
            notes.append("imported" if self.import_id else "result only")
        if self.one_person_twice:
            notes.append("not counted: two of its players are one")
        elif self.left_out_by_night and not self.void:
            notes.append("not counted")
        if self.running or self.abandoned:
            notes.append("in play" if self.running else "abandoned")
        if made := [a for a in self.amendments if a.basis != "asked" and a.change != "declined"]:
            change = "scored" if made[-1].change == "finished" else made[-1].change
            notes.append(f"{change} by {made[-1].name}")
        return notes

    @property
    def changes(self) -> list[Change]:
        """The changes that can be made to it."""
        if self.void:
            return ["restored"]
        return ["voided"] if self.running or self.given else ["reopened", "voided"]

    @property
    def _winner_first(self) -> list[HistorySide]:
        return sorted(self.sides, key=lambda side: side.result != "won")
