import random
from collections import Counter
from functools import cache

import pytest

from core.darts.checkout.costs import best_aim
from core.darts.checkout.question import Opponent, Question
from core.darts.checkout.skill import throw_at
from core.darts.checkout.strategy import opening_aim
from core.darts.countdown import is_bust
from tests.core.darts.checkout.asking import solved_for


@cache
def aim(score, darts, start, average):
    question = Question(score, darts, average=average, visit_start=start)
    return best_aim(question, solved_for(question))


def darts_in_a_leg(average, rng):
    start, thrown = 501, 0
    while True:
        score = start
        for dart in (1, 2, 3):
            bed = throw_at(
                aim(score, 4 - dart, start if score < 182 else score, average), average, rng
            )
            if is_bust(score, bed, "double"):
                score = start
                break
            score -= bed.value
            if score == 0:
                return thrown + dart
        start, thrown = score, thrown + 3


# Weaker players' legs vary more, so it takes more of them to bring the noise down to 1%.
@pytest.mark.parametrize(
    ("average", "legs"),
    [
        pytest.param(15, 4000, marks=pytest.mark.soak),
        pytest.param(30.5, 1600, marks=pytest.mark.soak),
        (50, 700),
        (95, 500),
        (120, 500),
    ],
)
def test_the_computer_plays_to_its_average(average, legs):
    rng = random.Random(3)
    darts = sum(darts_in_a_leg(average, rng) for _ in range(legs))
    assert 3 * 501 * legs / darts == pytest.approx(average, rel=0.03)


@pytest.mark.parametrize(
    ("score", "rule", "commonest"),
    [
        (501, "straight", "T20"),
        (501, "master", "T20"),
        (501, "double", "BULL"),
        (8, "double", "D4"),
    ],
)
def test_opening_aims_at_a_bed_that_opens_without_busting(score, rule, commonest):
    rng, strategy = random.Random(4), solved_for(Question(score, average=120))[120]
    beds = Counter(throw_at(opening_aim(strategy, score, rule), 120, rng) for _ in range(300))
    assert str(beds.most_common(1)[0][0]) == commonest


@pytest.mark.parametrize(("opponent", "aimed"), [(32, 25), (300, 18)])
def test_the_computer_plays_the_opponent(opponent, aimed):
    question = Question(50, darts=1, average=50, opponents=(Opponent(opponent),))
    assert best_aim(question, solved_for(question)).number == aimed
