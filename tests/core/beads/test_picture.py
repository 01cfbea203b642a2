import io
from collections import Counter
from itertools import combinations
from math import dist

import pytest
from PIL import Image, ImageColor

from core.beads import picture
from core.beads.answer import BeadAnswer, answer
from core.beads.colours import rgb
from core.beads.palette import palette
from core.beads.question import BeadQuestion, read_question


def pixels(found):
    image = Image.open(io.BytesIO(picture.draw(found)))
    return image, Counter({colour: n for n, colour in image.getcolors(1 << 24)})


@pytest.mark.parametrize(
    ("name", "known_as"),
    [
        ("Pink", "pink"),
        ("6mm gold spacer", "gold"),
        ("light blue", "lightblue"),
        ("lyseblå", "lightblue"),
        ("mörkgrön", "darkgreen"),
        ("pink pearl", "pink"),
        ("teal pearl", "teal"),
        ("🔵", "blue"),
        ("❤️", "red"),
        ("#f80", "#ff8800"),
    ],
)
def test_a_name_has_the_colour_that_it_mentions(name, known_as):
    assert rgb(name) == ImageColor.getrgb(known_as)


def test_the_beads_are_drawn_in_their_colours(ring):
    _, seen = pixels(answer(read_question("pink 9, gold 6, teal 3", window=2, ring=ring), 1))
    pink, gold, teal = (seen[ImageColor.getrgb(name)] for name in ("pink", "gold", "teal"))
    assert pink / teal == pytest.approx(3, rel=0.25)
    assert gold / teal == pytest.approx(2, rel=0.25)


@pytest.mark.parametrize("beads", [3, 24, 60, 61, 250, 1000])
def test_no_bead_is_hidden_or_cut_off(beads, ring):
    layout = picture.lay_out(beads, ring)
    assert len(layout.centres) == beads
    assert min(dist(*pair) for pair in combinations(layout.centres, 2)) >= layout.diameter
    edge = layout.diameter / 2
    assert all(
        edge < x < 1080 - edge and edge < y < layout.height - edge for x, y in layout.centres
    )


def test_a_ring_closes():
    centres = picture.lay_out(24, ring=True).centres
    assert dist(centres[-1], centres[0]) == pytest.approx(dist(centres[0], centres[1]))


@pytest.mark.parametrize("names", [(), tuple(f"wood {'x' * n}" for n in range(30))])
def test_thirty_unknown_colours_differ_in_fill_and_in_mark(names):
    swatches = palette(BeadQuestion((1,) * 30, names))
    assert min(dist(a.fill, b.fill) for a, b in combinations(swatches, 2)) > 30
    assert len({swatch.mark for swatch in swatches}) == len({s.name for s in swatches}) == 30


def test_kinds_of_one_colour_differ_in_shade_and_are_marked_by_what_sets_them_apart():
    swatches = palette(
        read_question("freshwater pearl large 4, freshwater pearl small 3, oval pearl 3")
    )
    assert [swatch.mark for swatch in swatches] == ["L", "S", "O"]
    assert min(dist(a.fill, b.fill) for a, b in combinations(swatches, 2)) > 30


def test_the_alt_text_reads_the_beads_out():
    short = BeadAnswer(read_question("pink 2, gold 1"), 1, (0, 1, 0))
    assert picture.alt_text(short) == "A string of 3 beads: pink, gold, pink."
    long = picture.alt_text(BeadAnswer(read_question("300 300 300", ring=True), 1, (0, 1, 2) * 300))
    assert long.startswith("A ring of 900 beads, which begins 🔴, 🔵, 🟢")
    assert len(long.encode("utf-16-le")) <= 2 * 1024
