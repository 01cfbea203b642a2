"""An automaton that prunes sequences of moves which do the same as an earlier sequence.

Two sequences from one cell are equivalent if they shuffle the board alike. Of each such family
only the first is needed: the shortest, and then the earliest in the order of the letters. The
first of a board's shortest solutions has no redundant stretch, so it is never refused.
"""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.fifteen import board
from core.fifteen.solver.cache import cached

LETTERS = "".join(board.STEPS)
"""Compiled code knows a move by its index here."""

MOVES = len(LETTERS)
REFUSED = np.iinfo(np.uint32).max

Walk = bytes
"""The cells that the gap visits, starting with the one that it leaves."""


class Automaton(NamedTuple):
    """The transition tables. The start state's number is that of the gap's cell."""

    next_state: NDArray[np.uint32]  # [state, move], or REFUSED
    next_cell: NDArray[np.uint8]  # [cell, move], where the move stays on the board


@cache
def automaton(size: int, longest: int) -> Automaton:
    """Return an automaton that refuses moves off the board, and redundant walks up to `longest`."""
    return cached(f"automaton-{size}-{longest}", lambda: _build(size, longest))


def _build(size: int, longest: int) -> Automaton:
    """Build it as Aho-Corasick does: a state is the longest suffix that starts a redundant walk."""
    neighbours = board.neighbours(size)
    redundant = _redundant_walks(neighbours, longest)
    beginnings = {walk[:end] for walk in redundant for end in range(1, len(walk))}
    ordered = sorted(beginnings, key=lambda walk: (len(walk), walk))
    states = {walk: state for state, walk in enumerate(ordered)}
    next_state = np.full((len(states), MOVES), REFUSED, np.uint32)
    for walk, state in states.items():
        for move, cell in neighbours[walk[-1]].items():
            longer = walk + bytes([cell])
            endings = [longer[start:] for start in range(len(longer))]
            if redundant.isdisjoint(endings):
                after = next(states[end] for end in endings if end in states)
                next_state[state, LETTERS.index(move)] = after
    next_cell = [[cells.get(move, 0) for move in LETTERS] for cells in neighbours]
    return Automaton(next_state, np.array(next_cell, np.uint8))


def _redundant_walks(neighbours: list[dict[str, int]], longest: int) -> set[Walk]:
    """Return the redundant walks of up to `longest` moves that hold no shorter one."""
    starts = range(len(neighbours))
    undoing = {
        bytes([start, cell, start]) for start in starts for cell in neighbours[start].values()
    }
    found = {walk for start in starts for walk in _repeats(start, neighbours, longest)}
    return undoing | {
        walk for walk in found if not any(walk[cut:] in found for cut in range(1, len(walk)))
    }


def _repeats(start: int, neighbours: list[dict[str, int]], longest: int) -> Iterator[Walk]:
    """Yield the walks that end in a position already reached, breadth first and never undoing."""
    unmoved = bytes(range(len(neighbours)))
    seen, level = {unmoved}, [(bytes([start]), unmoved)]
    for _ in range(longest):
        previous, level = level, []
        for walk, tiles in previous:
            gap, behind = walk[-1], walk[-2:-1]
            for cell in neighbours[gap].values():
                if cell in behind:
                    continue
                after = bytearray(tiles)
                after[gap], after[cell] = tiles[cell], tiles[gap]
                longer, position = walk + bytes([cell]), bytes(after)
                if position in seen:
                    yield longer
                else:
                    seen.add(position)
                    level.append((longer, position))
