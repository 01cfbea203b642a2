"""A player's hit rate at each double, and whether one double is clearly their best."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from math import sqrt
from typing import NamedTuple

import numpy as np

from core.darts.board import BULL, CENTRE, MISS, Bed, read_written
from core.darts.countdown import DARTS_PER_VISIT

ENOUGH_DARTS = 10
"""With fewer darts than this, a double has no percentage and cannot be called the best."""
CLEAR_EVIDENCE = 20
"""The Bayes factor that names a best double. Under 5% of players who have none ever reach it."""
_ON_A_DOUBLE = range(2, 41, 2)
_ADVANTAGES = (1.7, 2.5, 4, 7)
"""The odds ratios by which a best double is supposed to beat the others."""


class HitRate(NamedTuple):
    hits: int
    darts: int


class Attempt(NamedTuple):
    """A visit on a finish. `beds` may be only its first darts, if the rest came as a total."""

    remaining: int
    beds: str
    points: int
    darts: int
    bust: bool


def darts_at_doubles(visit: Attempt) -> Iterator[tuple[Bed | None, bool]]:
    """Yield each dart that is known to have been thrown at a double, and whether it hit.

    The double is None where it cannot be told. On 50, a player with darts in hand may be laying
    up, unless the dart says otherwise.
    """
    left, beds = visit.remaining, read_written(visit.beds)
    if not visit.bust and sum(bed.value for bed in beds) == visit.points:
        beds = (*beds, MISS, MISS, MISS)[: visit.darts]  # the other darts scored nothing
    for dart, bed in enumerate(beds, 1):
        at_the_bull = left == BULL.value and (dart == DARTS_PER_VISIT or bed in CENTRE)
        if at_the_bull or left in _ON_A_DOUBLE:
            yield (aim := Bed(left // 2, 2)), bed == aim
        left -= bed.value
    unlisted, finished = visit.darts - len(beds), visit.points == visit.remaining
    if unlisted <= 0 or left < 2:
        return
    if left in _ON_A_DOUBLE or (left, unlisted) == (BULL.value, 1):
        yield Bed(left // 2, 2), finished and unlisted == 1
        yield from ((None, dart == unlisted) for dart in range(2, unlisted + 1) if finished)
    elif finished:
        yield None, True


def hit_rates(visits: Iterable[tuple[Attempt, int]]) -> dict[Bed, HitRate]:
    """Count by double, most thrown at first, from visits and how often each was thrown."""
    darts: Counter[Bed] = Counter()
    hits: Counter[Bed] = Counter()
    for visit, times in visits:
        for aim, hit in darts_at_doubles(visit):
            if aim:
                darts[aim] += times
                hits[aim] += times * hit
    return {aim: HitRate(hits[aim], count) for aim, count in darts.most_common()}


def best_double(rates: Mapping[Bed, HitRate]) -> Bed | None:
    """Return the double that is clearly the player's best, if any. The smaller bull is left out."""
    outer = {bed: rate for bed, rate in rates.items() if bed != BULL}
    hits, darts = sum(r.hits for r in outer.values()), sum(r.darts for r in outer.values())
    tried = [bed for bed, r in outer.items() if ENOUGH_DARTS <= r.darts <= darts - ENOUGH_DARTS]
    if not tried:
        return None

    def lead(bed: Bed) -> float:
        own = outer[bed]
        return (own.hits * darts - hits * own.darts) / sqrt(own.darts * (darts - own.darts))

    best = max(tried, key=lead)
    own = outer.pop(best)
    # Among many doubles one will look best by luck, so evidence is scaled by its share of darts.
    share, rest = own.darts / darts, HitRate(hits - own.hits, darts - own.darts)
    if share * _evidence(own, rest) < CLEAR_EVIDENCE:
        return None
    rivals = (other for other in outer.values() if 2 * other.darts >= own.darts)
    return best if all(_evidence(own, other) > 1 for other in rivals) else None


def _evidence(own: HitRate, other: HitRate) -> float:
    """Return how much likelier `own`'s share of the hits is if it is better than if it is equal.

    This is a Bayes factor, from Fisher's noncentral hypergeometric distribution.
    """
    hits = own.hits + other.hits
    shares = np.arange(max(hits - other.darts, 0), min(hits, own.darts) + 1)
    k = shares[1:]
    steps = (own.darts - k + 1) * (hits - k + 1) / (k * (other.darts - hits + k))
    log_chances = np.append(0, np.cumsum(np.log(steps)))
    log_chances -= np.logaddexp.reduce(log_chances)
    tilted = log_chances + np.outer(np.log(_ADVANTAGES), shares - own.hits)
    log_ratios = -np.logaddexp.reduce(tilted, axis=1)
    return float(np.exp(log_ratios.clip(max=100)).mean())
