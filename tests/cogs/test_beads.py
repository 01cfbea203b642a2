import re
from math import factorial

import pytest

from bot import pending


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({"counts": "4 3 2 1"}, "### 10 strings"),
        ({"counts": "8 8 8 8 8"}, "229,119,103,997,291,520"),
        ({"counts": "4 3 2 1", "window": 2, "ring": True}, "### 42 rings"),
        ({"counts": "3 3 2 2", "ring": True}, "### 8 rings"),
        ({"counts": "2 2 2", "window": 1, "ring": True}, "### 11 rings"),
        ({"counts": "20 18 15 12 10 8"}, "### About 3.4"),
        ({"counts": "8 1 1"}, "6 fewer"),
        ({"counts": "12 " * 6}, "Exact"),
    ],
)
async def test_counts(pub, options, expected):
    reply = await pub.ann.type("beads", **options)
    assert expected in reply.text
    assert not reply.private


@pytest.mark.parametrize("counts", ["5 5 5 5 5", ", ".join(f"{c * 20} 4" for c in "abcde")])
async def test_another_draws_again_weeks_later(pub, counts):
    reply = await pub.ann.type("beads", counts=counts)
    before = reply.text
    pub.now += 40 * 86_400
    await pub.restart()
    await pub.bo.press(reply, "Another")
    assert reply.text != before
    assert re.findall("###.*", reply.text) == re.findall("###.*", before) != []


async def test_a_stored_question_has_a_lifetime(pub):
    reply = await pub.ann.type("beads", counts=", ".join(f"{c * 20} 4" for c in "abcde"))
    pub.now += 91 * 86_400
    assert "out of date" in (await pub.ann.press(reply, "Another")).text
    await pending.discard_expired(pub.env.bot.database, pub.now)
    assert pub.query("SELECT * FROM requests") == []


@pytest.mark.soak
async def test_the_biggest_box_fits(pub):
    names = (f"{'*_' * 11}{a}{b}" for a in "abcde" for b in "abcdef")
    reply = await pub.ann.type("beads", counts=", ".join(f"{name} 33" for name in names))
    assert "An estimate" in reply.text
    assert (await reply.file()).startswith(b"\x89PNG")
    text = await pub.ann.press(reply, "Full text")
    assert "\n981 " in text.text


async def test_names_stay_text(pub):
    reply = await pub.ann.type("beads", counts="@everyone 2, **x 2, ``` 2")
    assert "@\u200beveryone 2, " + r"\*\*x 2, \`\`\` 2" in reply.text


@pytest.mark.parametrize("counts", ["4 -3", "2.5 3", "2000", "9" * 6000])
async def test_bad_input_is_private_with_an_example(pub, counts):
    reply = await pub.ann.type("beads", counts=counts)
    assert reply.private
    assert "Example: `" in reply.text


async def test_another_always_differs(pub):
    reply = await pub.ann.type("beads", counts="red 4, blue 3, green 3")
    for _ in range(4):
        before = reply.text, await reply.file()
        await pub.ann.press(reply, "Another")
        assert reply.text != before[0]
        assert await reply.file() != before[1]


async def test_a_few_are_listed_in_private(pub):
    listing = await pub.bo.press(await pub.ann.type("beads", counts="4 3 2 1"), "List all 10")
    assert listing.private
    assert len({line[3:] for line in listing.text.splitlines()[1:]}) == 10
    assert list((await pub.ann.type("beads", counts="8 8 8 8")).buttons) == ["Another"]


async def test_a_long_listing_is_a_file(pub):
    reply = await pub.ann.type("beads", counts="99 1", window=1)
    listing = await pub.ann.press(reply, "List all 100")
    assert len((await listing.file()).decode("utf-8-sig").splitlines()[1:]) == 100


async def test_a_window_that_works_is_one_press_away(pub):
    reply = await pub.ann.type("beads", counts="red 6, blue 6")
    assert next(iter(reply.buttons)) == "Use window 2"
    assert "\n### 2 strings" in (await pub.ann.press(reply, "Use window 2")).text


@pytest.mark.parametrize("ending", ["", " from the big tin in the attic"])
async def test_the_longest_is_one_press_away(pub, ending):
    counts = f"pink{ending} 250, gold{ending} 12, teal 11, white 10"
    reply = await pub.ann.type("beads", counts=counts, ring=True)
    assert "\n### 0 rings" in reply.text
    longest = await pub.bo.press(reply, "Make the longest: 49")
    assert "49 long, from 283 beads" in longest.text
    await pub.bo.press(longest, "Another")
    assert "49 long" in longest.text


async def test_a_length_that_cannot_be_made_offers_a_shorter(pub):
    reply = await pub.ann.type("beads", counts="50 50 50", ring=True, length=25)
    assert "\n### 1 ring" in (await pub.ann.press(reply, "Make it 24 long")).text


async def test_the_contest_reading_is_a_button(pub):
    reply = await pub.ann.type("beads", counts="4 4 3 2 1")
    assert "contest" not in reply.text
    other = await pub.ann.press(reply, "I meant 4 colours: 4 3 2 1")
    assert "\n### 10 strings" in other.text


async def test_the_full_text_has_every_digit_and_the_string_on_screen(pub):
    reply = await pub.ann.type("beads", counts="4 " * 25, window=1)
    assert "Exact, in 124 digits." in reply.text
    full = await pub.ann.press(reply, "Full text")
    assert full.private
    assert f"Exactly {factorial(100) // 24**25:,}" in full.text
    assert full.text.splitlines()[-1].startswith("91 ")
    assert (await pub.bo.press(reply, "Full text")).text == full.text
    await pub.ann.press(reply, "Another")
    assert (await pub.ann.press(reply, "Full text")).text != full.text


async def test_an_answer_begins_with_what_was_read(pub):
    reply = await pub.ann.type("beads", counts="H01 White 4, H18 Black 3, H05 Red 3")
    assert reply.text.startswith(
        "10 beads in 3 colours:\nH01 White 4, H18 Black 3\nH05 Red 3\n### 2 strings\n"
    )


async def test_no_rule_is_the_last_way_on(pub):
    reply = await pub.ann.type("beads", counts="red 8, blue 2")
    assert "a string needs 3 colours or more" in reply.text
    assert "### 45 strings" in (await pub.ann.press(reply, "Use no rule")).text


async def test_textbook_questions(pub):
    ring = await pub.ann.type("beads", counts="5 different beads", ring=True, window=1)
    assert "### 12 rings" in ring.text
    free = await pub.ann.type("beads", counts="3 colours", length=6, window=1)
    assert "as many of each as needed.\n### 729 strings" in free.text
    none = await pub.ann.type("beads", counts="2 colours", length=6)
    assert "### 2 strings" in (await pub.ann.press(none, "Use window 2")).text


@pytest.mark.parametrize("ending", ["", " from the big tin in the attic"])
async def test_a_size_gives_the_length_and_stays_with_the_buttons(pub, ending):
    counts = f"8mm jade{ending} 20, 8mm onyx{ending} 20"
    reply = await pub.ann.type("beads", counts=counts, size="7 in" + " " * 200 + "long", ring=True)
    assert "7 in takes 22 beads." in reply.text
    design = await pub.ann.press(reply, "Use window 2")
    assert "Assumed: 8 mm each, and no clasp or knots.\n### 1 ring" in design.text
    assert "It is 17.6 cm, or 6.9 in." in design.text


async def test_a_size_that_the_beads_cannot_fill_offers_the_longest(pub):
    reply = await pub.ann.type("beads", counts="8mm red 5, 8mm blue 5", size="18 cm", window=2)
    assert "longer than all the beads together" in reply.text
    assert "### 2 strings" in (await pub.ann.press(reply, "Make it 10 long")).text


@pytest.mark.parametrize(
    "counts", ["8mm pink 40, 6mm gold 25", "10mm red 30, 2mm gold 200", "8mm lava 15, 4mm jet 99"]
)
async def test_a_bracelet_of_mixed_sizes_is_as_long_as_was_asked(pub, counts):
    reply = await pub.ann.type("beads", counts=counts, ring=True, window=2, size="18 cm")
    assert re.search(r"It is 18(\.\d)? cm", reply.text)


async def test_another_with_a_size_is_a_new_design_of_that_size(pub):
    counts = "10mm lava 20, 10mm jade 20, 2mm gold spacer 30, 3mm silver 30"
    reply = await pub.ann.type("beads", counts=counts, ring=True, window=2, size="18 cm")
    for _ in range(5):
        assert abs(float(re.search(r"It is (\S+) cm", reply.text)[1]) - 18) <= 0.5
        before = reply.text
        await pub.ann.press(reply, "Another")
        assert reply.text != before


async def test_a_size_is_answered_first_when_the_rule_allows_no_design(pub):
    reply = await pub.ann.type("beads", counts="8mm jade 40", size="18 cm")
    assert re.findall("### (.*)", reply.text) == ["18 cm takes 22 beads."]
    assert "It is 17.6 cm" in (await pub.ann.press(reply, "Use no rule")).text


async def test_two_readings_are_buttons_and_the_answer_stays(pub):
    counts = "401 black 4, 402 white 3, 408 red 3"
    question = await pub.ann.type("beads", counts=counts, window=2)
    assert question.private
    assert list(question.buttons) == ["4 of 401 black", "401 of black 4", "Cancel"]
    reply = await pub.ann.press(question, "4 of 401 black")
    assert not reply.private
    assert not question.buttons
    await pub.bo.press(reply, "Another")
    assert reply.text.startswith("10 beads in 3 colours:")


async def test_a_line_with_no_count_is_left_out_only_when_asked(pub):
    question = await pub.ann.type("beads", counts="Daisy, white 4, yellow 3", window=2)
    assert question.text.startswith("“Daisy” has no count.")
    reply = await pub.ann.press(question, "Yes, count them")
    assert reply.text.startswith("7 beads in 2 colours:")


async def test_beads_alone_opens_a_form_that_keeps_lines_and_options(pub):
    form = await pub.ann.type("beads", window=2, ring=True, size="8 cm")
    table = "Name\tQty\tNotes\n8mm jade\t9\ttin 2\n8mm onyx\t9\t\n8mm pearl\t9\t"
    reply = await pub.ann.fill(form, counts=table, size="8 cm")
    await pub.bo.press(reply, "Another")
    assert reply.text.startswith("10 long, from 27 beads in 3 colours:")
    assert "rings\nAny 2 in a row differ." in reply.text


async def test_an_unknown_colour_is_said_to_be_a_stand_in(pub):
    assert "stand-in" in (await pub.ann.type("beads", counts="red 2, zibra 2", window=2)).text
    assert "stand-in" not in (await pub.ann.type("beads", counts="red 2, jade 2", window=2)).text
