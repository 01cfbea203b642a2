"""Choosing routes from the costs of a visit."""

from collections.abc import Iterator

from core.darts.beds import BEDS, Bed
from core.darts.checkout.routes import Route, can_finish, orders, setups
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
    regrets = {route: visit.regret(route, score, darts) for route in _onto(favourite, score, darts)}
    regrets[best] = visit.regret(best, score, darts) + FAVOURITE_WORTH
    return min(regrets, key=regrets.__getitem__)


def best_setup(visit: Visit, score: int, darts: int) -> Route:
    """The cheapest aim for each dart in hand, supposing that each is hit."""
    favourite = visit.question.double
    beds = []
    for in_hand in range(darts, 0, -1):
        costs = visit.costs(score, in_hand)
        if favourite and in_hand == 1:
            costs = costs - [FAVOURITE_WORTH * (score - b.value == favourite.value) for b in BEDS]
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


def _onto(last: Bed, score: int, darts: int) -> Iterator[Route]:
    """Every finish that ends on `last`, in every order."""
    for count in range(darts):
        for setup in setups(count).get(score - last.value, ()):
            yield from orders(Route((*setup, last)))
