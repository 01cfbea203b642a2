"""The knockout's bracket, as a picture that reads on a phone."""

import unicodedata
from collections.abc import Mapping
from io import BytesIO

from PIL import Image, ImageDraw, ImageFont

from core.darts.night.knockout import Bracket, Slot, Tie
from core.darts.night.schedule import Entrant

_WIDTH, _ROW, _MARGIN, _GAP = 1400, 80, 24, 36
_PAPER, _BOX, _RULE = "#232428", "#35373c", "#6d6f78"
_INK, _FADED, _WON, _PLAYING = "#f2f3f5", "#949ba4", "#248046", "#5865f2"
_LETTERS = str.maketrans(
    dict(zip("øØłŁđĐðÐı", "oOlLdDdDi", strict=True))
    | {"æ": "ae", "Æ": "Ae", "œ": "oe", "ß": "ss", "þ": "th", "Þ": "Th"}
)


def labels(names: Mapping[Entrant, str]) -> dict[Entrant, str]:
    """Spell names in ASCII, which is all the font has. One that cannot be gets a number."""
    spelt = {side: _ascii(name) for side, name in names.items()}
    usable = [label for label in spelt.values() if any(map(str.isalnum, label))]
    return {
        side: label if usable.count(label) == 1 else f"#{number} {label}".strip()
        for number, (side, label) in enumerate(spelt.items(), 1)
    }


def draw(rounds: Bracket, labels: Mapping[Entrant, str], *, with_legs: bool) -> bytes:
    """Draw a PNG with a column for each round. Winners are green, and matches in play are blue.

    Someone with a bye is first seen in the second round.
    """
    height = len(rounds[0]) * (2 * _ROW + _MARGIN) + _MARGIN
    width = (_WIDTH - 2 * _MARGIN + _GAP) // len(rounds) - _GAP
    image = Image.new("RGB", (_WIDTH, height), _PAPER)
    canvas = ImageDraw.Draw(image)
    for column, ties in enumerate(rounds):
        left, pitch = _MARGIN + column * (width + _GAP), (height - _MARGIN) / len(ties)
        for row, tie in enumerate(ties):
            if column == 0 and len(ties) > 1 and len(tie.sides) < 2:
                continue
            middle = _MARGIN / 2 + (row + 0.5) * pitch
            if len(ties) > 1:
                bend, onward = left + width + _GAP / 2, middle + pitch / (-2 if row % 2 else 2)
                path = [(left, middle), (bend, middle), (bend, onward), (bend + _GAP, onward)]
                canvas.line(path, _RULE, 4)
            for slot, top in zip(tie.slots, (middle - _ROW, middle), strict=True):
                box = left, top + 2, left + width, top + _ROW - 2
                _draw_slot(canvas, tie, slot, labels, box, with_legs)
    png = BytesIO()
    image.reduce(2).save(png, "PNG")  # drawn double size, since Pillow does not smooth lines
    return png.getvalue()


def _draw_slot(
    canvas: ImageDraw.ImageDraw,
    tie: Tie,
    slot: Slot,
    labels: Mapping[Entrant, str],
    box: tuple[float, float, float, float],
    with_legs: bool,
) -> None:
    left, top, right, _ = box
    fixture, side = tie.fixture, slot.side
    decided = len(tie.sides) == 2 and tie.through.settled
    won = decided and tie.through.side == side
    canvas.rounded_rectangle(
        box, 12, _WON if won else _PLAYING if fixture and fixture.running else _BOX
    )
    font, y = ImageFont.load_default(56), top + _ROW / 2 - 2
    if side is None:
        canvas.text((left + 14, y), "bye" if slot.bye else "", _FADED, font, "lm")
        return
    ink = _FADED if decided and not won else _INK
    result = fixture.result if fixture and with_legs else None
    legs = str(result.legs[result.sides.index(side)]) if result else ""
    canvas.text((right - 14, y), legs, ink, font, "rm")
    label = labels[side]
    while font.getlength(f"{label} {legs}".rstrip()) > right - left - 28:
        label = label.rstrip("…")[:-1].rstrip() + "…"
    canvas.text((left + 14, y), label, ink, font, "lm")


def _ascii(name: str) -> str:
    plain = unicodedata.normalize("NFKD", name.translate(_LETTERS))
    return " ".join(plain.encode("ascii", "ignore").decode().split())
