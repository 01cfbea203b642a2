"""The compiled core of the searches.

A plain depth-first search waits on memory for every look-up, and then mispredicts the branch
on its result. These kernels take nodes a batch at a time, in short loops that never branch on
a look-up. Each loop prefetches what the next will read, so many look-ups are in flight at once.
"""

import numpy as np

from core.fifteen.solver.automaton import LETTERS, REFUSED, Automaton
from core.fifteen.solver.jit import inner, kernel, prefetch
from core.fifteen.solver.nodes import MOST_MOVES, Nodes, Steps
from core.fifteen.solver.orders import MOST_TILES, RANKS, REORDERED
from core.fifteen.solver.patterns import VIEWS, Tables
from core.fifteen.solver.shapes import RANK_BITS, RANK_MASK

MOVES = len(LETTERS)
BATCH = 128
SORTED_DEPTH = 18
"""Down to here the most promising nodes go first, so the last length meets its solution sooner.
Further down there are too many nodes for sorting to pay.
"""


@kernel
def descend(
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


@inner
def _sort_nodes(nodes: Nodes) -> None:
    """A counting sort on the sum of the views' estimates, the lowest first."""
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


@kernel
def expand(
    parents: Nodes,
    first: int,
    end: int,
    limit: int,
    children: Nodes,
    steps: Steps,
    tables: Tables,
    automaton: Automaton,
) -> int:
    """Write the children of `parents[first:end]` whose estimates are within `limit`.

    Returns how many there are. `children` and the scratch array `steps` each need room for
    MOVES to a parent.
    """
    count = _list_steps(parents, first, end, steps, automaton)
    for view in range(VIEWS):
        _find_slides(parents, steps, count, view, tables)
        _follow_slides(steps, count, view, tables)
        count = _prune_steps(steps, count, view, limit, tables)
    _take_steps(parents, steps, count, children, tables, automaton)
    return count


@inner
def _list_steps(parents: Nodes, first: int, end: int, steps: Steps, automaton: Automaton) -> int:
    """Note each move that the automaton allows. A refused one is written, then overwritten."""
    count = np.uint64(0)  # unsigned, to spare numba's check for a negative index
    for index in range(np.uint64(first), np.uint64(end)):
        parent = parents[index]
        state, gap = parent["state"], parent["gap"]
        for move in range(MOVES):
            step = steps[count]
            step["parent"] = index
            step["move"] = move
            step["tile"] = parent["tiles"][automaton.next_cell[gap, move]]
            count += np.uint64(automaton.next_state[state, move] != REFUSED)
    return int(np.int64(count))


@inner
def _find_slides(parents: Nodes, steps: Steps, count: int, view: int, tables: Tables) -> None:
    """Take each moved tile's pattern out of the estimate, and split its placing into parts.

    The other patterns keep their placings, since the gap has only moved within their regions.
    """
    for index in range(count):
        step = steps[index]
        parent, tile = parents[step["parent"]], step["tile"]
        pattern = tables.patterns[view, tile]
        placing = parent["placing"][view, pattern]
        shape = placing >> tables.order_bits
        order = placing - (shape << tables.order_bits)
        rank = RANKS[order, tables.slots[view, tile]]
        move = step["move"] ^ (2 * view)  # in the mirror, "udlr" reads "lrud"
        slide = ((shape + tables.offsets[pattern]) * MOST_TILES + rank) * MOVES + move
        prefetch(tables.slides, slide)
        step["estimate"][view] = parent["estimate"][view] - tables.distances[placing]
        step["shape"], step["order"], step["rank"], step["slide"] = shape, order, rank, slide


@inner
def _follow_slides(steps: Steps, count: int, view: int, tables: Tables) -> None:
    """Note each new placing: the slide gives the shape and rank, and the ranks give the order."""
    for index in range(count):
        step = steps[index]
        slide = tables.slides[step["slide"]]
        shape = step["shape"] + (slide >> RANK_BITS)
        order = REORDERED[step["rank"], slide & RANK_MASK, step["order"]]
        step["placing"][view] = placing = shape << tables.order_bits | order
        prefetch(tables.distances, placing)


@inner
def _prune_steps(steps: Steps, count: int, view: int, limit: int, tables: Tables) -> int:
    """Add each new distance to its estimate, and close up the steps that stay within `limit`."""
    kept = np.uint64(0)
    for index in range(count):
        step = steps[index]
        estimate = step["estimate"][view] + tables.distances[step["placing"][view]]
        steps[kept] = step
        steps[kept]["estimate"][view] = estimate
        kept += np.uint64(estimate <= limit)
    return int(np.int64(kept))


@inner
def _take_steps(
    parents: Nodes, steps: Steps, count: int, children: Nodes, tables: Tables, automaton: Automaton
) -> None:
    """Make each child: a copy of its parent, with the step's changes."""
    for index in range(count):
        step, child = steps[index], children[index]
        parent, move, tile = parents[step["parent"]], step["move"], step["tile"]
        children[index] = parent
        child["parent"] = step["parent"]
        child["move"] = move
        child["state"] = automaton.next_state[parent["state"], move]
        prefetch(automaton.next_state, child["state"] * MOVES)
        child["gap"] = automaton.next_cell[parent["gap"], move]
        child["tiles"][parent["gap"]] = tile
        for view in range(VIEWS):
            child["placing"][view, tables.patterns[view, tile]] = step["placing"][view]
            child["estimate"][view] = step["estimate"][view]
