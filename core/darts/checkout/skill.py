"""From the averages that players know to the spread that the model needs."""

from functools import cache

import numpy as np

from core.darts.board import Bed
from core.darts.checkout.landing import INDEX, LANDINGS, landing_chances
from core.darts.checkout.question import MAX_AVERAGE, MIN_AVERAGE
from core.darts.checkout.routes import DARTS_PER_VISIT

PROFESSIONAL_SPREAD = 8.0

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

# Between entries, the logarithms lie on a nearly straight line.
_LOG_SPREADS = np.log(list(MATCH_AVERAGES))
_LOG_AVERAGES = np.log(list(MATCH_AVERAGES.values()))


def spread_for(average: float | None) -> float:
    """The spread in mm of the player with this match average, or of a professional."""
    if average is None:
        return PROFESSIONAL_SPREAD
    return float(np.exp(np.interp(np.log(average), _LOG_AVERAGES, _LOG_SPREADS)))


def average_for_scoring(scoring_average: float) -> float:
    """The match average, within the model's range, of a player who scores this aiming at T20."""
    scoring = [_scoring_at(spread) for spread in MATCH_AVERAGES]
    average = float(np.interp(scoring_average, scoring, list(MATCH_AVERAGES.values())))
    return min(max(average, MIN_AVERAGE), MAX_AVERAGE)


@cache
def _scoring_at(spread: float) -> float:
    """The mean score of three darts aimed at T20."""
    chances = landing_chances(spread)[INDEX[Bed(20, 3)]]
    return DARTS_PER_VISIT * float(chances @ [bed.value for bed in LANDINGS])
