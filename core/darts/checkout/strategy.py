"""Best play for one standard of player, solved once and kept."""

from dataclasses import dataclass

from core.darts.board import Rule
from core.darts.checkout.landing import Floats, landing_chances
from core.darts.checkout.question import check_average
from core.darts.checkout.skill import spread_for
from core.darts.checkout.solver import expected_visits


@dataclass(frozen=True, slots=True, eq=False)
class Strategy:
    """All that is needed to plan any visit. An `average` of None stands for a professional."""

    average: int | None
    out: Rule
    landing: Floats
    visits: Floats


# Whole averages and three outs make 321 keys of 39 kB each, so nothing need be evicted, and what
# `is_cached` reports stays true. Each use is one dict operation, which is safe among threads.
_cache: dict[tuple[int | None, Rule], Strategy] = {}


def solve_strategy(average: float | None, out: Rule) -> Strategy:
    """Solve for the nearest whole average, without touching the cache."""
    level = _rounded(average)
    landing = landing_chances(spread_for(level))
    return Strategy(level, out, landing, expected_visits(landing, out))


def is_cached(average: float | None, out: Rule) -> bool:
    return (_rounded(average), out) in _cache


def remember(strategy: Strategy) -> None:
    """Keep a strategy, such as one that another process solved."""
    _cache.setdefault((strategy.average, strategy.out), strategy)


def strategy_for(average: float | None, out: Rule) -> Strategy:
    """The cached strategy, solved now if need be."""
    if not is_cached(average, out):
        remember(solve_strategy(average, out))
    return _cache[_rounded(average), out]


def _rounded(average: float | None) -> int | None:
    if average is None:
        return None
    check_average(average)
    return round(average)
