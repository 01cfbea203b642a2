"""Additive pattern databases: lower bounds on the moves that a board needs.

The tiles are split into patterns. Each has a table of how many slides of its own tiles it
needs, and since a move slides one tile, the patterns' distances add up to a lower bound.

The goal is its own mirror image in the main diagonal, so a board's mirror image needs as many
moves as the board. The same tables so give two bounds, one for each *view*.
"""

from functools import cache
from math import factorial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.fifteen.board import Board
from core.fifteen.solver.distances import fill_distances
from core.fifteen.solver.shapes import Shapes

PATTERNS = {
    3: ((1, 2, 3, 4, 5, 6), (7, 8)),
    4: ((1, 5, 6, 9, 10, 13), (7, 8, 11, 12, 14, 15), (2, 3, 4)),
    5: (
        (1, 2, 3, 6, 7),
        (4, 5, 9, 10, 15),
        (11, 16, 17, 21, 22),
        (8, 12, 13, 14),
        (18, 19, 20, 23, 24),
    ),
}
"""Each pattern's tiles, in rising order."""

VIEWS = 2

ROLE = np.dtype(
    [
        ("pattern", np.uint8),
        ("slot", np.uint8),
        ("orders", np.uint16),  # the length of a row of the pattern's table
        ("first_shape", np.uint32),  # where the pattern's part of `slides` starts
        ("first_distance", np.uint32),  # where its table starts in `distances`
    ],
    align=True,
)
"""A tile's part in one view."""


class Database(NamedTuple):
    """All the patterns of one size, laid end to end for the kernels."""

    roles: NDArray[np.void]  # [view, tile]
    slides: NDArray[np.uint32]  # [first_shape + shape, rank, move]
    distances: NDArray[np.uint8]  # [first_distance + shape * orders + order]


def mirrored(board: Board) -> Board:
    """`board` reflected in its main diagonal, with the tiles renamed to keep the goal as it is."""
    size = board.size
    across = [cell % size * size + cell // size for cell in range(size * size)]
    names = [0, *(cell + 1 for cell in across)]
    return Board(tuple(names[board.tiles[cell]] for cell in across))


@cache
def shapes(size: int, count: int) -> Shapes:
    return Shapes(size, count)


@cache
def database(size: int) -> Database:
    patterns = PATTERNS[size]
    counts = sorted({len(tiles) for tiles in patterns})
    slides = np.concatenate([shapes(size, count).slides for count in counts])
    lengths = [len(shapes(size, len(tiles))) * factorial(len(tiles)) for tiles in patterns]
    distances = np.empty(sum(lengths), np.uint8)
    roles = np.zeros((VIEWS, size * size), ROLE)
    for pattern, tiles in enumerate(patterns):
        own, orders = shapes(size, len(tiles)), factorial(len(tiles))
        first_shape = sum(len(shapes(size, count)) for count in counts if count < len(tiles))
        first_distance = sum(lengths[:pattern])
        table = distances[first_distance:][: lengths[pattern]].reshape(-1, orders)
        goal = own.number([tile - 1 for tile in tiles], gap=size * size - 1)
        fill_distances(table, own.slides, goal)
        for slot, tile in enumerate(tiles):
            roles[0, tile] = pattern, slot, orders, first_shape, first_distance
    # In the mirror, each tile plays the part of the one whose home is across the diagonal.
    roles[1, 1:] = roles[0, 1:][np.arange(size * size).reshape(size, size).T.flat[:-1]]
    return Database(roles, slides, distances)
