"""Counting the strings of one length from a box that has beads to spare.

As in `walk`, colours that stand alike are interchangeable. Here beads that can no longer find a
place are forgotten too, so all the plentiful colours soon stand alike.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from core.beads.walk import Budget

Colour = tuple[int, int]
"""Its beads left, and the places at the far end that it must stay out of, having opened a loop."""

State = tuple[tuple[Colour, ...], tuple[Colour, ...]]
"""The free colours in order, and the resting ones, oldest first."""

_FINISHED = (0, 0)

# What the work costs on 64-bit CPython.
_MOVE_STEPS = 11
_COLOURS_PER_STEP = 2
_STATE_BYTES = 600


def count_from_stock(
    stock: Sequence[int], costs: Sequence[int], window: int, loop: bool, budget: Budget
) -> int:
    """The strings, or loops, in which place `i` takes `costs[i]` beads of one colour."""
    free = tuple(sorted((beads, 0) for beads in stock))
    layer = Counter[State]({(free, (_FINISHED,) * (window - 1)): 1})
    dearest = max(costs)
    for done, cost in enumerate(costs, 1):
        before, places = replace(budget), len(costs) - done
        barred = max(window - done, 0) if loop else 0
        layer = _advance(layer, cost, barred, places, window, dearest, budget)
        budget.foresee(before, done, places)
    return layer.total()


def _advance(
    layer: Counter[State],
    cost: int,
    barred: int,
    places: int,
    window: int,
    dearest: int,
    budget: Budget,
) -> Counter[State]:
    """The states one bead on, but for those with too few beads left for `places`."""

    @cache
    def cut(colour: Colour) -> Colour:
        beads, end = colour
        beads = min(beads, dearest * -((end - places) // window))
        return (beads, end) if beads > 0 else _FINISHED

    following = Counter[State]()
    for (free, resting), ways in layer.items():
        known, kinds = len(following), set(free)
        pool = sorted(colour for colour in map(cut, (*free, resting[0])) if colour != _FINISHED)
        waiting = tuple(map(cut, resting[1:]))
        beads_left = sum(beads for beads, _ in (*pool, *waiting))
        for colour in kinds:
            was, now = cut(colour), cut((colour[0] - cost, colour[1] or barred))
            if colour[0] >= cost and beads_left - was[0] + now[0] >= places:
                others = pool.copy()
                if was != _FINISHED:
                    others.remove(was)
                following[tuple(others), (*waiting, now)] += ways * free.count(colour)
        steps = (len(kinds) + 2) * (_MOVE_STEPS + len(free) // _COLOURS_PER_STEP)
        budget.spend(steps=steps, memory=(len(following) - known) * _STATE_BYTES)
    return following
