"""Short solutions without a proof, by beam search."""

import numpy as np
from numpy.typing import NDArray

from core.fifteen.board import Board
from core.fifteen.solver.automaton import LETTERS, automaton
from core.fifteen.solver.jit import kernel
from core.fifteen.solver.nodes import (
    MOST_MOVES,
    MOST_PATTERNS,
    MOVES,
    NODE,
    STEP,
    Nodes,
    expand,
    start_node,
)
from core.fifteen.solver.patterns import pattern_database

WIDTH = 40_000

_MIXER = np.uint64(0x9E3779B97F4A7C15)
_SEEN_BITS = 19
_expand = kernel(expand)


def search(board: Board, width: int = WIDTH) -> str:
    """Go breadth first, keeping only the `width` most promising new positions at each depth."""
    tables = pattern_database(board.size).tables
    # Refusing more than undoing would be wrong here: the beam may have dropped the equivalent.
    no_undoing = automaton(board.size, longest=2)
    beam, children = np.empty(width, NODE), np.empty(width * MOVES, NODE)
    steps = np.empty(width * MOVES, STEP)
    seen = np.zeros(1 << _SEEN_BITS, np.uint64)
    trail = []
    beam[:1], count = start_node(board), 1
    while beam[0]["estimate"].any():
        born = _expand(beam, 0, count, MOST_MOVES, children, steps, tables, no_undoing)
        # Both views added rank positions more finely than the greater one alone.
        direct, mirrored = children["estimate"][:born].T
        ranking = np.argsort(direct.astype(np.uint16) + mirrored, kind="stable")
        count = _keep_new(children, ranking, beam, seen)
        if count == 0:  # every way on led somewhere already seen
            return search(board, 2 * width)
        trail.append(beam["parent"][:count] * MOVES + beam["move"][:count])
    return _moves(trail)


def _moves(trail: list[NDArray[np.uint32]]) -> str:
    """Return the moves to the last beam's first node. A link is `parent * MOVES + move`."""
    letters, index = [], 0
    for links in reversed(trail):
        index, move = divmod(int(links[index]), MOVES)
        letters.append(LETTERS[move])
    return "".join(reversed(letters))


@kernel
def _keep_new(
    children: Nodes, ranking: NDArray[np.intp], beam: Nodes, seen: NDArray[np.uint64]
) -> int:
    """Fill `beam` with children in the order of `ranking`, passing over any seen before.

    Returns how many it took. One view's placings fix a position, so they are hashed to a
    fingerprint, which `seen` holds at the index of its top bits until another lands there.
    Forgetting a position costs only a place in the beam.
    """
    count = 0
    for index in ranking:
        fingerprint = np.uint64(0)
        for pattern in range(MOST_PATTERNS):
            fingerprint = (fingerprint ^ children[index]["placing"][0, pattern]) * _MIXER
        spot = fingerprint >> np.uint64(64 - _SEEN_BITS)
        if seen[spot] != fingerprint:
            seen[spot] = fingerprint
            beam[count] = children[index]
            count += 1
            if count == len(beam):
                break
    return count
