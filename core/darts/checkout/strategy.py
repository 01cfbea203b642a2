"""Best play for one standard of player: the fewest expected visits, by dynamic programming.

A state is the score left, with 0 for a won leg, or BUST. An array "by state" has STATES entries.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache, lru_cache, partial

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from core.darts.board import BEDS, Bed, Rule
from core.darts.checkout.skill import LANDINGS, VALUES, Floats, landing_chances, spread_for
from core.darts.countdown import DARTS_PER_VISIT, MAX_SCORE, is_bust
from core.darts.players import check_average

Indices = NDArray[np.intp]

BUST = MAX_SCORE + 1
STATES = BUST + 1
BEST_DART = 60
BEST_VISIT = DARTS_PER_VISIT * BEST_DART

_HIGHEST_BUST = BEST_VISIT + 1
_TOO_MANY_VISITS = 200.0
_TOLERANCE = 1e-9
_NEGLIGIBLE = 1e-4


@dataclass(frozen=True, slots=True, eq=False)
class Strategy:
    """Best play at one level. An `average` of None stands for a professional."""

    average: int | None
    out: Rule
    landing: Floats
    """The chance of each [aim, landing]."""
    visits: Floats
    """By state, the visits that are needed on average, from the start of a visit."""
    needs: NDArray[np.float32]
    """The chance of each [score, number of visits needed]."""


class Strategies:
    """The solved strategies for one out rule, by average."""

    def __init__(self, solved: Iterable[Strategy]) -> None:
        self._by_level = {strategy.average: strategy for strategy in solved}

    @classmethod
    def solve(cls, averages: Iterable[float | None], out: Rule) -> "Strategies":
        """Solve in this process, for a caller who can wait."""
        return cls(solve_levels(levels(averages), out))

    def __getitem__(self, average: float | None) -> Strategy:
        return self._by_level[level_of(average)]


def level_of(average: float | None) -> int | None:
    """Return the nearest whole average, as only those are solved."""
    if average is None:
        return None
    check_average(average)
    return round(average)


def levels(averages: Iterable[float | None]) -> set[int | None]:
    """Return the levels to solve. The professional's is among them, for the usual aims."""
    return {None, *map(level_of, averages)}


def solve_levels(wanted: Iterable[int | None], out: Rule) -> list[Strategy]:
    return [_solved(level, out) for level in wanted]


def solve_strategy(average: float | None, out: Rule) -> Strategy:
    level = level_of(average)
    landing = landing_chances(spread_for(level))
    visits, scored = best_play(landing, out)
    return Strategy(level, out, landing, visits, _visits_needed(scored))


_solved = lru_cache(maxsize=32)(solve_strategy)


def best_play(landing: Floats, out: Rule) -> tuple[Floats, Floats]:
    """Return the expected visits by state, and the chance of each [start, points in a visit]."""
    # to_come[darts, state] counts the visits after the present one; with no darts, all of them.
    to_come = np.zeros((DARTS_PER_VISIT + 1, STATES))
    aims = np.zeros((DARTS_PER_VISIT + 1, STATES), np.intp)
    scored = np.zeros((MAX_SCORE + 1, BEST_VISIT + 1))
    for start in range(1 if out == "straight" else 2, MAX_SCORE + 1):
        # A bust or a blank visit comes back to `start`, so its value depends on itself.
        to_come[0, start] = _fixed_point(partial(_play_visit, landing, out, to_come, aims, start))
        ends = visit_ends(landing, out, aims, start, start)
        by_points = ends[start::-1][: BEST_VISIT + 1]
        scored[start, : len(by_points)] = by_points
    return to_come[0].copy(), scored


def opening_aim(strategy: Strategy, score: int, rule: Rule) -> Bed:
    """Return the bed that meets the in-rule with the most points on average."""
    points = [
        bed.value if bed.satisfies(rule) and not is_bust(score, bed, strategy.out) else 0
        for bed in LANDINGS
    ]
    return BEDS[np.where(points[: len(BEDS)], strategy.landing @ points, -1).argmax()]


def visit_ends(landing: Floats, out: Rule, aims: Indices, score: int, bust_score: int) -> Floats:
    """Return, by state, the chance that a visit ends there.

    `aims` is by [darts in hand, score], and its last row is for the first dart.
    """
    chances = np.zeros(STATES)
    chances[score] = 1
    for thrown, aim in enumerate(aims[:0:-1]):
        scores = reachable(score, thrown)
        moved = chances[scores, None] * landing[aim[scores]]
        chances[scores] = 0
        chances += np.bincount(next_states(out)[scores].ravel(), moved.ravel(), STATES)
    chances[bust_score] += chances[BUST]
    chances[BUST] = 0
    return chances


def expectations(landing: Floats, out: Rule, worth: Floats, scores: slice) -> Floats:
    """Return, for each [score, aim], the expected `worth` of the state that one dart leaves."""
    # One small product for each score keeps BLAS from waking its threads, which is slower.
    means: Floats = landing @ worth[next_states(out)[scores]][:, :, None]
    return means[:, :, 0]


@cache
def next_states(out: Rule) -> Indices:
    """Return the state after each [score, landing]."""
    states: Indices = np.arange(MAX_SCORE + 1)[:, None] - VALUES
    for score in range(BEST_DART + 2):
        states[score, [is_bust(score, bed, out) for bed in LANDINGS]] = BUST
    return states


def reachable(score: int, thrown: int) -> slice:
    """Return the scores that may be left once `thrown` darts have been thrown at `score`."""
    return slice(max(score - BEST_DART * thrown, 1), score + 1)


def _play_visit(
    landing: Floats, out: Rule, to_come: Floats, aims: Indices, start: int, guess: float
) -> float:
    """Return the visits needed from `start` if a return to it costs `guess`; fill both tables."""
    to_come[0, start] = to_come[:, BUST] = guess
    for darts in range(1, DARTS_PER_VISIT + 1):
        # Where no bust is possible, the lower scores keep the values already found for them.
        scores = reachable(start, DARTS_PER_VISIT - darts if start <= _HIGHEST_BUST else 0)
        means = expectations(landing, out, to_come[darts - 1], scores)
        to_come[darts, scores], aims[darts, scores] = means.min(axis=1), means.argmin(axis=1)
    return 1 + float(to_come[DARTS_PER_VISIT, start])


def _fixed_point(function: Callable[[float], float]) -> float:
    """Solve function(x) = x by secants, which converge from above as the function is concave."""
    previous = _TOO_MANY_VISITS
    guess = function(previous)
    previous_error = guess - previous
    while abs(error := function(guess) - guess) > _TOLERANCE:
        step = error * (guess - previous) / (previous_error - error)
        previous, previous_error, guess = guess, error, guess + step
    return guess


def _visits_needed(scored: Floats) -> NDArray[np.float32]:
    """Turn the chance of each [start, points] into that of each [start, visits needed]."""
    unfinished = [np.arange(MAX_SCORE + 1) > 0]
    while unfinished[-1].max() > _NEGLIGIBLE:
        after = sliding_window_view(np.pad(unfinished[-1], (BEST_VISIT, 0)), BEST_VISIT + 1)
        unfinished.append(np.einsum("sp,sp->s", scored, after[:, ::-1]))
    needs = -np.diff(np.transpose(unfinished), prepend=1, append=0)
    return np.ascontiguousarray(needs.clip(0), np.float32)
