"""What players usually aim at, worked out from how a professional plays under pressure."""

from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from core.darts.board import BEDS, BULL, OUTER_BULL, Bed, Rule
from core.darts.checkout.skill import INDEX, VALUES, Floats
from core.darts.checkout.strategy import (
    BEST_DART,
    BUST,
    STATES,
    Indices,
    Strategies,
    Strategy,
    expectations,
    next_states,
    visit_ends,
)
from core.darts.countdown import DARTS_PER_VISIT, MAX_SCORE, can_finish

OPPONENT_MISSES = 0.3
"""The chance that an opponent on a double misses it for a whole visit."""
FINISHING_BIASES = {BULL: 0.01, OUTER_BULL: 0.01, Bed(20, 3): -0.003}
"""Added to the chance of losing the leg, to settle near ties the way that players do."""
NO_COVER_COST = 0.005
"""Added too where the aim's single would leave no finish: on 129, players take T19 and not T20."""
STRAIGHT_BIASES = FINISHING_BIASES | {Bed(20, 3): -0.03}
"""Where a single ends the leg, most routes will do, and players stay on the 20."""
SCORING_BIASES = {BULL: 0.02, OUTER_BULL: 0.02, Bed(20, 3): -0.01}
"""Added to the expected visits, where there is no finish."""
BOGEY_COST = 0.03
"""In expected visits. Near ties between set-ups go to one that leaves a finish."""
PLAUSIBLE = 0.01
"""The least chance of a finish at which the scoreboard offers beds in place of totals."""

_SCORES = slice(1, MAX_SCORE + 1)
_LOWEST_TREBLE = 10
_SINGLE_OF_AIM = [INDEX[Bed(bed.number, 1)] for bed in BEDS]
# 25 and BULL are one aim. This names it after the one that leaves the shorter finish.
_TIE_BREAK = 1e-9


@lru_cache(maxsize=3)
def usual_aims(professional: Strategy) -> Indices:
    """Return the usual aim at each [darts in hand, score].

    With a finish on, it is the best against an opponent who waits on a double. Otherwise it is
    the one that needs the fewest visits.
    """
    landing, out, needs = professional.landing, professional.out, professional.needs
    losing = np.append(1 - (needs * OPPONENT_MISSES ** np.arange(needs.shape[1])).sum(axis=1), 0)
    visits = professional.visits.copy()
    aims = np.zeros((DARTS_PER_VISIT + 1, STATES), np.intp)
    finishing_biases = _by_aim(STRAIGHT_BIASES if out == "straight" else FINISHING_BIASES)
    # The table serves every visit's start, so a bust is taken to leave a middling finish.
    losing[BUST], visits[BUST] = losing[BEST_DART], visits[BEST_DART]
    for darts in range(1, DARTS_PER_VISIT + 1):
        under_pressure = expectations(landing, out, losing, _SCORES)
        unhurried = expectations(landing, out, visits, _SCORES)
        losing[_SCORES], visits[_SCORES] = under_pressure.min(axis=1), unhurried.min(axis=1)
        on = keeps_a_finish(darts, out)[_SCORES]
        uncovered = NO_COVER_COST * ~on[:, _SINGLE_OF_AIM]
        finishing = np.where(on, under_pressure + finishing_biases + uncovered, np.inf)
        scoring = unhurried + _by_aim(SCORING_BIASES)
        costs = np.where(on.any(axis=1, keepdims=True), finishing, scoring)
        aims[darts, _SCORES] = (costs + biases(darts, out)[_SCORES]).argmin(axis=1)
    return aims


def likeliest_totals(
    remaining: int, average: float | None, strategies: Strategies, count: int
) -> tuple[int, ...]:
    """Return the likeliest totals of a visit with the usual aims, other than 0 and a finish."""
    chances = _total_chances(remaining, average, strategies)[1:remaining]
    ranked = np.argsort(-chances, kind="stable")[:count]
    return tuple(int(index) + 1 for index in ranked if chances[index])


def finish_is_plausible(remaining: int, average: float | None, strategies: Strategies) -> bool:
    """Return whether the player has a real chance of finishing in this visit."""
    return bool(_total_chances(remaining, average, strategies)[remaining] >= PLAUSIBLE)


def _total_chances(remaining: int, average: float | None, strategies: Strategies) -> Floats:
    strategy, aims = strategies[average], usual_aims(strategies[None])
    return visit_ends(strategy.landing, strategy.out, aims, remaining, remaining)[remaining::-1]


@cache
def biases(darts: int, out: Rule) -> NDArray[np.float32]:
    """Return what to add to the cost of each [score, aim]: inf if no player would take it."""
    left = next_states(out)[:, : len(BEDS)]
    needed = _fewest_darts(out)[left]
    costs = BOGEY_COST * (needed >= darts + DARTS_PER_VISIT) + _TIE_BREAK * needed
    ruled_out = (left == BUST) | _is_ruled_out(darts, out)
    return np.where(ruled_out, np.inf, costs).astype(np.float32)


@cache
def keeps_a_finish(darts: int, out: Rule) -> NDArray[np.bool_]:
    """Return, by [score, aim], whether the other darts can finish once the aim is hit."""
    return _fewest_darts(out)[next_states(out)[:, : len(BEDS)]] < darts


def _is_ruled_out(darts: int, out: Rule) -> NDArray[np.bool_]:
    """Return, by [score, aim], whether it is an aim that no player would take."""
    scores = np.arange(MAX_SCORE + 1)[:, None]
    numbers, multipliers = np.transpose([(bed.number, bed.multiplier) for bed in BEDS])
    single, treble = (multipliers == 1) & (numbers <= 20), multipliers == 3
    centre, values = numbers == BULL.number, VALUES[: len(BEDS)]
    on = keeps_a_finish(darts, out)
    last = next_states(out)[:, : len(BEDS)] == 0
    # A finishing dart takes the single, if the rule allows one.
    allowed = last & (single | ~(last & single).any(axis=1, keepdims=True))
    # A set-up dart is a single while that will do, and otherwise may be a big treble or the centre.
    allowed |= ~last & single & (scores - values <= BEST_DART * darts)
    allowed |= ~last & (scores > BEST_DART) & ((treble & (numbers >= _LOWEST_TREBLE)) | centre)
    # With no finish in sight, darts go for points.
    far = scores - BEST_DART * darts > BEST_DART * DARTS_PER_VISIT
    allowed &= ~far | (treble & (numbers >= 19))
    # The only way to finish is always allowed.
    allowed |= on & ~(allowed & on).any(axis=1, keepdims=True)
    ruled_out: NDArray[np.bool_] = ~allowed
    return ruled_out


@cache
def _fewest_darts(out: Rule) -> Indices:
    """Return, by state, the fewest darts that finish, or 7 if two visits are not enough."""
    most = 2 * DARTS_PER_VISIT
    fewest = np.full(STATES, most + 1)
    for darts in range(most, 0, -1):
        fewest[[can_finish(state, darts, out) for state in range(STATES)]] = darts
    fewest[0] = 0
    return fewest


def _by_aim(by_bed: dict[Bed, float]) -> Floats:
    return np.array([by_bed.get(bed, 0.0) for bed in BEDS])
