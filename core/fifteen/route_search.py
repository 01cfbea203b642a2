"""The shortest ways from a start through the moves that people have played.

This is a breadth-first search that goes on from where it was. A new move is followed only as far
as it brings positions nearer to the start, so its cost does not grow with the moves before it.
"""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import inf, isqrt
from typing import NamedTuple

from core.fifteen.board import Board, neighbours


class Turn(NamedTuple):
    """A tap or a typed sequence, and the tiles of the position that it was played from."""

    tiles: bytes
    moves: str
    user_id: int | None


class Played(NamedTuple):
    """A move, and the turn that was the first to play it from its position."""

    move: str
    turn: int
    user_id: int | None


Way = tuple[Played, ...]


@dataclass(slots=True, eq=False)
class _Position:
    goals_met: int
    distance: float = inf
    came_by: tuple[_Position, Played] | None = None
    onward: list[tuple[_Position, Played]] = field(default_factory=list)


def goals_met(tiles: Sequence[int]) -> int:
    """Count the top rows that are in place. The last two rows are one goal: the solved board."""
    in_order = next(cell for cell, tile in enumerate(tiles) if tile != cell + 1)  # up to the gap
    size = isqrt(len(tiles))
    return size - 1 if in_order == len(tiles) - 1 else min(in_order // size, size - 2)


class RouteSearch:
    """Keeps, for each goal, the first position found that meets it in the fewest moves."""

    def __init__(self, start: Board) -> None:
        self.turns = 0
        """How many of the turns so far held a new move. They are numbered from 1."""
        self.moves_by = Counter[int | None]()
        """How many moves each user was the first to play."""
        self._size = start.size
        first = _Position(goals_met(start.tiles), distance=0)
        self._positions = {bytes(start.tiles): first}
        self._nearest = dict.fromkeys(range(1, first.goals_met + 1), first)

    def __len__(self) -> int:
        return len(self._positions)

    def add(self, turn: Turn) -> bool:
        """Take in a turn. Return whether any of its moves was new."""
        tiles, gap, number = bytearray(turn.tiles), turn.tiles.index(0), self.turns + 1
        if (before := self._positions.get(turn.tiles)) is None:
            return False  # the moves that led there did not count
        for move in turn.moves:
            cell = neighbours(self._size)[gap][move]
            tiles[gap], tiles[cell], gap = tiles[cell], 0, cell
            if (key := bytes(tiles)) not in self._positions:
                self._positions[key] = _Position(goals_met(key))
            after = self._positions[key]
            if all(known is not after for known, _ in before.onward):
                self.turns = number
                self.moves_by[turn.user_id] += 1
                before.onward.append((after, Played(move, number, turn.user_id)))
                self._search_from(before)
            before = after
        return self.turns == number

    def ways(self) -> tuple[Way, ...]:
        """Return the shortest way to each goal that has been met, in the order of the goals."""
        return tuple(_way_to(self._nearest[goal]) for goal in sorted(self._nearest))

    def _search_from(self, first: _Position) -> None:
        queue = deque([first])
        while queue:
            before = queue.popleft()
            for after, played in before.onward:
                if before.distance + 1 < after.distance:
                    after.distance, after.came_by = before.distance + 1, (before, played)
                    queue.append(after)
                    for goal in range(1, after.goals_met + 1):
                        if after.distance < self._nearest.setdefault(goal, after).distance:
                            self._nearest[goal] = after


def _way_to(position: _Position) -> Way:
    backwards = []
    while position.came_by:
        position, played = position.came_by
        backwards.append(played)
    return tuple(reversed(backwards))
