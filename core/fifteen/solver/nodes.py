"""Positions and moves as the searches hold them."""

import numpy as np
from numpy.typing import NDArray

from core.fifteen.board import Board
from core.fifteen.solver.patterns import PATTERNS, VIEWS, database

MOST_MOVES = 255  # fits an estimate's byte, and is more than any board needs
MOST_PATTERNS = max(map(len, PATTERNS.values()))

NODE = np.dtype(
    [
        ("parent", np.uint32),  # its index among the nodes one move nearer the start
        ("state", np.uint32),  # of the automaton
        ("placing", np.uint32, (VIEWS, MOST_PATTERNS)),
        ("estimate", np.uint8, (VIEWS,)),  # the sum of the view's distances: 0 only at the goal
        ("tiles", np.uint8, (max(PATTERNS) ** 2,)),  # by cell; the gap's holds no meaning
        ("gap", np.uint8),
        ("move", np.uint8),  # the one that led here
    ],
    align=True,
)
"""A position. One layout serves every size, so that the kernels are compiled once."""

STEP = np.dtype(
    [
        ("parent", np.uint32),
        ("placing", np.uint32, (VIEWS,)),  # of the pattern that the tile belongs to
        ("estimate", np.uint8, (VIEWS,)),
        ("move", np.uint8),
        ("tile", np.uint8),
        # Handed from one loop to the next: the view's pattern before the move.
        ("shape", np.uint32),
        ("order", np.uint16),
        ("rank", np.uint8),
        ("slide", np.uint32),  # an index into the slides
    ],
    align=True,
)
"""What one move would change in a node. Half are pruned, and are never copied out in full."""

Nodes = NDArray[np.void]
Steps = NDArray[np.void]


def start_node(board: Board) -> Nodes:
    """An array of one node. The kernels derive every other from it, a move at a time."""
    patterns = database(board.size)
    placings = np.array(patterns.placings(board))
    node = np.zeros(1, NODE)
    node["tiles"][0, : len(board.tiles)] = board.tiles
    node["gap"] = node["state"] = board.gap
    node["placing"][0, :, : placings.shape[1]] = placings
    node["estimate"] = patterns.tables.distances[placings].sum(axis=1)
    return node
