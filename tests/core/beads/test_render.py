from math import inf, log10
from string import ascii_lowercase

import pytest

from core.beads.answer import BeadAnswer, answer
from core.beads.counts import Estimate
from core.beads.question import BeadQuestion, read_question
from core.beads.render import (
    arrangement_text,
    fairness_note,
    has_long_arrangement,
    listing_text,
    summary_lines,
)
from core.text import width


def summary(text, **options):
    return summary_lines(answer(read_question(text, **options), 1))


def picture(text, arrangement):
    return arrangement_text(BeadAnswer(read_question(text), 1, tuple(arrangement)))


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
    assert lines[0] == "5.10… × 10^19 strings"
    assert lines[1] == "Exactly 51,090,942,171,709,440,000"


@pytest.mark.parametrize(
    ("ways", "error", "headline", "margin"),
    [
        (3.4188e42, 0.007, "About 3.42 × 10^42 strings", "An estimate: within 1%, 95% sure."),
        (1.049e42, 0.1, "About 1.0 × 10^42 strings", "An estimate: within 15%, 95% sure."),
        (9.998e42, 0.015, "About 1.00 × 10^43 strings", "An estimate: within 2%, 95% sure."),
        (8e42, inf, "Roughly 10^43 strings", "Only the order of magnitude"),
    ],
)
def test_an_estimate_says_so_with_a_margin_that_covers_its_rounding(ways, error, headline, margin):
    lines = summary_lines(
        BeadAnswer(read_question("4 3 2 1"), Estimate(log10(ways), error), (0, 1))
    )
    assert lines[0] == headline
    assert lines[1].startswith(margin)


def test_the_contest_format_gets_no_second_count():
    assert summary("3 3 3 3") == [
        "2,616 strings",
        "12 beads in 4 colours:",
        "🔴 3, 🔵 3, 🟢 3, 🟡 3",
        "Any 3 in a row differ.",
    ]


def test_zero_gives_the_reason_and_the_advice_by_name():
    assert summary("red 10, blue 2, green 1")[-6:] == [
        "For any 3 in a row to differ, a string with 10 red needs 28 beads in all.",
        "Window 1 works: it is no rule at all.",
        "8 fewer would do. Leave out:",
        "red 8",
        "15 more would do. Add:",
        "blue 7, green 8",
    ]


def test_a_window_that_works_is_the_first_change():
    assert summary("red 6, blue 6")[3:5] == [
        "For any 3 in a row to differ, a string needs 3 colours or more.",
        "Window 2 works: only 2 in a row need to differ.",
    ]


def test_a_length_that_cannot_be_made_gives_the_reason():
    assert "That is longer than all the beads together." in summary("4 3", length=8, window=1)
    assert "fill only 7 of the 8 places" in summary("9 2 2", length=8)[3]


def test_a_ring_of_too_few_colours_needs_a_new_one():
    assert summary("5 5", ring=True)[-4:] == [
        "For any 3 in a row to differ, a ring needs 3 colours or more.",
        "Window 2 works: only 2 in a row need to differ.",
        "5 more would do. Add:",
        "5 of a new colour",
    ]
    assert summary("5", ring=True)[-1] == "2 new colours: 5 + 5 beads"
    assert summary("8 8", window=4)[-1] == "2 new colours: 7 + 7 beads"


def test_a_length_says_what_it_uses():
    lines = summary("red 40, blue 20, green 2", length=6, ring=True)
    assert lines[:2] == ["1 ring", "6 long, from 62 beads in 3 colours:"]
    assert lines[-2:] == ["This one uses:", "red 2, blue 2, green 2"]


def test_uneven_draws_are_owned_up_to():
    def note(text, **options):
        return fairness_note(answer(read_question(text, **options), 1))

    assert note("20 18 15 12 10 8") == "Picked at random, but not evenly."
    assert note("3 3 3 3 3", ring=True) == "Symmetric rings are picked less often."
    assert note("3 3 3 3 2", ring=True) is None


def test_long_names_are_told_apart():
    colours = ["ivory white 4", "ivory pink 3", "grey 3"]
    lines = summary(", ".join(f"freshwater pearl button {colour}" for colour in colours))
    assert lines[2:4] == ["…ivory white 4, …ivory pink 3", "…grey 3"]
    assert summary(f"{'a' * 40} 1, {'a' * 41} 1")[2] == "…a 1, …aa 1"


def test_the_listing_has_a_line_for_each():
    assert listing_text(answer(read_question("red 2, spacer 2", window=2), 1)).splitlines() == [
        "1 🔴 S 🔴 S",
        "2 S 🔴 S 🔴",
        "S = spacer",
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("4 4 4", "01 🔴🔵🟢🔴🔵🟢🔴🔵🟢🔴\n11 🔵🟢"),
        ("Black 4, 🍒 4, 4 white beads", "01 ⚫🍒⚪⚫🍒⚪⚫🍒⚪⚫\n11 🍒⚪"),
        ("rød 4, blå 4, gröna 4", "01 🔴🔵🟢🔴🔵🟢🔴🔵🟢🔴\n11 🔵🟢"),
        ("pink 4, gold 4, blue 4", "01 🌸🟡🔵🌸🟡🔵🌸🟡🔵🌸\n11 🟡🔵\n🟡 = gold"),
        ("black 4, blue 4, amber 4", "01 ⚫🔵🟠⚫🔵🟠⚫🔵🟠⚫\n11 🔵🟠\n🟠 = amber"),
        ("wood 4, red 4, blue 4", "01 W 🔴 🔵 W 🔴 🔵 W 🔴 🔵 W\n11 🔴 🔵\nW = wood"),
        ("oak 4, ash 4, fir 4", "01 O A F O A F O A F O\n11 A F\nO = oak, A = ash, F = fir"),
        ("red 4 🔴 4 blue 4", "01 🟥🔴🔵🟥🔴🔵🟥🔴🔵🟥\n11 🔴🔵\n🟥 = red"),
    ],
)
def test_emoji_or_letters_in_numbered_rows(text, expected):
    assert picture(text, [0, 1, 2] * 4) == expected


def test_thirty_colours_have_thirty_symbols():
    rows = picture("1 " * 30, range(30)).splitlines()
    assert len({bead for row in rows for bead in row.split()[1:]}) == 30


def test_no_arrangement_is_no_text():
    result = answer(read_question("8 1 1"), 1)
    assert arrangement_text(result) == ""
    assert not has_long_arrangement(result)


def test_a_single_row_has_no_number():
    assert picture("2 1", [0, 1, 0]) == "🔴🔵🔴"


def test_more_than_four_rows_are_left_to_the_picture():
    assert not has_long_arrangement(answer(read_question("20 20", window=2), 1))
    assert has_long_arrangement(answer(read_question("21 20", window=2), 1))


def test_everyday_lines_are_narrow():
    for text in "8 8 8 8 8", "4 4 3 2 1", "light blue 3, dark green 2, red 2, pink 1":
        assert max(map(width, summary(text))) <= 36


def test_the_longest_names_fit_in_a_message():
    names = tuple(f"{letter}\u0301\u0302\u0303" * 40 for letter in ascii_lowercase + "åäöü")
    crowded = answer(BeadQuestion((700, *[10] * 29), names, window=5, ring=True), 1)
    counted = BeadAnswer(BeadQuestion((3,) * 30, names), 10**400, tuple(range(30)) * 3)
    for result in crowded, counted:
        assert len("\n".join(summary_lines(result))) <= 2500
    assert has_long_arrangement(counted)
