"""Exact answers about short distances, cheap enough to need no solver."""

from core.fifteen.board import Board, neighbours

FAR = 15
"""Two games seldom share by chance a position that is this many moves from solved."""

NEAR = 6


def manhattan(board: Board) -> int:
    """Add up the rows and columns between the tiles and their places. No solution is shorter."""
    return sum(_astray(tile, cell, board.size) for cell, tile in enumerate(board.tiles) if tile)


def is_far(board: Board) -> bool:
    """Return whether every solution of `board` takes FAR moves or more."""
    size, tiles = board.size, list(board.tiles)

    def can_solve(gap: int, behind: int | None, astray: int, moves: int) -> bool:
        if astray == 0 or astray > moves:
            return astray == 0
        for cell in neighbours(size)[gap].values():
            if cell != behind:
                tile = tiles[gap] = tiles[cell]
                change = _astray(tile, gap, size) - _astray(tile, cell, size)
                if can_solve(cell, gap, astray + change, moves - 1):
                    return True
                tiles[cell] = tile
        return False

    return not can_solve(board.gap, None, manhattan(board), FAR - 1)


def far_positions(board: Board, moves: str) -> list[Board]:
    """Return the far positions that `moves` pass through, counting the start, once each."""
    return list(filter(is_far, dict.fromkeys(board.walk(moves))))


def neighbourhood(board: Board, moves: int = NEAR) -> set[Board]:
    """Return `board`, and every position within `moves` of it."""
    found = edge = {board}
    for _ in range(moves):
        edge = {after for position in edge for after in map(position.play, "udlr")} - found
        found = found | edge
    return found


def _astray(tile: int, cell: int, size: int) -> int:
    home = tile - 1
    return abs(cell // size - home // size) + abs(cell % size - home % size)
