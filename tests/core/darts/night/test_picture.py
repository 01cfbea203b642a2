from io import BytesIO

import pytest
from PIL import Image

from core.darts.night import knockout, picture
from tests.support.evening import Evening


def test_names_are_spelt_in_the_fonts_letters_or_else_numbered():
    names = dict(enumerate(["Bjørn Ås", "Жора", "🎯", "Zoë", "Zoe", "Cy 🎯"]))
    labels = ["Bjorn As", "#2", "#3", "#4 Zoe", "#5 Zoe", "Cy"]
    assert list(picture.labels(names).values()) == labels


@pytest.mark.parametrize("size", [2, 9, 16])
def test_the_bracket_fits_a_phone_and_shows_each_result(size):
    evening = Evening(size, style="knockout")
    labels = dict.fromkeys(evening.night.entrants, "W" * 32)
    before = picture.draw(knockout.bracket(evening.night.progress), labels, with_legs=False)
    evening.play()
    assert picture.draw(knockout.bracket(evening.night.progress), labels, with_legs=False) != before
    width, height = Image.open(BytesIO(before)).size
    assert height <= 1.1 * width
