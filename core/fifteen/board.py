"""A position of the sliding puzzle."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import accumulate, pairwise
from math import isqrt
from operator import eq

from core.errors import InputError
from core.fifteen import render
from core.fifteen.notation import BOARD_EXAMPLE, check_size, check_tiles, read_tiles

STEPS = {"u": (-1, 0), "d": (1, 0), "l": (0, -1), "r": (0, 1)}
"""Rows and columns that the gap travels for each letter."""

_OPPOSITES = str.maketrans("udlr", "durl")


def opposite(moves: str) -> str:
    """Turn each move the other way. That also gives the tiles' moves for the gap's."""
    return moves.translate(_OPPOSITES)


@cache
def neighbours(size: int) -> list[dict[str, int]]:
    """For each cell, map the moves that are possible there to the cells that the gap reaches."""
    return [
        {
            move: (row + down) * size + column + right
            for move, (down, right) in STEPS.items()
            if 0 <= row + down < size and 0 <= column + right < size
        }
        for row in range(size)
        for column in range(size)
    ]


@cache
def _goal_tiles(cells: int) -> tuple[int, ...]:
    return (*range(1, cells), 0)


@dataclass(frozen=True, slots=True)
class Board:
    """Tiles row by row, with 0 for the gap. The goal is in order, with the gap last."""

    tiles: tuple[int, ...]

    def __post_init__(self) -> None:
        object.__setattr__(self, "tiles", tuple(self.tiles))
        check_tiles(self.tiles)

    @classmethod
    def goal(cls, size: int = 4) -> Board:
        check_size(size)
        return cls(_goal_tiles(size * size))

    @classmethod
    def parse(cls, text: str) -> Board:
        """Read a position as people write it. It need not be solvable."""
        return cls(read_tiles(text))

    @property
    def size(self) -> int:
        return isqrt(len(self.tiles))

    @property
    def gap(self) -> int:
        return self.tiles.index(0)

    def is_in_place(self, cell: int) -> bool:
        return self.tiles[cell] == _goal_tiles(len(self.tiles))[cell]

    @property
    def in_place(self) -> int:
        """How many cells are as in the goal, counting the gap."""
        return sum(map(eq, self.tiles, _goal_tiles(len(self.tiles))))

    @property
    def solved(self) -> bool:
        return self.in_place == len(self.tiles)

    @property
    def solvable(self) -> bool:
        # Each move is one swap, and takes the gap one step nearer its corner or one further,
        # so the parities of the permutation and of that distance always agree.
        order = [tile or len(self.tiles) for tile in self.tiles]
        inversions = sum(later < tile for i, tile in enumerate(order) for later in order[i:])
        return (inversions + sum(divmod(self.gap, self.size))) % 2 == 0

    def require_solvable(self) -> None:
        if not self.solvable:
            raise InputError(
                "That position is unsolvable: no slides lead to the goal. "
                "Swapping any two tiles would make it solvable.",
                BOARD_EXAMPLE,
            )

    def move(self, direction: str) -> Board:
        """Move the gap `u`, `d`, `l` or `r`. Off the edge, the same board comes back."""
        moved = self.play([direction.lower()])
        return self if moved == self else moved

    def play(self, moves: Iterable[str]) -> Board:
        """Return the board after all of `moves`. A move off the edge does nothing."""
        tiles, gap, ways = list(self.tiles), self.gap, neighbours(self.size)
        for move in moves:
            if move not in STEPS:
                raise InputError("A move is one of u, d, l and r.", "u")
            cell = ways[gap].get(move, gap)
            tiles[gap], tiles[cell], gap = tiles[cell], 0, cell
        return Board(tuple(tiles))

    def walk(self, moves: str) -> list[Board]:
        """Return this board, and then the board after each of `moves`."""
        return list(accumulate(moves, Board.move, initial=self))

    def moves_to_slide(self, tile: int) -> str:
        """Return the moves that slide `tile` towards the gap, or "" if it is not in line."""
        if tile not in self.tiles:
            return ""
        row, column = divmod(self.tiles.index(tile), self.size)
        gap_row, gap_column = divmod(self.gap, self.size)
        down, right = row - gap_row, column - gap_column
        return "" if down and right else "d" * down + "u" * -down + "r" * right + "l" * -right

    def tiles_moved(self, moves: str) -> tuple[int, ...]:
        """Return the tile that each of `moves` slides."""
        return tuple(after.tiles[before.gap] for before, after in pairwise(self.walk(moves)))

    def __str__(self) -> str:
        return render.one_line(self.tiles)
