"""Counts the strings of one length when there are more beads than places.

As in `states`, colours with as many beads left are interchangeable. Beads that can no longer find
a place are dropped too, so all the plentiful colours soon become interchangeable.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from core.beads.states import Budget

Colour = tuple[int, int]
"""The beads left, and how many last places are barred because the colour opened a loop."""

State = tuple[tuple[Colour, ...], tuple[Colour, ...]]
"""The colours that may come next, sorted, and those of the last few beads, oldest first."""

_FINISHED = (0, 0)

# What the work costs on 64-bit CPython.
_MOVE_STEPS = 11
_COLOURS_PER_STEP = 2
_STATE_BYTES = 600


def count_from_stock(
    stock: Sequence[int], costs: Sequence[int], window: int, loop: bool, budget: Budget
) -> int:
    """Count the strings or loops in which place `i` takes `costs[i]` beads of one colour."""
    free = tuple(sorted((beads, 0) for beads in stock))
    layer = Counter[State]({(free, (_FINISHED,) * (window - 1)): 1})
    top_cost = max(costs)
    for done, cost in enumerate(costs, 1):
        before, places = replace(budget), len(costs) - done
        barred = max(window - done, 0) if loop else 0
        layer = _advance(layer, cost, barred, places, window, top_cost, budget)
        budget.check_forecast(before, done, places)
    return layer.total()


def _advance(
    layer: Counter[State],
    cost: int,
    barred: int,
    places: int,
    window: int,
    top_cost: int,
    budget: Budget,
) -> Counter[State]:
    """Return the states after one more bead, without those that cannot fill `places`."""

    @cache
    def cut(colour: Colour) -> Colour:
        beads, end = colour
        beads = min(beads, top_cost * -((end - places) // window))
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
