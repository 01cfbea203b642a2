"""A dartboard with a route numbered on it."""

import math
from functools import cache, partial
from itertools import product

from PIL import Image, ImageDraw, ImageFont

from core.darts.board import CENTRE, NUMBERS, OUTER_BULL, RADII, SECTOR, Bed, bed_in, point, target
from core.darts.checkout.render import spoken
from core.darts.checkout.routes import Route
from core.pictures import Point, png

# Lengths are in the board's millimetres, like board.py's.
_HALF_WIDTH = 206
_CAPTION_HEIGHT = 44
_NUMBER_RADIUS = 187
_MARKER_RADIUS = 14
_MARKER_OFFSET = 32
_PIXELS_PER_MM = 4

_BACKGROUND, _WIRE, _TEXT, _HIGHLIGHT = "#18191c", "#0c0c0c", "#ffffff", "#ffdd00"
# Muted, so that the highlight stands out by brightness, for colour-blind eyes too.
_SINGLE_COLOURS = ("#333333", "#8f8875")
_RING_COLOURS = ("#96302f", "#24693f")


def draw(route: Route) -> bytes:
    """Return a PNG with the route's beds lit and numbered, and the route written below."""
    height = 2 * _HALF_WIDTH + _CAPTION_HEIGHT
    size = (2 * _HALF_WIDTH * _PIXELS_PER_MM, height * _PIXELS_PER_MM)
    image = Image.new("RGB", size, _BACKGROUND)
    canvas = ImageDraw.Draw(image)
    _draw_board(canvas, route)
    _draw_markers(canvas, route)
    _write(canvas, (0, -_HALF_WIDTH - _CAPTION_HEIGHT / 2 + 4), str(route), 32, _HIGHLIGHT)
    return png(image)


def alt_text(route: Route) -> str:
    darts = "; ".join(f"dart {n}, {spoken(bed)}" for n, bed in enumerate(route.beds, start=1))
    return f"A dartboard with the route marked: {darts}."


def _draw_board(canvas: ImageDraw.ImageDraw, route: Route) -> None:
    for ring, sector in product(range(2, len(RADII)), range(len(NUMBERS))):
        edge = _arc(RADII[ring], sector) + _arc(RADII[ring - 1], sector)[::-1]
        canvas.polygon(edge, _colour(ring, sector, route))
        canvas.line([*edge, edge[0]], _WIRE, width=_PIXELS_PER_MM)
    for ring in (1, 0):
        _disc(canvas, (0, 0), RADII[ring], _colour(ring, 0, route), _WIRE)
    for sector, number in enumerate(NUMBERS):
        lit = any(bed.number == number for bed in route.beds)
        _write(canvas, point(_NUMBER_RADIUS, sector), str(number), 22, _HIGHLIGHT if lit else _TEXT)


def _arc(radius: float, sector: int) -> list[Point]:
    return [_pixel(point(radius, sector + step / 8)) for step in range(-4, 5)]


def _colour(ring: int, sector: int, route: Route) -> str:
    bed = bed_in(ring, sector)
    if bed in route.beds:
        return _HIGHLIGHT
    if bed in CENTRE:
        return _RING_COLOURS[bed == OUTER_BULL]
    return (_SINGLE_COLOURS if bed.multiplier == 1 else _RING_COLOURS)[sector % 2]


def _draw_markers(canvas: ImageDraw.ImageDraw, route: Route) -> None:
    """Put each marker on its bed if that is a wide one, and otherwise beside it with a line."""
    markers: list[Point] = []
    for bed in route.beds:
        tip = _tip(bed)
        is_wide = bed.multiplier == 1 and bed != OUTER_BULL
        places = ([tip] if is_wide else []) + _places_around(tip)
        taken = markers + [_tip(other) for other in route.beds if other != bed]
        marker = max(places, key=partial(_room, taken))
        markers.append(marker)
        canvas.line([_pixel(marker), _pixel(tip)], _BACKGROUND, width=4 * _PIXELS_PER_MM)
        canvas.line([_pixel(marker), _pixel(tip)], _TEXT, width=2 * _PIXELS_PER_MM)
    for number, marker in enumerate(markers, start=1):
        _disc(canvas, marker, _MARKER_RADIUS, _TEXT, _BACKGROUND)
        _write(canvas, marker, str(number), 22, _BACKGROUND)


def _tip(bed: Bed) -> Point:
    """Return where a marker points. 25 shares the bull's aim, but is shown on its own ring."""
    return (-(RADII[0] + RADII[1]) / 2, 0) if bed == OUTER_BULL else point(*target(bed))


def _places_around(tip: Point) -> list[Point]:
    """Return places for a marker inside the board, those in the tip's own sector first."""
    outward = math.atan2(*tip) / SECTOR
    steps = (point(_MARKER_OFFSET, outward + turn) for turn in (10, -7, 7, 0, -5, 5))
    places = [(tip[0] + x, tip[1] + y) for x, y in steps]
    return [place for place in places if math.hypot(*place) < RADII[-1]]


def _room(taken: list[Point], place: Point) -> float:
    """Return the distance to the nearest taken place, capped so that ties go to the first."""
    return min([2 * _MARKER_RADIUS, *(math.dist(place, other) for other in taken)])


def _write(canvas: ImageDraw.ImageDraw, centre: Point, text: str, size: int, colour: str) -> None:
    # The bundled font has no bold, so a stroke thickens it.
    canvas.text(_pixel(centre), text, colour, _font(size), anchor="mm", stroke_width=2)


@cache
def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size * _PIXELS_PER_MM)


def _disc(canvas: ImageDraw.ImageDraw, centre: Point, radius: float, fill: str, rim: str) -> None:
    canvas.circle(_pixel(centre), radius * _PIXELS_PER_MM, fill, rim, width=_PIXELS_PER_MM)


def _pixel(place: Point) -> Point:
    return (_HALF_WIDTH + place[0]) * _PIXELS_PER_MM, (_HALF_WIDTH - place[1]) * _PIXELS_PER_MM
