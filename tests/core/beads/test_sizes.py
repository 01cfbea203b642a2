from random import Random

import pytest

from core.beads.answer import answer
from core.beads.question import read_question
from core.beads.render import chat_lines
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
    question = read_question("8mm red 30, 4mm blue 10, wood 5", size="21 cm", window=1)
    lines, _ = chat_lines(answer(question, 1))
    assert lines[-2:] == [
        "21 cm takes 32 beads.",
        "Assumed: 4 to 8 mm, the average for 1 colour with no size, and no clasp or knots.",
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
        ("8mm red 40", {"size": "0 cm"}, "must take 1 to 1,000"),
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


def test_every_design_is_within_a_bead_of_its_size_or_says_why(ring):
    rng, designs = Random(1), 0
    for seed in range(60):
        widths = [rng.choice([2, 3, 6, 8, 10]) for _ in range(rng.randint(2, 4))]
        text = ", ".join(
            f"{w}mm {name} x{rng.randint(8, 40)}" for w, name in zip(widths, "abcd", strict=False)
        )
        size, window = rng.randint(5, 18), rng.randint(1, 3)
        found = answer(read_question(text, size=f"{size} cm", window=window, ring=ring), seed)
        says_why = "None is nearer" in chat_lines(found)[1][-1]
        for design in found.listing or filter(None, [found.arrangement]):
            assert (abs(sum(widths[c] for c in design) - 10 * size) > max(widths)) == says_why
        designs += bool(found.ways)
    assert designs > 40


def test_whole_repeats_that_miss_the_size_are_explained():
    question = read_question("30 30 30", size="16.5 cm of 10mm", ring=True)
    _, lines = chat_lines(answer(question, 1))
    assert lines[-2:] == [
        "It is 15.0 cm, or 5.9 in.",
        "None is nearer, since the 3 colours must repeat whole.",
    ]
