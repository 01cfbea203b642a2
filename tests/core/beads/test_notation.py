from contextlib import suppress
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.beads import count, parse
from core.beads.question import read_contest, read_question
from core.errors import InputError

PIECES = [*"0123456789 ,;:=-.x×*/[]`\n", "red", " and ", "🔴", "٣", "²", "\ufe0f", "\u200d"]
ANY_TEXT = st.text() | st.lists(st.sampled_from(PIECES)).map("".join)


@pytest.mark.parametrize(
    "text",
    [
        "4 3 2 1",
        "4,3,2,1",
        "[4, 3, 2, 1]",
        "(4; 3; 2; 1)",
        "4\t3\r\n2\u00a01",
        "4, 3, 2 and 1.",
        "`4 3 2 1`",
        "4 0 3 2 1",
        "٤ ٣ ٢ ١",
        "４，３，２，１",
        "4+3+2+1",
        "4 + 3 + 2 + 1 = 10",
        "4/3/2/1",
        "4-3-2-1",
        "4:3:2:1",
        "four, three, two og one",
        "1) 4 2) 3 3) 2 4) 1",
    ],
)
def test_bare_counts(text):
    assert parse(text).counts == (4, 3, 2, 1)
    assert parse(text).names == ()


@pytest.mark.parametrize(
    "text",
    [
        "red 4, blue 3",
        "red 4 blue 3",
        "4 red 3 blue",
        "4 red and 3 blue",
        "red 4 and blue 3",
        "red=4; blue:3",
        "red x4 blue x 3",
        "red×4, blue*3",
        "4x red, 3 × blue",
        "red - 4, blue - 3",
        "red (4), blue (3)",
        '{"red": 4, "blue": 3}',
        "{'red': 4, 'blue': 3}",
        "red,4\nblue,3",
        "red 4, 3 blue",
        "red 1, blue 3, RED 3",
        "red 4, green 0, blue 3",
        "4 red + 3 blue",
        "red 4 / blue 3",
        "4 red beads + blue 3",
        "• red 4 • blue 3",
        "* red 4\n* blue 3",
        "- 4 red\n- 3 blue",
        "1. red 4 2. blue 3",
        "red-4, blue-3",
        "I have 4 red and 3 blue",
        "jeg har 4 red og 3 blue",
        "four red, Three blue",
        "2 red beads, 2 red, 3 of blue",
        "red 2, blue 3, röda 2",
        "<:red:12345> 4 <:blue:678> 3",
        "I have: 4 red plus 3 blue, please",
        "colours: red -> 4, blue → 3",
        "There are 4 red \\ 3 blue",
    ],
)
def test_named_counts(text):
    assert parse(text).counts == (4, 3)
    assert parse(text).names == ("red", "blue")


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("light  blue 4, black and white 3", ("light blue", "black and white")),
        ("🔴4 🔵3", ("🔴", "🔵")),
        ("🔴x4 🔵x3", ("🔴", "🔵")),
        ("⚪\ufe0f2 ⚫3 ⚪2", ("⚪\ufe0f", "⚫")),
        ("röd 2, blå 3, RO\u0308D 2", ("röd", "blå")),
        ("onyx4, x3", ("onyx", "x")),
        ("4 xanthic 3 blue-green", ("xanthic", "blue-green")),
        ("@everyone 4, **x 3", ("@everyone", "**x")),
        ("a```b 4, =sum 3", ("a```b", "=sum")),
        ("1: 4, 2: 3", ("1", "2")),
        ('{"7": 4, "9": 3}', ("7", "9")),
        ("colour 1: 4 colour 2: 3", ("colour 1", "colour 2")),
        ("4 gröna och 3 gul", ("gröna", "gul")),
        ("🔴🔴🔵🔵 🔴🔴🔵", ("🔴", "🔵")),
        ("6mm gold spacer 4, 3 x 2.5 mm pearl", ("6mm gold spacer", "2.5 mm pearl")),
        ("two tone 4, red/white 3", ("two tone", "red/white")),
        ("x=4; y=3", ("x", "y")),
        ("4 y and 3 x", ("y", "x")),
        ("x x4 and y x3", ("x", "y")),
        ("4 x perle, 3 rød perle", ("perle", "rød")),
        ("#ff8800=4 & #123*3", ("#ff8800", "#123")),
        ('{"#ff8800": 4, "#123": 3}', ("#ff8800", "#123")),
        ("4 two tone, 3 black and white", ("two tone", "black and white")),
        ("4 x-ray, 3 tiger's eye", ("x-ray", "tiger's eye")),
    ],
)
def test_names_are_kept(text, names):
    assert parse(text).counts == (4, 3)
    assert parse(text).names == names


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no beads"),
        ("0 0", "no beads"),
        ("red 0", "no beads"),
        ("4 -3", "“-3” is negative"),
        ("red −4", "“-4” is negative"),
        ("red=-4", "negative"),
        ("red x-4", "minus sign"),
        ("4 2.5", "“2.5” is not a whole number"),
        ("4 1/2", "not a whole number"),
        ("4½", "not a whole number"),
        ("4²", "not a whole number"),
        ("4 2,5 1", "a fraction or two counts"),
        ("red 2,5", "“5” has no colour"),
        ("1,000", "thousands"),
        ("5x8", "either way round"),
        ("3-5", "a range"),
        ("red 4, blue", "“blue” has no count"),
        ("red 4 3", "“3” has no colour"),
        ("4 red 3", "“3” has no colour"),
        ("4, red 3, blue", "“4” has no colour"),
        ("4 @ 3 red", "“@” is not a colour"),
        ("60% red, 40% blue", "percentage"),
        ("1,200, 1,500, 900", "thousands"),
        ("4 red 3 blue ring:True", "is an option"),
        ("4 3 2 = 10", "two counts, or a name and its count"),
        ("4: 4 3 2 1", "two counts, or a name and its count"),
        ("10 beads: 4 red, 6 blue", "has no colour"),
        ("red 4, blue 3, total 7", "“total” is not a colour"),
        ("red 4, blue 3 window:2", "“window” is an option"),
        ("3 each of red and blue", "“each” is not a colour"),
        ("four black and white and red 3", "has no colour"),
        ("2 dozen red, 4 blue", "in digits"),
        ("1 " * 3000, "too long"),
        ("R999999999", "too many beads"),
        ("9" * 1000, "too many beads"),
        ("1 " * 31, "too many colours"),
    ],
)
def test_refusals_name_the_cause_and_give_an_example_that_works(text, cause):
    with pytest.raises(InputError, match=cause) as caught:
        read_question(text)
    assert count(parse(caught.value.example).counts) > 0


def test_the_example_for_a_short_ring_works(window):
    with pytest.raises(InputError, match=f"at least {window} beads") as caught:
        read_question("1", window=window, ring=True)
    assert count(parse(caught.value.example).counts, window=window, ring=True) > 0


def test_the_limits_themselves_are_allowed():
    assert sum(read_question("33 " * 29 + "43").counts) == 1000


def test_in_chat_every_number_is_a_count():
    question = read_question("4 4 3 2 1")
    assert question.counts == (4, 4, 3, 2, 1)
    assert question.contest_counts == (4, 3, 2, 1)


@pytest.mark.parametrize("text", ["4 3 2 1", "3 4 0 2 1", "3 9 9 9", "a 3 b 2 c 2 d 2"])
def test_other_lists_are_not_taken_for_the_contest_format(text):
    assert read_question(text).contest_counts is None


@pytest.mark.parametrize("read", [parse, read_question, read_contest])
@given(text=ANY_TEXT)
def test_any_text_gives_a_value_or_an_input_error(read, text):
    with suppress(InputError):
        value = read(text)
        counts = value if read is read_contest else value.counts
        assert all(type(beads) is int and beads >= 0 for beads in counts)


@given(
    st.dictionaries(st.text("abåö赤🔴", min_size=1, max_size=8), st.integers(1, 99), min_size=1),
    st.sampled_from(["{0} {1}", "{1} {0}", "{0}={1}", "{0} x{1}", "{0}{1}"]),
    st.sampled_from([" ", ", ", ";", "\n"]),
)
def test_what_is_written_is_read_back(box, form, separator):
    beads = parse(separator.join(form.format(*pair) for pair in box.items()))
    assert dict(zip(beads.names, beads.counts, strict=True)) == box


@pytest.mark.parametrize("name", ["=1+1", "#ff00aa", "#112233", "```", "**x", "@everyone"])
def test_an_odd_name_is_still_a_name(name):
    for text in (f"{name} 4, red =3", f"4 {name} 3 red", f"{name}: 4; red: 3"):
        beads = parse(text)
        assert (beads.names, beads.counts) == ((name, "red"), (4, 3))


def test_numbered_colours_are_three_and_not_six():
    assert count(parse("1: 4, 2: 3, 3: 3").counts) == 2


def test_a_box_in_any_mix_of_styles_is_read_back():
    rng = Random(1)
    names = ["red", "Blå", "gröna", "light blue", "red/white", "🟡", "6mm gold", "#ff8800"]
    words = {1: "one", 4: "Four", 12: "twelve", 21: "twenty-one", 40: "forty", 35: "thirty five"}
    forms = ["{0} {1}", "{1} {0}", "{0}: {1}", "{0} = {1}", "{0} x {1}", "{1} × {0}", "{0} ({1})"]
    forms += ["{1} {0} beads", "{1} of {0}", "{0} - {1}", '"{0}": {1}']
    separators = [", ", "; ", "\n", " + ", " / ", " • ", " | ", " and ", " og ", " och ", " & "]
    for _ in range(300):
        box = {name: rng.choice([*words, 7, 250]) for name in rng.sample(names, rng.randint(1, 6))}
        first, *rest = (
            rng.choice(forms).format(name, rng.choice([beads, words.get(beads, beads)]))
            for name, beads in box.items()
        )
        text = first + "".join(rng.choice(separators) + pair for pair in rest)
        beads = parse(rng.choice(["{}", "I have {}", "• {}", "[{}]", "`{}`"]).format(text))
        assert dict(zip(beads.names, beads.counts, strict=True)) == box, text
