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
        "red 4 & blue 3",
        "red=4; blue:3",
        "red x4 blue x 3",
        "red×4, blue*3",
        "4x red, 3 × blue",
        "red - 4, blue - 3",
        "red (4), blue (3)",
        '{"red": 4, "blue": 3}',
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
        "red 4 pieces, x3 blue",
        "about 4 red, ~3 blue",
        "4xred, qty 3 blue",
        "Colour;Count\nred;4\nblue;3\nTotal;7",
        "| Colour | Qty |\n|---|---|\n| red | 4 |\n| blue | 3 |",
        'Colour,Count,Notes\n"red",4.0,"2 spare, in the tin"\n,,\nblue,3,',
        "7 beads: 4 red, 3 blue",
        "You will need: 4 red, 3 blue",
        "Row 1 (L) (2)red, (3)blue Row 2 (R) (2)red",
    ],
)
def test_named_counts(text):
    assert parse(text).counts == (4, 3)
    assert parse(text).names == ("red", "blue")


@pytest.mark.parametrize("code", ["#ff8800", "#401", "DB10", "size 8"])
def test_a_count_after_a_code_is_not_a_total_though_it_equals_the_sum(code):
    beads = parse(f"4 red, 3 blue & {code} = 7")
    assert (beads.counts, beads.names) == ((4, 3, 7), ("red", "blue", code))


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("light  blue 4, black and white 3", ("light blue", "black and white")),
        ("🔴4 🔵3", ("🔴", "🔵")),
        ("🔴x4 🔵x3", ("🔴", "🔵")),
        ("⚪\ufe0f2 ⚫3 ⚪2", ("⚪\ufe0f", "⚫")),
        ("röd 2, blå 3, RO\u0308D 2", ("röd", "blå")),
        ("@everyone 4, **x 3", ("@everyone", "**x")),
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
        ('{"#ff8800": 4, "#123": 3}', ("#ff8800", "#123")),
        ("4 two tone, 3 black and white", ("two tone", "black and white")),
        ("DB-10 black x4, DB10 3", ("DB-10 black", "DB10")),
        ("fire røde, tre blå", ("røde", "blå")),
        ("4 fire polished rød, red fire opal 3", ("fire polished rød", "red fire opal")),
        ("4 of Delica 3 of red", ("Delica", "red")),
        ("8mm beads: 4 red, 3 blue", ("8mm red", "8mm blue")),
        ("Item Qty\nred 4\nblue 3", ("red", "blue")),
        ("Item Qty red 4 blue 3", ("red", "blue")),
        ("4 x 401 black, black 402 x 3", ("401 black", "black 402")),
        ("Rocaille 401 black 4, blue 3", ("Rocaille 401 black", "blue")),
        ("4x6mm red 4, 3 x 6mm blue", ("4x6mm red", "6mm blue")),
        ("24k gold 4, 925 silver 3 pcs", ("24k gold", "925 silver")),
        ("Code Colour Count 401 black 4 402 white 3", ("401 black", "402 white")),
        ("Bracelet 2\nQty,Code,Name\n4,401,black\n3,402,white", ("401 black", "402 white")),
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
        ("4 -3", "“-3” is not a count"),
        ("red −4", "“-4” is not a count"),
        ("red=-4", "not a count"),
        ("4 2.5", "“2.5” is not a count"),
        ("4 1/2", "whole number"),
        ("4½", "whole number"),
        ("4²", "whole number"),
        ("3-5", "“3-5” is not a count"),
        ("60% red, 40% blue", "“60%” is not a count"),
        ("10 or 12 red, 8 blue", "“10 or 12” is not a count"),
        ("2 dozen red, 4 blue", "“2 dozen” is not a count"),
        ("5g red, 5g blue", "“5g” is not a count"),
        ("red 2.5 g, blue 4", "“2.5 g” is not a count"),
        ("1 strand blue", "“1 strand” is not a count"),
        ("DB-10 2 tubes", "“2 tubes” is not a count"),
        ("1 box red, 10 inches blue", "“1 box” is not a count"),
        ("5 g 6mm red", "“5 g” is not a count"),
        ("(4 red, 3 blue) x 3", "is not a count"),
        ("6 beads in 3 colours", "“3 colours” is not a count"),
        ("4 different red beads", "“different” is not a count"),
        ("1,000", "could be two numbers. Write 1200"),
        ("1,200, 1,500, 900", "could be two numbers"),
        ("red 2,5", "“5” has no colour. Put its name beside it"),
        ("4, red 3, blue 2", "“4” has no colour"),
        ("5x8", "“5x8” has no count"),
        ("4x6mm red", "“4x6mm red” has no count"),
        ("red 4, blue", "“blue” has no count"),
        ("red,4\nblue,\ngreen,3", "“blue” has no count"),
        ("Miyuki 401 black, Miyuki 402 white", "has no count"),
        ("Code,Name,Qty\n401,red,#N/A", "has no count"),
        ("Name,Qty\nred,1.2E+02", "“red” has no count"),
        ("Name,Qty\nred,1,200", "has no count"),
        ("H01 4, H18", "“H18” could be a code"),
        ("White H18, Black H22", "“H18” could be a code"),
        ("4 red 3", "could be 3 of “4 red”, or 4 of “red 3”"),
        ("401 black 20, 402 white 20", "Write “401 black x20” or “black 20 x401”"),
        ("401 black 20, 4 red, blue 3", "or 401 of"),
        ("1: 4 red, 2: 3 blue", "could be 4 of “1 red”, or 1 of"),
        ("Delica 250 blue 3", "could be 250 of “Delica”, or 3 of “Delica 250 blue”"),
        ("red 4 blue 3, green 2", "“red 4 blue 3” could be two items"),
        ("red 4, spacers 3 total 7", "could be two items"),
        ("Bracelet 2\nred 4\nblue 3", "“Bracelet 2” could be a title"),
        ("Blue bracelet 2\nred 4\nblue 3", "could be a title"),
        ("Bracelet 2\nhearts 4\nstars 3", "could be a title"),
        ("4 red 3 blue 2", "do not alternate"),
        ("red 4, blue 3, total 8", "do not add up"),
        ("Name\tQty\nred\t4\n\t5", "do not add up"),
        ("4 red 3 blue ring:True", "is an option"),
        ("red 4, blue 3 window:2", "“window:” is an option"),
        ("3 colours", "Give a length too"),
        ("999999999999 different beads", "too many colours"),
        ("1 " * 3000, "too long"),
        ("red999999999", "too many beads"),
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
    st.dictionaries(st.text("bcåö赤", min_size=3, max_size=8), st.integers(1, 99), min_size=1),
    st.sampled_from(["{0} {1}", "{1} {0}", "{0}={1}", "{0} x{1}"]),
    st.sampled_from([", ", ";"]),
)
def test_what_is_written_is_read_back(box, form, separator):
    beads = parse(separator.join(form.format(*pair) for pair in box.items()))
    assert dict(zip(beads.names, beads.counts, strict=True)) == box


@pytest.mark.parametrize("name", ["#ff00aa", "#112233", "```", "**x", "@everyone"])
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
    separators = [", ", "; ", "\n", " + ", " / ", " • ", " | "]
    for _ in range(300):
        box = {name: rng.choice([*words, 7, 250]) for name in rng.sample(names, rng.randint(1, 6))}
        first, *rest = (
            rng.choice(forms).format(name, rng.choice([beads, words.get(beads, beads)]))
            for name, beads in box.items()
        )
        text = first + "".join(rng.choice(separators) + pair for pair in rest)
        beads = parse(rng.choice(["{}", "I have {}", "• {}", "[{}]", "`{}`"]).format(text))
        assert dict(zip(beads.names, beads.counts, strict=True)) == box, text


@pytest.mark.parametrize(
    ("text", "counts"),
    [
        ("H01 White 4, H18 Black 3, H05 Red 3", (4, 3, 3)),
        ("size 8 red 10, size 6 blue 10", (10, 10)),
        ("Miyuki 401 black 20, Miyuki 402 white 20", (20, 20)),
        ("DB-0010 black 20", (20,)),
        ("4 11/0 gold, 3 8/0 red, 3 6/0 blue", (4, 3, 3)),
        ("about 40 pink", (40,)),
        ("DB-1 gunmetal 10, DB-10 black 10, DB-200 white 10", (10, 10, 10)),
        ("10 DB-2 blue iris", (10,)),
        ("Miyuki 401 black 20", (20,)),
        ("Delica 21 nickel plated 10, Delica 310 black 10, Delica 200 white 10", (10, 10, 10)),
        ("red x10 8mm, blue x10 6mm", (10, 10)),
        ("red 10 (8mm), blue 10 (6mm)", (10, 10)),
        ("a red bead, two blue beads, two green beads", (1, 2, 2)),
        ("Delica 250 blue 3, Delica 21 red 4", (3, 4)),
        ("black 401 20, white 402 30", (20, 30)),
        ("Bracelet 2:\nred 4\nblue 3", (4, 3)),
        ("roughly 30 lilac", (30,)),
        ("5 different beads", (1,) * 5),
        ("Five beads of different colours.", (1,) * 5),
        ("3 colours, 4 of each", (4, 4, 4)),
        ("4 beads each of 3 colours", (4, 4, 4)),
    ],
)
def test_codes_sizes_and_textbook_wording(text, counts):
    assert parse(text).counts == counts


@pytest.mark.parametrize("cell", [",", ";", "\t", " | "])
@pytest.mark.parametrize("row", ["\n", "\r\n", " "])
def test_a_spreadsheet_is_read_with_or_without_its_line_breaks(cell, row):
    table = ["Code/Colour/Count", "DB-10/Black/4", "H18/Opaque white/3", "#401/Red/12"]
    assert parse(row.join(table).replace("/", cell)).counts == (4, 3, 12)
    assert parse("\n".join(table[1:3]).replace("/", cell)).counts == (4, 3)


def test_one_answer_settles_the_whole_list_and_either_reading_can_be_written():
    text = "401 black 20, red 7, 402 white 30"
    assert parse(text, reading=0) == parse("401 black x20, red 7, 402 white x30")
    assert parse(text, reading=1) == parse("black 20 x401, red 7, white 30 x402")


def test_a_total_settles_a_doubt():
    assert parse("401 black 20, 402 white 30, total 50").counts == (20, 30)


def test_a_total_before_the_list_must_agree_with_it():
    assert parse("10 beads: 4 red, 6 blue").counts == (4, 6)
    with pytest.raises(InputError, match="do not add up"):
        parse("11 beads: 4 red, 6 blue")


def test_thousands_written_with_a_space_are_not_read_as_a_code_and_a_count():
    with pytest.raises(InputError, match="could be"):
        parse("red 1 200, blue 300")
