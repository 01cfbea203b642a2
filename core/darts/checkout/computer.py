"""A computer player, who aims by the strategy and lands by the Gaussian."""

import random
from functools import lru_cache

import numpy as np

from core.darts.board import BEDS, Bed, Rule, is_bust
from core.darts.checkout.geometry import bed_at, point, target
from core.darts.checkout.landing import LANDINGS
from core.darts.checkout.question import Question
from core.darts.checkout.skill import spread_for
from core.darts.checkout.solver import look_ahead
from core.darts.checkout.strategy import strategy_for


def throw(question: Question, rng: random.Random, *, must_open: Rule | None = None) -> Bed:
    """Where one dart lands. `must_open` is the in-rule, for a player who has yet to open."""
    # Under straight in every bed opens, so the usual aim is the best one.
    if must_open is None or must_open == "straight":
        aim = _best_aim(question)
    else:
        aim = _opening_aim(question, must_open)
    x, y = point(*target(aim))
    spread = spread_for(question.average)
    return bed_at(rng.gauss(x, spread), rng.gauss(y, spread))


@lru_cache(maxsize=4096)
def _best_aim(question: Question) -> Bed:
    """Unlike advice this has no biases, and it busts on purpose where that pays."""
    strategy = strategy_for(question.average, question.out)
    tables = look_ahead(strategy.landing, strategy.visits, question)
    return BEDS[int(tables[question.darts][-1].argmin())]


def _opening_aim(question: Question, rule: Rule) -> Bed:
    """The bed that opens with the most points on average, busts counting for none."""
    score, out = question.score, question.out
    points = [
        bed.value if bed.satisfies(rule) and not is_bust(score, bed, out) else 0 for bed in LANDINGS
    ]
    means = strategy_for(question.average, out).landing @ points
    return BEDS[np.where(points[: len(BEDS)], means, -1).argmax()]
