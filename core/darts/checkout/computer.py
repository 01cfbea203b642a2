"""A computer player, who aims by the strategy and lands by the Gaussian."""

import random

import numpy as np

from core.darts.board import BEDS, Bed, Rule
from core.darts.checkout.geometry import bed_at, point, target
from core.darts.checkout.outlook import Outlook
from core.darts.checkout.question import Question
from core.darts.checkout.skill import LANDINGS, spread_for
from core.darts.checkout.strategy import Strategies, Strategy
from core.darts.countdown import is_bust


def throw_at(aim: Bed, average: float | None, rng: random.Random) -> Bed:
    """Where a dart lands that a player of this average aims at a bed, in any game."""
    x, y = point(*target(aim))
    spread = spread_for(average)
    return bed_at(rng.gauss(x, spread), rng.gauss(y, spread))


def best_aim(question: Question, strategies: Strategies) -> Bed:
    """Unlike advice this has no habits, and it busts on purpose where that pays."""
    return BEDS[int(Outlook(question, strategies).tables[question.darts][-1].argmin())]


def opening_aim(strategy: Strategy, score: int, rule: Rule) -> Bed:
    """The bed that opens with the most points on average, busts counting for none."""
    points = [
        bed.value if bed.satisfies(rule) and not is_bust(score, bed, strategy.out) else 0
        for bed in LANDINGS
    ]
    return BEDS[np.where(points[: len(BEDS)], strategy.landing @ points, -1).argmax()]
