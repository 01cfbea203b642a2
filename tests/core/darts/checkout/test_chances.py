import random
from collections import Counter
from itertools import product

import numpy as np
import pytest

from benchmarks.checkout import calibration
from core import darts
from core.darts.board import BULL
from core.darts.checkout.chances import Contender, Position, leg_chances, match_chances
from core.darts.checkout.question import Opponent, Question
from core.darts.checkout.skill import INDEX, LANDINGS
from core.darts.checkout.strategy import Strategies
from core.darts.countdown import is_bust
from core.errors import InputError
from tests.core.darts.checkout.asking import answer
from tests.core.darts.checkout.legs import winner


@pytest.fixture(scope="module")
def strategies():
    return Strategies.solve([40, 50, 95], "double")


@pytest.mark.parametrize(("average", "chance"), [(95, 0.65), (45, 0.56)])
def test_the_first_throw_is_worth_more_to_better_players(average, chance):
    assert darts.win_chance(501, 501, average=average) == pytest.approx(chance, abs=0.006)


@pytest.mark.parametrize(("score", "opponent"), [(40, 32), (121, 60), (2, 1001), (501, 170)])
def test_advice_and_the_scoreboard_give_one_chance(strategies, score, opponent):
    chance = darts.win_chance(score, opponent, average=40, opponent_average=50)
    advice = darts.advise(score, average=40, opponent=opponent, opponent_average=50)
    position = Position((Contender(opponent, 50), Contender(score, 40)), turn=1)
    assert advice.win_chance == chance
    assert leg_chances(position, strategies) == pytest.approx((1 - chance, chance), abs=0.002)


def test_there_is_no_chance_without_an_opponent():
    assert darts.advise(40).win_chance is None


@pytest.mark.parametrize("scores", [(0, 40), (40, 0), (40, 1), (1002, 40), (40, 1.5), (40, None)])
def test_impossible_scores_are_refused(scores):
    with pytest.raises(InputError):
        darts.win_chance(*scores)


def test_each_dart_missed_costs_the_thrower(strategies):
    sides = (Contender(40, 50), Contender(32, 50))
    chances = [leg_chances(Position(sides, darts=n), strategies)[0] for n in (3, 2, 1)]
    assert chances[0] > chances[1] > chances[2] > 1 - darts.win_chance(32, 40, average=50)


def test_a_side_that_dropped_out_has_no_chance_and_changes_nothing(strategies):
    one, other, gone = (
        Contender(100, 40, legs=1),
        Contender(60, 50),
        Contender(2, 95, playing=False),
    )
    two = match_chances(Position((one, other), legs=3), strategies)
    three = match_chances(Position((one, gone, other), legs=3), strategies)
    assert three == pytest.approx((two[0], 0, two[1]))


@pytest.mark.parametrize(
    ("starts", "averages", "in_"),
    [
        ((101, 170, 121), (40, 95, 50), "straight"),
        pytest.param((170, 301), (50, 95), "double", marks=pytest.mark.soak),
    ],
)
def test_the_chances_of_a_leg_against_thrown_darts(strategies, starts, averages, in_):
    rng, legs = random.Random(5), 2000
    wins = Counter(winner(starts, averages, 1, rng, in_=in_) for _ in range(legs))
    position = Position(tuple(map(Contender, starts, averages, starts)), turn=1, in_=in_)
    shares = [wins[side] / legs for side in range(len(starts))]
    assert leg_chances(position, strategies) == pytest.approx(shares, abs=0.03)


@pytest.mark.parametrize("starts", [(60, 121), (170, 301)])
def test_the_chances_within_a_round_limit_against_thrown_darts(strategies, starts):
    rng, legs, averages = random.Random(9), 2000, (40, 50)
    wins = sum(winner(starts, averages, 1, rng, rounds=2) for _ in range(legs))
    position = Position(tuple(map(Contender, starts, averages, starts)), turn=1, round_limit=2)
    assert leg_chances(position, strategies)[1] == pytest.approx(wins / legs, abs=0.03)


def test_the_last_dart_of_the_last_round_is_the_bull_or_a_bull_off(strategies):
    sides = (Contender(50, 50, 301, rounds=2), Contender(249, 50, 301, rounds=2))
    position = Position(sides, darts=1, visit_start=110, round_limit=3)
    bull = strategies[50].landing[INDEX[BULL], INDEX[BULL]]
    chance = pytest.approx(bull + (1 - bull) / 2, abs=1e-4)
    assert leg_chances(position, strategies)[0] == chance
    opponents = (Opponent(249, visits_left=1),)
    question = Question(50, 1, "double", 50, None, 110, opponents, visits_left=0)
    assert answer(question).win_chance == chance


def test_a_match_of_one_round_of_501_is_its_bull_offs(strategies):
    position = Position((Contender(501, 40), Contender(501, 50)), legs=2, round_limit=1)
    leg = leg_chances(position, strategies)[0]
    assert match_chances(position, strategies)[0] == pytest.approx(leg**2 * (3 - 2 * leg))


def test_a_best_of_two_may_be_drawn(strategies):
    fresh = Contender(501, 50)
    first = leg_chances(Position((fresh, fresh)), strategies)[0]
    both_legs = first * (1 - first)
    start = Position((fresh, fresh), legs=2, can_draw=True)
    assert match_chances(start, strategies) == pytest.approx((both_legs, both_legs))
    ahead = Position((Contender(501, 50, legs=1), fresh), 1, leg_starter=1, legs=2, can_draw=True)
    assert match_chances(ahead, strategies) == pytest.approx((1 - first, 0))
    assert (both_legs, 1 - first) == pytest.approx((0.25, 0.45), abs=0.02)


@pytest.mark.parametrize(
    ("averages", "legs", "sets"),
    [
        ((95, 95), 2, 1),
        ((95, 95), 2, 3),
        ((40, 50, 50), 2, 2),
        ((50, 40, 50, 40, 50), 4, 1),
        ((50, 50), 25, 1),
    ],
)
def test_the_chances_of_a_match_against_drawn_legs(strategies, averages, legs, sets):
    rng, sides, matches = random.Random(6), range(len(averages)), 4000
    fresh = tuple(Contender(501, average) for average in averages)
    by_starter = [leg_chances(Position(fresh, turn), strategies) for turn in sides]

    def race(first_to, tally, first, play):
        while max(tally) < first_to:
            tally[play(first % len(sides))] += 1
            first += 1
        return tally.index(first_to)

    def a_leg(first):
        return rng.choices(sides, by_starter[first])[0]

    def a_match():
        """Side 0 threw first, and won the first leg."""
        won = race(legs, [side == 0 for side in sides], 1, a_leg)
        tally = [side == won for side in sides]
        return race(sets, tally, 1, lambda first: race(legs, [0 for _ in sides], first, a_leg))

    wins = Counter(a_match() for _ in range(matches))
    ahead = (Contender(501, averages[0], legs=1), *fresh[1:])
    position = Position(ahead, turn=1, leg_starter=1, legs=legs, sets=sets)
    shares = [wins[side] / matches for side in sides]
    assert match_chances(position, strategies) == pytest.approx(shares, abs=0.025)


@pytest.mark.soak
def test_the_chances_against_real_legs(reference):
    tenths = calibration(reference("darts_pro_legs.tsv"))
    assert len(tenths) == 10
    assert max(abs(predicted - real) for predicted, real in tenths) <= 0.04


@pytest.mark.soak
def test_advice_against_the_exact_two_player_game(strategies):
    averages, top = (50, 40), 52
    # The last index stands for a bust.
    after = np.array(
        [
            [-1 if is_bust(score, bed, "double") else score - bed.value for bed in LANDINGS]
            for score in range(top + 1)
        ]
    )
    wins = np.zeros((2, top + 2, top + 2))

    def by_aim(side, score, opponent):
        """By darts in hand, the thrower's chance after each aim."""
        worth, tables = 1 - wins[1 - side, opponent], {}
        worth[0], worth[-1] = 1, worth[score]
        for in_hand in (1, 2, 3):
            table = worth[after[2 : score + 1]] @ strategies[averages[side]].landing.T
            worth[2 : score + 1], tables[in_hand] = table.max(axis=1), table[-1]
        return tables

    for score, opponent in product(range(2, top + 1), repeat=2):
        previous = -1
        while abs(wins[0, score, opponent] - previous) > 1e-4:
            previous = wins[0, score, opponent]
            wins[1, opponent, score] = by_aim(1, opponent, score)[3].max()
            wins[0, score, opponent] = by_aim(0, score, opponent)[3].max()
        for in_hand in (1, 3) if opponent % 5 == 2 else ():
            exact = by_aim(0, score, opponent)[in_hand]
            advice = darts.advise(
                score, darts=in_hand, average=50, opponent=opponent, opponent_average=40
            )
            assert exact.max() - exact[INDEX[advice.route.beds[0]]] < 0.015
            # The model's opponent plays for the fewest visits, and so a little worse than this one.
            assert advice.win_chance == pytest.approx(exact.max(), abs=0.02)
