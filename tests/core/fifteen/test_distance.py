import random

import pytest

from core.errors import InputError
from core.fifteen import Board, solve
from core.fifteen.distance import far_positions, is_far, neighbourhood
from core.fifteen.shuffles import scramble
from tests.support.puzzles import distances


@pytest.mark.parametrize("size", [3, 4])
def test_far_means_fifteen_moves_or_more(size):
    known = distances(3, None) if size == 3 else distances(4, 15)
    borderline = [tiles for tiles, distance in known.items() if 13 <= distance <= 16]
    for tiles in random.Random(size).sample(borderline, 300):
        assert is_far(Board(tiles)) == (known[tiles] >= 15)


@pytest.mark.parametrize("size", [3, 4, 5])
def test_a_shortest_solution_is_far_until_its_last_fourteen_moves(size):
    board = scramble(20, size=size, rng=random.Random(size))
    moves = solve(board).moves
    assert far_positions(board, moves) == board.walk(moves)[:6]


@pytest.mark.parametrize("size", [3, 4, 5])
def test_near_means_within_six_moves(size):
    goal, known = Board.goal(size), distances(size, 7)
    assert {board.tiles for board in neighbourhood(goal)} == distances(size, 6).keys()
    six, seven = (Board(next(t for t in known if known[t] == moves)) for moves in (6, 7))
    assert goal in neighbourhood(six)
    assert goal not in neighbourhood(seven)


@pytest.mark.parametrize("moves", [1, 2, 8, 19, 29, 30])
def test_a_scramble_is_exactly_as_far_as_asked(moves):
    rng = random.Random(moves)
    assert distances(3, None)[scramble(moves, size=3, rng=rng).tiles] == moves
    for size in (4, 5):
        solution = solve(scramble(moves, size=size, rng=rng))
        assert (len(solution.moves), solution.optimal) == (moves, True)


def test_scrambles_differ():
    rng = random.Random(1)
    assert len({scramble(8, rng=rng) for _ in range(20)}) > 15


@pytest.mark.parametrize("moves", [0, 31])
def test_a_scramble_out_of_range_is_refused(moves):
    with pytest.raises(InputError, match="1 to 30"):
        scramble(moves)
