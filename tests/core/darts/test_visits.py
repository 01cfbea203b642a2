from itertools import product

import pytest

from core.darts import parse_visit
from core.darts.board import BEDS, MISS, RULES
from core.darts.format import Format
from core.darts.games.x01 import X01
from core.darts.visits import Visit
from core.errors import InputError


@pytest.mark.parametrize(
    ("text", "total"),
    [
        ("60", 60),
        (" ６０ ", 60),
        ("0", 0),
        ("no score", 0),
        ("T20 5 1", 66),
        ("t20,s5,d1", 67),
        ("treble 20, 5, miss", 65),
        ("Triple 20 double 5 single 1", 71),
        ("20+20+5", 45),
        ("60 + 57 + 20", 137),
        ("bull", 50),
        ("25", 25),
        ("outer bull, bull's eye, double top", 115),
        ("S20 S5", 25),
        ("left 40", 60),
        ("40 left", 60),
        ("game shot", 100),
        ("Bust!", 0),
    ],
)
def test_a_visit_reads_however_it_is_written(text, total):
    assert parse_visit(text, remaining=100).total == total


def test_twenty_and_five_is_no_bull():
    assert str(parse_visit("S20 S5")) == "S20 S5"


@pytest.mark.parametrize("total", [163, 166, 169, 172, 173, 175, 176, 178, 179, 181])
def test_a_total_that_three_darts_cannot_score_is_refused(total):
    with pytest.raises(InputError, match=f"Three darts cannot score {total}"):
        parse_visit(str(total))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("20 20 20 20", "one to three darts, and that is 4"),
        ("", "that is 0"),
        ("T21", "not a bed"),
        ("T25", "not a bed"),
        ("59 1", "One dart cannot score"),
        ("-5", "whole number"),
        ("60.5", "whole number"),
        ("left 101", "Only 100 was left"),
    ],
)
def test_a_bad_visit_is_named(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_visit(text, remaining=100)


@pytest.mark.parametrize(
    ("rules", "remaining", "text", "outcome"),
    [
        (Format(), 4, "3", (0, 3, True)),
        (Format(out="master"), 4, "3", (0, 3, True)),
        (Format(out="straight"), 4, "3", (3, 3, False)),
        (Format(), 40, "41", (0, 3, True)),
        (Format(), 40, "20 20", (0, 3, True)),
        (Format(), 40, "miss D20 miss", (40, 2, False)),
        (Format(), 50, "bull", (50, 1, False)),
        (Format(), 50, "25 25", (0, 3, True)),
        (Format(out="master"), 60, "T20", (60, 1, False)),
        (Format(in_="double"), 501, "T20 D10 5", (25, 3, False)),
        (Format(in_="double"), 500, "T20 D10 5", (85, 3, False)),
    ],
)
def test_what_a_visit_counts_for(rules, remaining, text, outcome):
    assert counted(rules, parse_visit(text), remaining) == outcome


@pytest.mark.parametrize(
    ("rules", "remaining", "text", "cause"),
    [
        (Format(), 159, "159", "No finish exists on 159"),
        (Format(), 40, "D20 5", "no dart follows"),
        (Format(in_="double"), 501, "180", "cannot score 180 with double in"),
    ],
)
def test_a_visit_that_cannot_have_been_thrown_is_refused(rules, remaining, text, cause):
    with pytest.raises(InputError, match=cause):
        counted(rules, parse_visit(text), remaining)


@pytest.mark.parametrize(("in_", "out"), list(product(RULES, RULES)))
def test_finishes_from_the_start_agree_with_brute_force(in_, out):
    def allowed(bed, rule):
        return bed.multiplier in {"double": [2], "master": [2, 3], "straight": [1, 2, 3]}[rule]

    fewest = {}
    for first, last in product(BEDS, BEDS):
        if allowed(first, in_) and allowed(last, out):
            routes = [(first, last), *((first, bed, last) for bed in BEDS)]
            for route in routes + [(first,)] * (first == last):
                total = sum(bed.value for bed in route)
                fewest[total] = min(fewest.get(total, 3), len(route))
    for points in range(2, 182):
        if points == 3 and points not in fewest:
            with pytest.raises(InputError, match="cannot be won"):
                X01(Format(points, in_=in_, out=out), 1, "")
        else:
            possible = X01(Format(points, in_=in_, out=out), 1, "").darts_to_finish((points,), 0)
            assert possible == list(range(fewest.get(points, 4), 4))


def test_three_misses_score_nothing():
    assert counted(Format(), Visit.of((MISS,) * 3), 40) == (0, 3, False)


def counted(format_, visit, remaining):
    return X01(format_, 1, "").play((remaining,), 0, visit)[1][:3]
