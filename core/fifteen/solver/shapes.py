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
BLOCKED = np.iinfo(np.uint32).max


class Shapes:
    """Every shape of `count` tiles on a board `size` wide, numbered from 0.

    `slides[shape, rank, move]` says what follows when the gap makes that move into the tile
    of that rank: `new shape << RANK_BITS | new rank`, or BLOCKED if the gap cannot get there.
    """

    def __init__(self, size: int, count: int) -> None:
        self._size = size
        cells = [1 << cell for cell in range(size * size)]
        filled = np.array([sum(chosen) for chosen in combinations(cells, count)])
        self._keys = np.unique(
            np.concatenate([self._key(filled[filled & gap == 0], gap) for gap in cells])
        )
        self.slides = self._slides(count)

    def __len__(self) -> int:
        return len(self._keys)

    def number(self, cells: list[int], gap: int) -> int:
        """The shape with tiles in `cells` and the gap in cell `gap`."""
        filled = sum(1 << cell for cell in cells)
        number = int(self._keys.searchsorted(filled << 32))
        while not self._keys[number] >> gap & 1:
            number += 1
        return number

    def _slides(self, count: int) -> NDArray[np.uint32]:
        slides = np.full((len(self), MOST_TILES, len(STEPS)), BLOCKED, np.uint32)
        filled, region = np.divmod(self._keys, 1 << 32)
        later = filled
        for rank in range(count):
            tile = later & -later
            later = later ^ tile
            for move, letter in enumerate(STEPS):
                gap = self._shifted(tile, opposite(letter)) & region
                free = gap != 0
                after = (filled ^ tile ^ gap)[free]
                shape = self._keys.searchsorted(self._key(after, tile[free]))
                new_rank = np.bitwise_count(after & (gap[free] - 1))
                slides[free, rank, move] = shape << RANK_BITS | new_rank
        return slides

    def _key(self, filled: Masks, gap: Masks | int) -> Masks:
        """The filled cells in the high half, and the region around `gap` in the low half."""
        region = np.zeros_like(filled)
        grown = region | gap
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
