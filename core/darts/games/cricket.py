"""Cricket: close 15 to 20 and the bull, and score on those that an opponent has open."""

from collections.abc import Sequence
from typing import NamedTuple

from core.darts.board import Bed
from core.darts.games.hits import HitRules, changed
from core.darts.visits import Visit, parse_darts

NUMBERS = (20, 19, 18, 17, 16, 15, 25)
CLOSED = 3


class Grid(NamedTuple):
    marks: tuple[tuple[int, ...], ...]
    """For each side, its marks on each of NUMBERS, up to CLOSED."""
    points: tuple[int, ...]
    playing: tuple[int, ...]
    winner: int | None = None

    def marks_on(self, side: int, number: int) -> int:
        return self.marks[side][NUMBERS.index(number)]

    def opponents(self, side: int) -> list[int]:
        return [other for other in self.playing if other != side]

    def open_to(self, side: int, number: int) -> list[int]:
        """The side's opponents who have yet to close `number`."""
        return [other for other in self.opponents(side) if self.marks_on(other, number) < CLOSED]


class Cricket(HitRules[Grid]):
    unit = "mark"

    @property
    def title(self) -> str:
        return "Cricket"

    def start(self, order: Sequence[int]) -> Grid:
        return Grid(((0,) * len(NUMBERS),) * self.sides, (0,) * self.sides, tuple(order))

    def land(self, position: Grid, side: int, bed: Bed) -> tuple[Grid, int]:
        """A dart is worth the marks that closed or scored."""
        if bed.number not in NUMBERS:
            return position, 0
        closing = min(bed.multiplier, CLOSED - position.marks_on(side, bed.number))
        opponents = position.open_to(side, bed.number)
        scoring = bed.multiplier - closing if opponents else 0
        marks, points = list(position.marks), position.points
        marks[side] = changed(marks[side], NUMBERS.index(bed.number), closing)
        for receiver in self._receivers(side, opponents):
            points = changed(points, receiver, scoring * bed.number)
        after = Grid(tuple(marks), points, position.playing)
        return self._decided(after, [side, *position.opponents(side)]), closing + scoring

    def winner(self, position: Grid) -> int | None:
        return position.winner

    def score(self, position: Grid, side: int) -> int:
        return position.points[side]

    def without(self, position: Grid, side: int) -> Grid:
        playing = position.opponents(side)
        return self._decided(position._replace(playing=tuple(playing)), playing)

    def read(self, position: Grid, side: int, text: str) -> Visit:
        return parse_darts(text, example="T20 19 miss")

    def lead(self, position: Grid, side: int, other: int) -> int:
        """By how many points `side` is ahead of `other`."""
        return position.points[side] - position.points[other]

    def _receivers(self, side: int, opponents: Sequence[int]) -> Sequence[int]:
        return [side]

    def _decided(self, position: Grid, candidates: Sequence[int]) -> Grid:
        """With the first of `candidates` that is all closed and not behind as the winner."""
        for side in candidates:
            if min(position.marks[side]) == CLOSED and all(
                self.lead(position, side, other) >= 0 for other in position.playing
            ):
                return position._replace(winner=side)
        return position


class CutThroat(Cricket):
    """Points go to each opponent who is open, and the lowest total is ahead."""

    @property
    def title(self) -> str:
        return "Cut-throat"

    def lead(self, position: Grid, side: int, other: int) -> int:
        return -super().lead(position, side, other)

    def _receivers(self, side: int, opponents: Sequence[int]) -> Sequence[int]:
        return opponents
