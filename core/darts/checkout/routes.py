"""Every way to finish a score."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import combinations_with_replacement, permutations

from core.darts.board import BEDS, RULES, Bed, Rule, written
from core.darts.countdown import DARTS_PER_VISIT
from core.errors import InputError

_AWKWARDNESS = {1: 0, 3: 1, 2: 2}
"""How hard a set-up dart is, by multiplier. A missed double may well leave the board."""


@dataclass(frozen=True, slots=True)
class Route:
    """Beds to hit, in the order of throwing."""

    beds: tuple[Bed, ...]

    @property
    def total(self) -> int:
        return sum(bed.value for bed in self.beds)

    @property
    def is_short(self) -> bool:
        """Whether it takes one or two darts."""
        return len(self.beds) < DARTS_PER_VISIT

    def __str__(self) -> str:
        return written(self.beds)


def finishes(score: int, *, darts: int = 3, out: Rule = "double") -> tuple[Route, ...]:
    """Return every finish with at most `darts` darts: shortest first, highest set-ups first."""
    check_rules(darts, out)
    return tuple(
        Route((*setup, last))
        for count in range(darts)
        for last in reversed(BEDS)
        if last.satisfies(out)
        for setup in _setups(count).get(score - last.value, ())
    )


def orders(finish: Route) -> Iterator[Route]:
    """Return the finish with its set-up darts in each order."""
    *setup, last = finish.beds
    return (Route((*order, last)) for order in permutations(setup))


def fold(routes: Iterable[Route]) -> tuple[Route, ...]:
    """Keep the easiest of the routes that have the same `likeness`."""
    alike = defaultdict(list)
    for route in routes:
        alike[likeness(route)].append(route)
    return tuple(
        min(group, key=lambda route: sum(_AWKWARDNESS[bed.multiplier] for bed in route.beds))
        for group in alike.values()
    )


def likeness(route: Route) -> tuple[tuple[int, ...], Bed]:
    """Return the set-up darts' values and the last bed, which `S8 D16` and `D4 D16` share."""
    return tuple(sorted(bed.value for bed in route.beds[:-1])), route.beds[-1]


@cache
def _setups(count: int) -> dict[int, list[tuple[Bed, ...]]]:
    """Return every choice of `count` beds, highest first, by its total."""
    highest_first = sorted(BEDS, key=lambda bed: -bed.value)
    by_total: dict[int, list[tuple[Bed, ...]]] = {}
    for beds in combinations_with_replacement(highest_first, count):
        by_total.setdefault(Route(beds).total, []).append(beds)
    return by_total


def check_rules(darts: int, out: Rule) -> None:
    if not isinstance(darts, int) or not 1 <= darts <= DARTS_PER_VISIT:
        raise InputError("The darts in hand must be 1, 2 or 3.", "2")
    if out not in RULES:
        raise InputError("The out must be double, master or straight.", "double")
