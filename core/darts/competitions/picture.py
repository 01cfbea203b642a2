"""A bracket, as a picture that reads on a phone."""

from collections import Counter
from collections.abc import Mapping, Sequence

from PIL import Image, ImageDraw

from core.darts.competitions import lettering
from core.darts.competitions.bracket import Bracket, Slot, Tie, TieMatch
from core.darts.results import SideIds
from core.pictures import FADED, INK, PAPER, png

_WIDTH, _ROW, _MARGIN, _GAP, _PADDING = 1400, 80, 24, 36, 14
_BOX, _RULE, _WON, _PLAYING = "#35373c", "#6d6f78", "#248046", "#5865f2"


def labels(
    names: Mapping[SideIds, Sequence[str]], columns: int
) -> tuple[dict[SideIds, str], dict[SideIds, int]]:
    """Return a label for each side that fits a box, and numbers for those that would look alike."""
    room = _box_width(columns) - 2 * _PADDING - lettering.font().getlength(" 0")
    spelt = {side: [lettering.label(name) for name in own] for side, own in names.items()}
    fitted = {side: _fitted("", own, room) for side, own in spelt.items()}
    uses = Counter(fitted.values())
    numbers = {side: n for n, side in enumerate((s for s in fitted if uses[fitted[s]] > 1), 1)}
    return fitted | {s: _fitted(f"[{n}] ", spelt[s], room) for s, n in numbers.items()}, numbers


def draw(rounds: Bracket[TieMatch], labels: Mapping[SideIds, str], *, with_legs: bool) -> bytes:
    """Draw a PNG with a column for each round. Winners are green, and matches in play are blue.

    A side with a bye is first seen in the second round.
    """
    height, width = len(rounds[0]) * (2 * _ROW + _MARGIN) + _MARGIN, _box_width(len(rounds))
    image = Image.new("RGB", (_WIDTH, height), PAPER)
    canvas = ImageDraw.Draw(image)
    canvas.font = lettering.font()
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
    return png(image)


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
    ink = INK if side and (won or not decided) else FADED
    label = labels[side] if side else "bye" if slot.bye else ""
    lettering.write(canvas, (left + _PADDING, y), label, ink, "lm")
    if with_legs and side and match and (result := match.result):
        legs = result.legs[result.sides.index(side)]
        canvas.text((right - _PADDING, y), str(legs), ink, anchor="rm")


def _fitted(prefix: str, names: Sequence[str], room: float) -> str:
    font = lettering.font("".join(names))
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
