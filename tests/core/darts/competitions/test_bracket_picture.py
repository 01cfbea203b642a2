from io import BytesIO

import pytest
from PIL import Image

from core.darts.competitions import picture
from core.darts.night import knockout
from tests.support.evening import Evening


def labelled(*names, columns=4):
    labels, numbers = picture.labels(
        {(n,): name.split(" + ") for n, name in enumerate(names)}, columns
    )
    return list(labels.values()), [names[n] for (n,) in numbers]


def test_names_are_drawn_or_else_spelt_in_latin_letters():
    drawn = ["Åse", "Олег", "Ωμέγα", "Zoë", "Zoe", "#1 Fan", "李明"]
    assert labelled(*drawn, "Cy 🎯", "🎯", "דנה") == ([*drawn, "Cy", ":dart:", "dnh"], [])


@pytest.mark.parametrize("columns", [4, 5])
def test_long_names_that_begin_alike_are_told_apart(columns):
    names = [
        "Alexander A",
        "Alexander B",
        "Bartholomewson",
        "Bartholomewsen",
        "Christina + Christopher",
    ]
    labels, numbered = labelled(*names, columns=columns)
    assert len(set(labels)) == len(names)
    assert [label[-1] for label in labels[:2]] == ["A", "B"]
    assert numbered == names[2:4]


@pytest.mark.parametrize("size", [2, 9, 16])
def test_the_bracket_fits_a_phone_and_shows_each_result(size):
    evening = Evening(size, style="knockout")
    labels = dict.fromkeys(evening.night.entrants, "W" * 32)
    before = picture.draw(knockout.rounds_of(evening.night.progress), labels, with_legs=False)
    evening.play()
    assert (
        picture.draw(knockout.rounds_of(evening.night.progress), labels, with_legs=False) != before
    )
    width, height = Image.open(BytesIO(before)).size
    assert height <= 1.1 * width
