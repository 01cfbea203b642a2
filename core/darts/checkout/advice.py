"""What to throw next, and what to do if it misses."""

from dataclasses import dataclass
from functools import partial

import numpy as np

from core.darts.board import MISS, Bed, Rule, is_bust
from core.darts.checkout.landing import LANDINGS
from core.darts.checkout.planning import best_finish, best_setup, lay_up_pays
from core.darts.checkout.question import Question, parse_double
from core.darts.checkout.routes import Route, finishes, fold, likeness, orders
from core.darts.checkout.visit import Visit

MAX_OUTCOMES = 5
_RARE = 0.002


@dataclass(frozen=True, slots=True)
class Miss:
    """The likeliest wrong bed, and the finish or set-up from there: None if it busts."""

    bed: Bed
    then: Route | None


@dataclass(frozen=True, slots=True)
class Advice:
    """The answer to a Question.

    `setup` is given where there is no finish, and beside one where laying up is better.
    `chance` is that of finishing in this visit by going for `finish`.
    `outcomes` are the likeliest landings of the next dart, the aimed beds first.
    `miss` is None on the last dart of a visit.
    """

    finish: Route | None
    setup: Route | None
    chance: float
    outcomes: tuple[Bed, ...]
    miss: Miss | None

    @property
    def route(self) -> Route | None:
        """The route that the advice leads with."""
        return self.finish or self.setup


def advise(
    score: int,
    *,
    darts: int = 3,
    out: Rule = "double",
    average: float | None = None,
    double: Bed | str | int | None = None,
    visit_start: int | None = None,
) -> Advice:
    """The best way to play `score`. See Question for the options; bad ones raise InputError."""
    favourite = double if double is None or isinstance(double, Bed) else parse_double(str(double))
    return answer(Question(score, darts, out, average, favourite, visit_start))


def answer(question: Question) -> Advice:
    score, darts = question.score, question.darts
    if score == 1 and question.out != "straight":
        return Advice(finish=None, setup=None, chance=0.0, outcomes=(), miss=None)
    visit = Visit(question)
    finish = best_finish(visit, score, darts)
    setup = best_setup(visit, score, darts) if not finish or lay_up_pays(visit) else None
    aims = [route.beds[0] for route in (finish, setup) if route]
    return Advice(
        finish=finish,
        setup=setup,
        chance=visit.chance(finish) if finish else 0.0,
        outcomes=_likeliest(visit, aims),
        miss=_after_a_miss(visit, aims[0]) if darts > 1 else None,
    )


def best_first(question: Question) -> tuple[Route, ...]:
    """Every finish, with those that score alike folded into one, led by the advised finish."""
    routes = fold(finishes(question.score, darts=question.darts, out=question.out))
    if not routes:
        return ()
    visit = Visit(question)
    advised = best_finish(visit, question.score, question.darts)
    assert advised
    regret = partial(visit.regret, score=question.score, darts=question.darts)
    others = (min(orders(r), key=regret) for r in routes if likeness(r) != likeness(advised))
    return (advised, *sorted(others, key=regret))


def _likeliest(visit: Visit, aims: list[Bed]) -> tuple[Bed, ...]:
    chances = np.max([visit.landings(aim) for aim in aims], axis=0)
    ranked = np.argsort(-chances, kind="stable")[:MAX_OUTCOMES]
    likely = [LANDINGS[index] for index in ranked if chances[index] > _RARE]
    return tuple(dict.fromkeys(aims + likely))[:MAX_OUTCOMES]


def _after_a_miss(visit: Visit, aim: Bed) -> Miss:
    question = visit.question
    ranked = (LANDINGS[index] for index in np.argsort(-visit.landings(aim), kind="stable"))
    misses = (bed for bed in ranked if bed != aim and not _wins(question, bed))
    # A dart off the board leaves the same score, which needs no new advice.
    bed = next(bed for bed in misses if bed != MISS)
    if is_bust(question.score, bed, question.out):
        return Miss(bed, None)
    left, darts = question.score - bed.value, question.darts - 1
    return Miss(bed, best_finish(visit, left, darts) or best_setup(visit, left, darts))


def _wins(question: Question, bed: Bed) -> bool:
    return bed.value == question.score and bed.satisfies(question.out)
