from collections import defaultdict
from itertools import product

import pytest

from core.darts.board import BEDS, RULES
from core.darts.checkout.routes import finishes, fold, orders
from core.darts.countdown import can_finish
from core.errors import InputError

LAST_DART = {"double": {2}, "master": {2, 3}, "straight": {1, 2, 3}}


def names(routes):
    return [str(route) for route in routes]


def test_one_dart_has_62_beds_and_43_values():
    routes = [route for score in range(61) for route in finishes(score, darts=1, out="straight")]
    assert len(routes) == 62
    assert len({route.total for route in routes}) == 43


def test_the_scores_without_a_finish():
    expected = [1, 159, 162, 163, 165, 166, 168, 169, *range(171, 200)]
    assert [score for score in range(1, 200) if not finishes(score)] == expected


@pytest.mark.parametrize(("score", "count"), [(12, 53), (100, 281), (121, 62), (170, 1), (0, 0)])
def test_known_counts(score, count):
    assert len(finishes(score)) == count


def test_all_finishes_in_one_order_and_in_every_order():
    routes = [route for score in range(171) for route in finishes(score)]
    assert len(routes) == 42_336
    assert len({order for route in routes for order in orders(route)}) == 82_047


def test_twelve_with_two_darts_as_values():
    values = {tuple(sorted(bed.value for bed in route.beds)) for route in finishes(12, darts=2)}
    assert values == {(12,), (2, 10), (4, 8), (6, 6)}


@pytest.mark.soak
@pytest.mark.parametrize("out", RULES)
def test_against_trying_every_sequence(out):
    expected = defaultdict(set)
    for darts in (1, 2, 3):
        for *setup, last in product([(str(b), b.value, b.multiplier) for b in BEDS], repeat=darts):
            if last[2] in LAST_DART[out]:
                total = last[1] + sum(value for _, value, _ in setup)
                expected[total].add((*sorted(name for name, _, _ in setup), last[0]))
        for score in range(-1, 183):
            words = map(str.split, names(finishes(score, darts=darts, out=out)))
            found = [(*sorted(setup), last) for *setup, last in words]
            assert sorted(found) == sorted(expected[score])
            assert can_finish(score, darts, out) == bool(found)


def test_one_dart_finishes():
    assert names(finishes(50, darts=1)) == ["BULL"]
    assert names(finishes(25, darts=1)) == []
    assert names(finishes(60, darts=1, out="master")) == ["T20"]


def test_no_darts_finish_nothing():
    assert not can_finish(40, 0, "double")


def test_folding_keeps_the_easiest():
    folded = names(fold(finishes(12, darts=2)))
    assert sorted(folded) == ["D6", "S10 D1", "S2 D5", "S4 D4", "S6 D3", "S8 D2"]


@pytest.mark.parametrize("options", [{"darts": 0}, {"darts": 4}, {"out": "treble"}])
def test_bad_options_are_refused(options):
    with pytest.raises(InputError):
        finishes(40, **options)
