"""Who is winning: each side's chance of the leg, and of the match."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from core.darts.board import Rule
from core.darts.checkout.costs import AimCosts, unfinished
from core.darts.checkout.question import Opponent, Question
from core.darts.checkout.skill import INDEX, LANDINGS, VALUES, Floats, bull_off_chances
from core.darts.checkout.strategy import BEST_VISIT, Strategies, Strategy, opening_aim
from core.darts.countdown import DARTS_PER_VISIT

_MOST_TALLIES = 700
"""A race with more possible tallies than this is worked out without regard to the first throw."""


@dataclass(frozen=True, slots=True)
class Contender:
    """One side: what it has left of its `start`, and the legs and sets that it has won."""

    score: int
    average: float | None
    start: int = 501
    legs: int = 0
    sets: int = 0
    playing: bool = True
    rounds: int = 0
    """The visits that it has completed in this leg."""


@dataclass(frozen=True, slots=True)
class Position:
    """A match with `darts` in the hand of side `turn`. `legs` and `sets` are "first to"."""

    sides: tuple[Contender, ...]
    turn: int = 0
    darts: int = DARTS_PER_VISIT
    visit_start: int | None = None
    leg_starter: int = 0
    set_starter: int = 0
    legs: int = 1
    sets: int = 1
    in_: Rule = "straight"
    round_limit: int | None = None
    """After this many rounds, a bull-off decides the leg."""
    can_draw: bool = False
    """Whether the match is drawn when both sides are one leg short, as in a best of 2."""

    def order(self, first: int) -> list[int]:
        """Return the sides that are still playing, in the order of throwing from `first`."""
        everyone = np.roll(range(len(self.sides)), -first).tolist()
        return [side for side in everyone if self.sides[side].playing]


class _Race(NamedTuple):
    """A race for legs or sets, in a form that can be a key of a cache."""

    table: tuple[tuple[float, ...], ...]
    """For one leg or set, the chance of each [side that throws first, side that wins]."""
    can_draw: bool

    @classmethod
    def of(cls, table: Floats, can_draw: bool = False) -> "_Race":
        return cls(tuple(map(tuple, table.tolist())), can_draw)


def win_chance(
    score: int,
    opponent: int,
    *,
    average: float | None = None,
    opponent_average: float | None = None,
    out: Rule = "double",
) -> float:
    """Return the chance of the leg for the player who is about to throw three darts at `score`."""
    opponents = (Opponent(opponent, opponent_average),)
    question = Question(score, out=out, average=average, opponents=opponents)
    if score == 1 and out != "straight":
        return 0.0
    return AimCosts(question, Strategies.solve(question.averages, out)).win_chance()


def leg_chances(position: Position, strategies: Strategies) -> tuple[float, ...]:
    order = position.order(position.turn)
    thrower, *others = sides = [position.sides[side] for side in order]
    rules: list[Rule] = [position.in_ if side.score == side.start else "straight" for side in sides]
    needs = [
        visits_needed(strategies[side.average], side.score, rule)
        for side, rule in zip(sides, rules, strict=True)
    ]
    limits = [position.round_limit and position.round_limit - side.rounds for side in sides]
    if rules[0] == "straight" and (position.darts < DARTS_PER_VISIT or thrower.score <= BEST_VISIT):
        strategy = strategies[thrower.average]
        question = Question(
            thrower.score,
            position.darts,
            strategy.out,
            thrower.average,
            visit_start=position.visit_start,
            opponents=tuple(
                Opponent(side.score, side.average, visits_left=limit)
                for side, limit in zip(others, limits[1:], strict=True)
            ),
            visits_left=limits[0] and limits[0] - 1,
        )
        ends = AimCosts(question, strategies).ends()
        scores = np.flatnonzero(ends)
        needs[0] = np.append(0, np.einsum("s,sn", ends[scores], strategy.needs[scores]))
    chances = np.zeros(len(position.sides))
    chances[order] = by_first_throw(needs, limits, [side.average for side in sides])[0]
    return tuple(chances.tolist())


def match_chances(position: Position, strategies: Strategies) -> tuple[float, ...]:
    """Return each side's chance of winning the match. Any remainder is the chance of a draw."""
    present = np.array(leg_chances(position, strategies))
    playing = position.order(0)
    sides = [position.sides[side] for side in playing]
    fresh = [visits_needed(strategies[s.average], s.start, position.in_) for s in sides]
    limits = [position.round_limit] * len(sides)
    legs = _Race.of(by_first_throw(fresh, limits, [s.average for s in sides]), position.can_draw)
    next_leg = playing.index(position.order(position.leg_starter + 1)[0])
    this_set = _after(present[playing], [position.legs - s.legs for s in sides], next_leg, legs)
    if position.sets > 1:
        whole = (position.legs,) * len(sides)
        sets = _Race.of(np.array([_race(whole, first, legs) for first in range(len(sides))]))
        next_set = playing.index(position.order(position.set_starter + 1)[0])
        this_set = _after(this_set, [position.sets - s.sets for s in sides], next_set, sets)
    present[playing] = this_set
    return tuple(present.tolist())


def visits_needed(strategy: Strategy, score: int, must_open: Rule) -> Floats:
    """Return the chance of needing each number of visits, where `must_open` is still to be met."""
    if must_open == "straight":
        return np.array(strategy.needs[score], float)
    # Blank visits come first, and the one that opens is taken to score what it does on average.
    opens = strategy.landing[INDEX[opening_aim(strategy, score, must_open)]]
    opens = opens * [bed.satisfies(must_open) for bed in LANDINGS]
    by_dart = opens.sum() * (1 - opens.sum()) ** np.arange(DARTS_PER_VISIT)
    spare_darts = np.average(range(DARTS_PER_VISIT)[::-1], weights=by_dart)
    points = opens @ VALUES / opens.sum() + spare_darts * (strategy.landing @ VALUES).max()
    after = strategy.needs[max(score - round(points), 2)]
    waits = by_dart.sum() * (1 - by_dart.sum()) ** np.arange(len(after))
    return np.convolve(np.append(0, waits), after)


def by_first_throw(
    needs: Sequence[Floats],
    limits: Sequence[int | None] = (),
    averages: Sequence[float | None] = (),
) -> Floats:
    """Turn each side's visits needed into the chance of each [side that throws first, winner].

    If no side finishes within its limit of visits, a bull-off between the `averages` decides.
    """
    length, count = max(map(len, needs)), len(needs)
    left = np.array([unfinished(side, length) for side in needs])
    for side, limit in zip(left, limits, strict=False):
        if limit is not None and limit < length:
            side[limit:] = side[limit]
    # The axes are the first to throw, the place in their order, and the round.
    orders = (np.arange(count)[:, None] + np.arange(count)) % count
    before, after = left[orders, :-1], left[orders, 1:]
    nobody = np.ones_like(before[:, :1])
    earlier = np.cumprod(np.hstack((nobody, after[:, :-1])), axis=1)
    later = np.cumprod(np.hstack((nobody, before[:, :0:-1])), axis=1)[:, ::-1]
    chances = np.zeros((count, count))
    np.put_along_axis(chances, orders, (earlier * (before - after) * later).sum(axis=2), axis=1)
    if bull_off := left[:, -1].prod():
        chances += bull_off * bull_off_chances(averages)
    shares: Floats = chances / chances.sum(axis=1, keepdims=True)
    return shares


def _after(chances: Floats, wanted: Sequence[int], first: int, race: _Race) -> Floats:
    """Return each side's chance of a race, given their `chances` of the leg or set under way."""
    tallies = np.array(wanted) - np.eye(len(wanted), dtype=int)
    shares: Floats = chances @ [_race(tuple(tally), first, race) for tally in tallies.tolist()]
    return shares


@lru_cache(maxsize=4096)
def _race(wanted: tuple[int, ...], first: int, race: _Race) -> Floats:
    """Return each side's chance of being first to win the legs or sets that it still wants."""
    if 0 in wanted:
        return np.equal(wanted, 0).astype(float)
    if race.can_draw and wanted == (1, 1):
        return np.zeros(2)
    if math.prod(wanted) <= _MOST_TALLIES and len(wanted) <= 3:
        return _after(np.array(race.table[first]), wanted, (first + 1) % len(wanted), race)
    return _long_race(wanted, np.mean(race.table, axis=0))


def _long_race(wanted: tuple[int, ...], chances: Floats) -> Floats:
    """Return the same for fixed `chances` of a leg, by treating wins as Poisson processes."""
    times = np.linspace(0, 2 * sum(wanted) + 20, 800)[1:]
    means = np.outer(chances, times)
    counts = np.arange(1, max(wanted))[:, None, None]
    poisson = np.exp(-means) * np.cumprod([np.ones_like(means), *(means / counts)], axis=0)
    waiting = np.cumsum(poisson, axis=0)[np.subtract(wanted, 1), range(len(wanted))]
    shares: Floats = by_first_throw(
        [np.append(0, -np.diff(side, prepend=1, append=0)) for side in waiting]
    ).mean(axis=0)
    return shares
