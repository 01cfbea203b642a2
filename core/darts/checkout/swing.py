"""How the chances of a match swung, and the visit that turned it."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from core.darts.checkout.chances import Position, match_chances
from core.darts.checkout.strategy import Strategies
from core.pictures import COLOURS, LineChart, png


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
    """Return a PNG with a line for each side, and a ring where the turning visit left them."""
    visits, sides = len(swing.chances) - 1, range(len(swing.chances[0]))
    x_labels = {0.0: "Start", visits: f"Visit {visits}"}
    chart = LineChart("Chance of the match", x_labels, {0: "0%", 0.5: "50%", 1: "100%"}, visits)
    for side in sorted(sides, key=lambda side: side == swing.winner):  # the winner's goes on top
        points = [(visit, chances[side]) for visit, chances in enumerate(swing.chances)]
        chart.line(points, list(COLOURS.values())[side], 10 if side == swing.winner else 6)
    chart.ring((swing.turning + 1, swing.after))
    return png(chart.image)
