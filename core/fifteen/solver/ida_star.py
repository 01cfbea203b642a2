"""Shortest solutions, by iterative-deepening A*."""

import sys
import threading
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from core.fifteen.board import Board
from core.fifteen.solver.automaton import LETTERS, automaton
from core.fifteen.solver.kernels import BATCH, MOVES, descend
from core.fifteen.solver.nodes import MOST_MOVES, NODE, STEP, Nodes, start_node
from core.fifteen.solver.patterns import database

_LONGEST_REFUSED = {3: 2, 4: 12, 5: 2}
"""A large automaton is slow to build, which only the 4x4 repays."""


@dataclass(frozen=True, slots=True)
class Outcome:
    """A shortest solution if one was found, and how long any solution is proven to be."""

    moves: str | None
    at_least: int
    spent: int
    """The nodes expanded."""


def search(
    board: Board, budget: int | None, *, at_least: int = 0, at_most: int = MOST_MOVES
) -> Outcome:
    """Try each length in turn, until one has a solution or `budget` nodes have been expanded.

    A caller who knows that no solution is shorter than `at_least`, which must have the board's
    parity, or who wants none longer than `at_most`, saves the work of those lengths.
    """
    tables = database(board.size).tables
    pruning = automaton(board.size, _LONGEST_REFUSED[board.size])
    start = start_node(board)
    bound = max(int(start["estimate"].max()), at_least)
    left = allowed = sys.maxsize if budget is None else min(budget, sys.maxsize)
    steps = np.empty(BATCH * MOVES, STEP)
    while bound <= at_most:
        levels = _workspace(threading.get_ident())[: bound + 1]
        levels[0, :1] = start
        found, left = descend(levels, steps, left, tables, pruning)
        if found or left < 0:
            return Outcome(_moves(levels) if found else None, bound, allowed - left)
        bound += 2  # all of a board's solutions have the parity of its estimate
    return Outcome(None, bound, allowed - left)


@lru_cache(maxsize=1)
def _workspace(_thread: int) -> Nodes:
    """Kept from one search to the next, since fresh memory costs as much as an easy board."""
    return np.empty((MOST_MOVES + 1, BATCH * MOVES), NODE)


def _moves(levels: Nodes) -> str:
    moves, parents = levels["move"], levels["parent"]
    letters, index = [], 0
    for depth in range(len(levels) - 1, 0, -1):
        letters.append(LETTERS[moves[depth, index]])
        index = parents[depth, index]
    return "".join(reversed(letters))
