import numpy as np
import pytest

from core.darts.board import RULES, is_bust
from core.darts.checkout.landing import LANDINGS, landing_chances
from core.darts.checkout.solver import expected_visits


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
    visits = expected_visits(landing, out)
    for start in (*range(2, 64, 3), 121, 170, 180, 181, 182, 183, 240, 501, 1001):
        assert visits[start] == pytest.approx(play_one_visit(landing, out, visits, start), abs=1e-7)


@pytest.mark.parametrize(("start", "visits"), [(170, 1), (159, 2), (350, 2), (501, 3)])
def test_a_player_who_never_misses(start, visits):
    landing = [[aim == bed for bed in LANDINGS] for aim in LANDINGS[:-1]]
    assert expected_visits(np.array(landing, float), "double")[start] == pytest.approx(visits)
