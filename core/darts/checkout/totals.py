"""What a player is likely to score in the coming visit."""

import numpy as np

from core.darts.checkout.habits import usual_aims
from core.darts.checkout.skill import Floats
from core.darts.checkout.strategy import Strategies, visit_ends
from core.darts.countdown import DARTS_PER_VISIT

PLAUSIBLE = 0.01


def likeliest_totals(
    remaining: int, average: float | None, strategies: Strategies, count: int
) -> tuple[int, ...]:
    """Likeliest first, for a player who aims as most do. A finish and 0 are left out."""
    chances = _by_total(remaining, average, strategies)[1:remaining]
    ranked = np.argsort(-chances, kind="stable")[:count]
    return tuple(int(index) + 1 for index in ranked if chances[index])


def finish_is_plausible(remaining: int, average: float | None, strategies: Strategies) -> bool:
    """Whether the player goes out in at least one such visit in a hundred."""
    return bool(_by_total(remaining, average, strategies)[remaining] >= PLAUSIBLE)


def _by_total(remaining: int, average: float | None, strategies: Strategies) -> Floats:
    strategy, aims = strategies[average], usual_aims(strategies[None])
    ends = visit_ends(strategy.landing, strategy.out, aims, remaining, DARTS_PER_VISIT, remaining)
    return ends[remaining::-1]
