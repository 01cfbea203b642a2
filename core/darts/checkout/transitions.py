"""The rules of a leg as arrays.

A state is the score left, with 0 for a won leg, or BUST. An array "by state" has STATES entries.
"""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from core.darts.board import Rule, is_bust
from core.darts.checkout.landing import LANDINGS
from core.darts.checkout.question import MAX_SCORE
from core.darts.checkout.routes import DARTS_PER_VISIT, can_finish

BUST = MAX_SCORE + 1
STATES = BUST + 1
BEST_DART = 60


@cache
def next_states(out: Rule) -> NDArray[np.intp]:
    """The state after each [score, landing]."""
    values = np.array([bed.value for bed in LANDINGS])
    states: NDArray[np.intp] = np.arange(MAX_SCORE + 1)[:, None] - values
    for score in range(BEST_DART + 2):
        states[score, [is_bust(score, bed, out) for bed in LANDINGS]] = BUST
    return states


@cache
def fewest_darts(out: Rule) -> NDArray[np.intp]:
    """By state, the fewest darts that finish; one more than two visits' worth if they do not."""
    most = 2 * DARTS_PER_VISIT
    fewest = np.full(STATES, most + 1)
    for darts in range(most, 0, -1):
        fewest[[can_finish(state, darts, out) for state in range(STATES)]] = darts
    fewest[0] = 0
    return fewest


def reachable(score: int, thrown: int) -> slice:
    """The scores that may be left once `thrown` darts have been thrown at `score`."""
    return slice(max(score - BEST_DART * thrown, 1), score + 1)
