import io
from collections import Counter
from itertools import combinations
from math import dist
from random import Random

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
        ("Pink", "#ff81c0"),
        ("6mm gold spacer", "#dbb40c"),
        ("light blue", "#95d0fc"),
        ("lyseblå", "#95d0fc"),
        ("mörkgrön", "#033500"),
        ("pink pearl", "#ff81c0"),
        ("teal pearl", "#029386"),
        ("🔵", "#0343df"),
        ("❤️", "#e50000"),
        ("#f80", "#ff8800"),
        ("wine", "#80013f"),
        ("mustard", "#ceb301"),
        ("sage", "#87ae73"),
        ("charcoal", "#343837"),
        ("DB-10 navy blue", "#001146"),
        ("mint green", "#8fff9f"),
        ("rust", "#a83c09"),
        ("mauve", "#ae7181"),
        ("off-white", "#ffffe4"),
        ("rose gold", "#d99a8a"),
        ("brass", "#b5a642"),
        ("garnet", "#7b1e2b"),
        ("clear", "#dceef5"),
        ("clear red", "#e50000"),
        ("blue with white dots", "#0343df"),
        ("blå med hvite prikker", "#0343df"),
        ("blue and white", "#0343df"),
        ("silver-lined red", "#e50000"),
        ("silver lined", "#c5c9c7"),
        ("Hama 01", "#ffffff"),
        ("Hama 18", "#000000"),
        ("lapis lazuli", "#26429c"),
        ("carnelian", "#c2481f"),
        ("tiger eye", "#a66a1e"),
        ("Tiger's Eye 8mm", "#a66a1e"),
        ("blue tiger eye", "#0343df"),
        ("malachite", "#12805a"),
        ("rose quartz", "#f5c6cb"),
        ("green iris", "#15b01a"),
        ("gold-lined crystal", "#dbb40c"),
        ("gainsboro", "gainsboro"),
    ],
)
def test_a_name_has_the_colour_that_it_mentions(name, known_as):
    assert rgb(name) == ImageColor.getrgb(known_as)


def test_a_plain_name_keeps_its_colour_beside_a_like_one():
    off_white, white, clear = palette(read_question("off-white 1, white 1, clear 1"))
    assert white.fill == (255, 255, 255)
    assert min(off_white.fill + clear.fill) > 180


def test_only_an_unknown_name_is_drawn_as_a_stand_in():
    question = read_question("Hama 01 2, Hama 999 2", window=2)
    assert [swatch.is_stand_in for swatch in question.swatches] == [False, True]
    assert not any(swatch.is_stand_in for swatch in read_question("1 " * 30).swatches)
    _, seen = pixels(answer(question, 1))
    known, stand_in = (seen[swatch.fill] for swatch in question.swatches)
    assert stand_in < 0.85 * known  # the dashes cover part of it


def test_two_kinds_never_look_alike():
    names = ["white", "off-white", "ivory", "cream", "pearl", "clear", "black", "jet", "onyx"]
    names += ["charcoal", "navy", "navy blue", "wine", "garnet", "burgundy", "gold", "mustard"]
    names += ["brass", "blue", "blue with white dots", "wood", *(f"DB-{n} red" for n in range(9))]
    rng = Random(1)
    for size in (2, 3, 5, 10, 30) * 4:
        swatches = palette(BeadQuestion((1,) * size, tuple(rng.sample(names, size))))
        assert min(dist(a.fill, b.fill) for a, b in combinations(swatches, 2)) > 32


def test_the_beads_are_drawn_in_their_colours(ring):
    _, seen = pixels(answer(read_question("pink 9, gold 6, teal 3", window=2, ring=ring), 1))
    pink, gold, teal = (seen[rgb(name)] for name in ("pink", "gold", "teal"))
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
