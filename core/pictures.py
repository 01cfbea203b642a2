"""What the games' pictures share: colours, saving, and a line chart that reads on a phone.

Pillow does not smooth edges, so a picture is drawn at twice its size and reduced by `png`.
"""

from collections.abc import Mapping, Sequence
from io import BytesIO
from math import ceil, floor

from PIL import Image, ImageDraw, ImageFont

PAPER, GRID, INK, FADED = "#232428", "#43454d", "#f2f3f5", "#949ba4"
COLOURS = {
    "🔵": "#55acee",
    "🟠": "#f4900c",
    "🟢": "#78b159",
    "🟣": "#aa8ed6",
    "🔴": "#ee4b62",
    "🟡": "#fdcb58",
    "⚪": "#e6e7e8",
    "🟤": "#c1694f",
}
"""Players' colours, by emoji. The key goes in the message, since no font draws every name."""

Point = tuple[float, float]

_LEFT, _TOP, _RIGHT, _BOTTOM = 140, 110, 1150, 570
_STEPS = [digit * 10**power for power in range(9) for digit in (1, 2, 5)]


class LineChart:
    """A chart whose x runs from 0 to `end`, and whose y spans the ticks that are labelled."""

    def __init__(
        self,
        title: str,
        x_labels: Mapping[float, str],
        y_labels: Mapping[float, str],
        end: float = 1,
    ) -> None:
        self._end, self._low, self._high = end, min(y_labels), max(y_labels)
        self.image = Image.new("RGB", (1200, 660), PAPER)
        self._canvas = canvas = ImageDraw.Draw(self.image)
        canvas.font = ImageFont.load_default(44)
        canvas.text((30, 70), title, INK, anchor="ls")
        for y, label in y_labels.items():
            self.line([(0, y), (end, y)], GRID, 2)
            canvas.text((_LEFT - 24, self._pixel((0, y))[1]), label, FADED, anchor="rm")
        for x, label in x_labels.items():
            across, half = self._pixel((x, 0))[0], canvas.textlength(label) / 2
            inside = min(max(across, half + 30), self.image.width - half - 30)
            canvas.text((inside, _BOTTOM + 24), label, FADED, anchor="ma")

    def line(self, points: Sequence[Point], colour: str, width: int = 7) -> None:
        self._canvas.line(list(map(self._pixel, points)), colour, width, joint="curve")

    def dot(self, point: Point, colour: str, radius: int = 11) -> None:
        self._canvas.circle(self._pixel(point), radius, colour)

    def ring(self, point: Point) -> None:
        self._canvas.circle(self._pixel(point), 22, None, INK, 5)

    def key(self, colours: Mapping[str, str]) -> None:
        """Write each label in its colour, from the top right corner leftwards."""
        right = float(_RIGHT)
        for label, colour in colours.items():
            self._canvas.text((right, 70), label, colour, anchor="rs")
            right -= self._canvas.textlength(f"{label}   ")

    def _pixel(self, point: Point) -> Point:
        across, up = point[0] / self._end, (point[1] - self._low) / (self._high - self._low)
        return _LEFT + across * (_RIGHT - _LEFT), _BOTTOM - up * (_BOTTOM - _TOP)


def ticks(low: float, high: float) -> dict[float, str]:
    """Return labels for two to seven round numbers that reach from `low` to `high`."""
    step = next(step for step in _STEPS if high - low <= 5 * step)
    first = floor(low / step)
    return {n * step: str(n * step) for n in range(first, max(ceil(high / step), first + 1) + 1)}


def png(image: Image.Image) -> bytes:
    file = BytesIO()
    image.reduce(2).save(file, "PNG", compress_level=3)
    return file.getvalue()
