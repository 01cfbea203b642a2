"""The chart of averages over time."""

from collections.abc import Sequence
from datetime import UTC, datetime

from core import pictures
from core.pictures import LineChart

COLOURS = dict(list(pictures.COLOURS.items())[:5])
"""More lines than these could not be told apart."""
MOST_POINTS = 24

Point = tuple[float, float]
"""How far through the legs, from 0 to 1, and the average there.

The axis counts legs rather than hours, or each evening would be a dot between empty weeks.
"""


def draw(measure: str, lines: Sequence[Sequence[Point]], first: float, last: float) -> bytes:
    """Return a PNG of the lines, whose visits were thrown from time `first` to `last`."""
    averages = [average for line in lines for _, average in line]
    pattern = "%H:%M UTC" if last - first < 86_400 else "%d %b %Y"
    start, end = (datetime.fromtimestamp(time, UTC).strftime(pattern) for time in (first, last))
    ticks = pictures.ticks(min(averages), max(averages))
    chart = LineChart(f"{measure}, leg by leg", {0: start, 1: end}, ticks)
    for line, colour in zip(lines, COLOURS.values(), strict=False):
        if line:  # a player may have won without throwing
            chart.line(line, colour)
        for point in line:
            chart.dot(point, colour)
    return pictures.png(chart.image)
