"""What each aim costs at every point that the present visit may reach."""

import numpy as np

from core.darts.beds import BEDS, BULL, OUTER_BULL, Bed
from core.darts.checkout.landing import INDEX, Floats
from core.darts.checkout.question import Question
from core.darts.checkout.routes import DARTS_PER_VISIT, Route
from core.darts.checkout.solver import look_ahead
from core.darts.checkout.strategy import strategy_for
from core.darts.checkout.transitions import BUST, STATES, fewest_darts, next_states, reachable

HABITS = {BULL: 0.02, OUTER_BULL: 0.02, Bed(20, 3): -0.01}
"""With no average given, near ties go the way of the charts that players know."""
BOGEY_COST = 0.03
"""Near ties between set-ups go to one that leaves a finish."""

_HABIT_COSTS = np.array([HABITS.get(bed, 0.0) for bed in BEDS])
# 25 and BULL are one aim. This names it after the one that leaves the shorter finish.
_TIE_BREAK = 1e-9


class Visit:
    """The costs of a question's darts: expected visits still to come, plus the biases above.

    Each table is keyed by darts in hand. Its rows are the scores that are reachable by then,
    ending with the question's own, and its columns are aims. An aim that is ruled out costs inf.
    """

    def __init__(self, question: Question) -> None:
        self.question = question
        strategy = strategy_for(question.average, question.out)
        self._landing = strategy.landing
        self._next = next_states(question.out)
        self._costs: dict[int, Floats] = {}
        self._finishing_costs: dict[int, Floats] = {}
        for darts, visits in look_ahead(strategy.landing, strategy.visits, question).items():
            left = self._next[self._scores(darts), : len(BEDS)]
            needed = fewest_darts(question.out)[left]
            costs = visits + _TIE_BREAK * needed + BOGEY_COST * (needed >= darts + DARTS_PER_VISIT)
            if question.average is None:
                costs += _HABIT_COSTS
            self._costs[darts] = np.where(left == BUST, np.inf, costs)
            self._finishing_costs[darts] = np.where(needed < darts, costs, np.inf)

    def costs(self, score: int, darts: int, *, finishing: bool = False) -> Floats:
        """By aim, for those that do not bust or, if `finishing`, that keep a finish on."""
        table = self._finishing_costs if finishing else self._costs
        costs: Floats = table[darts][score - self.question.score - 1]
        return costs

    def regret(self, route: Route, score: int, darts: int) -> float:
        """How much more the route's darts cost than the best aims, added up."""
        total = 0.0
        for bed in route.beds:
            costs = self.costs(score, darts)
            total += costs[INDEX[bed]] - costs.min()
            score, darts = score - bed.value, darts - 1
        return float(total)

    def chance(self, route: Route) -> float:
        """Of finishing in this visit: by the route while it is hit, then by the best finish."""
        chances = np.zeros(STATES)
        chances[0] = 1
        for darts in range(1, self.question.darts + 1):
            scores, thrown = self._scores(darts), self.question.darts - darts
            aims = self._finishing_costs[darts].argmin(axis=1)
            on = np.isfinite(self._finishing_costs[darts]).any(axis=1)
            if thrown < len(route.beds):
                aims[-1 - Route(route.beds[:thrown]).total] = INDEX[route.beds[thrown]]
            chances[scores] = on * (self._landing[aims] * chances[self._next[scores]]).sum(axis=1)
        return float(chances[self.question.score])

    def landings(self, aim: Bed) -> Floats:
        chances: Floats = self._landing[INDEX[aim]]
        return chances

    def _scores(self, darts: int) -> slice:
        return reachable(self.question.score, self.question.darts - darts)
