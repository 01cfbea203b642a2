"""Choosing routes from the costs of a visit."""

from collections.abc import Iterator
from functools import partial
from itertools import compress

from core.darts.board import BEDS, Bed
from core.darts.checkout.routes import Route, can_finish, setups
from core.darts.checkout.visit import Visit

FAVOURITE_WORTH = 0.08
"""The most expected visits that are given up to reach a favourite double."""
LAY_UP_MARGIN = 0.02
"""The least that a lay-up must save to be worth a mention."""


def best_finish(visit: Visit, score: int, darts: int) -> Route | None:
    """The cheapest finish, or one on the favourite double that costs little more."""
    if not can_finish(score, darts, visit.question.out):
        return None
    best = _cheapest_finish(visit, score, darts)
    favourite = visit.question.double
    if favourite is None or best.beds[-1] == favourite:
        return best
    regret = partial(visit.regret, score=score, darts=darts)
    limit = regret(best) + FAVOURITE_WORTH
    steered = min(_onto(favourite, visit, score, darts, limit), key=regret, default=best)
    return steered if regret(steered) <= limit else best


def best_setup(visit: Visit, score: int, darts: int) -> Route:
    """The cheapest aim for each dart in hand, supposing that each is hit."""
    favourite = visit.question.double
    beds = []
    for in_hand in range(darts, 0, -1):
        costs = visit.costs(score, in_hand)
        if favourite and in_hand == 1:
            needed = score - favourite.value
            costs = costs - [FAVOURITE_WORTH * (bed.value == needed) for bed in BEDS]
        beds.append(BEDS[costs.argmin()])
        score -= beds[-1].value
    return Route(tuple(beds))


def lay_up_pays(visit: Visit) -> bool:
    """Whether the player does better to give up on finishing in this visit."""
    score, darts = visit.question.score, visit.question.darts
    going_for_it = visit.costs(score, darts, finishing=True).min()
    return bool(visit.costs(score, darts).min() < going_for_it - LAY_UP_MARGIN)


def _cheapest_finish(visit: Visit, score: int, darts: int) -> Route:
    beds: list[Bed] = []
    while score:
        beds.append(BEDS[visit.costs(score, darts - len(beds), finishing=True).argmin()])
        score -= beds[-1].value
    return Route(tuple(beds))


def _onto(last: Bed, visit: Visit, score: int, darts: int, limit: float) -> Iterator[Route]:
    """The finishes on `last`, but for those whose first dart alone has more regret than `limit`."""
    if score == last.value:
        yield Route((last,))
    costs = visit.costs(score, darts)
    for first in compress(BEDS, costs <= costs.min() + limit):
        for count in range(darts - 1):
            for between in setups(count).get(score - first.value - last.value, ()):
                yield Route((first, *between, last))
