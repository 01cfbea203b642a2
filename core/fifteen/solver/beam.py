"""Short solutions without a proof, by beam search.

A beam needs no lower bound, only a good ranking, so it has tables of its own. Each gives the cost
of bringing four tiles and the gap home, where the gap's travel between those tiles costs a little
too. That ranks far better than the proof's larger tables, which count such travel as free.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.fifteen.board import STEPS, Board, neighbours
from core.fifteen.solver import cache
from core.fifteen.solver.automaton import LETTERS, MOVES, REFUSED, Automaton, automaton
from core.fifteen.solver.jit import inline, kernel, prefetch

WIDTH = 60_000

GROUPS = {
    3: ((1, 2, 3, 6), (4, 5, 7, 8)),
    4: ((1, 2, 5, 6), (3, 4, 7, 8), (9, 10, 13, 14), (11, 12, 14, 15)),
    5: (
        (1, 2, 6, 7),
        (3, 4, 5, 10),
        (8, 9, 13, 14),
        (11, 12, 16, 21),
        (17, 18, 22, 23),
        (15, 19, 20, 24),
    ),
}
"""The tiles of each table. They and the two costs were chosen by trial on random boards."""

SLIDE_COST = 4
TRAVEL_COST = 1

_UNREACHED = 255 - SLIDE_COST
_MOST_CELLS = max(GROUPS) ** 2
_MOST_GROUPS = max(map(len, GROUPS.values()))
_LOOK_UPS = 2 * _MOST_GROUPS  # each group, for the board and then for its mirror image
_SLIDES = 128  # a slide is `tile * MOVES + move`, and a link is `parent * _SLIDES + slide`
_MIXER = np.uint64(0x9E3779B97F4A7C15)
_SEEN_BITS = 18
_PREFETCH_AHEAD = 8

_NODE = np.dtype(
    [
        ("indexes", np.uint32, (_LOOK_UPS,)),
        ("state", np.uint32),  # of the automaton
        ("tiles", np.uint8, (_MOST_CELLS,)),  # by cell; the gap's holds no meaning
        ("gap", np.uint8),
    ],
    align=True,
)

Nodes = NDArray[np.void]
Links = NDArray[np.uint32]


class Costs(NamedTuple):
    """The tables for one size of board. A position's cost is the sum of its look-ups.

    An index has the cells of a group's tiles and of the gap as its digits, so a given slide
    always changes it by the same amount.
    """

    table: NDArray[np.uint8]  # [index]
    starts: NDArray[np.int64]  # [look-up]: where its group's table starts
    weights: NDArray[np.int64]  # [tile, row or column, look-up]: what each adds to the index
    changes: NDArray[np.int32]  # [slide, look-up]


def search(board: Board, width: int = WIDTH) -> str:
    """Go breadth first, keeping only the `width` most promising new positions at each depth."""
    costs = cache.tables(f"costs-{board.size}", lambda: _build(board.size))
    # Refusing more than undoing would be wrong here: the beam may have dropped the equivalent.
    no_undoing = automaton(board.size, longest=2)
    beam, children = np.zeros((2, width), _NODE)
    links, totals = np.empty(width * MOVES, np.uint32), np.empty(width * MOVES, np.uint16)
    seen = np.zeros(1 << _SEEN_BITS, np.uint64)
    rows_and_columns = np.transpose(np.divmod(np.argsort(board.tiles), board.size))
    beam["indexes"][0] = costs.starts + np.tensordot(rows_and_columns, costs.weights)
    beam["tiles"][0, : len(board.tiles)] = board.tiles
    beam["gap"][0] = beam["state"][0] = board.gap
    trail: list[NDArray[np.uint8]] = []
    count = 1
    while count:
        count = _rate_moves(beam[:count], links, totals, costs, no_undoing)
        order = np.argsort(totals[:count], kind="stable")
        if totals[order[0]] == 0:
            return _moves([*trail, _pack(links[order[:1]], width)])
        best = links[np.sort(order[:width])]  # siblings stay together, as they share look-ups
        count = _make_moves(beam, best, children, seen, costs, no_undoing)
        beam, children = children, beam
        trail.append(_pack(best[:count], width))
    return search(board, 2 * width)  # every move led to a position already seen


def _pack(links: Links, width: int) -> NDArray[np.uint8]:
    """Return ascending links as a bit for each parent and move, in an eighth of the memory."""
    made = np.zeros(width * MOVES, np.bool_)
    made[links // _SLIDES * MOVES + links % MOVES] = True
    return np.packbits(made)


def _moves(trail: list[NDArray[np.uint8]]) -> str:
    """Return the moves to the first node of the last depth, given each depth's packed links."""
    letters, index = [], 0
    for packed in reversed(trail):
        index, move = divmod(
            int(np.flatnonzero(np.unpackbits(packed).view(np.bool_))[index]), MOVES
        )
        letters.append(LETTERS[move])
    return "".join(reversed(letters))


@kernel
def _rate_moves(
    beam: Nodes, links: Links, totals: NDArray[np.uint16], costs: Costs, automaton: Automaton
) -> int:
    """Write a link for each move from the beam and the cost after it, and return how many."""
    count = 0
    for parent, node in enumerate(beam):
        for move in range(MOVES):
            tile = node["tiles"][automaton.next_cell[node["gap"], move]]
            links[count] = parent * _SLIDES + tile * MOVES + move
            count += automaton.next_state[node["state"], move] != REFUSED
    for child in range(count):
        link, later = links[child], links[min(child + _PREFETCH_AHEAD, count - 1)]
        total = 0
        for look_up in range(_LOOK_UPS):
            prefetch(costs.table, _index(beam, later, look_up, costs))
            total += costs.table[_index(beam, link, look_up, costs)]
        totals[child] = total
    return count


@kernel
def _make_moves(
    beam: Nodes,
    links: Links,
    children: Nodes,
    seen: NDArray[np.uint64],
    costs: Costs,
    automaton: Automaton,
) -> int:
    """Keep the links that lead to new positions, make those children, and return how many.

    `seen` holds a position's hash at the index of its top bits, until another lands there.
    Forgetting a position costs only a place in the beam.
    """
    hashes, shift = np.zeros(len(links), np.uint64), np.uint64(64 - _SEEN_BITS)
    for number, link in enumerate(links):
        for look_up in range(_MOST_GROUPS):
            hashes[number] = (hashes[number] ^ _index(beam, link, look_up, costs)) * _MIXER
    count = 0
    for number, position in enumerate(hashes):
        links[count] = links[number]
        count += seen[position >> shift] != position
        seen[position >> shift] = position
    for number, link in enumerate(links[:count]):
        children[number] = parent = beam[link // _SLIDES]
        child, tile, move = children[number], link % _SLIDES // MOVES, link % MOVES
        child["tiles"][parent["gap"]] = tile
        child["gap"] = automaton.next_cell[parent["gap"], move]
        child["state"] = automaton.next_state[parent["state"], move]
        for look_up in range(_LOOK_UPS):
            child["indexes"][look_up] = _index(beam, link, look_up, costs)
    return count


@inline
def _index(beam: Nodes, link: int, look_up: int, costs: Costs) -> np.uint32:
    """Return the index of one look-up for the position that `link` leads to."""
    before = beam[link // _SLIDES]["indexes"][look_up]
    return np.uint32(before + costs.changes[link % _SLIDES, look_up])


def _build(size: int) -> Costs:
    area, groups = size * size, GROUPS[size]
    table = np.empty((len(groups), *[area] * 5), np.uint8)
    starts, weights = np.zeros(_LOOK_UPS, np.int64), np.zeros((area, 2, _LOOK_UPS), np.int64)
    for group, tiles in enumerate(groups):
        table[group] = np.moveaxis(_group_costs(size, tiles), 0, -1)
        starts[group::_MOST_GROUPS] = group * table[0].size
        for digit, tile in enumerate([0, *reversed(tiles)]):
            row, column = divmod((tile - 1) % area, size)
            mirror_tile = (column * size + row + 1) % area
            weights[tile, :, group] = size * area**digit, area**digit
            weights[mirror_tile, :, _MOST_GROUPS + group] = area**digit, size * area**digit
    table.flat[0] = 0  # no position has this index, so the look-ups that a size lacks can use it
    changes = np.array(list(STEPS.values())) @ (weights[0] - weights)
    return Costs(table.ravel(), starts, weights, changes.reshape(-1, _LOOK_UPS).astype(np.int32))


def _group_costs(size: int, tiles: tuple[int, ...]) -> NDArray[np.uint8]:
    """Return the least cost of bringing `tiles` home, by the gap's cell and then each tile's.

    This is Bellman-Ford, where one step moves the gap in every position that has it in one cell.
    """
    area = size * size
    costs = np.full([area] * (1 + len(tiles)), _UNREACHED, np.uint8)
    costs[area - 1, *(tile - 1 for tile in tiles)] = 0
    stale = [area - 1]
    while stale:
        gap = stale.pop(0)
        for cell in neighbours(size)[gap].values():
            offered = costs[gap] + TRAVEL_COST
            for tile in range(len(tiles)):  # where this tile is in `cell`, it slides into `gap`
                offered.swapaxes(0, tile)[gap] = costs[gap].swapaxes(0, tile)[cell] + SLIDE_COST
                offered.swapaxes(0, tile)[cell] = _UNREACHED
            if cell not in stale and (offered < costs[cell]).any():
                stale.append(cell)
            np.minimum(costs[cell], offered, out=costs[cell])
    return costs
