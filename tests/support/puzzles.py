"""Positions and games that many tests use, and an oracle that shares no code with the puzzle."""

from functools import cache

from core.fifteen import coach

ONE_MOVE = "1 2 3 4/5 6 7 8/9 10 11 0/13 14 15 12"
MIXED = "1 2 3 4/5 6 7 8/9 10 11 12/0 13 14 15"
HARD = "1 5 9 13/2 6 10 14/3 7 11 15/4 8 12 0"
UNSOLVABLE = "1 2 3 7/12 8 15 4/13 10 11 5/9 6 14 0"


def coached(board):
    """The moves of someone who solves row by row."""
    moves = ""
    while step := coach(board).moves:
        board, moves = board.play(step), moves + step
    return moves


@cache
def distances(size, depth):
    """Every position within `depth` moves of the goal, by plain breadth-first search."""
    found = {(*range(1, size * size), 0): 0}
    queue = list(found)
    for tiles in queue:
        if found[tiles] == depth:
            break
        gap = tiles.index(0)
        for cell in range(len(tiles)):
            if abs(cell // size - gap // size) + abs(cell % size - gap % size) == 1:
                after = list(tiles)
                after[gap], after[cell] = after[cell], 0
                if tuple(after) not in found:
                    found[tuple(after)] = found[tiles] + 1
                    queue.append(tuple(after))
    return found
