"""A position as the searches hold it."""

import numpy as np
from numpy.typing import NDArray

from core.fifteen.board import Board
from core.fifteen.solver.orders import order_number
from core.fifteen.solver.patterns import PATTERNS, VIEWS, database, mirrored, shapes

_MOST_CELLS = max(PATTERNS) ** 2
_PER_PATTERN = (VIEWS, max(map(len, PATTERNS.values())))

NODE = np.dtype(
    [
        ("parent", np.uint32),  # its index among the nodes one move nearer the start
        ("state", np.uint32),  # of the move automaton
        ("shape", np.uint32, _PER_PATTERN),
        ("order", np.uint16, _PER_PATTERN),
        ("distance", np.uint8, _PER_PATTERN),
        ("estimate", np.uint8, (VIEWS,)),  # the sum of the view's distances: 0 only at the goal
        ("tiles", np.uint8, (_MOST_CELLS,)),
        ("gap", np.uint8),
        ("move", np.uint8),  # the move that led here,
        ("moved", np.uint8),  # and the tile that it slid
    ],
    align=True,
)
"""One layout serves every size, so that the kernels are compiled once."""

Nodes = NDArray[np.void]


def start_node(board: Board) -> Nodes:
    """An array of one node. The kernels derive every other from it, a move at a time."""
    size, tables = board.size, database(board.size)
    nodes = np.zeros(1, NODE)
    node = nodes[0]
    node["tiles"][: size * size] = board.tiles
    node["gap"] = node["state"] = board.gap
    for view, seen in enumerate((board, mirrored(board))):
        for pattern, tiles in enumerate(PATTERNS[size]):
            cells = [seen.tiles.index(tile) for tile in tiles]
            shape = shapes(size, len(tiles)).number(cells, seen.gap)
            order = order_number([cells.index(cell) for cell in sorted(cells)])
            *_, orders, _, first_distance = tables.roles[0, tiles[0]].item()
            distance = tables.distances[first_distance + shape * orders + order]
            node["shape"][view, pattern] = shape
            node["order"][view, pattern] = order
            node["distance"][view, pattern] = distance
            node["estimate"][view] += distance
    return nodes
