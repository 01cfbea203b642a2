"""What each aim costs at every point that the present visit may reach."""

import numpy as np
from numpy.typing import NDArray

from core.darts.board import BEDS, BULL, OUTER_BULL, Bed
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
FANCY_SHARE = 0.006
"""On 60 or less a single sets up a double, so another bed must save this share of the visits.

Wide throwers would otherwise be told T3 D16 for 41, as that aim keeps more darts on the board.
"""

_IS_NARROW = [bed.multiplier > 1 or bed == OUTER_BULL for bed in BEDS]
_IS_FANCY = np.outer(np.arange(STATES) <= 60, _IS_NARROW)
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
        self._strategy = strategy_for(question.average, question.out)
        self._next = next_states(question.out)
        self._costs: dict[int, Floats] = {}
        self._least: dict[int, Floats] = {}
        self._finishing_costs: dict[int, Floats] = {}
        tables = look_ahead(self._strategy.landing, self._strategy.visits, question)
        for darts, visits in tables.items():
            left = self._next[self._scores(darts), : len(BEDS)]
            needed = fewest_darts(question.out)[left]
            costs = visits + self._biases(darts, needed)
            costs[left == BUST] = np.inf
            self._costs[darts] = costs
            self._least[darts] = costs.min(axis=1)
            self._finishing_costs[darts] = np.where(needed < darts, costs, np.inf)

    def costs(self, score: int, darts: int, *, finishing: bool = False) -> Floats:
        """By aim, for those that do not bust or, if `finishing`, that keep a finish on."""
        table = self._finishing_costs if finishing else self._costs
        costs: Floats = table[darts][self._row(score)]
        return costs

    def regret(self, route: Route, score: int, darts: int) -> float:
        """How much more the route's darts cost than the best aims, added up."""
        total, row = 0.0, self._row(score)
        for bed in route.beds:
            total += self._costs[darts].item(row, INDEX[bed]) - self._least[darts].item(row)
            row, darts = row - bed.value, darts - 1
        return total

    def chance(self, route: Route) -> float:
        """Of finishing in this visit: by the route while it is hit, then by the best finish."""
        chances = np.zeros(STATES)
        chances[0] = 1
        for darts in range(1, self.question.darts + 1):
            scores, thrown = self._scores(darts), self.question.darts - darts
            aims = self._finishing_costs[darts].argmin(axis=1)
            finishable = np.isfinite(self._finishing_costs[darts]).any(axis=1)
            if thrown < len(route.beds):
                left = self.question.score - Route(route.beds[:thrown]).total
                aims[self._row(left)] = INDEX[route.beds[thrown]]
            by_landing = self._strategy.landing[aims] * chances[self._next[scores]]
            chances[scores] = finishable * by_landing.sum(axis=1)
        return float(chances[self.question.score])

    def landings(self, aim: Bed) -> Floats:
        """The chance of each of LANDINGS."""
        chances: Floats = self._strategy.landing[INDEX[aim]]
        return chances

    def _row(self, score: int) -> int:
        """Counted from the end, where every table has the question's own score."""
        return score - self.question.score - 1

    def _scores(self, darts: int) -> slice:
        return reachable(self.question.score, self.question.darts - darts)

    def _biases(self, darts: int, needed: NDArray[np.intp]) -> Floats:
        """By [score, aim], given the darts that are `needed` to finish once the aim is hit."""
        scores = self._scores(darts)
        fancy = _IS_FANCY[scores] & (needed > 0)
        biases: Floats = FANCY_SHARE * self._strategy.visits[scores, None] * fancy
        biases += BOGEY_COST * (needed >= darts + DARTS_PER_VISIT) + _TIE_BREAK * needed
        return biases + _HABIT_COSTS if self.question.average is None else biases
