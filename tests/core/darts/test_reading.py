"""Text has one reading, or shows the caller each of them, or is refused with its cause."""

import random
import re
from itertools import product

import pytest

from core.darts.board import BEDS, BULL, MISS, OUTER_BULL, Bed, parse_bed, read_written, written
from core.darts.visits import parse_darts, parse_visit, read_visit
from core.errors import InputError
from core.number_words import NUMBER_WORDS

WORDS = {number: word for word, number in NUMBER_WORDS.items()}


def readings(visit):
    return [str(reading) for reading in visit.readings or [visit]]


@pytest.mark.parametrize(
    ("text", "visit"),
    [
        *((text, "S20 S5 S1") for text in ("20 - 5 - 1", "20-5-1", "20, 5 and 1", "20 5 och 1")),
        *(
            (text, "T20 T20 D20")
            for text in ("T20-T20-D20", "T20T20D20", "20T 20t 20D", "2xT20 tops")
        ),
        *(
            (text, "T20 T19 D12")
            for text in ("T20 > T19 > D12", "T20->T19→D12", "T-20 | t 19 | d12")
        ),
        *(
            (text, "T20")
            for text in ("3x20", "3 * 20", "3×20", "20T", "trippel 20", "treble twenty")
        ),
        *((text, "T20 T20 T20") for text in ("T20x3", "3xT20", "T20 x3", "3x60", "20Tx3")),
        *((text, "D16") for text in ("double sixteen", "dobbel 16", "dubbel 16", "2x16")),
        *((text, "MISS") for text in ("M18", "bom", "x", "-")),
        *((text, "25") for text in ("B25", "outer bullseye", "enkel bull")),
        *((text, "BULL BULL") for text in ("bullx2", "2xbull", "dobbel bull, B50")),
        *((text, "60") for text in ("60 points", "60 poeng", "sixty", "40 igjen", "kvar 40")),
        *((text, "140") for text in ("ton 40", "ton-40", "ton forty")),
        *((text, "bust") for text in ("T20 bust", "60, bust", "T20 T20 (bust)")),
        *(
            (text, "S20 S20 S20")
            for text in ("3 20s", "three 20s", "3 20's", "Three twenties", "3x20s", "20 and 2 20s")
        ),
        *(
            (text, "S20 S20 S5")
            for text in ("2 20s 5", "two 20s and a 5", "two 20s, one 5", "2 single 20s + S5")
        ),
        *((text, "T20 T20") for text in ("2 T20s", "two T20s", "2 treble 20's", "2 60s")),
        *((text, "BULL BULL") for text in ("2 bulls", "two bulls", "2 bullseyes")),
        *((text, "S20 MISS MISS") for text in ("20 ∅ Ø", "20-∅-ø", "20, 2 misses")),
        *((text, "45") for text in ("forty five", "Forty-five", "fortyfive points")),
        *((text, "140") for text in ("one hundred and forty", "a hundred and 40")),
        *((text, "S3 S20") for text in ("3, 20s", "3s 20s", "s3 20s", "single 3 20s")),
        ("ninety", "90"),
        ("ton twenty one", "121"),
        ("2 19s T20", "S19 S19 T20"),
        ("2 outer bulls", "25 25"),
        ("2 tops", "S2 D20"),
        ("2 bull's eye", "S2 BULL"),
        ("twenty, nineteen, miss", "S20 S19 MISS"),
        ("five one miss", "S5 S1 MISS"),
        ("two twenties, one five", "S20 S20 S5"),
        ("two twenties and a treble", "S20 S20 T20"),
        ("treble twenty five one", "T20 S5 S1"),
        ("three sixes", "S6 S6 S6"),
        ("left forty", "60"),
        ("one eighty", "180"),
        ("a one eighty", "180"),
        ("a twenty a five a one", "S20 S5 S1"),
        ("a 3", "S3"),
        ("a 60", "60"),
        ("twenty, zero, five", "S20 MISS S5"),
        ("2s 3 20s", "S2 S3 S20"),
        ("two 20s, 17d", "S20 S20 D17"),
        ("Bed and breakfast", "26"),
        ("2 T20", "S2 T20"),
        ("3x2 20s", "T2 S20"),
        ("20s 5s 1s", "S20 S5 S1"),
        ("3 20s 5t", "S3 S20 T5"),
        ("ton", "100"),
        ("3*18+3+5", "T18 S3 S5"),
        ("3x25", "25 25 25"),
        ("20+20+5=45", "S20 S20 S5"),
        ("20 x 5", "S20 MISS S5"),
        ("20 x 1", "S20 MISS S1"),
        ("x 20 20", "MISS S20 S20"),
        ("3, x, 19", "S3 MISS S19"),
        ("2 x x", "S2 MISS MISS"),
        ("x x 3", "MISS MISS S3"),
        ("outer 20 19", "25 S20 S19"),
        ("20 - -", "S20 MISS MISS"),
        ("m 18", "MISS S18"),
        ("20 T 5", "S20 T5"),
        ("top s5", "D20 S5"),
        ("3 x 19 + 5", "T19 S5"),
        ("3 x 19 = 57", "T19"),
        ("3 x 19", "T19"),
        ("2 x 16", "D16"),
        ("2 x 20, 1 x 5", "D20 S5"),
        ("T20 x 3", "T20 T20 T20"),
        ("two tops", "D20 D20"),
        ("one forty", "140"),
        ("one sixty-seven", "167"),
        ("t20,s5,d1", "T20 S5 D1"),
        ("treble 20, 5, miss", "T20 S5 MISS"),
    ],
)
def test_text_with_one_reading(text, visit):
    assert readings(parse_visit(text, remaining=100)) == [visit]


@pytest.mark.parametrize(
    ("text", "one", "other"),
    [
        ("20 x 3", "S20 S20 S20", "S20 MISS S3"),
        ("one twenty", "120", "S1 S20"),
        ("two treble twenty", "S2 T20", "T20 T20"),
        ("one twenty five", "125", "S1 25"),
        ("double twenty five", "BULL", "D20 S5"),
    ],
)
def test_text_with_two_totals_gives_a_match_both_and_python_an_error(text, one, other):
    assert {one, other} <= {*readings(read_visit(text, 501))}
    with pytest.raises(InputError, match=f"could be {one} or {other}"):
        parse_visit(text)


@pytest.mark.parametrize("count", range(2, 10))
def test_a_number_and_a_plural_is_that_many_of_the_number(count):
    for number in range(1, 21):
        assert parse_visit(f"{count} {number}s").total == count * number
        assert parse_visit(f"{WORDS[count]} {number}'s").total == count * number
    every_way = {
        written(Bed(19, ring) for ring in rings)
        for darts in (1, 2, 3)
        for rings in product((1, 2, 3), repeat=darts)
        if sum(rings) == count
    }
    assert {*readings(parse_darts(f"{count} 19s", likely=BEDS))} == every_way


def test_a_number_word_is_its_figure():
    rng = random.Random(3)
    for _ in range(500):
        darts = [(rng.choice(["", "double ", "treble "]), rng.randint(1, 20)) for _ in range(3)]
        figures = parse_visit(", ".join(f"{ring}{number}" for ring, number in darts))
        words = [ring + WORDS[number] for ring, number in darts]
        assert readings(parse_visit(", ".join(words))) == [str(figures)]
        assert str(figures) in readings(read_visit(" ".join(words), 501)), words


@pytest.mark.parametrize(
    ("text", "ways"),
    [
        ("24", ["D12", "T8"]),
        ("T20 24", ["T20 D12", "T20 T8"]),
        ("T20 - D20", ["T20 MISS D20", "T20 D20"]),
        ("2 20s 5t", ["S20 S20 T5", "S2 S20 T5"]),
        ("16x2", ["S16 S16", "D16"]),
    ],
)
def test_darts_with_two_readings_keep_both(text, ways):
    visit = parse_darts(text)
    assert (str(visit), readings(visit)) == (ways[0], ways)


def test_a_product_that_starts_with_the_target_may_be_that_many_of_it():
    threes = [Bed(3, multiplier) for multiplier in (1, 2, 3)]
    assert readings(parse_darts("3x2", likely=threes)) == ["T2", "S3 S3"]
    assert readings(parse_darts("3x3 2x3 1x3", likely=threes)) == ["T3 D3 S3"]
    assert readings(parse_darts("3 x 3", likely=threes)) == ["T3", "S3 MISS S3"]
    assert readings(parse_darts("2 3s", likely=threes)) == ["S3 S3", "D3"]


def test_readings_are_a_choice_only_where_they_differ():
    def no_doubles(visit):
        if visit.beds[-1].multiplier == 2:
            raise InputError("No doubles.")

    visit = parse_darts("24").after((Bed(20, 3),))
    assert list(map(str, visit.choices(lambda reading: reading.total))) == ["T20 D12"]
    assert list(map(str, visit.choices(lambda reading: reading.beds))) == ["T20 D12", "T20 T8"]
    assert list(map(str, visit.choices(no_doubles))) == ["T20 T8"]
    with pytest.raises(InputError, match="No doubles"):
        parse_darts("D12").choices(no_doubles)


def test_darts_already_thrown_leave_less_room():
    assert readings(parse_darts("T20 - D20").after((MISS,))) == ["MISS T20 D20"]
    with pytest.raises(InputError, match="that is 4"):
        parse_darts("1 1").after((MISS, MISS))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("20+20+5=46", "make 45, not “46”"),
        ("20+20=", "After = comes the total"),
        ("20x5", "count of 2 or 3"),
        ("T20x", "count of 2 or 3"),
        ("3xT20 5", "that is 4"),
        ("20T5", "“20t5” is not a bed"),
        ("20 -5", "“-5” is not a bed"),
        ("T20 pint 5", "“pint” is not a bed"),
        ("T21 bust", "not a bed"),
        *((text, "not a bed") for text in ("20 treble", "a treble", "bulls", "ton 100")),
        ("9 20s T20", "that is 4"),
        ("6 20s " * 100, "that is 200"),
        ("24 " * 300, "that is 300"),
    ],
)
def test_nothing_is_skipped_or_guessed(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_visit(text, remaining=100)


@pytest.mark.parametrize("remaining", [2, 7, 8, 40, 67, 68, 501])
def test_the_example_in_a_refusal_does_not_bust(remaining):
    with pytest.raises(InputError) as refusal:
        parse_visit("pint", remaining=remaining)
    assert remaining - parse_visit(refusal.value.example).total >= 2


def spelling(bed, rng):
    special = {
        MISS: ["miss", "bom", "0", "M", "m7"],
        OUTER_BULL: ["25", "outer bull", "SB", "B25", "single bull"],
        BULL: ["bull", "50", "bull's eye", "DB", "dubbel bull"],
    }
    if bed in special:
        return rng.choice(special[bed])
    rings = [["S", "single ", "enkel "], ["D", "double ", "dobbel ", "dubbel", "2x"]]
    rings += [["T", "treble ", "triple-", "trippel ", "3x", "3*"]]
    ring = rings[bed.multiplier - 1]
    ways = [f"{word}{bed.number}" for word in ring] + [f"{bed.number}{ring[0]}"]
    return rng.choice(ways + [str(bed.value)] * (bed.multiplier == 1 or bed.value > 40))


def test_any_darts_in_any_mix_of_styles_read_back():
    rng = random.Random(12)
    for _ in range(2000):
        beds = tuple(rng.choices([*BEDS, MISS, MISS, BULL, OUTER_BULL], k=rng.randint(1, 3)))
        separators = [" ", ", ", ",", "+", " + ", "/", " > ", "-", "\n", " and ", " og "]
        separators += [" - "] * (len(beds) == 3)
        text = spelling(beds[0], rng)
        for bed in beds[1:]:
            text += rng.choice(separators) + spelling(bed, rng)
        text += rng.choice(["", "", "!", f" = {sum(bed.value for bed in beds)}"])
        text = rng.choice([str.lower, str.upper, str])(text)
        if re.search(r"\b[2-9]\s\d+s", text, re.IGNORECASE):
            continue  # a count and a plural, which the cases above cover
        assert readings(parse_darts(text)) == [written(beds)], text


def test_every_bed_reads_back_as_it_is_written():
    beds = (*BEDS, MISS)
    assert read_written(written(beds)) == beds == tuple(parse_bed(str(bed)) for bed in beds)
