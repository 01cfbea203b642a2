"""A bracket, as a picture that reads on a phone."""

from collections.abc import Mapping, Sequence
from io import BytesIO

from font_source_sans_pro import SourceSansProSemibold
from PIL import Image, ImageDraw, ImageFont

from core.darts.competitions.bracket import Bracket, Slot, Tie, TieMatch
from core.darts.results import SideIds

_WIDTH, _ROW, _MARGIN, _GAP, _PADDING = 1400, 80, 24, 36, 14
_PAPER, _BOX, _RULE = "#232428", "#35373c", "#6d6f78"
_INK, _FADED, _WON, _PLAYING = "#f2f3f5", "#949ba4", "#248046", "#5865f2"


def labels(
    names: Mapping[SideIds, Sequence[str]], columns: int
) -> tuple[dict[SideIds, str], dict[SideIds, int]]:
    """Return a label for each side that fits a box, and the numbers of those that need a key.

    The font has Latin, Greek and Cyrillic letters. A side gets a number if one of its names has
    none of those, or if its label would be the same as another's.
    """
    font = _font()
    room = _box_width(columns) - 2 * _PADDING - font.getlength(" 0")
    blank = bytes(font.getmask("\uffff"))
    missing = {
        c for side in names.values() for c in "".join(side) if bytes(font.getmask(c)) == blank
    }
    spelt = {
        side: [" ".join("".join(c for c in name if c not in missing).split()) for name in own]
        for side, own in names.items()
    }
    fitted = {side: _fitted("", own, font, room) for side, own in spelt.items()}
    unclear = [
        side
        for side, label in fitted.items()
        if list(fitted.values()).count(label) > 1
        or not all(any(map(str.isalnum, name)) for name in spelt[side])
    ]
    numbers = {side: number for number, side in enumerate(unclear, 1)}
    numbered = {side: _fitted(f"[{n}] ", spelt[side], font, room) for side, n in numbers.items()}
    return fitted | numbered, numbers


def draw(rounds: Bracket[TieMatch], labels: Mapping[SideIds, str], *, with_legs: bool) -> bytes:
    """Draw a PNG with a column for each round. Winners are green, and matches in play are blue.

    A side with a bye is first seen in the second round.
    """
    height, width = len(rounds[0]) * (2 * _ROW + _MARGIN) + _MARGIN, _box_width(len(rounds))
    image = Image.new("RGB", (_WIDTH, height), _PAPER)
    canvas = ImageDraw.Draw(image)
    canvas.font = _font()
    for column, ties in enumerate(rounds):
        left, pitch = _MARGIN + column * (width + _GAP), (height - _MARGIN) / len(ties)
        for row, tie in enumerate(ties):
            if column == 0 and len(ties) > 1 and any(slot.bye for slot in tie.slots):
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
    tie: Tie[TieMatch],
    slot: Slot,
    labels: Mapping[SideIds, str],
    box: tuple[float, float, float, float],
    with_legs: bool,
) -> None:
    left, top, right, _ = box
    match, side, y = tie.match, slot.side, top + _ROW / 2 - 2
    decided = len(tie.sides) == 2 and tie.through.settled
    won = decided and tie.through.side == side
    colour = _WON if won else _PLAYING if match and match.running else _BOX
    canvas.rounded_rectangle(box, 12, colour)
    ink = _INK if side and (won or not decided) else _FADED
    label = labels[side] if side else "bye" if slot.bye else ""
    canvas.text((left + _PADDING, y), label, ink, anchor="lm")
    if with_legs and side and match and (result := match.result):
        legs = result.legs[result.sides.index(side)]
        canvas.text((right - _PADDING, y), str(legs), ink, anchor="rm")


def _fitted(prefix: str, names: Sequence[str], font: ImageFont.FreeTypeFont, room: float) -> str:
    for most in range(max(1, *map(len, names)), 0, -1):
        label = prefix + "+".join(_shortened(name, most) for name in names)
        if font.getlength(label) <= room:
            break
    return label.strip()


def _shortened(name: str, most: int) -> str:
    """Keep the initial of a last word, since that is how namesakes are told apart."""
    if len(name) <= most:
        return name
    first, _, last = name.rpartition(" ")
    if not first:
        return f"{name[:most]}…"
    return f"{first} {last[0]}" if len(first) <= most else f"{first[:most].rstrip()}…{last[0]}"


def _box_width(columns: int) -> int:
    return (_WIDTH - 2 * _MARGIN + _GAP) // columns - _GAP


def _font() -> ImageFont.FreeTypeFont:
    """Load the font afresh, since threads cannot share one."""
    return ImageFont.truetype(SourceSansProSemibold, 56)
