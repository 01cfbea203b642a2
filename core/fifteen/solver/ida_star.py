"""Shortest solutions, by iterative-deepening A*."""

import sys
import threading
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from core.fifteen.board import Board
from core.fifteen.solver.automaton import LETTERS, MOVES, Automaton, automaton
from core.fifteen.solver.jit import inline, kernel
from core.fifteen.solver.nodes import (
    MOST_MOVES,
    NODE,
    STEP,
    Nodes,
    Steps,
    expand,
    start_node,
)
from core.fifteen.solver.patterns import VIEWS, Tables, pattern_database

BATCH = 128
SORTED_DEPTH = 18
"""Down to here the most promising nodes go first, so the last length meets its solution sooner.
Further down there are too many nodes for sorting to pay.
"""

_LONGEST_REFUSED = {3: 2, 4: 12, 5: 2}
"""The longest redundant sequence that is pruned, by size. Only a 4x4 gains from long ones."""


@dataclass(frozen=True, slots=True)
class SearchResult:
    """A shortest solution if one was found, and how long any solution is proven to be."""

    moves: str | None
    at_least: int
    spent: int
    """The nodes expanded."""


def search(
    board: Board, budget: int | None, *, at_least: int = 0, at_most: int = MOST_MOVES
) -> SearchResult:
    """Try each length in turn, until one has a solution or `budget` nodes have been expanded.

    A caller who knows that no solution is shorter than `at_least`, which must have the board's
    parity, or who wants none longer than `at_most`, saves the work of those lengths.
    """
    tables = pattern_database(board.size).tables
    pruning = automaton(board.size, _LONGEST_REFUSED[board.size])
    start = start_node(board)
    bound = max(int(start["estimate"].max()), at_least)
    left = allowed = sys.maxsize if budget is None else min(budget, sys.maxsize)
    steps = np.empty(BATCH * MOVES, STEP)
    while bound <= at_most:
        levels = _workspace(threading.get_ident())[: bound + 1]
        levels[0, :1] = start
        found, left = _depth_first(levels, steps, left, tables, pruning)
        if found or left < 0:
            return SearchResult(_moves(levels) if found else None, bound, allowed - left)
        bound += 2  # all of a board's solutions have the parity of its estimate
    return SearchResult(None, bound, allowed - left)


@lru_cache(maxsize=1)
def _workspace(_thread: int) -> Nodes:
    """Return this thread's node array. Allocating one takes as long as solving an easy board."""
    return np.empty((MOST_MOVES + 1, BATCH * MOVES), NODE)


def _moves(levels: Nodes) -> str:
    moves, parents = levels["move"], levels["parent"]
    letters, index = [], 0
    for depth in range(len(levels) - 1, 0, -1):
        letters.append(LETTERS[moves[depth, index]])
        index = parents[depth, index]
    return "".join(reversed(letters))


@kernel
def _depth_first(
    levels: Nodes, steps: Steps, budget: int, tables: Tables, automaton: Automaton
) -> tuple[bool, int]:
    """Look for a solution that ends at the last of `levels`, depth first, a batch at a time.

    Returns whether there is one, and what is left of `budget`: below 0 if it ran out first.

    `levels[0, 0]` is the start, and `levels[depth]` holds the children of the latest batch from
    the level above. Of its `sizes[depth]` nodes, the first `taken[depth]` have been expanded.
    On success the last level starts with the goal, whose parents lead back to the start.
    """
    bound = len(levels) - 1
    sizes, taken = [1] * len(levels), [0] * len(levels)
    depth = 0
    while depth >= 0 and budget >= 0:
        first, end = taken[depth], min(taken[depth] + BATCH, sizes[depth])
        if first == end:
            depth -= 1
        elif depth == bound:  # nodes get here only with an estimate of 0
            return True, budget
        else:
            budget -= end - first
            taken[depth] = end
            depth += 1
            parents, children, limit = levels[depth - 1], levels[depth], bound - depth
            sizes[depth] = expand(parents, first, end, limit, children, steps, tables, automaton)
            taken[depth] = 0
            if depth <= SORTED_DEPTH and sizes[depth] > BATCH:
                _sort_nodes(children[: sizes[depth]])
    return False, budget


@inline
def _sort_nodes(nodes: Nodes) -> None:
    """Sort by the sum of the views' estimates, the lowest first, with a counting sort."""
    unsorted = nodes.copy()
    places = np.zeros(VIEWS * MOST_MOVES + 2, np.uint32)
    for node in unsorted:
        places[node["estimate"][0] + node["estimate"][1] + 1] += 1
    for total in range(1, len(places)):
        places[total] += places[total - 1]
    for node in unsorted:
        total = node["estimate"][0] + node["estimate"][1]
        nodes[places[total]] = node
        places[total] += 1
