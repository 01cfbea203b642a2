"""The chart of averages over time, as a picture."""

from collections.abc import Sequence
from datetime import UTC, datetime
from io import BytesIO
from math import ceil, floor

from PIL import Image, ImageDraw, ImageFont

COLOURS = {"🔵": "#55acee", "🟠": "#f4900c", "🟢": "#78b159", "🟣": "#aa8ed6", "🔴": "#ee4b62"}
"""The lines' colours, by emoji. The key is in the message, since no font draws every name."""

MOST_POINTS = 24

Point = tuple[float, float]
"""How far through the legs, from 0 to 1, and the average there.

The axis counts legs rather than hours, or each evening would be a dot between empty weeks.
"""

_STEPS = 0.5, 1, 2, 5, 10, 20, 50
_WIDTH, _HEIGHT = 1200, 660
_LEFT, _TOP, _RIGHT, _BOTTOM = 110, 100, 1150, 570
_PAPER, _RULE, _INK = "#232428", "#43454d", "#dbdee1"


def draw(measure: str, lines: Sequence[Sequence[Point]], first: float, last: float) -> bytes:
    """Return a PNG of the lines, whose visits were thrown from time `first` to `last`."""
    averages = [average for line in lines for _, average in line]
    step = next(step for step in _STEPS if max(averages) - min(averages) <= 4 * step)
    low = floor(min(averages) / step)
    high = max(ceil(max(averages) / step), low + 1)

    def place(across: float, average: float) -> tuple[float, float]:
        up = (average / step - low) / (high - low)
        return _LEFT + 20 + across * (_RIGHT - _LEFT - 40), _BOTTOM - up * (_BOTTOM - _TOP)

    image = Image.new("RGB", (_WIDTH, _HEIGHT), _PAPER)
    canvas, font = ImageDraw.Draw(image), ImageFont.load_default(40)
    canvas.text((_LEFT, 24), f"{measure}, leg by leg", _INK, font)
    for average in (rule * step for rule in range(low, high + 1)):
        _, y = place(0, average)
        canvas.line([(_LEFT, y), (_RIGHT, y)], _RULE, 2)
        canvas.text((_LEFT - 16, y), f"{average:g}", _INK, font, "rm")
    pattern = "%H:%M UTC" if last - first < 86_400 else "%d %b %Y"
    for x, time, anchor in ((_LEFT, first, "la"), (_RIGHT, last, "ra")):
        label = datetime.fromtimestamp(time, UTC).strftime(pattern)
        canvas.text((x, _BOTTOM + 24), label, _INK, font, anchor)
    for line, colour in zip(lines, COLOURS.values(), strict=False):
        points = [place(*point) for point in line]
        if points:  # a player may have won without throwing
            canvas.line(points, colour, 7, joint="curve")
        for point in points:
            canvas.circle(point, 11, colour)
    png = BytesIO()
    image.reduce(2).save(png, "PNG")  # drawn double size, since Pillow does not smooth lines
    return png.getvalue()
