from decimal import Decimal
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core import skijump
from core.errors import InputError
from core.skijump import distance_points, score, score_lines, style_points

ANY_TEXT = st.text() | st.text("0123456789,.- mk٣;", max_size=20)


def test_only_the_two_formulas_are_public():
    assert skijump.__all__ == ["distance_points", "style_points"]


@pytest.mark.parametrize("kind", [float, str, Decimal])
def test_distance_points_are_exact_for_any_kind_of_number(kind):
    assert distance_points(kind("140"), 124, kind("1.8")) == Decimal("88.8")


@pytest.mark.parametrize(
    ("marks", "points"), [([17, 17.5, "17,5", Decimal(18), 19], 53), ([19, 18, 18, 19, 18], 55)]
)
def test_one_highest_and_one_lowest_mark_are_struck_out(marks, points):
    assert style_points(marks) == points


@given(st.lists(st.integers(0, 40), min_size=5, max_size=5), st.sampled_from([" ", ", ", ";"]))
def test_any_marks_with_decimal_commas(halves, separator):
    text = separator.join(f"{half / 2:g}".replace(".", ",") for half in halves)
    expected = (sum(halves) - max(halves) - min(halves)) / 2
    assert score("120", "120", judges=text).style_points == expected


@pytest.mark.parametrize(
    ("k_point", "total"),
    [(80, 80), (99, 80), (100, 78), (134, 78), (180, 132), (200, 132)],
)
def test_ten_metres_beyond_the_k_point_at_the_usual_metre_value(k_point, total):
    assert score(str(k_point + 10), str(k_point)).total == total


@pytest.mark.parametrize("k_point", ["19", "135", "179"])
def test_other_hills_must_give_the_metre_value(k_point):
    with pytest.raises(InputError, match="Give the metre value"):
        score("100", k_point)
    assert score(k_point, k_point, "1,6").total == 60


@pytest.mark.parametrize(
    "judges", ["17 17,5 17,5 18 19", "17,17.5,17.5,18,19", "[19, 17.5, 17,50, 18, 17]"]
)
def test_the_working_is_shown(judges):
    assert score_lines(score("137,5 m", "K120", judges=judges)) == [
        "144.5 points",
        "Distance: 91.5",
        "137.5 m on a K 120 hill",
        "60 + 17.5 m × 1.8",
        "Style: 53.0",
        "17.5 + 17.5 + 18",
        "Struck out: 17 and 19",
    ]


def test_a_short_jump_without_marks_rounds_half_up():
    assert score_lines(score("119.25", "120")) == [
        "58.7 points",
        "Distance: 58.7",
        "119.25 m on a K 120 hill",
        "60 - 0.75 m × 1.8",
        "Style: no marks given",
    ]


@pytest.mark.parametrize(
    ("changed", "cause"),
    [
        ({"judges": "17 18 18 19"}, "5 marks, not 4"),
        ({"judges": "17,17,5,17,5,18,19"}, "put spaces between"),
        ({"judges": "17 18 18 19 21"}, "from 0 to 20, not “21”"),
        ({"judges": "17 18 18 19 17,3"}, "halves"),
        ({"judges": "18,5,18,5,19"}, "the mark 18.5, or the two marks 18 and 5"),
        ({"judges": "18,0,18,0,19"}, "the mark 18.0, or the two marks 18 and 0"),
        ({"judges": "18,5,18 19 19"}, "the mark 18.5, or the two marks"),
        ({"judges": "17 18 -18 19 19"}, "not “-18”"),
        ({"judges": "17 18 18 19 19 ok"}, "“ok” is not a mark"),
        ({"wind": "1.2 m/s"}, "wind must be points"),
        ({"gate": "+-3"}, "gate must be points"),
        ({"gate": "-360"}, "from -100 to 100"),
        ({"distance": "-5"}, "distance must be from 0"),
        ({"distance": "far"}, "distance must be a number"),
        ({"distance": "NaN"}, "distance must be a number"),
        ({"k_point": "0"}, "K point must be above 0"),
        ({"meter_value": "1,800"}, "two decimals"),
    ],
)
def test_refusals(changed, cause):
    with pytest.raises(InputError, match=cause):
        score(**{"distance": "140", "k_point": "124", **changed})


@pytest.mark.parametrize("distance", [float("nan"), float("inf"), Decimal("1e999999"), -1])
def test_numbers_that_are_no_distance(distance):
    with pytest.raises(InputError):
        distance_points(distance, 120, 1.8)


@pytest.mark.parametrize("field", ["distance", "k_point", "meter_value", "judges", "wind", "gate"])
@given(text=ANY_TEXT)
def test_any_text_gives_a_score_or_an_input_error(field, text):
    try:
        lines = score_lines(score(**{"distance": "140", "k_point": "124", field: text}))
    except InputError:
        return
    assert max(map(len, lines)) <= 34


@pytest.mark.parametrize(
    ("wind", "gate", "total", "last_line"),
    [
        ("+13.2", None, "139.8", "Wind: +13.2"),
        ("13,2", "−3,6", "136.2", "Gate: -3.6"),
        ("- 4,5 pts", "+7", "129.1", "Gate: +7.0"),
        ("-0,0", None, "126.6", "Wind: +0.0"),
    ],
)
def test_wind_and_gate_points_are_added_as_printed(wind, gate, total, last_line):
    lines = score_lines(score("127", "120", judges="18 18 18 18 18", wind=wind, gate=gate))
    assert (lines[0], lines[-1]) == (f"{total} points", last_line)


def test_a_total_is_never_below_zero():
    lines = score_lines(score("60", "120", judges="10 10 10 10 10"))
    assert lines[:2] == ["0.0 points", "Distance: -48.0"]
    assert lines[-1] == "A total is never below 0."
    assert score("60", "120", judges="10 10 10 10 10", wind="+20").total == 2


@pytest.mark.parametrize(
    ("least", "most", "value"),
    [
        (20, 24, "4.8"),
        (25, 29, "4.4"),
        (30, 34, "4.0"),
        (35, 39, "3.6"),
        (40, 49, "3.2"),
        (50, 59, "2.8"),
        (60, 69, "2.4"),
        (70, 79, "2.2"),
    ],
)
def test_small_hills_have_their_metre_values(least, most, value):
    for k_point in least, most:
        assert score(str(k_point + 3), str(k_point)).distance_points == 60 + 3 * Decimal(value)


def test_low_marks_may_be_parted_by_commas_alone():
    assert style_points("6,5,6,5,7") == 17


def test_marks_in_any_mix_of_styles_are_read_back():
    rng = Random(1)
    gaps = [" ", ", ", ";", " / ", "|", "-", " - ", "+", "\t", "\n", " and ", " og ", " och "]
    for _ in range(500):
        halves = [rng.randint(0, 40) for _ in range(5)]
        endings = [["", ".0", ",0", ",00"], [".5", ",5", ",50", "½"]]
        first, *rest = (f"{half // 2}{rng.choice(endings[half % 2])}" for half in halves)
        text = first + "".join(rng.choice(gaps) + mark for mark in rest)
        marks = score("120", "120", judges=rng.choice(["{}", "[{}]", "({})"]).format(text)).marks
        assert [2 * mark for mark in marks] == sorted(halves), text
