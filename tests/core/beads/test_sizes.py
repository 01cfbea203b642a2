import pytest

from core.beads.question import read_question
from core.beads.render import reading_lines
from core.errors import InputError


@pytest.mark.parametrize(
    ("counts", "size", "beads"),
    [
        ("6mm red 40, 6mm blue 40", "18 cm", 30),
        ("6mm red 40, 6mm blue 40", "180MM", 30),
        ("6mm red 40, 6mm blue 40", "17,5cm", 29),
        ("8mm red 40", "7 in", 22),
        ("8mm red 40", '7"', 22),
        ("8mm red 40", "7 1/2 inches", 24),
        ("8mm red 40", "7½-inch bracelet", 24),
        ("red 8 mm 30, 4mm blue 10", "21 cm", 31),
        ("10mm red 30, 2mm gold 200", "18 cm", 30),
        ("10mm red 40, blue 40", "18 cm", 18),
        ("4x6mm red 90", "18 cm", 45),
        ("8/0 red 90, size 8 blue 90", "18 cm", 90),
        ("40 40 40", "18 cm with 10mm beads", 18),
        ("3 colours", "18 cm, 6 mm", 30),
    ],
)
def test_a_size_gives_the_number_of_beads_and_reads_the_same_again(counts, size, beads):
    question = read_question(counts, size=size)
    assert question.length == beads
    assert read_question(counts, size=question.size.text) == question


def test_what_was_assumed_is_said():
    lines = reading_lines(read_question("8mm red 30, 4mm blue 10, wood 5", size="21 cm"))
    assert lines[-2:] == [
        "21 cm takes 32 beads.",
        "Assumed: 6.5 mm on average, also for 1 colour with no size, and no clasp or knots.",
    ]


@pytest.mark.parametrize(
    ("counts", "options", "cause"),
    [
        ("red 40", {"size": "18 cm"}, "Give the beads' size too"),
        ("0mm red 40", {"size": "18 cm"}, "Give the beads' size too"),
        ("8mm red 40", {"size": "18"}, "in cm or in"),
        ("8mm red 40", {"size": "17-18 cm"}, "in cm or in"),
        ("8mm red 40", {"size": "17 cm or 18"}, "one length"),
        ("8mm red 40", {"size": "17 cm to 18 cm"}, "one length"),
        ("8mm red 40", {"size": "0 cm"}, "takes 0 of these"),
        ("8mm red 40", {"size": "90 m"}, "must take 1 to 1,000"),
        ("8mm red 40", {"size": "18 cm", "length": 5}, "not both"),
    ],
)
def test_refusals(counts, options, cause):
    with pytest.raises(InputError, match=cause):
        read_question(counts, **options)


def test_a_ring_with_no_colour_to_spare_has_whole_repeats():
    assert read_question("6mm red 40, 6mm blue 40", size="15 cm", window=2, ring=True).length == 24
    assert read_question("6mm red 40, 6mm blue 40", size="15 cm", window=2).length == 25
