from decimal import Decimal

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


@pytest.mark.parametrize("k_point", ["79", "135", "179"])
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


@pytest.mark.parametrize("field", ["distance", "k_point", "meter_value", "judges"])
@given(text=ANY_TEXT)
def test_any_text_gives_a_score_or_an_input_error(field, text):
    try:
        lines = score_lines(score(**{"distance": "140", "k_point": "124", field: text}))
    except InputError:
        return
    assert max(map(len, lines)) <= 34
