"""Where a player's darts land: a round Gaussian about the aim, wider for a lower average."""

import math
import random
import statistics
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from core.darts.board import BEDS, MISS, NUMBERS, RADII, SECTOR, Bed, bed_at, bed_in, point, target
from core.darts.players import MAX_AVERAGE, MIN_AVERAGE

Floats = NDArray[np.float64]

LANDINGS = (*BEDS, MISS)
INDEX = {bed: index for index, bed in enumerate(LANDINGS)}
"""A bed's place along any axis of aims (BEDS) or of landings (LANDINGS)."""
VALUES = np.array([bed.value for bed in LANDINGS])

# Enough quadrature points for the tightest spread across the widest ring.
_NODES, _WEIGHTS = np.polynomial.legendre.leggauss(32)
_CELL_BEDS = np.array(
    [[INDEX[bed_in(ring, sector)] for sector in range(len(NUMBERS))] for ring in range(len(RADII))]
)

PROFESSIONAL_SPREAD = 8.0
PUB_AVERAGE = 45

MATCH_AVERAGES = {
    50: 14.72,
    45: 16.99,
    40: 19.78,
    35: 23.17,
    30: 27.21,
    25: 32.71,
    20: 40.63,
    15: 53.61,
    12: 65.79,
    10: 76.22,
    8: 88.92,
    6: 104.50,
    4.5: 121.31,
}
"""By spread in mm, the average of best play at 501, double out.

Each entry costs a solved strategy, so they are stored. test_skill.py works them out again.
"""
SCORING_AVERAGES = (33.4, 34.9, 36.5, 38.4, 40.9, 44.8, 51.8, 64.9, 77.5, 88.5, 102.0, 118.7, 135.1)
"""For the same spreads, the mean score of three darts aimed at T20."""

# Between entries, the logarithms lie on a nearly straight line.
_LOG_SPREADS = np.log(list(MATCH_AVERAGES))
_LOG_AVERAGES = np.log(list(MATCH_AVERAGES.values()))


def guess_among(known: Sequence[float]) -> int:
    """Return the average to assume for a newcomer who plays people of the `known` averages."""
    return round(statistics.fmean(known)) if known else PUB_AVERAGE


def throw_at(aim: Bed, average: float | None, rng: random.Random) -> Bed:
    """Throw one dart as a player of this average, and return where it lands."""
    (x, y), spread = point(*target(aim)), spread_for(average)
    return bed_at(rng.gauss(x, spread), rng.gauss(y, spread))


def bull_off_chances(averages: Sequence[float | None]) -> Floats:
    """Return each player's chance of throwing one dart nearest to the centre."""
    # A dart's squared distance from the centre is exponential, with a rate in this proportion.
    rates = np.array([spread_for(average) ** -2 for average in averages])
    chances: Floats = rates / rates.sum()
    return chances


def landings(aim: Bed, average: float | None) -> dict[Bed, float]:
    """Return the chance of each landing, for one dart."""
    return dict(zip(LANDINGS, landing_chances(spread_for(average))[INDEX[aim]], strict=True))


def spread_for(average: float | None) -> float:
    """Return the spread in mm of the player with this match average, or of a professional."""
    if average is None:
        return PROFESSIONAL_SPREAD
    return float(np.exp(np.interp(np.log(average), _LOG_AVERAGES, _LOG_SPREADS)))


def average_for_scoring(scoring_average: float) -> float:
    """Return the match average of a player who scores this with three darts aimed at T20."""
    average = float(np.interp(scoring_average, SCORING_AVERAGES, list(MATCH_AVERAGES.values())))
    return min(max(average, MIN_AVERAGE), MAX_AVERAGE)


@lru_cache(maxsize=32)
def landing_chances(spread: float) -> Floats:
    """Return the chance of each [aim, landing]. `spread` is the standard deviation in mm."""
    targets = [target(bed) for bed in BEDS]
    # Every sector has the same shape, so one integral serves all the aims at a radius.
    cells = {radius: _cell_chances(radius, spread) for radius in {radius for radius, _ in targets}}
    chances = np.zeros((len(BEDS), len(LANDINGS)))
    for row, (radius, sector) in zip(chances, targets, strict=True):
        np.add.at(row, _CELL_BEDS, np.roll(cells[radius], sector, axis=1))
        row[INDEX[MISS]] = max(1 - row.sum(), 0)
    return chances


def _cell_chances(aim: float, spread: float) -> Floats:
    """Return the chance of each [ring, sector] when aiming `aim` mm above the centre."""
    edges = np.array((0, *RADII))
    half_widths = np.diff(edges)[:, None] / 2
    # The axes are ring, sector, node along the radius and node along the arc.
    radii = (edges[:-1, None] + half_widths * (1 + _NODES))[:, None, :, None]
    angles = SECTOR * (np.arange(len(NUMBERS))[:, None] + _NODES / 2)[None, :, None, :]
    squared_distances = radii**2 + aim**2 - 2 * radii * aim * np.cos(angles)
    density = np.exp(-squared_distances / (2 * spread**2)) / (math.tau * spread**2)
    sums: Floats = (density * radii * np.outer(_WEIGHTS, _WEIGHTS)).sum(axis=(2, 3))
    return sums * half_widths * (SECTOR / 2)
