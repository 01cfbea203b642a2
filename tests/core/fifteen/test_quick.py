import random

import pytest

from core.errors import InputError
from core.fifteen import Board, solve
from core.fifteen.quick import quick_solve


def wandered(size, moves, seed):
    return Board.goal(size).play("".join(random.Random(seed).choices("udlr", k=moves)))


@pytest.mark.parametrize(("size", "moves"), [(3, 0), (3, 1000), (4, 40), (5, 30)])
def test_it_finds_a_solution_as_short_as_the_solvers(size, moves):
    for seed in range(20):
        board = wandered(size, moves, seed)
        quick = quick_solve(board)
        assert board.play(quick.moves).solved
        assert (len(quick.moves), quick.optimal) == (len(solve(board).moves), True)


def test_it_solves_the_hardest_3x3_and_leaves_a_shuffled_4x4_to_the_solver():
    assert len(quick_solve(Board.parse("8 6 7/2 5 4/3 0 1")).moves) == 31
    assert quick_solve(wandered(4, 5000, 1)) is None


def test_an_unsolvable_board_is_refused():
    with pytest.raises(InputError, match="unsolvable"):
        quick_solve(Board.parse("2 1 3/4 5 6/7 8 0"))
