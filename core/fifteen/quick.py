"""Shortest solutions of easy boards in plain Python, so that they never wait for the solver."""

from heapq import heappop, heappush

from core.fifteen.board import Board, neighbours
from core.fifteen.distance import manhattan, steps_between
from core.fifteen.solver import Solution

MAX_POSITIONS = 2_000
"""How many positions of a 4x4 or 5x5 are tried. A 3x3 is small enough to search to the end."""


def quick_solve(board: Board) -> Solution | None:
    """Return a shortest solution, or None if the board needs the real solver.

    This is A* search, guided by how many rows and columns the tiles are from home.
    """
    board.require_solvable()
    size, steps, estimate = board.size, steps_between(board.size), manhattan(board)
    frontier = [(estimate, estimate, "", bytes(board.tiles))]
    seen: set[bytes] = set()
    while size == 3 or len(seen) < MAX_POSITIONS:
        _, estimate, moves, tiles = heappop(frontier)
        if estimate == 0:
            return Solution(moves, optimal=True)
        if tiles in seen:
            continue
        seen.add(tiles)
        gap = tiles.index(0)
        for move, cell in neighbours(size)[gap].items():
            tile, moved = tiles[cell], bytearray(tiles)
            moved[gap], moved[cell] = tile, 0
            if (after := bytes(moved)) not in seen:
                left = estimate + steps[gap][tile - 1] - steps[cell][tile - 1]
                heappush(frontier, (len(moves) + 1 + left, left, moves + move, after))
    return None
