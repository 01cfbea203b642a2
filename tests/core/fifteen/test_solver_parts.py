import heapq
import random

import numpy as np
import pytest

from core.fifteen import Board, shuffle
from core.fifteen.board import neighbours
from core.fifteen.solver import beam
from core.fifteen.solver.automaton import LETTERS, MOVES, REFUSED, automaton
from core.fifteen.solver.jit import kernel
from core.fifteen.solver.nodes import NODE, STEP, expand, start_node
from core.fifteen.solver.patterns import PATTERNS, pattern_database
from tests.support.puzzles import distances

compiled_expand = kernel(expand)


@pytest.mark.parametrize("size", PATTERNS)
def test_each_tile_is_in_one_pattern(size):
    assert sorted(tile for tiles in PATTERNS[size] for tile in tiles) == [*range(1, size * size)]


@pytest.mark.parametrize("size", PATTERNS)
def test_a_node_reached_by_moves_equals_one_built_from_its_board(size):
    rng = random.Random(size)
    board = shuffle(size=size, rng=rng)
    node, children, steps = start_node(board), np.empty(MOVES, NODE), np.empty(MOVES, STEP)
    for _ in range(1000):
        count = compiled_expand(
            node, 0, 1, 255, children, steps, pattern_database(size).tables, automaton(size, 2)
        )
        child = children[[rng.randrange(count)]]
        # With the goal at 0, a change of one a move is what makes an estimate a lower bound.
        assert (abs(child["estimate"].astype(int) - node["estimate"]) == 1).all()
        node, board = child, board.move(LETTERS[child["move"][0]])
        for field in ("placing", "estimate", "gap"):
            assert np.array_equal(node[field], start_node(board)[field])


def boards_reached(start, longest, depth):
    """The boards at the ends of the walks that the automaton allows, for each length."""
    next_state = automaton(start.size, longest).next_state
    levels = [[(start, start.gap)]]
    for _ in range(depth):
        levels.append(
            [
                (board.play(letter), after)
                for board, state in levels[-1]
                for letter, after in zip(LETTERS, next_state[state], strict=True)
                if after != REFUSED
            ]
        )
    return [[board for board, _ in level] for level in levels]


@pytest.mark.parametrize("opening", ["", "u", "ul"])
def test_the_automaton_drops_every_short_repeat_and_loses_no_board(opening):
    start = Board.goal(4).play(opening)
    pruned, plain = boards_reached(start, 12, 13), boards_reached(start, 2, 13)
    seen = set()
    for length, (kept, every) in enumerate(zip(pruned, plain, strict=True)):
        new = set(every) - seen
        assert new <= set(kept)
        assert length > 12 or len(kept) == len(new)
        seen |= new


@pytest.mark.parametrize(("size", "width"), [(3, 1), (4, 10), (5, 300)])
def test_a_narrow_beam_still_reaches_the_goal(size, width):
    rng = random.Random(size)
    for _ in range(20):
        board = shuffle(size=size, rng=rng)
        assert board.play(beam.search(board, width)).solved


def test_a_groups_costs_equal_those_of_dijkstras_algorithm():
    tiles = beam.GROUPS[3][0]
    goal = (8, *(tile - 1 for tile in tiles))
    least, queue = {}, [(0, goal)]
    while queue:
        cost, state = heapq.heappop(queue)
        if state not in least:
            least[state], (gap, *cells) = cost, state
            for cell in neighbours(3)[gap].values():
                after = (cell, *(gap if each == cell else each for each in cells))
                step = beam.SLIDE_COST if cell in cells else beam.TRAVEL_COST
                heapq.heappush(queue, (cost + step, after))
    costs = beam._group_costs(3, tiles)
    assert len(least) == 9 * 8 * 7 * 6 * 5
    assert {state: costs[state] for state in least} == least


@pytest.mark.parametrize("size", beam.GROUPS)
def test_each_tile_is_in_a_group(size):
    assert {tile for tiles in beam.GROUPS[size] for tile in tiles} == {*range(1, size * size)}


def test_a_beam_that_drops_nothing_finds_a_shortest_solution():
    for tiles, distance in random.Random(3).sample(list(distances(3, None).items()), 30):
        assert len(beam.search(Board(tiles))) == distance
