"""The fewest expected visits from every score, by dynamic programming."""

from collections.abc import Callable
from functools import partial

import numpy as np

from core.darts.board import Rule
from core.darts.checkout.landing import Floats
from core.darts.checkout.question import MAX_SCORE, Question
from core.darts.checkout.routes import DARTS_PER_VISIT
from core.darts.checkout.transitions import BEST_DART, BUST, STATES, next_states, reachable

_HIGHEST_BUST = DARTS_PER_VISIT * BEST_DART + 1
_TOO_MANY_VISITS = 200.0
_TOLERANCE = 1e-9


def expected_visits(landing: Floats, out: Rule) -> Floats:
    """By state, the visits that best play needs, on average, from the start of a visit."""
    # to_come[darts, state] counts the visits after the present one; with no darts, all of them.
    to_come = np.zeros((DARTS_PER_VISIT + 1, STATES))
    for start in range(1 if out == "straight" else 2, MAX_SCORE + 1):
        # A bust or a blank visit comes back to `start`, so its value depends on itself.
        to_come[0, start] = _fixed_point(partial(_play_visit, landing, out, to_come, start))
    visits: Floats = to_come[0].copy()
    return visits


def look_ahead(landing: Floats, visits: Floats, question: Question) -> dict[int, Floats]:
    """By darts in hand, the expected visits after this one for each [reachable score, aim]."""
    to_come = visits.copy()
    to_come[BUST] = visits[question.bust_score]
    tables = {}
    for darts in range(1, question.darts + 1):
        scores = reachable(question.score, question.darts - darts)
        tables[darts] = _expectations(landing, question.out, to_come, scores)
        to_come[scores] = tables[darts].min(axis=1)
    return tables


def _expectations(landing: Floats, out: Rule, worth: Floats, scores: slice) -> Floats:
    """For each [score, aim], the mean over one dart's landings of `worth`, which is by state."""
    # One product a score is too small for BLAS to wake its threads; a single large one is not.
    means: Floats = landing @ worth[next_states(out)[scores]][:, :, None]
    return means[:, :, 0]


def _play_visit(landing: Floats, out: Rule, to_come: Floats, start: int, guess: float) -> float:
    """The visits needed from `start`, if coming back to it costs `guess`. Updates `to_come`."""
    to_come[0, start] = to_come[:, BUST] = guess
    for darts in range(1, DARTS_PER_VISIT + 1):
        # Where no bust is possible, the lower scores keep the values already found for them.
        scores = reachable(start, DARTS_PER_VISIT - darts if start <= _HIGHEST_BUST else 0)
        to_come[darts, scores] = _expectations(landing, out, to_come[darts - 1], scores).min(axis=1)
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
