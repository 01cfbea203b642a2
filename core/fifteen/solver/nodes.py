"""Positions as the proof search holds them, and the compiled code that makes their children.

A plain search waits on memory for every look-up, and then mispredicts the branch on its result.
`expand` takes nodes a batch at a time, in short loops that never branch on a look-up. Each loop
prefetches what the next will read, so many look-ups overlap.
"""

import numpy as np
from numpy.typing import NDArray

from core.fifteen.board import Board
from core.fifteen.solver.automaton import MOVES, REFUSED, Automaton
from core.fifteen.solver.jit import inline, prefetch
from core.fifteen.solver.patterns import (
    MOST_TILES,
    PATTERNS,
    RANK_BITS,
    RANK_MASK,
    RANKS,
    REORDERED,
    VIEWS,
    Tables,
    pattern_database,
)

MOST_MOVES = 255  # fits an estimate's byte, and is more than any board needs
MOST_PATTERNS = max(map(len, PATTERNS.values()))

NODE = np.dtype(
    [
        ("parent", np.uint32),  # its index among the nodes one move nearer the start
        ("state", np.uint32),  # of the automaton
        ("placing", np.uint32, (VIEWS, MOST_PATTERNS)),
        ("estimate", np.uint8, (VIEWS,)),  # the sum of the view's distances: 0 only at the goal
        ("tiles", np.uint8, (max(PATTERNS) ** 2,)),  # by cell; the gap's holds no meaning
        ("gap", np.uint8),
        ("move", np.uint8),  # the one that led here
    ],
    align=True,
)
"""A position. One layout serves every size, so that the kernels are compiled once."""

STEP = np.dtype(
    [
        ("parent", np.uint32),
        ("placing", np.uint32, (VIEWS,)),  # of the pattern that the tile belongs to
        ("estimate", np.uint8, (VIEWS,)),
        ("move", np.uint8),
        ("tile", np.uint8),
        # Handed from one loop to the next: the view's pattern before the move.
        ("shape", np.uint32),
        ("order", np.uint16),
        ("rank", np.uint8),
        ("slide", np.uint32),  # an index into the slides
    ],
    align=True,
)
"""What one move would change in a node. Half are pruned, and are never copied out in full."""

Nodes = NDArray[np.void]
Steps = NDArray[np.void]


def start_node(board: Board) -> Nodes:
    """Return `board` as an array of one node."""
    patterns = pattern_database(board.size)
    placings = np.array(patterns.placings(board))
    node = np.zeros(1, NODE)
    node["tiles"][0, : len(board.tiles)] = board.tiles
    node["gap"] = node["state"] = board.gap
    node["placing"][0, :, : placings.shape[1]] = placings
    node["estimate"] = patterns.tables.distances[placings].sum(axis=1)
    return node


@inline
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


@inline
def _list_steps(parents: Nodes, first: int, end: int, steps: Steps, automaton: Automaton) -> int:
    """List the moves that the automaton allows. To avoid a branch, refused ones are overwritten."""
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


@inline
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


@inline
def _follow_slides(steps: Steps, count: int, view: int, tables: Tables) -> None:
    """Find each new placing: the slide gives the shape and rank, and the ranks give the order."""
    for index in range(count):
        step = steps[index]
        slide = tables.slides[step["slide"]]
        shape = step["shape"] + (slide >> RANK_BITS)
        order = REORDERED[step["rank"], slide & RANK_MASK, step["order"]]
        step["placing"][view] = placing = shape << tables.order_bits | order
        prefetch(tables.distances, placing)


@inline
def _prune_steps(steps: Steps, count: int, view: int, limit: int, tables: Tables) -> int:
    """Add each new distance to its estimate, and keep the steps that stay within `limit`."""
    kept = np.uint64(0)
    for index in range(count):
        step = steps[index]
        estimate = step["estimate"][view] + tables.distances[step["placing"][view]]
        steps[kept] = step
        steps[kept]["estimate"][view] = estimate
        kept += np.uint64(estimate <= limit)
    return int(np.int64(kept))


@inline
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
