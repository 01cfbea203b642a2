"""What each aim costs at every score that the present visit may reach."""

import numpy as np
from numpy.typing import NDArray

from core.darts.board import BEDS, Bed
from core.darts.checkout.question import Question
from core.darts.checkout.skill import Floats
from core.darts.checkout.strategy import (
    BUST,
    STATES,
    Strategies,
    expectations,
    reachable,
    visit_ends,
)

MIN_VISIT_WORTH = 0.002
"""In chance of winning. It makes a player finish quickly even when the result is certain."""


class AimCosts:
    """The cost of each aim, in visits, if the later darts are aimed as well as they can be.

    Alone, the cost is the expected visits still to come. Against opponents it is the chance of
    losing the leg, divided by `visit_worth`: the chance that one wasted visit would give away.
    `tables[darts]` holds each [score, aim] for the scores in `scores(darts)`.
    """

    def __init__(self, question: Question, strategies: Strategies) -> None:
        self.question = question
        self.strategy = strategies[question.average]
        self.visit_worth = MIN_VISIT_WORTH
        self._wins = np.zeros(STATES)
        if question.opponents:
            self._weigh_opponents(strategies)
        costs = (MIN_VISIT_WORTH * self.strategy.visits - self._wins) / self.visit_worth
        costs[BUST] = costs[question.bust_score]
        self.tables: dict[int, Floats] = {}
        for darts in range(1, question.darts + 1):
            scores = self.scores(darts)
            self.tables[darts] = expectations(self.strategy.landing, question.out, costs, scores)
            costs[scores] = self.tables[darts].min(axis=1)

    def scores(self, darts: int) -> slice:
        """Return the scores that may be left with this many darts in hand."""
        return reachable(self.question.score, self.question.darts - darts)

    def at(self, score: int, darts: int) -> Floats:
        """Return the cost of each aim."""
        costs: Floats = self.tables[darts][score - self.scores(darts).start]
        return costs

    def ends(self) -> Floats:
        """Return, by state, the chance that the visit ends there under best play."""
        question, landing = self.question, self.strategy.landing
        aims = np.zeros((question.darts + 1, STATES), np.intp)
        for darts, table in self.tables.items():
            aims[darts, self.scores(darts)] = table.argmin(axis=1)
        return visit_ends(landing, question.out, aims, question.score, question.bust_score)

    def win_chance(self) -> float:
        return min(float(self.ends() @ self._wins), 1.0)

    def _weigh_opponents(self, strategies: Strategies) -> None:
        question, needs = self.question, self.strategy.needs
        # By n, the chance that no opponent has finished before the thrower's nth further visit.
        in_time = np.ones(needs.shape[1])
        for opponent in question.opponents:
            theirs = strategies[opponent.average or question.average].needs[opponent.score]
            in_time *= unfinished(theirs, len(in_time))
        for scores in (0, question.bust_score, self.scores(0)):
            self._wins[scores] = np.einsum("...n,n", needs[scores], in_time)
        self.visit_worth += float(needs[question.score, 1:] @ -np.diff(in_time))


def best_aim(question: Question, strategies: Strategies) -> Bed:
    """Return the computer's aim. Unlike advice it may be unusual, or bust on purpose."""
    return BEDS[int(AimCosts(question, strategies).at(question.score, question.darts).argmin())]


def unfinished(needs: NDArray[np.floating], length: int) -> Floats:
    """Turn the chance of needing n visits into that of needing more, for n below `length`."""
    more = np.cumsum(needs[:0:-1], dtype=float)[::-1][:length]
    return np.concatenate((more, np.zeros(length - len(more))))
