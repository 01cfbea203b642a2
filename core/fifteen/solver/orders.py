"""The orders in which a pattern's tiles can stand, reading the board row by row.

A tile's *slot* is its position in the pattern, and never changes. Its *rank* is how many of
the pattern's tiles come before it on the board. An order lists the slots by rank.
"""

from itertools import permutations

import numpy as np
from numpy.typing import NDArray

MOST_TILES = 6

_ORDERS = [order[::-1] for order in permutations(reversed(range(MOST_TILES)))]
"""The first k! move only the first k slots, so one numbering serves patterns of every size."""

_NUMBERS = {order: number for number, order in enumerate(_ORDERS)}


def order_number(slots: list[int]) -> int:
    return _NUMBERS[(*slots, *range(len(slots), MOST_TILES))]


def _reordered(order: tuple[int, ...], rank: int, new_rank: int) -> int:
    slots = list(order)
    slots.insert(new_rank, slots.pop(rank))
    return order_number(slots)


RANKS: NDArray[np.uint8] = np.argsort(_ORDERS).astype(np.uint8)
"""[order, slot]: the rank of that tile."""

REORDERED: NDArray[np.uint16] = np.array(
    [
        [[_reordered(order, rank, new_rank) for order in _ORDERS] for new_rank in range(MOST_TILES)]
        for rank in range(MOST_TILES)
    ],
    np.uint16,
)
"""[rank, new rank, order]: the order after the tile at one rank has moved to the other."""
