"""Exact answers about short distances, cheap enough to need no solver."""

from functools import cache, lru_cache

from core.fifteen.board import Board, neighbours

FAR = 15
"""Two games seldom share by chance a position that is this many moves from solved."""

NEAR = 6


@cache
def steps_between(size: int) -> list[list[int]]:
    """For each two cells, count the rows and columns between them."""
    cells = [divmod(cell, size) for cell in range(size * size)]
    return [[abs(row - r) + abs(column - c) for r, c in cells] for row, column in cells]


def manhattan(board: Board) -> int:
    """Add up the rows and columns between the tiles and their places. No solution is shorter."""
    steps = steps_between(board.size)
    return sum(steps[cell][tile - 1] for cell, tile in enumerate(board.tiles) if tile)


def is_far(board: Board) -> bool:
    """Return whether every solution of `board` takes FAR moves or more."""
    ways, steps, tiles = neighbours(board.size), steps_between(board.size), list(board.tiles)

    def can_solve(gap: int, behind: int | None, astray: int, moves: int) -> bool:
        if astray == 0 or astray > moves:
            return astray == 0
        for cell in ways[gap].values():
            if cell != behind:
                tile = tiles[gap] = tiles[cell]
                change = steps[gap][tile - 1] - steps[cell][tile - 1]
                if can_solve(cell, gap, astray + change, moves - 1):
                    return True
                tiles[cell] = tile
        return False

    return not can_solve(board.gap, None, manhattan(board), FAR - 1)


def far_positions(board: Board, moves: str) -> list[Board]:
    """Return the far positions that `moves` pass through, counting the start, once each."""
    return list(filter(is_far, dict.fromkeys(board.walk(moves))))


@lru_cache(maxsize=1)  # it is asked for the daily's start all day
def neighbourhood(board: Board) -> frozenset[Board]:
    """Return `board`, and every position within NEAR moves of it."""
    found = edge = {board}
    for _ in range(NEAR):
        edge = {after for position in edge for after in map(position.play, "udlr")} - found
        found = found | edge
    return frozenset(found)
