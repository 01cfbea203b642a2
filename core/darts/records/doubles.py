"""A player's hit rate at each double, and whether one double is clearly their best."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain
from math import sqrt
from typing import NamedTuple

import numpy as np

from core.darts.board import BULL, MISS, Bed, read_written
from core.darts.countdown import DARTS_PER_VISIT

ENOUGH_DARTS = 10
"""With fewer darts than this, a double has no percentage and cannot be called the best."""
CLEAR_EVIDENCE = 20
"""The Bayes factor that names a best double. Under 5% of players who have none ever reach it."""
_ON_A_DOUBLE = range(2, 41, 2)
_RANGES = (60, 100)
"""Visits from up to 60, up to 100 and beyond hold very different numbers of darts at a double."""
_NEARLY_ALL = 0.9
"""The share of each outcome that must be known, for visits that do not start on a double."""
_ADVANTAGES = (1.7, 2.5, 4, 7)
"""The odds ratios by which a best double is supposed to beat the others."""


class HitRate(NamedTuple):
    hits: int
    darts: int


class FinishingVisit(NamedTuple):
    """A visit on a finish. `beds` may be only its first darts, if the rest came as a total."""

    remaining: int
    beds: str
    points: int
    darts: int
    bust: bool


class Dart(NamedTuple):
    """A dart at a double. `aim` is None if the entry does not say which double."""

    aim: Bed | None
    hit: bool


Visits = Mapping[FinishingVisit, int]
"""How often each visit was thrown."""
_Entry = tuple[int, list[Dart] | None, int]
"""A visit's outcome, its darts at a double if they are known, and how often it was thrown."""


def darts_at_doubles(visit: FinishingVisit) -> list[Dart] | None:
    """Return all of a visit's darts at a double, or None if its entry does not tell how many."""
    left, beds, darts = visit.remaining, read_written(visit.beds), []
    if not visit.bust and sum(bed.value for bed in beds) == visit.points:
        beds = (*beds, MISS, MISS, MISS)[: visit.darts]  # the other darts scored nothing
    for thrown, bed in enumerate(beds):
        if aim := _double_for(left, thrown):
            darts.append(Dart(aim, bed == aim))
        left -= bed.value
    unlisted = visit.darts - len(beds)
    if unlisted <= 0 or left < 2:
        return darts
    if not (aim := _double_for(left, len(beds))):
        return darts if unlisted == 1 else None
    # Someone who is on a double stays on one. A bust is taken to come with the middle dart.
    count = (unlisted + 1) // 2 if visit.bust else unlisted
    named, finished = aim if unlisted == 1 else None, visit.points == visit.remaining
    return [*darts, *[Dart(named, hit=False)] * (count - 1), Dart(named, finished)]


def overall_rate(visits: Visits) -> HitRate:
    """Return the rate at all doubles together."""
    return _rate(list(_weighted_darts(visits, need_aims=False)))


def hit_rates(visits: Visits) -> dict[Bed, HitRate]:
    """Return the rate at each double, most thrown at first."""
    by_aim = defaultdict(list)
    for dart, weight in _weighted_darts(visits, need_aims=True):
        by_aim[dart.aim].append((dart, weight))
    rates = {aim: rate for aim, darts in by_aim.items() if aim and (rate := _rate(darts)).darts}
    return dict(sorted(rates.items(), key=lambda item: -item[1].darts))


def _double_for(left: int, thrown: int) -> Bed | None:
    """Return the double that a player throws at. With darts to spare, 50 may be set up instead."""
    at_the_bull = left == BULL.value and thrown == DARTS_PER_VISIT - 1
    return Bed(left // 2, 2) if left in _ON_A_DOUBLE or at_the_bull else None


def _weighted_darts(visits: Visits, *, need_aims: bool) -> Iterator[tuple[Dart, float]]:
    """Yield the darts that are known, weighted so that they are a fair sample of all.

    Players enter a finish differently from a miss, so the known visits lean one way. Among
    visits from a like score, each outcome is scaled down to the share of the least known one.
    From off a double, misses differ too much for that to mend more than a few gaps.
    """
    groups: dict[bool, dict[int, list[_Entry]]] = {True: {}, False: {}}
    for visit, times in visits.items():
        if visit.remaining - visit.points > BULL.value and not visit.bust:
            continue  # it never reached a double
        darts = darts_at_doubles(visit)
        if need_aims and darts and not all(dart.aim for dart in darts):
            darts = None
        on_a_double = visit.remaining in _ON_A_DOUBLE
        start = visit.remaining if on_a_double else bisect_left(_RANGES, visit.remaining)
        groups[on_a_double].setdefault(start, []).append((_outcome(visit), darts, times))
    for on_a_double, starts in groups.items():
        # An outcome that a start has yet to see would have been entered as it is elsewhere.
        usual = _shares_known(chain(*starts.values()))
        for entries in starts.values():
            known = usual | _shares_known(entries)
            if (least := min(known.values())) >= _NEARLY_ALL or on_a_double:
                for outcome, darts, times in entries:
                    yield from ((dart, times * least / known[outcome]) for dart in darts or ())


def _shares_known(entries: Iterable[_Entry]) -> dict[int, float]:
    """Return for each outcome the share of its visits that give their darts."""
    known, thrown = Counter[int](), Counter[int]()
    for outcome, darts, times in entries:
        thrown[outcome] += times
        known[outcome] += times * (darts is not None)
    return {outcome: known[outcome] / times for outcome, times in thrown.items()}


def _outcome(visit: FinishingVisit) -> int:
    """Return the darts that a finish took, 0 for no score, and -1 for any other miss."""
    if visit.points == visit.remaining:
        return visit.darts
    return -1 if visit.points or visit.bust else 0


def _rate(darts: Sequence[tuple[Dart, float]]) -> HitRate:
    hits = sum(weight for dart, weight in darts if dart.hit)
    return HitRate(round(hits), round(sum(weight for _, weight in darts)))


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
