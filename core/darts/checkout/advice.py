"""What to throw next, why, and what to do if it misses."""

from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from core.darts.board import BEDS, MISS, Bed, Rule, target
from core.darts.checkout.policy import Policy
from core.darts.checkout.question import Question, opponents_on, parse_double
from core.darts.checkout.routes import Route, finishes, fold, likeness, orders
from core.darts.checkout.skill import INDEX, LANDINGS
from core.darts.checkout.strategy import Strategies
from core.darts.countdown import DARTS_PER_VISIT, can_finish, is_bust

MAX_OUTCOMES = 5
_RARE = 0.002
_WORTH_STATING = 0.15


@dataclass(frozen=True, slots=True)
class Miss:
    """The likeliest wrong bed, and the finish or set-up from there: None if it busts."""

    bed: Bed
    then: Route | None


@dataclass(frozen=True, slots=True)
class Reason:
    """Why the first dart is not the one that the player might expect, which is `instead_of`.

    `darts_saved` is the expected gain over the rest of the leg, where the cause is "level".
    """

    cause: Literal["level", "favourite", "go for it", "no hurry", "opponent"]
    instead_of: Bed
    darts_saved: float = 0.0


@dataclass(frozen=True, slots=True)
class Advice:
    """The answer to a Question.

    `setup` is given where there is no finish, and beside one where any dart should lay up.
    `chance` is that of finishing in this visit by going for `finish`.
    `outcomes` are the likeliest landings of the next dart, the aimed bed first.
    `miss` is None on the last dart of a visit.
    `win_chance` is that of the leg, and None without an opponent.
    """

    finish: Route | None
    setup: Route | None
    chance: float
    outcomes: tuple[Bed, ...]
    miss: Miss | None
    reason: Reason | None = None
    win_chance: float | None = None

    @property
    def route(self) -> Route | None:
        """The route that is advised. `outcomes`, `miss` and `reason` are about its first dart."""
        return self.setup or self.finish


def advise(
    score: int,
    *,
    darts: int = 3,
    out: Rule = "double",
    average: float | None = None,
    double: Bed | str | int | None = None,
    visit_start: int | None = None,
    opponent: int | None = None,
    opponent_average: float | None = None,
) -> Advice:
    """Return the best way to play `score`. Bad options (see Question) raise InputError."""
    favourite = double if double is None or isinstance(double, Bed) else parse_double(str(double))
    opponents = opponents_on(opponent, opponent_average)
    question = Question(score, darts, out, average, favourite, visit_start, opponents)
    return answer(question, Strategies.solve(question.averages, out))


def answer(question: Question, strategies: Strategies) -> Advice:
    score, darts = question.score, question.darts
    if score == 1 and question.out != "straight":
        return Advice(None, None, 0.0, (), None, win_chance=0.0 if question.opponents else None)
    policy = Policy(question, strategies)
    route = policy.route(score, darts)
    finish = policy.finish(score, darts) if can_finish(score, darts, question.out) else None
    aim = route.beds[0]
    chances = strategies[question.average].landing[INDEX[aim]]
    misses = [LANDINGS[i] for i in np.argsort(-chances, kind="stable") if LANDINGS[i] != aim]
    return Advice(
        finish=finish,
        setup=None if route.total == score else route,
        chance=policy.chance(finish) if finish else 0.0,
        outcomes=(aim, *(bed for bed in misses if chances[INDEX[bed]] > _RARE))[:MAX_OUTCOMES],
        miss=_after_a_miss(policy, misses) if darts > 1 else None,
        reason=_reason(policy, route, strategies),
        win_chance=policy.costs.win_chance() if question.opponents else None,
    )


def best_first(question: Question, strategies: Strategies) -> tuple[Route, ...]:
    """Return the advised finish, then every short finish, then those of three darts.

    Three-dart finishes that score alike are folded into one.
    """
    routes = finishes(question.score, darts=question.darts, out=question.out)
    if not routes:
        return ()
    policy = Policy(question, strategies)
    advised = policy.finish(question.score, question.darts)
    short = [route for route in routes if route.is_short and route != advised]
    folded = fold(r for r in routes if not r.is_short and likeness(r) != likeness(advised))
    long = (min(orders(route), key=policy.rank) for route in folded)
    return (advised, *sorted(short, key=policy.rank), *sorted(long, key=policy.rank))


def _after_a_miss(policy: Policy, misses: list[Bed]) -> Miss:
    score, out = policy.question.score, policy.question.out
    # A dart off the board leaves the same score, and one that wins needs no advice either.
    bed = next(b for b in misses if b != MISS and not (b.value == score and b.satisfies(out)))
    if is_bust(score, bed, out):
        return Miss(bed, None)
    return Miss(bed, policy.route(score - bed.value, policy.question.darts - 1))


def _reason(policy: Policy, route: Route, strategies: Strategies) -> Reason | None:
    question, aim = policy.question, route.beds[0]
    score, darts, favourite = question.score, question.darts, question.double
    usual, left = BEDS[int(policy.usual[darts, score])], score - route.total
    lays_up = left > 0 and can_finish(score, darts, question.out)
    unhurried = policy
    if question.is_a_race:
        unhurried = Policy(replace(question, opponents=(), visits_left=None), strategies)
        if lays_up:
            return Reason("no hurry", usual)
        if not left and (otherwise := unhurried.lay_up(route, darts)):
            return Reason("go for it", otherwise)
    if target(aim) == target(usual):
        return None
    if favourite and not lays_up and favourite.value == (left or route.beds[-1].value):
        return Reason("favourite", usual)
    costs = unhurried.costs.at(score, darts)
    saved = DARTS_PER_VISIT * float(costs[INDEX[usual]] - costs[INDEX[aim]])
    by_the_race = question.is_a_race and saved < _WORTH_STATING
    return Reason("opponent" if by_the_race else "level", usual, saved)
