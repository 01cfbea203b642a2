"""How the chances of a match swung, and the visit that turned it."""

from collections.abc import Sequence
from dataclasses import dataclass
from io import BytesIO
from itertools import cycle

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from core.darts.checkout.chances import Position, match_chances
from core.darts.checkout.strategy import Strategies

_COLOURS = {
    "🔵": "#55acee",
    "🟠": "#f4900c",
    "🟢": "#78b159",
    "🟣": "#aa8ed6",
    "🔴": "#ee4b62",
    "🟡": "#fdcb58",
    "⚪": "#e6e7e8",
    "🟤": "#c1694f",
}
KEYS = tuple(_COLOURS)
"""Each side's emoji for the legend, which is message text because no font draws every name."""

_WIDTH, _HEIGHT = 1200, 600
_LEFT, _TOP, _RIGHT, _BOTTOM = 150, 110, 1160, 560
_PAPER, _RULE, _INK = "#232428", "#43454d", "#dbdee1"


@dataclass(frozen=True, slots=True)
class Swing:
    """`chances` has each side's chance of the match before each visit, and then the result.

    `turning` is the number, from 0, of the visit that made the winner the favourite for good.
    If they always were, it is the one that raised their chance the most.
    """

    chances: tuple[tuple[float, ...], ...]
    winner: int
    turning: int

    @property
    def before(self) -> float:
        return self.chances[self.turning][self.winner]

    @property
    def after(self) -> float:
        return self.chances[self.turning + 1][self.winner]


def swing_of(positions: Sequence[Position], winner: int, strategies: Strategies) -> Swing:
    """Return the swing of a match that was won, from the position before each visit."""
    result = tuple(float(side == winner) for side in range(len(positions[0].sides)))
    chances = (*(match_chances(position, strategies) for position in positions), result)
    gains = np.diff([point[winner] for point in chances])
    behind = [n for n, point in enumerate(chances) if point[winner] < max(point)]
    return Swing(chances, winner, behind[-1] if behind else int(gains.argmax()))


def draw(swing: Swing) -> bytes:
    """Return a PNG with a line for each side, and the turning visit picked out."""

    def place(visit: int, chance: float) -> tuple[float, float]:
        across = visit / (len(swing.chances) - 1)
        return _LEFT + across * (_RIGHT - _LEFT), _BOTTOM - chance * (_BOTTOM - _TOP)

    image = Image.new("RGB", (_WIDTH, _HEIGHT), _PAPER)
    canvas, font = ImageDraw.Draw(image), ImageFont.load_default(44)
    canvas.text((_LEFT, 24), "Chance of the match, visit by visit", _INK, font)
    canvas.rectangle([place(swing.turning, 1), place(swing.turning + 1, 0)], _RULE)
    for chance in (0, 0.5, 1):
        _, y = place(0, chance)
        canvas.line([(_LEFT, y), (_RIGHT, y)], _RULE, 2)
        canvas.text((_LEFT - 16, y), f"{chance:.0%}", _INK, font, "rm")
    colours = dict(zip(range(len(swing.chances[0])), cycle(_COLOURS.values())))
    # The winner's line goes on top.
    for side in sorted(colours, key=lambda side: side == swing.winner):
        points = [place(visit, point[side]) for visit, point in enumerate(swing.chances)]
        canvas.line(points, colours[side], 10 if side == swing.winner else 6, joint="curve")
    canvas.circle(place(swing.turning + 1, swing.after), 16, colours[swing.winner], _INK, 4)
    png = BytesIO()
    image.reduce(2).save(png, "PNG")  # drawn double size, since Pillow does not smooth lines
    return png.getvalue()
