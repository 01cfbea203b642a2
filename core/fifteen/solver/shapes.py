"""The shapes that a pattern's tiles can make, and how slides lead from one to another.

A *shape* is the cells that the tiles fill, whichever is where, and the region of other cells
that the gap can reach without moving them. Sets of cells are bit masks, with bit 0 top left.
"""

from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from core.fifteen.board import STEPS, opposite
from core.fifteen.solver.orders import MOST_TILES

Masks = NDArray[np.int64]

RANK_BITS = 3
RANK_MASK = (1 << RANK_BITS) - 1
BLOCKED = np.iinfo(np.int32).min


class Shapes:
    """Every shape of `count` tiles on a board `size` wide, numbered from 0."""

    def __init__(self, size: int, count: int) -> None:
        self._size, self._count = size, count
        cells = [1 << cell for cell in range(size * size)]
        filled = np.array([sum(chosen) for chosen in combinations(cells, count)])
        keys, unclaimed = [], sum(cells) & ~filled
        while len(filled):  # each round claims one more region of every set of cells that has one
            keys.append(self._key(filled, gap=_first(unclaimed)))
            unclaimed = unclaimed & ~keys[-1]
            filled, unclaimed = filled[unclaimed != 0], unclaimed[unclaimed != 0]
        self._keys = np.sort(np.concatenate(keys))

    def __len__(self) -> int:
        return len(self._keys)

    def number(self, cells: list[int], gap: int) -> int:
        """The shape with tiles in `cells` and the gap in cell `gap`."""
        filled = sum(1 << cell for cell in cells)
        number = int(self._keys.searchsorted(filled << 32))
        while not self._keys[number] >> gap & 1:
            number += 1
        return number

    def slides(self) -> NDArray[np.int32]:
        """[shape, rank, move]: what follows when the gap moves that way into that tile.

        It is `(new shape - shape) << RANK_BITS | new rank`, or BLOCKED if the gap cannot get
        there. A difference serves wherever a pattern's numbering starts.
        """
        slides = np.full((len(self), MOST_TILES, len(STEPS)), BLOCKED, np.int32)
        filled, region = np.divmod(self._keys, 1 << 32)
        later = filled
        for rank in range(self._count):
            tile = _first(later)
            later = later ^ tile
            for move, letter in enumerate(STEPS):
                gap = self._shifted(tile, opposite(letter)) & region
                free = gap != 0
                after = (filled ^ tile ^ gap)[free]
                new_shape = self._keys.searchsorted(self._key(after, tile[free]))
                new_rank = np.bitwise_count(after & (gap[free] - 1))
                slides[free, rank, move] = (
                    new_shape - np.flatnonzero(free)
                ) << RANK_BITS | new_rank
        return slides

    def _key(self, filled: Masks, gap: Masks) -> Masks:
        """The filled cells in the high half, and the region around `gap` in the low half."""
        region, grown = np.zeros_like(gap), gap
        while (grown != region).any():
            region = grown
            for letter in STEPS:
                grown = grown | self._shifted(grown, letter) & ~filled
        return filled << 32 | region

    def _shifted(self, cells: Masks, letter: str) -> Masks:
        """Each cell's neighbour that way, where it has one."""
        size, (down, right) = self._size, STEPS[letter]
        inside = sum(
            1 << cell
            for cell in range(size * size)
            if 0 <= cell // size + down < size and 0 <= cell % size + right < size
        )
        offset = down * size + right
        return (cells & inside) << offset if offset > 0 else (cells & inside) >> -offset


def _first(cells: Masks) -> Masks:
    """Only the lowest bit of each mask."""
    return np.bitwise_and(cells, -cells)
