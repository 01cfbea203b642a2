import random
from math import comb

import pytest

from core.darts.board import BULL, Bed
from core.darts.records.doubles import (
    Attempt,
    HitRate,
    _evidence,
    best_double,
    darts_at_doubles,
    hit_rates,
)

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
        ((50, "25 S9 D8", 50, 3, False), "BULL miss, D8 hit"),
        ((170, "T20 T20 BULL", 170, 3, False), "BULL hit"),
        ((61, "S20 S1 S20", 41, 3, False), "D20 miss"),
        # The rest of these visits came as a total, a bust or "game shot".
        ((40, "MISS S20", 40, 3, False), "D20 miss, D20 miss, D10 hit"),
        ((40, "S20", 0, 3, True), "D20 miss, D10 miss"),
        ((40, "", 40, 3, False), "D20 miss, None miss, None hit"),
        ((40, "", 0, 3, False), "D20 miss, D20 miss, D20 miss"),
        ((40, "", 30, 3, False), "D20 miss"),
        ((60, "", 60, 3, False), "None hit"),
        ((110, "T20 MISS", 110, 3, False), "BULL hit"),
        ((60, "", 45, 3, False), ""),
    ],
)
def test_which_double_each_dart_was_thrown_at(visit, expected):
    darts = darts_at_doubles(Attempt(*visit))
    assert ", ".join(f"{aim} {'hit' if hit else 'miss'}" for aim, hit in darts) == expected


def test_rates_add_up_the_darts_whose_double_is_known():
    visits = [(32, "MISS D16", 32, 2, False), (72, "T20 S4", 64, 3, False), (32, "", 32, 2, False)]
    rates = hit_rates((Attempt(*visit), 3) for visit in visits)
    assert rates == {D16: HitRate(3, 9), Bed(6, 2): HitRate(0, 3), Bed(4, 2): HitRate(0, 3)}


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
