"""Choosing each dart's aim: the usual one, unless another gains enough to notice."""

import numpy as np

from core.darts.board import BEDS, BULL, CENTRE, Bed
from core.darts.checkout.costs import AimCosts
from core.darts.checkout.question import Question
from core.darts.checkout.routes import Route
from core.darts.checkout.skill import INDEX, Floats
from core.darts.checkout.strategy import STATES, Strategies, next_states
from core.darts.checkout.usual import biases, keeps_a_finish, usual_aims
from core.darts.countdown import can_finish, totals

NOTICEABLE_VISITS = 0.1
NOTICEABLE_CHANCE = 0.01
"""An aim replaces the usual one if it saves NOTICEABLE_VISITS, or adds this chance of winning."""
FAVOURITE_WORTH = 0.08
"""The most expected visits that a dart gives up to steer toward a favourite double."""


class Policy:
    """The routes from any score and darts in hand that the question's visit may reach."""

    def __init__(self, question: Question, strategies: Strategies) -> None:
        self.question = question
        self.costs = AimCosts(question, strategies)
        self.usual = usual_aims(strategies[None])
        self._noticeable = np.minimum(NOTICEABLE_VISITS, NOTICEABLE_CHANCE / self.costs.visit_worth)

    def route(self, score: int, darts: int) -> Route:
        """Return the aims for the rest of the visit, supposing that each is hit."""
        beds: list[Bed] = []
        while score and len(beds) < darts:
            beds.append(self.aim(score, darts - len(beds)))
            score -= beds[-1].value
        return Route(tuple(beds))

    def aim(self, score: int, darts: int) -> Bed:
        """Return the first dart of a finish, unless there is none or laying up pays."""
        if not can_finish(score, darts, self.question.out):
            return self._setup(score, darts)
        finish = self.finish(score, darts)
        # With nobody to race, a finish that has been begun is seen through, as players expect.
        if score < self.question.bust_score and not self.question.is_a_race:
            return finish.beds[0]
        return self.lay_up(finish, darts) or finish.beds[0]

    def lay_up(self, finish: Route, darts: int) -> Bed | None:
        """Return a set-up dart that is noticeably better than going for `finish`, if any is."""
        score, last = finish.total, finish.beds[-1]
        on_a_double = last.multiplier == 2 and last != BULL
        # Players pass up a double only if the opponent leaves time, and never one just set up.
        set_up = score < self.question.bust_score and len(finish.beds) == 1
        if on_a_double and (set_up or not self.question.opponents):
            return None
        # Players often pass up the bull or a treble, so that takes half the usual gain.
        gain = self._noticeable[score] * (1 if on_a_double else 0.5)
        enough = self._finishing_costs(score, darts).min() - gain
        costs = self._biased(score, darts)
        if costs.min() >= enough:
            return None
        setup = self._setup(score, darts)
        return setup if costs[INDEX[setup]] < enough else None

    def finish(self, score: int, darts: int) -> Route:
        """Return the best finish, or one on the favourite double that costs little more."""
        costs = self._finishing_costs(score, darts)
        best = self._finish_via(self._choose(costs, score, darts), score, darts)
        favourite = self.question.double
        if favourite is None or best.beds[-1] == favourite:
            return best
        for aim in _nearly_as_good(costs, best.beds[0], score):
            between = score - aim.value - favourite.value
            if aim == favourite or between == 0 or between in totals(darts - 2):
                steered = self._finish_via(aim, score, darts)
                if steered.beds[-1] == favourite:
                    return steered
        return best

    def rank(self, route: Route) -> tuple[bool, float]:
        """Return whether a route has a dart that no player takes, then its cost over best play."""
        ruled_out, extra, score = False, 0.0, self.question.score
        for darts, bed in zip(range(self.question.darts, 0, -1), route.beds, strict=False):
            costs = self.costs.at(score, darts)
            ruled_out |= np.isinf(biases(darts, self.question.out)[score, INDEX[bed]])
            extra += costs[INDEX[bed]] - costs.min()
            score -= bed.value
        return ruled_out, extra

    def chance(self, route: Route) -> float:
        """Return the chance of finishing in this visit: by `route`, and after a miss by another."""
        question, chances = self.question, np.zeros(STATES)
        chances[0] = 1
        for darts, table in self.costs.tables.items():
            scores, thrown = self.costs.scores(darts), question.darts - darts
            on = keeps_a_finish(darts, question.out)[scores]
            costs = np.where(on, table + biases(darts, question.out)[scores], np.inf)
            usual = self.usual[darts, scores]
            enough = costs.min(axis=1) + self._noticeable[scores]
            keep = costs[np.arange(len(usual)), usual] <= enough
            aims = np.where(keep, usual, costs.argmin(axis=1))
            if thrown < len(route.beds):
                left = question.score - Route(route.beds[:thrown]).total
                aims[left - scores.start] = INDEX[route.beds[thrown]]
            after = self.costs.strategy.landing[aims] * chances[next_states(question.out)[scores]]
            chances[scores] = on.any(axis=1) * after.sum(axis=1)
        return float(chances[question.score])

    def _setup(self, score: int, darts: int) -> Bed:
        """Return the best of the aims that give up on finishing in this visit."""
        costs, favourite = self._biased(score, darts), self.question.double
        costs[keeps_a_finish(darts, self.question.out)[score]] = np.inf
        aim = self._choose(costs, score, darts)
        if darts > 1 or not favourite or score - aim.value == favourite.value:
            return aim
        others = _nearly_as_good(costs, aim, score)
        return next((bed for bed in others if score - bed.value == favourite.value), aim)

    def _finish_via(self, aim: Bed, score: int, darts: int) -> Route:
        left = score - aim.value
        return Route((aim, *(self.finish(left, darts - 1).beds if left else ())))

    def _choose(self, costs: Floats, score: int, darts: int) -> Bed:
        usual = self.usual[darts, score]
        near_enough = costs[usual] <= costs.min() + self._noticeable[score]
        return BEDS[usual if near_enough else costs.argmin()]

    def _biased(self, score: int, darts: int) -> Floats:
        costs: Floats = self.costs.at(score, darts) + biases(darts, self.question.out)[score]
        return costs

    def _finishing_costs(self, score: int, darts: int) -> Floats:
        on = keeps_a_finish(darts, self.question.out)[score]
        return np.where(on, self._biased(score, darts), np.inf)


def _nearly_as_good(costs: Floats, aim: Bed, score: int) -> list[Bed]:
    """Return the aims that cost little more than `aim`, cheapest first, except bull set-ups."""
    near = np.flatnonzero(costs <= costs[INDEX[aim]] + FAVOURITE_WORTH)
    beds = (BEDS[index] for index in near[np.argsort(costs[near], kind="stable")])
    return [bed for bed in beds if bed not in CENTRE or bed.value == score]
