"""Choosing the routes for a visit: the usual ones, unless another gains enough to notice."""

import numpy as np

from core.darts.board import BEDS, BULL, OUTER_BULL, Bed
from core.darts.checkout.habits import biases, keeps_a_finish, usual_aims
from core.darts.checkout.outlook import Outlook
from core.darts.checkout.question import Question
from core.darts.checkout.routes import Route
from core.darts.checkout.skill import INDEX, Floats
from core.darts.checkout.strategy import STATES, Indices, Strategies, next_states
from core.darts.countdown import can_finish, totals

NOTICEABLE_VISITS = 0.1
NOTICEABLE_CHANCE = 0.01
"""An aim must gain one or the other, of expected visits or of winning, to displace the usual."""
FAVOURITE_WORTH = 0.08
"""The most expected visits that a dart gives up to steer toward a favourite double."""


class Plan:
    """The routes from any score and darts in hand that the question's visit may reach."""

    def __init__(self, question: Question, strategies: Strategies) -> None:
        self.question = question
        self.outlook = Outlook(question, strategies)
        self._usual = usual_aims(strategies[None])
        self._noticeable = min(NOTICEABLE_VISITS, NOTICEABLE_CHANCE / self.outlook.stake)

    def route(self, score: int, darts: int) -> Route:
        """The recommendation: a finish, unless there is none or laying up pays."""
        if not can_finish(score, darts, self.question.out):
            return self._setup(score, darts)
        finish = self.finish(score, darts)
        last = finish.beds[-1]
        # Nobody turns down a dart at a double without knowing that there will be another.
        if last.multiplier == 2 and last != BULL and not self.question.opponents:
            return finish
        # Players know of laying up, so it takes less to talk them into it than into a new route.
        enough = self._finishing_costs(score, darts).min() - self._noticeable / 2
        costs = self._costs(score, darts)
        if costs.min() >= enough:
            return finish
        setup = self._setup(score, darts)
        return setup if costs[INDEX[setup.beds[0]]] < enough else finish

    def finish(self, score: int, darts: int) -> Route:
        """The best finish, or one on the favourite double that costs little more."""
        costs = self._finishing_costs(score, darts)
        best = self._through(self._choose(costs, score, darts), score, darts)
        favourite = self.question.double
        if favourite is None or best.beds[-1] == favourite:
            return best
        for aim in self._steers(costs, best.beds[0], score):
            between = score - aim.value - favourite.value
            if aim == favourite or between == 0 or between in totals(darts - 2):
                steered = self._through(aim, score, darts)
                if steered.beds[-1] == favourite:
                    return steered
        return best

    @property
    def usual(self) -> Bed:
        """The first dart that players would throw."""
        return BEDS[int(self._usual[self.question.darts, self.question.score])]

    def gain(self, aim: Bed, instead_of: Bed) -> float:
        """What the question's first dart saves by this aim, in the outlook's visits."""
        costs = self.outlook.tables[self.question.darts][-1]
        return float(costs[INDEX[instead_of]] - costs[INDEX[aim]])

    def regret(self, route: Route) -> float:
        """How much more the route's darts cost than the best aims, added up."""
        total, score, darts = 0.0, self.question.score, self.question.darts
        for bed in route.beds:
            costs = self.outlook.tables[darts][self._row(score)]
            total += costs[INDEX[bed]] - costs.min()
            score, darts = score - bed.value, darts - 1
        return total

    def is_known(self, route: Route) -> bool:
        """Whether each dart is one that a player might take."""
        score, darts = self.question.score, self.question.darts
        for bed in route.beds:
            if np.isinf(biases(darts, self.question.out)[score, INDEX[bed]]):
                return False
            score, darts = score - bed.value, darts - 1
        return True

    def chance(self, route: Route) -> float:
        """Of finishing in this visit: by the route while it is hit, then by the best finish."""
        question, chances = self.question, np.zeros(STATES)
        chances[0] = 1
        for darts, table in self.outlook.tables.items():
            scores, thrown = self.outlook.scores(darts), question.darts - darts
            on = keeps_a_finish(darts, question.out)[scores]
            costs = np.where(on, table + biases(darts, question.out)[scores], np.inf)
            usual = self._usual[darts, scores]
            keep = costs[np.arange(len(usual)), usual] <= costs.min(axis=1) + self._noticeable
            aims = np.where(keep, usual, costs.argmin(axis=1))
            if thrown < len(route.beds):
                left = question.score - Route(route.beds[:thrown]).total
                aims[self._row(left)] = INDEX[route.beds[thrown]]
            after = chances[next_states(question.out)[scores]]
            chances[scores] = on.any(axis=1) * (self.landings(aims) * after).sum(axis=1)
        return float(chances[question.score])

    def landings(self, aims: int | Indices) -> Floats:
        """The chance of each of LANDINGS, for aims given by index."""
        chances: Floats = self.outlook.strategy.landing[aims]
        return chances

    def _setup(self, score: int, darts: int) -> Route:
        """An aim for each dart in hand, supposing that each is hit."""
        costs, favourite = self._costs(score, darts), self.question.double
        costs[keeps_a_finish(darts, self.question.out)[score]] = np.inf
        aim = self._choose(costs, score, darts)
        if darts > 1:
            return Route((aim, *self._setup(score - aim.value, darts - 1).beds))
        if favourite and score - aim.value != favourite.value:
            steers = self._steers(costs, aim, score)
            aim = next((bed for bed in steers if score - bed.value == favourite.value), aim)
        return Route((aim,))

    def _through(self, aim: Bed, score: int, darts: int) -> Route:
        left = score - aim.value
        return Route((aim, *(self.finish(left, darts - 1).beds if left else ())))

    def _choose(self, costs: Floats, score: int, darts: int) -> Bed:
        usual = self._usual[darts, score]
        return BEDS[usual if costs[usual] <= costs.min() + self._noticeable else costs.argmin()]

    def _steers(self, costs: Floats, aim: Bed, score: int) -> list[Bed]:
        """The aims that cost little more than `aim`, cheapest first. Nobody steers by the bull."""
        near = np.flatnonzero(costs <= costs[INDEX[aim]] + FAVOURITE_WORTH)
        beds = (BEDS[index] for index in near[np.argsort(costs[near], kind="stable")])
        return [bed for bed in beds if bed not in (BULL, OUTER_BULL) or bed.value == score]

    def _costs(self, score: int, darts: int) -> Floats:
        table, bias = self.outlook.tables[darts], biases(darts, self.question.out)
        costs: Floats = table[self._row(score)] + bias[score]
        return costs

    def _finishing_costs(self, score: int, darts: int) -> Floats:
        on = keeps_a_finish(darts, self.question.out)[score]
        return np.where(on, self._costs(score, darts), np.inf)

    def _row(self, score: int) -> int:
        """Counted from the end, where every table has the question's own score."""
        return score - self.question.score - 1
