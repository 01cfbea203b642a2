from string import ascii_lowercase

import pytest

from core.beads.answer import Answer, answer
from core.beads.question import Question, ask
from core.beads.render import arrangement_text, is_long, summary_lines
from core.text import width


def summary(text, **options):
    return summary_lines(answer(ask(text, **options), 1))


def picture(text, arrangement):
    return arrangement_text(Answer(ask(text), 1, tuple(arrangement)))


def test_the_answer_comes_first_and_then_what_was_understood():
    assert summary("red 4, blue 3, green 2, Green 0, white 1") == [
        "10 strings",
        "10 beads in 4 colours:",
        "red 4, blue 3, green 2, white 1",
        "Any 3 in a row differ.",
    ]


def test_digits_are_grouped():
    assert summary("8 8 8 8 8")[0] == "229,119,103,997,291,520 strings"


def test_a_long_number_has_a_short_form():
    lines = summary("1 " * 21)
    assert lines[0] == "About 5.11 × 10^19 strings"
    assert lines[-1] == "Exactly 51,090,942,171,709,440,000"


def test_the_contest_format_gets_a_note():
    assert "Read as the contest format: 10." in summary("4 4 3 2 1")


def test_zero_gives_the_reason_and_the_advice():
    assert summary("8 1 1")[-4:] == [
        "Keeping 8 🔴 apart takes",
        "22 beads in all, not 10.",
        "6 fewer would do: 2 1 1",
        "12 more would do: 8 7 7",
    ]


def test_a_ring_of_too_few_colours_needs_a_new_one():
    assert summary("5 5", ring=True)[-2:] == [
        "A ring needs 3 colours or more.",
        "5 more would do: 5 5 5 (1 new colour)",
    ]


def test_uneven_draws_are_owned_up_to():
    lines = summary_lines(Answer(ask("250 250 250 250"), None, (0, 1, 2, 3) * 250))
    assert "out of reach" in lines[0]
    assert lines[-2:] == [
        "Strings do exist, and here is one.",
        "Not all are equally likely to show.",
    ]
    assert "Symmetric rings show less often." in summary("3 3 3 3", ring=True)
    assert "Symmetric rings show less often." not in summary("3 3 2 2", ring=True)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("4 4 4", "01 🔴🔵🟢🔴🔵🟢🔴🔵🟢🔴\n11 🔵🟢"),
        ("Black 4, 🍒 4, 4 white beads", "01 ⚫🍒⚪⚫🍒⚪⚫🍒⚪⚫\n11 🍒⚪"),
        ("teal 4 red 4 jade 4", "01 T R J T R J T R J T\n11 R J\nT = teal, R = red, J = jade"),
        ("red 4 🔴 4 blue 4", "01 A B C A B C A B C A\n11 B C\nA = red, B = 🔴, C = blue"),
    ],
)
def test_emoji_or_letters_in_numbered_rows(text, expected):
    assert picture(text, [0, 1, 2] * 4) == expected


def test_thirty_colours_have_thirty_symbols():
    rows = picture("1 " * 30, range(30)).splitlines()
    assert len({bead for row in rows for bead in row.split()[1:]}) == 30


def test_no_arrangement_is_no_text():
    result = answer(ask("8 1 1"), 1)
    assert arrangement_text(result) == ""
    assert not is_long(result)


def test_more_than_ten_rows_are_attached():
    assert not is_long(answer(ask("50 50", window=2), 1))
    assert is_long(answer(ask("51 50", window=2), 1))


def test_everyday_lines_are_narrow():
    for text in "8 8 8 8 8", "4 4 3 2 1", "light blue 9, dark green 2, red 1, pink 1":
        assert max(map(width, summary(text))) <= 36


def test_the_longest_names_fit_in_a_message():
    names = tuple(f"{letter}\u0301\u0302\u0303" * 40 for letter in ascii_lowercase + "åäöü")
    crowded = answer(Question((700, *[10] * 29), names, window=5, ring=True), 1)
    counted = Answer(Question((3,) * 30, names), 10**400, tuple(range(30)) * 3)
    for result in crowded, counted:
        assert len("\n".join(summary_lines(result))) <= 2500
    assert is_long(counted)
