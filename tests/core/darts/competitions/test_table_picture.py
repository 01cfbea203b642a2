from datetime import date
from io import BytesIO

import pytest
from PIL import Image, ImageDraw

from core.darts.competitions.standings import standings
from core.darts.competitions.table_picture import Poster, draw, form
from core.darts.results import Result

LONG = ["Bartholomew Featherstonehaugh Jr", "W" * 32, "Åsa 🎯", "Дмитрий", "李明", "🎯"]


def poster(names, honours=()):
    names = dict(enumerate(names))
    results = [Result(((n - 1,), (n,)), (2, n % 2), 0, n) for n in range(1, len(names))]
    return Poster("Tue 🎯, season 2", date(2026, 3, 9), standings(results), names, results, honours)


@pytest.fixture
def written(monkeypatch):
    """The box of each text that is drawn, with the text."""
    found, text = [], ImageDraw.ImageDraw.text

    def record(canvas, corner, words, fill, font=None, anchor=None):
        found.append((canvas.textbbox(corner, words, font, anchor), words))
        text(canvas, corner, words, fill, font, anchor)

    monkeypatch.setattr(ImageDraw.ImageDraw, "text", record)
    return found


@pytest.mark.parametrize("entrants", [6, 20, 64])
def test_names_are_whole_and_no_text_overlaps_or_leaves_the_picture(entrants, written):
    names = [*LONG, *(f"Player {n}" for n in range(6, entrants))]
    png = draw(poster(names, ["Most 180s: 李明 and Åsa 🎯, 3"]))
    width, height = (2 * side for side in Image.open(BytesIO(png)).size)
    words = [text for _, text in written]
    assert {"Tue, season 2", "9 March 2026", "Most 180s: 李明 and Åsa, 3"} <= {*words}
    for name in (*LONG[:2], "Åsa", "Дмитрий", "李明", ":dart:", *names[6:]):
        assert name.replace(" ", "") in "".join(words).replace(" ", "")
    boxes = [box for box, text in written if text]
    for n, (left, top, right, bottom) in enumerate(boxes):
        assert 0 <= left < right <= width
        assert 0 <= top < bottom <= height
        assert not any(
            left < b[2] and b[0] < right and top < b[3] and b[1] < bottom for b in boxes[:n]
        )


def test_every_name_can_be_told_from_the_picture_alone(written):
    draw(poster(["Jo 🎯", "Jo 🔥", "김민수", "たなか", "𝓙𝓸𝓮", "Łucja", "דנה"]))
    names = {"Jo :dart:", "Jo :fire:", "김민수", "たなか", "Joe", "Łucja", "dnh"}
    assert names <= {text for _, text in written}


def test_a_very_long_table_says_that_it_is_cut_short(written):
    draw(poster(f"Player {n}" for n in range(1000)))
    assert "9 March 2026 · the first 64 of 1,000" in [text for _, text in written]


def test_form_is_the_last_five_in_the_order_of_play():
    winners = [1, 1, 0, None, 0, 1, 0]
    results = [Result(((2, 1), (3,)), (1, 1), winner, at) for at, winner in enumerate(winners)]
    assert form(reversed(results)) == {(1, 2): "WDWLW", (3,): "LDLWL"}
