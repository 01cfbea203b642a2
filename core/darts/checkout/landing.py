"""Where darts land: a round Gaussian about the aim, integrated over each bed."""

import math

import numpy as np
from numpy.typing import NDArray

from core.darts.board import BEDS, MISS
from core.darts.checkout.geometry import NUMBERS, RADII, SECTOR, bed_in, target

Floats = NDArray[np.float64]

LANDINGS = (*BEDS, MISS)
INDEX = {bed: index for index, bed in enumerate(LANDINGS)}
"""A bed's place along any axis of aims (BEDS) or of landings (LANDINGS)."""

# Enough quadrature points for the tightest spread across the widest ring.
_NODES, _WEIGHTS = np.polynomial.legendre.leggauss(32)
_CELL_BEDS = np.array(
    [[INDEX[bed_in(ring, sector)] for sector in range(len(NUMBERS))] for ring in range(len(RADII))]
)


def landing_chances(spread: float) -> Floats:
    """The chance of each [aim, landing], for a standard deviation of `spread` mm on each axis."""
    targets = [target(bed) for bed in BEDS]
    # Every sector has the same shape, so one integral serves all the aims at a radius.
    cells = {radius: _cell_chances(radius, spread) for radius in {radius for radius, _ in targets}}
    chances = np.zeros((len(BEDS), len(LANDINGS)))
    for row, (radius, sector) in zip(chances, targets, strict=True):
        np.add.at(row, _CELL_BEDS, np.roll(cells[radius], sector, axis=1))
        row[INDEX[MISS]] = max(1 - row.sum(), 0)
    return chances


def _cell_chances(aim: float, spread: float) -> Floats:
    """The chance of each [ring, sector] when aiming `aim` mm above the centre."""
    edges = np.array((0, *RADII))
    half_widths = np.diff(edges)[:, None] / 2
    # The axes are ring, sector, node along the radius and node along the arc.
    radii = (edges[:-1, None] + half_widths * (1 + _NODES))[:, None, :, None]
    angles = SECTOR * (np.arange(len(NUMBERS))[:, None] + _NODES / 2)[None, :, None, :]
    squared_distances = radii**2 + aim**2 - 2 * radii * aim * np.cos(angles)
    density = np.exp(-squared_distances / (2 * spread**2)) / (math.tau * spread**2)
    sums: Floats = (density * radii * np.outer(_WEIGHTS, _WEIGHTS)).sum(axis=(2, 3))
    return sums * half_widths * (SECTOR / 2)
