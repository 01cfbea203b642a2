"""What each aim is worth at every point that the present visit may reach."""

import numpy as np
from numpy.typing import NDArray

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
from core.darts.countdown import DARTS_PER_VISIT

HASTE = 0.002
"""The least that a visit is worth in chance of winning, so that a settled leg is played out."""


class Outlook:
    """The cost of each aim, in visits, if the later darts are aimed as well as they can be.

    Alone, the cost is the expected visits still to come. Against opponents it is the chance of
    losing the leg, divided by the `stake`: the chance that one wasted visit would give away.

    `tables` is keyed by darts in hand. Its rows are the scores that are reachable by then, ending
    with the question's own, and its columns are aims.
    """

    def __init__(self, question: Question, strategies: Strategies) -> None:
        self.question = question
        self.strategy = strategies[question.average]
        self.stake = HASTE
        self._wins = np.zeros(STATES)
        if question.opponents:
            self._weigh_opponents(strategies)
        costs = (HASTE * self.strategy.visits - self._wins) / self.stake
        costs[BUST] = costs[question.bust_score]
        self.tables: dict[int, Floats] = {}
        for darts in range(1, question.darts + 1):
            scores = self.scores(darts)
            self.tables[darts] = expectations(self.strategy.landing, question.out, costs, scores)
            costs[scores] = self.tables[darts].min(axis=1)

    def scores(self, darts: int) -> slice:
        """The rows of the table for so many darts in hand."""
        return reachable(self.question.score, self.question.darts - darts)

    def ends(self) -> Floats:
        """By state, the chance that the visit ends there."""
        aims = np.zeros((DARTS_PER_VISIT + 1, STATES), np.intp)
        for darts, table in self.tables.items():
            aims[darts, self.scores(darts)] = table.argmin(axis=1)
        question, landing = self.question, self.strategy.landing
        return visit_ends(
            landing, question.out, aims, question.score, question.darts, question.bust_score
        )

    def win_chance(self) -> float:
        return min(float(self.ends() @ self._wins), 1.0)

    def _weigh_opponents(self, strategies: Strategies) -> None:
        question, needs = self.question, self.strategy.needs
        # By the number of further visits, the chance that the thrower gets to throw them all.
        spared = np.ones(needs.shape[1])
        for opponent in question.opponents:
            theirs = strategies[opponent.average or question.average].needs[opponent.score]
            spared *= unfinished(theirs, len(spared))
        for scores in (0, question.bust_score, self.scores(0)):
            self._wins[scores] = np.einsum("...n,n", needs[scores], spared)
        self.stake += float(needs[question.score, 1:] @ -np.diff(spared))


def unfinished(needs: NDArray[np.floating], length: int) -> Floats:
    """From the chance of needing each number of visits, that of needing more, to `length` terms."""
    more = np.cumsum(needs[:0:-1], dtype=float)[::-1][:length]
    return np.concatenate((more, np.zeros(length - len(more))))
