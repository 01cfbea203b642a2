import random

import pytest

from core.errors import InputError
from core.fifteen import solve
from core.fifteen.shuffles import scramble
from tests.support.puzzles import distances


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
