"""The board's geometry, in millimetres from the centre, with y pointing up."""

import math
from bisect import bisect

from core.darts.board import BULL, MISS, OUTER_BULL, Bed

NUMBERS = (20, 1, 18, 4, 13, 6, 10, 15, 2, 17, 3, 19, 7, 16, 8, 11, 14, 9, 12, 5)
"""Clockwise from the top."""
SECTOR = math.tau / len(NUMBERS)
RADII = (6.35, 15.9, 99.0, 107.0, 162.0, 170.0)
"""The outer edge of each ring: bull, 25, inner single, treble, outer single, double."""

_MULTIPLIER_OF_RING = {2: 1, 3: 3, 4: 1, 5: 2}
# Of a number's two singles, players aim at the outer one, which is larger.
_AIMED_RING = {1: 4, 2: 5, 3: 3}


def bed_in(ring: int, sector: int) -> Bed:
    """The bed at an index into RADII and an index into NUMBERS."""
    if ring in _MULTIPLIER_OF_RING:
        return Bed(NUMBERS[sector % len(NUMBERS)], _MULTIPLIER_OF_RING[ring])
    return {0: BULL, 1: OUTER_BULL}.get(ring, MISS)


def bed_at(x: float, y: float) -> Bed:
    return bed_in(bisect(RADII, math.hypot(x, y)), round(math.atan2(x, y) / SECTOR))


def target(bed: Bed) -> tuple[float, int]:
    """The radius and sector to aim at: the middle of the bed, or for 25 the centre."""
    if bed in (BULL, OUTER_BULL):
        return 0.0, 0
    ring = _AIMED_RING[bed.multiplier]
    return (RADII[ring - 1] + RADII[ring]) / 2, NUMBERS.index(bed.number)


def point(radius: float, sector: float) -> tuple[float, float]:
    """The x and y of a point on the middle line of a sector."""
    return radius * math.sin(sector * SECTOR), radius * math.cos(sector * SECTOR)
