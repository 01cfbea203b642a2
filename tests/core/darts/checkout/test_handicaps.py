import random

import pytest

from core.darts import fair_starts
from core.darts.checkout.handicaps import fair
from core.darts.checkout.strategy import Strategies
from core.errors import InputError
from tests.core.darts.checkout.legs import winner


def handicap(averages, points=501, in_="straight", rounds=None):
    return fair(averages, Strategies.solve(averages, "double"), points, in_, rounds)


def test_the_weaker_player_starts_lower():
    assert fair_starts([35, 60]) == pytest.approx((258, 501), abs=2)


@pytest.mark.parametrize("averages", [[40], [40, 40], [40, 40.2, 39.9]])
def test_equals_start_level(averages):
    assert fair_starts(averages, points=301) == (301,) * len(averages)


@pytest.mark.parametrize(("averages", "points"), [((95, 40), 301), ((50, 40), 40)])
def test_the_stronger_is_raised_where_the_weaker_can_go_no_lower(averages, points):
    found = handicap(averages, points)
    assert found.starts[0] > points
    assert found.starts[1] == 101
    assert found.even


def test_a_gulf_gets_the_closest_starts_and_is_not_called_even():
    found = handicap((15, 120))
    assert found.starts == (101, 1001)
    assert not found.even


def test_a_round_limit_that_leaves_it_to_the_bull_is_not_called_even():
    found = handicap((60, 35), 301, rounds=3)
    assert (found.starts, found.even) == ((301, 101), False)


@pytest.mark.parametrize("averages", [(40, 95, 50), (40, 40, 50, 95, 120, 50, 40, 50)])
def test_several_sides_get_even_shares(averages):
    assert handicap(averages).chances == pytest.approx(
        [1 / len(averages)] * len(averages), abs=0.01
    )


@pytest.mark.parametrize(
    ("averages", "points", "options", "legs"),
    [
        ((50, 95), 170, {}, 2000),
        ((60, 35), 301, {"rounds": 6}, 1000),
        pytest.param((35, 60), 501, {}, 3000, marks=pytest.mark.soak),
        pytest.param((40, 95), 501, {"in_": "double"}, 3000, marks=pytest.mark.soak),
        pytest.param((60, 95), 301, {"watchful": True}, 2000, marks=pytest.mark.soak),
    ],
)
def test_legs_between_computers_come_out_even(averages, points, options, legs):
    starts, rng = (
        handicap(averages, points, options.get("in_", "straight"), options.get("rounds")).starts,
        random.Random(7),
    )
    wins = sum(winner(starts, averages, leg % 2, rng, **options) for leg in range(legs))
    assert 0.47 <= wins / legs <= 0.53


@pytest.mark.parametrize(
    ("averages", "options"),
    [
        ([], {}),
        ([40, 5], {}),
        ([40, None], {}),
        ([40, 50], {"points": 0}),
        ([40, 50], {"out": "x"}),
    ],
)
def test_bad_input_is_refused(averages, options):
    with pytest.raises(InputError):
        fair_starts(averages, **options)
