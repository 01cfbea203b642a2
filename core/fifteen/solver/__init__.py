"""Shortest solutions where the budget can prove them, and short ones elsewhere.

NumPy and numba load on first use, so a process that only passes solutions around stays small.
"""

from dataclasses import dataclass

from core.fifteen.board import Board
from core.fifteen.distance import manhattan
from core.fifteen.notation import SIZES

__all__ = ["DEFAULT_BUDGET", "Solution", "prepare", "solve"]

DEFAULT_BUDGET = 15_000_000
"""Positions that the search for a proof may expand."""

_FAR = 60
_HOPELESS_DETOUR = 20
"""In trials, the default budget proved no 5x5 with a Manhattan distance of `_FAR` or more whose
solution was this much longer than that distance.
"""


@dataclass(frozen=True, slots=True)
class Solution:
    """Where the gap goes, in letters of "udlr", and whether that is proven to be shortest."""

    moves: str
    optimal: bool


def solve(board: Board, *, budget: int | None = DEFAULT_BUDGET) -> Solution:
    """Return a shortest solution, or a short one if `budget` positions are too few for a proof.

    The budget counts work, not time, so a board always gets the same answer. With None the
    search goes on until it has a proof, which for a shuffled 5x5 is out of reach. A 3x3 is
    proven whatever the budget, and a 5x5 spends only a fifth of it.
    """
    board.require_solvable()
    if board.solved:
        return Solution("", optimal=True)

    from core.fifteen.solver import beam, ida_star

    moves, distance = None, manhattan(board)
    if board.size == 5 and distance >= _FAR and budget is not None and budget <= DEFAULT_BUDGET:
        moves = beam.search(board)
        if len(moves) - distance >= _HOPELESS_DETOUR:
            return Solution(moves, optimal=False)
    proof = ida_star.search(board, allowance(board, budget))
    moves = proof.moves or moves or beam.search(board)
    # The beam's answer is proven too if every shorter length has been ruled out.
    return Solution(moves, optimal=len(moves) == proof.at_least)


def prepare() -> None:
    """Load the searches and every size's tables, making any that the cache lacks."""
    from core.fifteen.solver import beam, ida_star

    for size in SIZES:
        board = Board.goal(size).play("uul")  # far enough for every step of the beam to run
        ida_star.search(board, None)
        beam.search(board)


def allowance(board: Board, budget: int | None) -> int | None:
    """Return the part of `budget` that proofs may spend on a board of this size."""
    if budget is None or board.size == 3:
        return None
    # Few 5x5 boards can be proven, so their time is better spent on the beam.
    return budget // 5 if board.size == 5 else budget
