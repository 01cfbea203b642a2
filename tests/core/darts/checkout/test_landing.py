import math
import random
from collections import Counter

import pytest

from core.darts.board import BEDS, BULL, OUTER_BULL, bed_at, parse_bed, point, target
from core.darts.checkout.skill import INDEX, LANDINGS, landing_chances

VALUES = [bed.value for bed in LANDINGS]


@pytest.mark.parametrize(
    ("x", "y", "bed"),
    [
        (0, 6, "BULL"),
        (0, 7, "25"),
        (0, 16, "S20"),
        (0, 103, "T20"),
        (25, 100, "T1"),
        (166, 0, "D6"),
        (0, -130, "S3"),
        (-161, 0, "S11"),
        (0, 171, "MISS"),
    ],
)
def test_the_layout_of_the_board(x, y, bed):
    assert str(bed_at(x, y)) == bed


def test_each_target_is_in_its_bed_but_25_aims_at_the_centre():
    for bed in BEDS:
        assert bed_at(*point(*target(bed))) == (BULL if bed == OUTER_BULL else bed)


@pytest.mark.parametrize("spread", [4.5, 20, 50])
def test_the_bull_matches_the_closed_form(spread):
    chance = landing_chances(spread)[INDEX[BULL], INDEX[BULL]]
    assert chance == pytest.approx(1 - math.exp(-(6.35**2) / (2 * spread**2)))


@pytest.mark.parametrize(("aim", "spread"), [("T20", 5), ("D16", 20), ("S3", 45), ("25", 12)])
def test_against_thrown_darts(aim, spread):
    rng, throws = random.Random(1), 40_000
    x, y = point(*target(parse_bed(aim)))
    landed = Counter(bed_at(rng.gauss(x, spread), rng.gauss(y, spread)) for _ in range(throws))
    chances = landing_chances(spread)[INDEX[parse_bed(aim)]]
    assert chances == pytest.approx([landed[bed] / throws for bed in LANDINGS], abs=0.008)


@pytest.mark.parametrize(("spread", "aim"), [(16, "T20"), (17, "T19")])
def test_the_best_scoring_aim(spread, aim):
    assert str(BEDS[(landing_chances(spread) @ VALUES).argmax()]) == aim
