import pytest

from core.darts.checkout.strategy import Strategies
from core.darts.checkout.usual import finish_is_plausible, likeliest_totals


@pytest.fixture(scope="module")
def strategies():
    return Strategies.solve([40], "double")


def test_the_totals_suit_the_level(strategies):
    assert {26, 41, 45, 60} <= set(likeliest_totals(501, 40, strategies, 5))
    assert {60, 100, 140} <= set(likeliest_totals(501, None, strategies, 4))


def test_no_total_busts_or_finishes(strategies):
    assert likeliest_totals(2, 40, strategies, 10) == ()
    assert set(likeliest_totals(5, 40, strategies, 10)) == {1, 2, 3}


@pytest.mark.parametrize(
    ("score", "average", "plausible"),
    [(40, 40, True), (170, 40, False), (170, None, True), (159, None, False)],
)
def test_a_plausible_finish(strategies, score, average, plausible):
    assert finish_is_plausible(score, average, strategies) is plausible
