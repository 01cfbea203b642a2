"""Draws a string in rows, or a ring as a ring, above a legend."""

import io
import re
from collections import Counter
from dataclasses import dataclass
from functools import lru_cache, partial
from math import ceil, cos, pi, sin, sqrt
from textwrap import shorten

from font_source_sans_pro import SourceSansProSemibold
from PIL import Image, ImageDraw, ImageFont

from core.beads.answer import BeadAnswer
from core.beads.colours import described, is_emoji
from core.beads.palette import Swatch
from core.beads.render import noun
from core.text import plural

Point = tuple[float, float]

_WIDTH = 1080
_MARGIN = 40
_LARGEST_BEAD = 130
_CIRCLE_BEADS = 60  # more than this would be too small to read on one circle
_NUMBERS_WIDTH = 80
_KEY_ROW, _KEY_BEAD, _KEY_TEXT = 72, 58, 42
_SMOOTHING = 3  # Pillow does not smooth edges, so each bead is drawn larger and then reduced
_BACKGROUND, _THREAD, _INK = "#f1eee7", "#8a8377", "#1b1b1b"
_ALT_CHARACTERS = 500  # Discord takes 1,024 UTF-16 units, and an emoji is two

_font = lru_cache(maxsize=8)(partial(ImageFont.truetype, SourceSansProSemibold))


@dataclass(frozen=True, slots=True)
class Layout:
    height: int
    diameter: float
    centres: list[Point]
    threads: list[list[Point]]
    numbers: dict[int, Point]
    """Where to write the numbers of some beads."""


def draw(answer: BeadAnswer) -> bytes:
    """Return a PNG of the answer's arrangement."""
    beads, swatches = answer.arrangement or (), answer.question.swatches
    layout = lay_out(len(beads), answer.question.ring)
    used = sorted(Counter(beads).items())
    key = [(swatches[colour], f"{_printable(swatches[colour])} {n}".strip()) for colour, n in used]
    widest = max(_font(_KEY_TEXT).getlength(text) for _, text in key) + 2 * _KEY_BEAD
    columns = max(int((_WIDTH - _MARGIN) // widest), 1)
    height = layout.height + ceil(len(key) / columns) * _KEY_ROW + _MARGIN // 2

    image = Image.new("RGB", (_WIDTH, height), _BACKGROUND)
    canvas = ImageDraw.Draw(image)
    for thread in layout.threads:
        canvas.line(thread, _THREAD, width=max(round(layout.diameter / 12), 3), joint="curve")
    sprites = {colour: _bead(swatches[colour], round(layout.diameter)) for colour, _ in used}
    for colour, centre in zip(beads, layout.centres, strict=True):
        _paste(image, sprites[colour], centre)
    for number, centre in layout.numbers.items():
        canvas.text(centre, str(number), _INK, _font(round(min(layout.diameter, 36))), anchor="mm")
    for place, (swatch, text) in enumerate(key):
        row, column = divmod(place, columns)
        x, y = _MARGIN + column * widest, layout.height + (row + 0.5) * _KEY_ROW
        _paste(image, _bead(swatch, _KEY_BEAD), (x + _KEY_BEAD / 2, y))
        canvas.text((x + 1.25 * _KEY_BEAD, y), text, _INK, _font(_KEY_TEXT), anchor="lm")
    png = io.BytesIO()
    image.save(png, "PNG", compress_level=3)
    return png.getvalue()


def alt_text(answer: BeadAnswer) -> str:
    beads, swatches = answer.arrangement or (), answer.question.swatches
    opening = f"A {noun(answer.question)} of {plural(len(beads), 'bead')}"
    names = ", ".join(swatches[colour].name for colour in beads)
    shown = shorten(names, _ALT_CHARACTERS - 50, placeholder="").rstrip(",")
    return f"{opening}: {names}." if shown == names else f"{opening}, which begins {shown}."


def lay_out(beads: int, ring: bool) -> Layout:
    if not ring:
        return _rows(beads)
    return _circle(beads) if beads <= _CIRCLE_BEADS else _coil(beads)


def _rows(beads: int) -> Layout:
    """Lay a string out in rows read from the left, each with its first bead's number."""
    across = 10 * ceil(sqrt(beads / 112))
    pitch = (_WIDTH - 2 * _MARGIN - _NUMBERS_WIDTH) / across
    left = _MARGIN + _NUMBERS_WIDTH + pitch / 2
    centres = [
        (left + place % across * pitch, _MARGIN + (place // across + 0.5) * 1.15 * pitch)
        for place in range(beads)
    ]
    rows = {start + 1: centres[start : start + across] for start in range(0, beads, across)}
    tail = 0.7 * pitch
    threads = [[(r[0][0] - tail, r[0][1]), (r[-1][0] + tail, r[0][1])] for r in rows.values()]
    numbers = {first: (_MARGIN + 20.0, row[0][1]) for first, row in rows.items()}
    height = round(centres[-1][1] + pitch / 2 + _MARGIN)
    return Layout(height, 0.92 * pitch, centres, threads, numbers)


def _circle(beads: int) -> Layout:
    """Lay a ring out clockwise from the top."""
    gap = sin(pi / max(beads, 6))  # a bead's share of the circle's diameter
    radius = min((_WIDTH / 2 - _MARGIN) / (1 + gap), _LARGEST_BEAD / (2 * gap) + 30)
    bead = min(0.94 * 2 * radius * gap, _LARGEST_BEAD)
    middle = radius + bead / 2 + _MARGIN
    centres = [_polar(middle, radius, place / beads) for place in range(beads)]
    thread = [_polar(middle, radius, step / 120) for step in range(121)]
    inside = radius - bead / 2 - 32
    numbers = {n + 1: _polar(middle, inside, n / beads) for n in range(0, beads, 10)}
    return Layout(round(2 * middle), bead, centres, [thread], numbers)


def _coil(beads: int) -> Layout:
    """Lay a long ring out as a spiral, whose thread runs back out to the start."""
    middle, hole, spacing = _WIDTH / 2, 0.5, 1.35
    outer = middle - 2 * _MARGIN
    # The coil fills the band round the hole, with its turns `spacing` beads apart.
    turns = max(round(sqrt(beads * (1 - hole) / (pi * (1 + hole) * spacing))), 2)
    pitch = 2 * pi * outer * turns / (beads + pi * spacing * turns**2)
    step = spacing * pitch
    centres = []
    for place in range(beads):
        radius = sqrt(outer**2 - place * pitch * step / pi)
        centres.append(_polar(middle, radius, (outer - radius) / step))
    numbers = {1: (middle, middle - outer - pitch / 2 - 20)}
    return Layout(_WIDTH, 0.95 * pitch, centres, [[*centres, centres[0]]], numbers)


def _polar(middle: float, radius: float, turns: float) -> Point:
    return _WIDTH / 2 + radius * sin(2 * pi * turns), middle - radius * cos(2 * pi * turns)


def _bead(swatch: Swatch, diameter: int) -> Image.Image:
    size = diameter * _SMOOTHING
    sprite = Image.new("RGBA", (size, size))
    canvas = ImageDraw.Draw(sprite)
    box = (0, 0, size - 1, size - 1)
    canvas.ellipse(box, swatch.fill)
    if swatch.is_stand_in:
        for angle in range(0, 360, 45):
            canvas.arc(box, angle, angle + 20, _BACKGROUND, width=size // 6)
    canvas.ellipse(box, outline=_INK, width=max(size // 36, 2))
    red, green, blue = swatch.fill
    ink = _INK if 0.3 * red + 0.59 * green + 0.11 * blue > 135 else "white"
    canvas.text((size / 2, size / 2), swatch.mark, ink, _font(round(0.66 * size)), "mm")
    return sprite.reduce(_SMOOTHING)


def _paste(image: Image.Image, sprite: Image.Image, centre: Point) -> None:
    x, y = (round(middle - sprite.width / 2) for middle in centre)
    image.paste(sprite, (x, y), sprite)


def _printable(swatch: Swatch) -> str:
    """Return the name for the legend, in the letters that the font has: an emoji is described."""
    words = [described(word) if is_emoji(word) else word for word in swatch.name.split()]
    return "" if swatch.name == swatch.mark else re.sub("[^ -ӿ…]", "", " ".join(words))
