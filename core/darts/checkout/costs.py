"""What each aim costs at every score that the present visit may reach."""

import numpy as np
from numpy.typing import NDArray

from core.darts.board import BEDS, Bed
from core.darts.checkout.question import Question
from core.darts.checkout.skill import Floats, bull_off_chances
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

    With no hurry, the cost is the expected visits still to come. In a race it is the chance of
    losing the leg, divided by `visit_worth`: by score, the chance that one wasted visit gives away.
    `tables[darts]` holds each [score, aim] for the scores in `scores(darts)`. A row is the same
    whichever dart of the visit is asked about, so that advice never contradicts itself.
    """

    def __init__(self, question: Question, strategies: Strategies) -> None:
        self.question = question
        self.strategy = strategies[question.average]
        # In the last round a set-up is worth nothing, and only breaks ties.
        least = MIN_VISIT_WORTH * (1e-6 if question.visits_left == 0 else 1)
        self.visit_worth = np.full(STATES, least)
        # The chance of winning on the bull after the last round, and what each state adds to it.
        self._on_the_bull, self._wins = 0.0, np.zeros(STATES)
        if question.is_a_race:
            self._weigh_the_race(strategies)
        costs = least * self.strategy.visits - self._wins
        costs[BUST] = costs[question.bust_score]
        self.tables: dict[int, Floats] = {}
        for darts in range(1, question.darts + 1):
            scores = self.scores(darts)
            table = expectations(self.strategy.landing, question.out, costs, scores)
            costs[scores] = table.min(axis=1)
            self.tables[darts] = table / self.visit_worth[scores, None]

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
        return min(self._on_the_bull + float(self.ends() @ self._wins), 1.0)

    def _weigh_the_race(self, strategies: Strategies) -> None:
        question, needs = self.question, self.strategy.needs
        averages = [other.average or question.average for other in question.opponents]
        # By n, the chance of winning for a thrower who needs n more visits.
        winning = np.ones(needs.shape[1])
        on_the_bull = float(bull_off_chances([question.average, *averages])[0]) if averages else 0
        for other, average in zip(question.opponents, averages, strict=True):
            theirs = strategies[average].needs[other.score]
            winning *= unfinished(theirs, len(winning))
            on_the_bull *= float(theirs[(other.visits_left or 0) + 1 :].sum())
        if question.visits_left is not None:
            self._on_the_bull = on_the_bull
            winning -= on_the_bull
            winning[question.visits_left + 1 :] = 0
        reached = self.scores(0)
        for scores in (0, question.bust_score, reached):
            self._wins[scores] = np.einsum("...n,n", needs[scores], winning)
        self.visit_worth[reached] += np.einsum("sn,n", needs[reached, 1:], -np.diff(winning))


def best_aim(question: Question, strategies: Strategies) -> Bed:
    """Return the computer's aim. Unlike advice it may be unusual, or bust on purpose."""
    return BEDS[int(AimCosts(question, strategies).at(question.score, question.darts).argmin())]


def unfinished(needs: NDArray[np.floating], length: int) -> Floats:
    """Turn the chance of needing n visits into that of needing more, for n below `length`."""
    more = np.cumsum(needs[:0:-1], dtype=float)[::-1][:length]
    return np.concatenate((more, np.zeros(length - len(more))))
