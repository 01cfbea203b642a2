import math
import pickle
from concurrent.futures import ThreadPoolExecutor

import pytest

from core.darts.board import RULES
from core.darts.checkout import strategy
from core.darts.checkout.advice import advise
from core.darts.checkout.question import MAX_AVERAGE, MIN_AVERAGE
from core.darts.checkout.strategy import is_cached, remember, solve_strategy, strategy_for
from core.errors import InputError


@pytest.fixture(autouse=True)
def empty_cache(monkeypatch):
    monkeypatch.setattr(strategy, "_cache", {})


def test_a_strategy_solved_elsewhere_is_used_once_remembered():
    solved = pickle.loads(pickle.dumps(solve_strategy(44.8, "master")))
    assert not is_cached(44.8, "master")
    remember(solved)
    assert strategy_for(45.3, "master") is solved
    assert is_cached(44.8, "master")
    assert not is_cached(44.8, "double")
    assert not is_cached(46, "master")


def test_advice_fills_the_cache():
    advise(40)
    assert is_cached(None, "double")


def test_threads_share_one_strategy():
    with ThreadPoolExecutor(3) as pool:
        first, *others = pool.map(strategy_for, [60] * 3, ["double"] * 3)
    assert all(other is first for other in others)


def test_a_full_cache_is_small():
    keys = (MAX_AVERAGE - MIN_AVERAGE + 2) * len(RULES)
    assert keys * len(pickle.dumps(solve_strategy(60, "double"))) < 15e6


@pytest.mark.parametrize("average", [14, 121, math.nan])
def test_averages_out_of_range_never_become_keys(average):
    with pytest.raises(InputError):
        strategy_for(average, "double")
