import math

import pytest

from core.darts.board import Bed
from core.darts.checkout.question import Question, parse_double
from core.errors import InputError


@pytest.mark.parametrize(
    ("text", "bed"),
    [
        ("16", "D16"),
        (" d16 ", "D16"),
        ("double 8", "D8"),
        ("１６", "D16"),
        ("tops", "D20"),
        ("Bull", "BULL"),
        ("50", "BULL"),
    ],
)
def test_reading_a_double(text, bed):
    assert str(parse_double(text)) == bed


@pytest.mark.parametrize("text", ["", "0", "21", "25", "D21", "T20", "S16", "miss", "-4", "99999"])
def test_what_is_not_a_double(text):
    with pytest.raises(InputError, match="not a double"):
        parse_double(text)


def test_a_double_named_by_its_score_is_not_guessed():
    with pytest.raises(InputError, match="32 is D16"):
        parse_double("32")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        *(({"score": score}, "score must") for score in (0, -5, 1002, 40.5, math.nan)),
        *(({"average": average}, "average") for average in (14.9, 120.1, math.nan, math.inf, "45")),
        *(({"visit_start": start}, "started") for start in (0, 39, 1002)),
        ({"darts": 0}, "darts"),
        ({"darts": 4}, "darts"),
        ({"out": "treble"}, "out must"),
        ({"double": Bed(20, 3)}, "not a double"),
    ],
)
def test_bad_questions_get_a_cause_and_an_example(options, cause):
    with pytest.raises(InputError, match=cause) as caught:
        Question(**{"score": 40} | options)
    assert caught.value.example


def test_a_bust_returns_to_the_start_of_the_visit():
    assert Question(40).bust_score == 40
    assert Question(40, darts=2, visit_start=60).bust_score == 60
