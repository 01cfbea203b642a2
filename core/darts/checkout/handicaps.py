"""Starts that make a leg even between players of different levels."""

from bisect import bisect
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, partial

from core.darts.board import MIN_START, Rule
from core.darts.checkout.chances import by_first_throw, visits_needed
from core.darts.checkout.question import Question
from core.darts.checkout.skill import Floats
from core.darts.checkout.strategy import Strategies, Strategy
from core.darts.countdown import MAX_SCORE
from core.errors import InputError

EVEN_WITHIN = 0.02

_STARTS = range(MIN_START, MAX_SCORE + 1)
_MOST_PASSES = 12
# 160 is easier than 159, so the starts near the result of a bisection are tried too.
_NEARBY = 4


@dataclass(frozen=True, slots=True)
class FairStarts:
    """Each side's start, and its chance of a leg when the sides take the first throw in turn."""

    starts: tuple[int, ...]
    chances: tuple[float, ...]

    @property
    def even(self) -> bool:
        return all(abs(chance - 1 / len(self.chances)) <= EVEN_WITHIN for chance in self.chances)


def fair_starts(
    averages: Iterable[float], *, points: int = 501, out: Rule = "double"
) -> tuple[int, ...]:
    """Return a start for each average. The strongest has `points`, unless that is too few."""
    averages = tuple(averages)
    if not averages or None in averages:
        raise InputError("Give an average for each side.", "35, 60")
    Question(points, out=out)  # refuses what is no score, or no rule
    return fair(averages, Strategies.solve(averages, out), points).starts


def fair(
    averages: Sequence[float],
    strategies: Strategies,
    points: int = 501,
    in_: Rule = "straight",
    rounds: int | None = None,
) -> FairStarts:
    """Return the most even starts. After `rounds`, a bull-off decides the leg."""
    search = _StartSearch(averages, strategies, in_, rounds)
    strongest, weakest = strategies[max(averages)], strategies[min(averages)]
    search.balance(strongest, max(points, MIN_START))
    at_points = search.result()
    if search.starts[weakest] <= MIN_START + _NEARBY and search.shortfall(weakest) > 0.005:
        search.balance(weakest, MIN_START)
    # Under a round limit, the closest starts may be ones that the stronger side can never finish.
    return at_points if rounds and not search.result().even else search.result()


class _StartSearch:
    """A search for even starts. Sides of the same level share a start."""

    def __init__(
        self, averages: Sequence[float], strategies: Strategies, in_: Rule, rounds: int | None
    ) -> None:
        self.sides = [strategies[average] for average in averages]
        self.starts = dict.fromkeys(self.sides, MIN_START)
        self._averages, self._limits = averages, [rounds] * len(averages)
        self._needs = cache(partial(visits_needed, must_open=in_))

    def balance(self, fixed: Strategy, start: int) -> None:
        """Hold one level at `start`, and move each other in turn until none needs to move."""
        for level in self.starts:
            alike = abs(level.visits[_STARTS] - fixed.visits[start]).argmin()
            self.starts[level] = start if level is fixed else _STARTS[alike]
        for _ in range(_MOST_PASSES):
            before = dict(self.starts)
            for level in self.starts:
                if level is not fixed:
                    self._fit(level)
            if self.starts == before:
                return

    def result(self) -> FairStarts:
        starts = tuple(self.starts[side] for side in self.sides)
        return FairStarts(starts, tuple(self.chances().tolist()))

    def chances(self) -> Floats:
        needs = [self._needs(side, self.starts[side]) for side in self.sides]
        chances: Floats = by_first_throw(needs, self._limits, self._averages).mean(axis=0)
        return chances

    def shortfall(self, level: Strategy) -> float:
        """Return how far the sides of this level are below an even share."""
        own = [side is level for side in self.sides]
        return float(1 / len(self.sides) - self.chances()[own].mean())

    def _fit(self, level: Strategy) -> None:
        def shortfall_from(start: int) -> float:
            self.starts[level] = start
            return self.shortfall(level)

        crossing = bisect(_STARTS, 0.0, key=shortfall_from)
        nearby = _STARTS[max(crossing - _NEARBY, 0) : crossing + _NEARBY]
        if crossing == len(_STARTS):
            nearby = _STARTS[-1:]
        self.starts[level] = min(nearby, key=lambda start: abs(shortfall_from(start)))
