import io

import pytest
from PIL import Image

from core.darts.board import parse_bed
from core.darts.checkout.picture import alt_text, draw
from core.darts.checkout.routes import Route

YELLOW, WHITE = (255, 221, 0), (255, 255, 255)


def route(text):
    return Route(tuple(map(parse_bed, text.split())))


def board(text):
    """The picture without its caption: two pixels to a millimetre, the bull in the middle."""
    image = Image.open(io.BytesIO(draw(route(text))))
    assert image.format == "PNG"
    return image.crop((0, 0, image.width, image.width))


def test_only_the_routes_beds_are_lit():
    image = board("T20 D6")
    middle = image.width // 2
    places = {"T20": (10, 103), "D6": (166, 12), "D20": (12, 166), "D11": (-166, 12)}
    colours = {
        bed: image.getpixel((middle + 2 * x, middle - 2 * y)) for bed, (x, y) in places.items()
    }
    assert {bed for bed, colour in colours.items() if colour == YELLOW} == {"T20", "D6"}


@pytest.mark.parametrize("bed", ["T20", "S20", "D16", "BULL", "25"])
def test_a_repeated_bed_shows_every_marker(bed):
    def white(darts):
        colours = board(f"{bed} " * darts).getcolors(1 << 24)
        return next(count for count, colour in colours if colour == WHITE)

    one, two, three = map(white, (1, 2, 3))
    assert min(two - one, three - two) > 1400  # a marker has about 1,700 white pixels


def test_alt_text_gives_the_darts_in_order():
    assert alt_text(route("25 T20 BULL")) == (
        "A dartboard with the route marked: dart 1, outer bull; dart 2, treble 20; dart 3, bull."
    )
