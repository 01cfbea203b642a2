"""A match as a line of history."""

from collections.abc import Mapping
from typing import NamedTuple

from core.darts.match.amendments import Change
from core.darts.match.match import Match
from core.text import clip


class HistoryEntry(NamedTuple):
    match: Match
    labels: Mapping[int, str]
    left_out_by_night: bool
    import_id: int | None

    @property
    def names(self) -> list[str]:
        """Each side's name."""
        return ["+".join(self.labels.get(p.id, p.name) for p in side) for side in self.match.sides]

    @property
    def headline(self) -> str:
        match, (first, *others) = self.match, self._winner_first
        name, rivals = (
            clip(self.names[first], 32),
            clip(", ".join(self.names[n] for n in others), 40),
        )
        if not others:
            return f"{name} alone"
        legs, result = match.score.legs, match.results[first]
        score = f"{legs[first]}-{legs[others[0]]}"
        if match.disputed:
            return f"Disputed: {name} {score} {rivals}"
        if result is None or self._has_one_person_twice:
            return f"{name} v {rivals}"
        someone_left = not match.given and len(match.state.playing) < len(match.sides)
        if len(others) == 1 and (match.walkover or someone_left):
            return f"{name} beat {rivals} by walkover"
        if result == "drawn":
            return f"{name} drew {score} with {rivals}"
        return f"{name} beat {rivals}" + (f" {score}" if len(others) == 1 and any(legs) else "")

    @property
    def notes(self) -> list[str]:
        match = self.match
        starts = [str(match.format.start_of(side)) for side in self._winner_first]
        points = " v ".join(starts) if len(set(starts)) > 1 else starts[0]
        notes = [
            points if "points" in match.rules.options and not match.given else match.rules.name
        ]
        if match.given:
            notes.append("imported" if self.import_id else "result only")
        if self._has_one_person_twice:
            notes.append("not counted: two of its players are one")
        elif self.left_out_by_night and not match.void:
            notes.append("not counted")
        if match.running or match.abandoned:
            notes.append("in play" if match.running else "abandoned")
        if made := [a for a in match.amendments if a.basis != "asked" and a.change != "declined"]:
            change = "scored" if made[-1].change == "finished" else made[-1].change
            notes.append(f"{change} by {made[-1].name}")
        return notes

    @property
    def changes(self) -> list[Change]:
        """The changes that can be made to it."""
        if self.match.void:
            return ["restored"]
        return ["voided"] if self.match.running or self.match.given else ["reopened", "voided"]

    @property
    def _winner_first(self) -> list[int]:
        results = self.match.results
        return sorted(range(len(results)), key=lambda side: results[side] != "won")

    @property
    def _has_one_person_twice(self) -> bool:
        """Whether two of its players have been merged since."""
        return len(self.match.names) < len(self.match.players)
