"""Building one pattern's table."""

import numpy as np
from numpy.typing import NDArray

from core.fifteen.solver.jit import kernel
from core.fifteen.solver.orders import MOST_TILES, REORDERED
from core.fifteen.solver.shapes import BLOCKED, RANK_BITS, RANK_MASK

_UNREACHED = 254  # leaves room to add one in a byte


def fill_distances(
    table: NDArray[np.uint8], orders: int, slides: NDArray[np.int32], goal: int
) -> None:
    """Set `table[shape, order]` to the fewest slides of the pattern's tiles that bring them home.

    Home is shape `goal`, in order 0. Only the first `orders` columns are used.
    """
    table.fill(_UNREACHED)
    table[goal, 0] = 0
    stale = np.arange(len(table)) == goal
    while stale.any():
        _spread(table, orders, slides, stale)


@kernel
def _spread(
    table: NDArray[np.uint8], orders: int, slides: NDArray[np.int32], stale: NDArray[np.bool_]
) -> None:
    """One Bellman-Ford sweep: each stale shape offers its row, plus one, to its neighbours.

    A shape is stale if its row has improved since it last did so. A slide takes a whole row to
    one other row, so the inner loops stay in the cache.
    """
    for shape in range(len(table)):
        if not stale[shape]:
            continue
        stale[shape] = False
        for rank in range(MOST_TILES):
            for slide in slides[shape, rank]:
                if slide == BLOCKED:
                    continue
                neighbour, new_rank = shape + (slide >> RANK_BITS), slide & RANK_MASK
                improved = False
                if new_rank == rank:  # the same order, so this loop compiles to vector code
                    for order in range(orders):
                        offered = np.uint8(table[shape, order] + 1)
                        improved |= offered < table[neighbour, order]
                        table[neighbour, order] = min(offered, table[neighbour, order])
                else:  # sliding back tells which of our orders leads to each of theirs
                    for order in range(orders):
                        offered = np.uint8(table[shape, REORDERED[new_rank, rank, order]] + 1)
                        improved |= offered < table[neighbour, order]
                        table[neighbour, order] = min(offered, table[neighbour, order])
                stale[neighbour] |= improved
