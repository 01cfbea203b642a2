"""Random solvable boards."""

import random
from math import comb, factorial

from core.errors import InputError
from core.fifteen.board import Board
from core.fifteen.solver import solve

MOST_SCRAMBLE = 30
"""Only two 3x3 boards are further than this from solved."""


def shuffle(*, size: int = 4, in_place: int = 0, rng: random.Random | None = None) -> Board:
    """Draw a board uniformly from those that are solvable and unsolved, have the gap last,
    and have at least `in_place` cells in place, counting the gap.

    At the most, `size * size - 2`, the gap has instead changed places with one tile: two tiles
    swapped with the gap at home would be unsolvable.
    """
    goal = Board.goal(size)
    rng = rng or random.Random()
    most = size * size - 2
    if not 0 <= in_place <= most:
        raise InputError(
            f"An unsolved {size}x{size} board has 0 to {most} in place.", str(most * 3 // 4)
        )
    if in_place == most:
        return _one_tile_out(goal, rng)

    tile_count = size * size - 1
    # With the gap at home, the solvable boards are the even permutations of the tiles.
    choices = range(3, min(tile_count, size * size - in_place) + 1)
    weights = [comb(tile_count, astray) * _even_derangements(astray) for astray in choices]
    cells = rng.sample(range(tile_count), rng.choices(choices, weights)[0])
    while True:  # about one try in six leaves none of these cells in place and is even
        tiles = list(goal.tiles)
        for cell, home in zip(cells, rng.sample(cells, len(cells)), strict=True):
            tiles[cell] = home + 1
        board = Board(tuple(tiles))
        if board.solvable and not any(map(board.is_in_place, cells)):
            return board


def check_scramble(moves: int) -> None:
    if not 1 <= moves <= MOST_SCRAMBLE:
        raise InputError(f"A board can be dealt 1 to {MOST_SCRAMBLE} moves from solved.", "8")


def scramble(moves: int, *, size: int = 4, rng: random.Random | None = None) -> Board:
    """Return a random board whose shortest solution takes exactly `moves`. This runs the solver.

    It walks out from the goal, only ever further, and turns back from dead ends.
    """
    check_scramble(moves)
    rng = rng or random.Random()
    trail, seen = [(Board.goal(size), 0)], set()
    while True:
        board, distance = trail.pop()
        if board in seen or len(solve(board, budget=None).moves) < distance:
            continue
        if distance == moves:
            return board
        seen.add(board)
        trail += [(board.move(move), distance + 1) for move in rng.sample("udlr", 4)]


def _one_tile_out(goal: Board, rng: random.Random) -> Board:
    """Swap the gap with a tile an odd number of steps away, which keeps the parities equal."""
    cell = rng.choice([cell for cell in range(goal.gap) if sum(divmod(cell, goal.size)) % 2])
    tiles = list(goal.tiles)
    tiles[goal.gap], tiles[cell] = tiles[cell], 0
    return Board(tuple(tiles))


def _even_derangements(n: int) -> int:
    """Count the even permutations of `n` things that leave none where it was."""
    derangements = sum((-1) ** k * (factorial(n) // factorial(k)) for k in range(n + 1))
    return int(derangements + (-1) ** (n - 1) * (n - 1)) // 2
