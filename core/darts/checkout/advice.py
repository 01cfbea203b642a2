"""What to throw next, why, and what to do if it misses."""

from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from core.darts.board import BULL, MISS, OUTER_BULL, Bed, Rule
from core.darts.checkout.plan import Plan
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

    `setup` is given where there is no finish, and beside one where laying up is better.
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
        """The one recommendation, which `outcomes`, `miss` and `reason` follow."""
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
    """The best way to play `score`. See Question for the options; bad ones raise InputError."""
    favourite = double if double is None or isinstance(double, Bed) else parse_double(str(double))
    opponents = opponents_on(opponent, opponent_average)
    question = Question(score, darts, out, average, favourite, visit_start, opponents)
    return answer(question, Strategies.solve(question.averages, out))


def answer(question: Question, strategies: Strategies) -> Advice:
    score, darts = question.score, question.darts
    if score == 1 and question.out != "straight":
        return Advice(None, None, 0.0, (), None, win_chance=0.0 if question.opponents else None)
    plan = Plan(question, strategies)
    route = plan.route(score, darts)
    setup = None if route.total == score else route
    finish = None
    if can_finish(score, darts, question.out):
        finish = plan.finish(score, darts) if setup else route
    aim = route.beds[0]
    likeliest = _likeliest(plan, aim)
    return Advice(
        finish=finish,
        setup=setup,
        chance=plan.chance(finish) if finish else 0.0,
        outcomes=tuple(bed for bed, chance in likeliest[:MAX_OUTCOMES] if chance > _RARE),
        miss=_after_a_miss(plan, [bed for bed, _ in likeliest[1:]]) if darts > 1 else None,
        reason=_reason(plan, route, strategies),
        win_chance=plan.outlook.win_chance() if question.opponents else None,
    )


def best_first(question: Question, strategies: Strategies) -> tuple[Route, ...]:
    """Every finish, with those that score alike folded into one, led by the advised finish."""
    routes = fold(finishes(question.score, darts=question.darts, out=question.out))
    if not routes:
        return ()
    plan = Plan(question, strategies)
    advised = plan.finish(question.score, question.darts)

    def rank(route: Route) -> tuple[bool, float]:
        return not plan.is_known(route), plan.regret(route)

    others = (min(orders(r), key=rank) for r in routes if likeness(r) != likeness(advised))
    return (advised, *sorted(others, key=rank))


def _likeliest(plan: Plan, aim: Bed) -> list[tuple[Bed, float]]:
    """Each landing and its chance, but with the aim first and counted as certain."""
    chances = plan.landings(INDEX[aim]).copy()
    chances[INDEX[aim]] = 1
    return [(LANDINGS[index], chances[index]) for index in np.argsort(-chances, kind="stable")]


def _after_a_miss(plan: Plan, misses: list[Bed]) -> Miss:
    score, out = plan.question.score, plan.question.out
    # A dart off the board leaves the same score, and one that wins needs no advice either.
    bed = next(b for b in misses if b != MISS and not (b.value == score and b.satisfies(out)))
    if is_bust(score, bed, out):
        return Miss(bed, None)
    return Miss(bed, plan.route(score - bed.value, plan.question.darts - 1))


def _reason(plan: Plan, route: Route, strategies: Strategies) -> Reason | None:
    question, aim = plan.question, route.beds[0]
    score, darts = question.score, question.darts
    left = score - route.total
    lays_up = left > 0 and can_finish(score, darts, question.out)
    alone = plan
    if question.opponents:
        alone = Plan(replace(question, opponents=()), strategies)
        if lays_up:
            return Reason("no hurry", plan.usual)
        if not left and (unhurried := alone.route(score, darts)).total < score:
            return Reason("go for it", unhurried.beds[0])
    if _same_aim(aim, plan.usual):
        return None
    favourite = question.double
    if favourite and not lays_up and favourite.value == (left or route.beds[-1].value):
        return Reason("favourite", plan.usual)
    saved = DARTS_PER_VISIT * alone.gain(aim, plan.usual)
    by_opponent = question.opponents and saved < _WORTH_STATING
    return Reason("opponent" if by_opponent else "level", plan.usual, saved)


def _same_aim(one: Bed, other: Bed) -> bool:
    return one == other or {one, other} == {BULL, OUTER_BULL}
