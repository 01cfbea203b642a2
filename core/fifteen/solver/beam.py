"""Short solutions without a proof, by beam search."""

import numpy as np
from numpy.typing import NDArray

from core.fifteen.board import Board
from core.fifteen.solver.automaton import LETTERS, automaton
from core.fifteen.solver.compiling import kernel
from core.fifteen.solver.kernels import MOVES, expand
from core.fifteen.solver.nodes import NODE, Nodes, start_node
from core.fifteen.solver.patterns import database

WIDTH = 30_000

_NO_LIMIT = 255
_MIXER = np.uint64(0x9E3779B97F4A7C15)
_SEEN_BITS = 20


def search(board: Board, width: int = WIDTH) -> str:
    """Go breadth first, keeping only the `width` most promising new positions at each depth."""
    tables = database(board.size), automaton(board.size, 2)
    beam, children = np.empty(width, NODE), np.empty(width * MOVES, NODE)
    beam[:1], count = start_node(board), 1
    seen = np.zeros(1 << _SEEN_BITS, np.uint64)
    trail = []
    while True:
        born = expand(beam, 0, count, children, _NO_LIMIT, *tables)
        count, best = _select(children[:born], beam, seen)
        trail.append(beam["parent"][:count] * MOVES + beam["move"][:count])
        if best == 0:
            break
    letters, index = [], 0
    for links in reversed(trail):
        index, move = divmod(int(links[index]), MOVES)
        letters.append(LETTERS[move])
    return "".join(reversed(letters))


@kernel
def _select(children: Nodes, beam: Nodes, seen: NDArray[np.uint64]) -> tuple[int, int]:
    scores = np.zeros(len(children), np.uint16)
    prints = np.zeros(len(children), np.uint64)
    starts = np.zeros(513, np.int64)
    for index in range(len(children)):
        child = children[index]
        mark = np.uint64(0)
        for pattern in range(5):
            mark = (mark + child["shape"][0, pattern]) * _MIXER
            mark = (mark + child["order"][0, pattern]) * _MIXER
            mark ^= mark >> np.uint64(29)
        prints[index] = mark
        scores[index] = child["estimate"][0] + child["estimate"][1]
        starts[scores[index] + 1] += 1
    for score in range(512):
        starts[score + 1] += starts[score]
    ranked = np.zeros(len(children), np.uint32)
    for index in range(len(children)):
        ranked[starts[scores[index]]] = index
        starts[scores[index]] += 1
    count = 0
    for index in ranked:
        slot = prints[index] >> np.uint64(64 - _SEEN_BITS)
        if seen[slot] != prints[index]:
            seen[slot] = prints[index]
            beam[count] = children[index]
            count += 1
            if count == len(beam):
                break
    return count, scores[ranked[0]]
