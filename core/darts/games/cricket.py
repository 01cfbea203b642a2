"""Cricket: close 15 to 20 and the bull, and score on those that an opponent has open."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from core.darts.board import Bed
from core.darts.games.rules import Aim, HitRules, Measure, added
from core.darts.visits import Darts, Visit, parse_darts, total_in

NUMBERS = (20, 19, 18, 17, 16, 15, 25)
CLOSED = 3

_CLOSING = (
    "Close 15 to 20 and the bull with three marks each: `/`, `X`, then `(X)`. "
    "A double is two marks and a treble three. The outer bull is one and the bull two.\n"
)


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
        """Return the side's opponents who have yet to close `number`."""
        return [other for other in self.opponents(side) if self.marks_on(other, number) < CLOSED]


class Cricket(HitRules[Grid]):
    key = "cricket"
    name = "Cricket"
    explanation = _CLOSING + (
        "More marks on a number that you have closed score it, while an opponent has it open.\n"
        "You win once you have closed everything and nobody has more points."
    )
    measure = Measure("Marks per round", "MPR", 2)
    unit = "mark"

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
        marks[side] = added(marks[side], NUMBERS.index(bed.number), closing)
        for receiver in self._receivers(side, opponents):
            points = added(points, receiver, scoring * bed.number)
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
        """A lone 39 may be T13, or the total of a 20 and a 19."""
        visit, total = parse_darts(text, example="T20 19 miss"), total_in(text)
        pairs = (Visit.of((Bed(a, 1), Bed(b, 1))) for a, b in combinations(NUMBERS, 2))
        return Visit.any_of([visit, *(pair for pair in pairs if pair.total == total)])

    def aim(self, position: Grid, side: int, thrown: Darts) -> Aim:
        """When behind, score on the leader. When ahead, close what the others can score on."""
        grid = self.after(position, side, thrown)
        opponents = grid.opponents(side)
        unclosed = [number for number in NUMBERS if grid.marks_on(side, number) < CLOSED]
        leader = min(opponents, key=lambda other: self.lead(grid, side, other), default=side)
        if self.lead(grid, side, leader) < 0:
            wanted = [number for number in NUMBERS if leader in grid.open_to(side, number)]
            wanted.sort(key=lambda number: number in unclosed)
        else:
            wanted = [number for number in unclosed if grid.open_to(side, number) != opponents]
        return self.aim_at(grid, side, (wanted or unclosed)[0])

    def lead(self, position: Grid, side: int, other: int) -> int:
        """Return by how many points `side` is ahead of `other`."""
        return position.points[side] - position.points[other]

    def _receivers(self, side: int, opponents: Sequence[int]) -> Sequence[int]:
        return [side]

    def _decided(self, position: Grid, candidates: Sequence[int]) -> Grid:
        """Make the winner the first of `candidates` that is all closed and not behind, if any."""
        for side in candidates:
            if min(position.marks[side]) == CLOSED and all(
                self.lead(position, side, other) >= 0 for other in position.playing
            ):
                return position._replace(winner=side)
        return position


class CutThroat(Cricket):
    """Points go to each opponent who is open, and the lowest total is ahead."""

    key = "cut-throat"
    name = "Cut-throat"
    explanation = _CLOSING + (
        "More marks on a number that you have closed give its points to each opponent who has "
        "it open.\nYou win once you have closed everything and nobody has fewer points."
    )

    def lead(self, position: Grid, side: int, other: int) -> int:
        return -super().lead(position, side, other)

    def _receivers(self, side: int, opponents: Sequence[int]) -> Sequence[int]:
        return opponents
