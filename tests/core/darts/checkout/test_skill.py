import numpy as np
import pytest

from core.darts.board import Bed
from core.darts.checkout.costs import AimCosts
from core.darts.checkout.question import Question
from core.darts.checkout.skill import (
    INDEX,
    LANDINGS,
    MATCH_AVERAGES,
    SCORING_AVERAGES,
    VALUES,
    average_for_scoring,
    landing_chances,
    spread_for,
)
from core.darts.checkout.strategy import (
    BUST,
    STATES,
    Strategies,
    Strategy,
    best_play,
    next_states,
    reachable,
    solve_strategy,
)


def match_average(spread):
    """Exactly, for best play at 501: a bust is three darts, a finish only those thrown."""
    landing = landing_chances(spread)
    visits, _ = best_play(landing, "double")
    strategies = Strategies([Strategy(None, "double", landing, visits, needs=None)])
    darts_from = np.zeros(STATES)
    for start in range(2, 502):
        # From each state: the darts to come, bar those after a return to `start`, and its chance.
        to_come, returns = darts_from.copy(), np.zeros(STATES)
        returns[[start, BUST]] = 1
        for darts, costs in AimCosts(Question(start), strategies).tables.items():
            scores = reachable(start, 3 - darts)
            chances, states = landing[costs.argmin(axis=1)], next_states("double")[scores]
            to_come[0] = 1 - darts  # a finish hands back the darts not thrown
            to_come[scores] = (chances * to_come[states]).sum(axis=1)
            returns[scores] = (chances * returns[states]).sum(axis=1)
        darts_from[start] = (3 + to_come[start]) / (1 - returns[start])
    return float(3 * 501 / darts_from[501])


@pytest.mark.soak
def test_the_stored_averages_are_the_models():
    fresh = {spread: round(match_average(spread), 2) for spread in MATCH_AVERAGES}
    assert fresh == pytest.approx(MATCH_AVERAGES, abs=0.011), f"Store these instead: {fresh}"


@pytest.mark.parametrize(
    "average", [47, *(pytest.param(a, marks=pytest.mark.soak) for a in (15, 18, 36, 96, 112, 120))]
)
def test_averages_between_the_stored_ones(average):
    assert match_average(spread_for(average)) == pytest.approx(average, rel=0.005)


@pytest.mark.parametrize(("average", "spread"), [(15, 49), (40, 20), (120, 4.6), (None, 8)])
def test_known_spreads(average, spread):
    assert spread_for(average) == pytest.approx(spread, rel=0.02)


@pytest.mark.soak
def test_against_the_reference_table(reference):
    rows = reference("darts_skill.tsv")
    assert rows
    for row in rows:
        spread, scoring, double, visits, average = map(float, row.values())
        landing = landing_chances(spread)
        found = (
            spread_for(average),
            3 * landing[INDEX[Bed(20, 3)]] @ [bed.value for bed in LANDINGS],
            landing[INDEX[Bed(20, 2)], INDEX[Bed(20, 2)]],
            solve_strategy(average, "double").visits[501],
            average_for_scoring(scoring),
        )
        assert found == pytest.approx((spread, scoring, double, visits, average), rel=0.02)


def test_the_stored_scoring_is_the_models():
    fresh = [3 * landing_chances(spread)[INDEX[Bed(20, 3)]] @ VALUES for spread in MATCH_AVERAGES]
    assert fresh == pytest.approx(SCORING_AVERAGES, abs=0.051)


def test_scoring_maps_into_the_models_range():
    averages = [average_for_scoring(scoring) for scoring in range(181)]
    assert averages == sorted(averages)
    assert (averages[0], averages[180]) == (15, 120)
    assert averages[52] == pytest.approx(41, abs=0.5)
