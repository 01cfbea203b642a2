import math
import pickle

import numpy as np
import pytest

from core.darts.board import RULES
from core.darts.checkout.skill import LANDINGS, landing_chances
from core.darts.checkout.strategy import Strategies, best_play, solve_strategy
from core.darts.countdown import is_bust
from core.errors import InputError


def play_one_visit(landing, out, visits, start):
    """The Bellman equation, by plain recursion over every aim and landing."""
    known = {}

    def after(score, darts, bed):
        if is_bust(score, bed, out):
            return visits[start]
        return best(score - bed.value, darts - 1) if score > bed.value else 0

    def best(score, darts):
        if darts == 0:
            return visits[score]
        if (score, darts) not in known:
            known[score, darts] = (landing @ [after(score, darts, bed) for bed in LANDINGS]).min()
        return known[score, darts]

    return 1 + best(start, 3)


@pytest.mark.parametrize("out", RULES)
@pytest.mark.parametrize("spread", [5, 45])
def test_the_visits_solve_the_bellman_equation(spread, out):
    landing = landing_chances(spread)
    visits, _ = best_play(landing, out)
    for start in (*range(2, 64, 3), 121, 170, 180, 181, 182, 183, 240, 501, 1001):
        assert visits[start] == pytest.approx(play_one_visit(landing, out, visits, start), abs=1e-7)


@pytest.mark.parametrize(("start", "visits"), [(170, 1), (159, 2), (350, 2), (501, 3)])
def test_a_player_who_never_misses(start, visits):
    landing = [[aim == bed for bed in LANDINGS] for aim in LANDINGS[:-1]]
    assert best_play(np.array(landing, float), "double")[0][start] == pytest.approx(visits)


@pytest.mark.parametrize(("average", "out"), [(15, "double"), (None, "master"), (40, "straight")])
def test_the_visits_needed_have_the_solved_mean(average, out):
    strategy = Strategies.solve([average], out)[average]
    needs = strategy.needs[2:]
    assert needs.sum(axis=1) == pytest.approx(1, abs=1e-5)
    assert needs @ np.arange(needs.shape[1]) == pytest.approx(strategy.visits[2:-1], abs=0.005)


def test_a_strategy_solved_elsewhere_serves_the_nearest_averages():
    solved = pickle.loads(pickle.dumps(solve_strategy(44.8, "master")))
    assert Strategies([solved])[45.3] is solved
    with pytest.raises(KeyError):
        Strategies([solved])[46]


def test_the_largest_strategy_is_small():
    assert len(pickle.dumps(Strategies.solve([15], "double")[15])) < 1e6


@pytest.mark.parametrize("average", [14, 121, math.nan])
def test_averages_out_of_range_never_become_keys(average):
    with pytest.raises(InputError):
        Strategies.solve([average], "double")
