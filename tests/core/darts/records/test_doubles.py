import random
from collections import Counter
from functools import cache
from math import comb

import pytest

from core.darts.board import BULL, MISS, Bed, written
from core.darts.checkout.costs import best_aim
from core.darts.checkout.question import Question
from core.darts.checkout.skill import throw_at
from core.darts.checkout.strategy import Strategies
from core.darts.countdown import Countdown
from core.darts.format import Format
from core.darts.games.x01 import X01
from core.darts.records.doubles import (
    FinishingVisit,
    HitRate,
    _evidence,
    best_double,
    darts_at_doubles,
    hit_rates,
    overall_rate,
)
from core.darts.visits import Visit

D16, D20 = Bed(16, 2), Bed(20, 2)
MIXES = {
    "eleven": {20: 28, 16: 22, 8: 13, 10: 10, 4: 8, 2: 5, 1: 4, 5: 4, 12: 2, 18: 2, 6: 2},
    "four": dict.fromkeys((20, 16, 10, 8), 1),
    "two": {20: 1, 16: 1},
}
"""How a player's darts are shared among the doubles."""


@pytest.mark.parametrize(
    ("visit", "expected"),
    [
        ((40, "S20 MISS D10", 40, 3, False), "D20 miss, D10 miss, D10 hit"),
        ((100, "T20 D20", 100, 2, False), "D20 hit"),
        ((32, "T16", 0, 3, True), "D16 miss"),
        ((32, "S16", 16, 3, False), "D16 miss, D8 miss, D8 miss"),
        ((50, "S18 D16", 50, 2, False), "D16 hit"),
        ((50, "25 S9 D8", 50, 3, False), "D8 hit"),
        ((170, "T20 T20 BULL", 170, 3, False), "BULL hit"),
        ((61, "S20 S1 S20", 41, 3, False), "D20 miss"),
        # The rest of these visits came as a total, a bust or "game shot".
        ((40, "MISS S20", 40, 3, False), "D20 miss, D20 miss, D10 hit"),
        ((40, "MISS S20", 0, 3, True), "D20 miss, D20 miss, D10 miss"),
        ((40, "", 0, 3, True), "None miss, None miss"),
        ((40, "", 40, 1, False), "D20 hit"),
        ((40, "", 40, 3, False), "None miss, None miss, None hit"),
        ((40, "", 0, 3, False), "D20 miss, D20 miss, D20 miss"),
        ((40, "", 30, 3, False), "None miss, None miss, None miss"),
        ((60, "S20", 60, 3, False), "None miss, None hit"),
        ((110, "T20 MISS", 110, 3, False), "BULL hit"),
    ],
)
def test_which_double_each_dart_was_thrown_at(visit, expected):
    darts = darts_at_doubles(FinishingVisit(*visit))
    assert ", ".join(f"{aim} {'hit' if hit else 'miss'}" for aim, hit in darts) == expected


@pytest.mark.parametrize("points", [60, 45])
def test_a_total_from_further_out_does_not_tell_its_darts(points):
    assert darts_at_doubles(FinishingVisit(60, "", points, 3, False)) is None


def test_visits_that_list_their_darts_count_exactly():
    visits = [(32, "MISS D16", 32, 2, False), (72, "T20 S4", 64, 3, False)]
    counts = {FinishingVisit(*visit): 3 for visit in visits}
    assert hit_rates(counts) == {D16: (3, 6), Bed(6, 2): (0, 3), Bed(4, 2): (0, 3)}
    assert overall_rate(counts) == (3, 12)


def test_misses_alone_are_no_rate_for_a_player_whose_finishes_are_untapped():
    visits = {FinishingVisit(20, "", 0, 3, False): 4, FinishingVisit(40, "", 40, 2, False): 4}
    assert hit_rates(visits) == {}


def test_a_visit_gives_all_of_its_darts_or_none():
    ten = {FinishingVisit(40, "", 40, 2, False): 10, FinishingVisit(40, "", 0, 3, False): 1}
    assert (overall_rate(ten), hit_rates(ten)) == ((10, 23), {})


@cache
def thrown_by(average, legs):
    """Return each visit's start and darts, and the true hits and darts at each double."""
    rng, strategies = random.Random(average), Strategies.solve([average], "double")
    aim_for = cache(
        lambda v: best_aim(
            Question(v.left, v.darts, average=average, visit_start=v.start), strategies
        )
    )
    visits, hits, darts = [], Counter(), Counter()
    for _ in range(legs):
        left = rng.randint(101, 170)
        while left:
            visit, beds = Countdown(left, left), ()
            while visit.stage == "throwing":
                aim = aim_for(visit)
                beds += (throw_at(aim, average, rng),)
                if aim.multiplier == 2 and aim.value == visit.left:
                    darts[aim] += 1
                    hits[aim] += beds[-1] == aim
                visit = visit.after(beds[-1:])
            visits.append((left, beds))
            left = visit.left
    return visits, hits, darts


def entered(left, beds, taps):
    """Tap so many darts, and then press Game shot, Bust or No score, or type the total."""
    rules, visit = X01(Format(), 1, ""), Visit.of(beds)
    if taps < len(beds):
        points, darts, bust, *_ = rules.count((left,), 0, visit)
        visit = Visit(points, bust=bust, darts=darts if points == left else None)
        visit = rules.with_tapped((left,), 0, visit, beds[:taps]) if taps else visit
    points, darts, bust, *_ = rules.count((left,), 0, visit)
    return FinishingVisit(left, written(visit.beds), points, darts, bust)


def had_a_dart_at_a_double(left, beds):
    before = (left - sum(bed.value for bed in beds[:n]) for n in range(len(beds)))
    return any(score in range(2, 41, 2) for score in before)


HABITS = {
    "taps everything": lambda rng, won, tried, beds: 3,
    "never taps": lambda rng, won, tried, beds: 0,
    "mixes at random": lambda rng, won, tried, beds: rng.choice([0, 0, 1, 2, 3, 3]),
    "taps only misses": lambda rng, won, tried, beds: 0 if won else 3,
    "taps only finishes": lambda rng, won, tried, beds: 3 if won else 0,
    "mostly presses Game shot": lambda rng, won, tried, beds: 3 * (rng.random() < 0.8 - won / 2),
    "taps until a dart scores nothing": lambda rng, won, tried, beds: [*beds, MISS].index(MISS),
    "taps only visits with a dart at a double": lambda rng, won, tried, beds: 3 * tried,
    "taps all but missed doubles": lambda rng, won, tried, beds: 3 * (won or not tried),
    "seldom taps a visit that came to nothing": lambda rng, won, tried, beds: (
        3 * (rng.random() < (0.7 if won or (tried and Visit.of(beds).total) else 0.2))
    ),
}


@pytest.mark.parametrize("habit", HABITS)
@pytest.mark.parametrize(
    "average", [45, *(pytest.param(n, marks=pytest.mark.soak) for n in (30, 80))]
)
def test_a_rate_is_unbiased_however_the_visits_are_entered(average, habit):
    rng, (thrown, hits, darts) = random.Random(0), thrown_by(average, 6000)
    visits = Counter()
    for left, beds in thrown:
        won, tried = not Countdown(left, left).after(beds).left, had_a_dart_at_a_double(left, beds)
        visits[entered(left, beds, HABITS[habit](rng, won, tried, beds))] += 1
    overall, rates = overall_rate(visits), hit_rates(visits)
    assert overall.hits / overall.darts == pytest.approx(hits.total() / darts.total(), abs=0.011)
    if habit in ("taps everything", "mixes at random", "mostly presses Game shot"):
        assert rates[D16].darts > 150
    for bed in rates.keys() & {D20, D16, Bed(10, 2), Bed(8, 2)}:
        rate = rates[bed].hits / rates[bed].darts
        assert rate == pytest.approx(hits[bed] / darts[bed], abs=0.05), bed


@pytest.mark.parametrize(
    ("own", "other"), [((9, 20), (4, 30)), ((0, 10), (7, 12)), ((5, 5), (9, 9))]
)
def test_the_evidence_against_the_plain_formula(own, other):
    hits = own[0] + other[0]

    def chance(odds):
        ways = [comb(own[1], k) * comb(other[1], hits - k) * odds**k for k in range(hits + 1)]
        return ways[own[0]] / sum(ways)

    expected = sum(map(chance, (1.7, 2.5, 4, 7))) / 4 / chance(1)
    assert _evidence(HitRate(*own), HitRate(*other)) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("rates", "best"),
    [
        ({}, None),
        ({D16: (9, 9), D20: (0, 200)}, None),
        ({D16: (90, 100)}, None),
        ({D16: (30, 100), BULL: (1, 100)}, None),
        ({D16: (40, 100), D20: (40, 100), Bed(8, 2): (5, 100)}, None),
        ({D16: (40, 100), D20: (15, 100)}, D16),
        ({D16: (40_000, 100_000), D20: (15_000, 100_000)}, D16),
    ],
)
def test_only_a_clear_lead_over_other_doubles_is_claimed(rates, best):
    assert best_double({bed: HitRate(*rate) for bed, rate in rates.items()}) == best


def first_claim(mix, rate, rate_at_16, darts, look_every, rng):
    rates = {}
    for thrown, number in enumerate(rng.choices(list(mix), list(mix.values()), k=darts), 1):
        hits, before = rates.get(bed := Bed(number, 2), (0, 0))
        hit = rng.random() < (rate_at_16 if bed == D16 else rate)
        rates[bed] = HitRate(hits + hit, before + 1)
        if thrown % look_every == 0 and (best := best_double(rates)):
            return best
    return None


@pytest.mark.parametrize("mix", MIXES)
def test_a_player_who_is_better_at_16_is_told_within_300_darts(mix):
    rng = random.Random(1)
    claims = [first_claim(MIXES[mix], 0.15, 0.45, 300, 10, rng) for _ in range(100)]
    assert claims.count(D16) >= 90


@pytest.mark.parametrize(
    ("mix", "rate", "darts", "look_every", "runs"),
    [
        ("eleven", 0.2, 300, 10, 200),
        *(pytest.param(mix, 0.2, 300, 3, 1000, marks=pytest.mark.soak) for mix in MIXES),
        *(pytest.param(mix, 0.35, 3000, 20, 1000, marks=pytest.mark.soak) for mix in MIXES),
    ],
)
def test_an_even_player_who_keeps_looking_is_seldom_told(mix, rate, darts, look_every, runs):
    rng = random.Random(2)
    claims = [first_claim(MIXES[mix], rate, rate, darts, look_every, rng) for _ in range(runs)]
    assert sum(map(bool, claims)) / runs < 0.05
