"""What players usually throw, worked out by rule from how a professional plays under pressure."""

from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from core.darts.board import BEDS, BULL, OUTER_BULL, Bed, Rule
from core.darts.checkout.skill import VALUES, Floats
from core.darts.checkout.strategy import (
    BEST_DART,
    BUST,
    STATES,
    Indices,
    Strategy,
    expectations,
    next_states,
)
from core.darts.countdown import DARTS_PER_VISIT, MAX_SCORE, can_finish

REPRIEVE = 0.3
"""The chance that an opponent on a double misses it for a whole visit."""
FINISHING_HABITS = {BULL: 0.01, OUTER_BULL: 0.01, Bed(20, 3): -0.005}
"""In chance of losing the leg. These settle near ties the way that players do."""
STRAIGHT_HABITS = FINISHING_HABITS | {Bed(20, 3): -0.03}
"""Where a single ends the leg, most routes will do, and players stay on the 20."""
SCORING_HABITS = {BULL: 0.02, OUTER_BULL: 0.02, Bed(20, 3): -0.01}
"""Where no finish is on, in expected visits."""
BOGEY_COST = 0.03
"""In expected visits. Near ties between set-ups go to one that leaves a finish."""

_SCORES = slice(1, MAX_SCORE + 1)
_LOWEST_TREBLE = 10
# 25 and BULL are one aim. This names it after the one that leaves the shorter finish.
_TIE_BREAK = 1e-9


@lru_cache(maxsize=3)
def usual_aims(professional: Strategy) -> Indices:
    """The aim at each [darts in hand, score].

    With a finish on, it is the best against an opponent who waits on a double. Otherwise it is
    the one that needs the fewest visits.
    """
    landing, out, needs = professional.landing, professional.out, professional.needs
    losing = np.append(1 - (needs * REPRIEVE ** np.arange(needs.shape[1])).sum(axis=1), 0)
    visits = professional.visits.copy()
    aims = np.zeros((DARTS_PER_VISIT + 1, STATES), np.intp)
    habits = _by_aim(STRAIGHT_HABITS if out == "straight" else FINISHING_HABITS)
    # The table serves every visit's start, so a bust is taken to leave a middling finish.
    losing[BUST], visits[BUST] = losing[BEST_DART], visits[BEST_DART]
    for darts in range(1, DARTS_PER_VISIT + 1):
        pressed = expectations(landing, out, losing, _SCORES)
        patient = expectations(landing, out, visits, _SCORES)
        losing[_SCORES], visits[_SCORES] = pressed.min(axis=1), patient.min(axis=1)
        on = keeps_a_finish(darts, out)[_SCORES]
        finishing = np.where(on, pressed + habits, np.inf)
        scoring = patient + _by_aim(SCORING_HABITS)
        costs = np.where(on.any(axis=1, keepdims=True), finishing, scoring)
        aims[darts, _SCORES] = (costs + biases(darts, out)[_SCORES]).argmin(axis=1)
    return aims


@cache
def biases(darts: int, out: Rule) -> NDArray[np.float32]:
    """By [score, aim], what is added to an aim's cost: inf for one that no player would take."""
    left = next_states(out)[:, : len(BEDS)]
    needed = _fewest_darts(out)[left]
    costs = BOGEY_COST * (needed >= darts + DARTS_PER_VISIT) + _TIE_BREAK * needed
    ruled_out = (left == BUST) | _is_strange(darts, out)
    return np.where(ruled_out, np.inf, costs).astype(np.float32)


@cache
def keeps_a_finish(darts: int, out: Rule) -> NDArray[np.bool_]:
    """By [score, aim], whether the other darts in hand can finish once the aim is hit."""
    return _fewest_darts(out)[next_states(out)[:, : len(BEDS)]] < darts


def _is_strange(darts: int, out: Rule) -> NDArray[np.bool_]:
    """By [score, aim], the aims that only a computer would think of."""
    scores = np.arange(MAX_SCORE + 1)[:, None]
    numbers, multipliers = np.transpose([(bed.number, bed.multiplier) for bed in BEDS])
    single, treble = (multipliers == 1) & (numbers <= 20), multipliers == 3
    centre, values = numbers == BULL.number, VALUES[: len(BEDS)]
    on = keeps_a_finish(darts, out)
    last = next_states(out)[:, : len(BEDS)] == 0
    # A finishing dart takes the single, if the rule allows one.
    known = last & (single | ~(last & single).any(axis=1, keepdims=True))
    # A set-up dart is a single while that will do, and otherwise may be a big treble or the centre.
    known |= ~last & single & (scores - values <= BEST_DART * darts)
    known |= ~last & (scores > BEST_DART) & ((treble & (numbers >= _LOWEST_TREBLE)) | centre)
    # With no finish in sight, darts go for points.
    far = scores - BEST_DART * darts > BEST_DART * DARTS_PER_VISIT
    known &= ~far | (treble & (numbers >= 19))
    # The only way out is never strange.
    known |= on & ~(known & on).any(axis=1, keepdims=True)
    strange: NDArray[np.bool_] = ~known
    return strange


@cache
def _fewest_darts(out: Rule) -> Indices:
    """By state, the fewest darts that finish; one more than two visits' worth if they do not."""
    most = 2 * DARTS_PER_VISIT
    fewest = np.full(STATES, most + 1)
    for darts in range(most, 0, -1):
        fewest[[can_finish(state, darts, out) for state in range(STATES)]] = darts
    fewest[0] = 0
    return fewest


def _by_aim(habits: dict[Bed, float]) -> Floats:
    return np.array([habits.get(bed, 0.0) for bed in BEDS])
