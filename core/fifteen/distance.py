"""A lower bound on a board's distance from solved, which needs no solver."""

from functools import cache

from core.fifteen.board import Board


@cache
def steps_between(size: int) -> list[list[int]]:
    """For each two cells, count the rows and columns between them."""
    cells = [divmod(cell, size) for cell in range(size * size)]
    return [[abs(row - r) + abs(column - c) for r, c in cells] for row, column in cells]


def manhattan(board: Board) -> int:
    """Add up the rows and columns between the tiles and their places. No solution is shorter."""
    steps = steps_between(board.size)
    return sum(steps[cell][tile - 1] for cell, tile in enumerate(board.tiles) if tile)
