"""The compiled core of the searches.

A plain depth-first search waits on memory for every look-up, and then mispredicts the branch
on its result. These kernels take nodes a batch at a time, in short loops that never branch on
a look-up, so the processor has many of them in flight at once.
"""

import numpy as np
from numpy.typing import NDArray

from core.fifteen.solver.automaton import LETTERS, REFUSED, Automaton
from core.fifteen.solver.compiling import kernel
from core.fifteen.solver.nodes import Nodes
from core.fifteen.solver.orders import RANKS, REORDERED
from core.fifteen.solver.patterns import VIEWS, Database
from core.fifteen.solver.shapes import RANK_BITS, RANK_MASK

MOVES = len(LETTERS)
BATCH = 64

_MOVE_IN_VIEW = np.array(
    [[LETTERS.index(move) for move in view] for view in ("udlr", "lrud")], np.uint8
)


@kernel
def descend(
    levels: Nodes, bound: int, budget: int, database: Database, automaton: Automaton
) -> tuple[bool, int]:
    """Look for a solution of exactly `bound` moves, depth first, a batch at a time.

    Returns whether there is one, and what is left of `budget`: below 0 if it ran out first.

    `levels[depth]` holds the children of the latest batch from `levels[depth - 1]`, and
    `levels[0, 0]` is the start. Of a level's `sizes[depth]` nodes, the first `taken[depth]`
    have been expanded. On success `levels[bound, 0]` is the goal, and its parents lead back.
    """
    sizes = np.zeros(bound + 1, np.int64)
    taken = np.zeros(bound + 1, np.int64)
    sizes[0], depth = 1, 0
    while depth >= 0 and budget >= 0:
        first, end = taken[depth], min(taken[depth] + BATCH, sizes[depth])
        if first == end:
            depth -= 1
        elif depth == bound:  # nodes get here only with an estimate of 0
            return True, budget
        else:
            parents, children, limit = levels[depth], levels[depth + 1], bound - depth - 1
            budget -= end - first
            taken[depth] = end
            depth += 1
            sizes[depth] = expand(parents, first, end, children, limit, database, automaton)
            taken[depth] = 0
    return False, budget


@kernel
def expand(
    parents: Nodes,
    first: int,
    end: int,
    children: Nodes,
    limit: int,
    database: Database,
    automaton: Automaton,
) -> int:
    """Write the children of `parents[first:end]` whose estimates are within `limit`.

    Returns how many there are. `children` needs room for MOVES to a parent.
    """
    count = _move_gaps(parents, first, end, children, automaton)
    for view in range(VIEWS):
        _look_up(children, count, view, database)
        kept = 0
        for index in range(count):
            within = children[index]["estimate"][view] <= limit
            children[kept] = children[index]
            kept += within
        count = kept
    return count


@kernel
def _move_gaps(parents: Nodes, first: int, end: int, children: Nodes, automaton: Automaton) -> int:
    count = 0
    for index in range(first, end):
        for move in range(MOVES):
            children[count]["parent"] = index
            children[count]["move"] = move
            count += automaton.next_state[parents[index]["state"], move] != REFUSED
    for index in range(count):
        child = children[index]
        origin, move = child["parent"], child["move"]
        parent = parents[origin]
        children[index] = parent
        cell = automaton.next_cell[parent["gap"], move]
        child["parent"] = origin
        child["move"] = move
        child["state"] = automaton.next_state[parent["state"], move]
        child["moved"] = child["tiles"][parent["gap"]] = parent["tiles"][cell]
        child["tiles"][cell] = 0
        child["gap"] = cell
    return count


@kernel
def _look_up(nodes: Nodes, count: int, view: int, database: Database) -> None:
    roles, slides, distances = database
    for index in range(count):
        node = nodes[index]
        role = roles[view, node["moved"]]
        pattern = role["pattern"]
        shape, order = node["shape"][view, pattern], node["order"][view, pattern]
        rank = RANKS[order, role["slot"]]
        slide = slides[role["first_shape"] + shape, rank, _MOVE_IN_VIEW[view, node["move"]]]
        node["shape"][view, pattern] = slide >> RANK_BITS
        node["order"][view, pattern] = REORDERED[rank, slide & RANK_MASK, order]
    for index in range(count):
        node = nodes[index]
        role = roles[view, node["moved"]]
        pattern = role["pattern"]
        shape, order = node["shape"][view, pattern], node["order"][view, pattern]
        distance = distances[role["first_distance"] + shape * role["orders"] + order]
        node["estimate"][view] += distance - node["distance"][view, pattern]
        node["distance"][view, pattern] = distance
