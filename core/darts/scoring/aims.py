"""Where a computer aims in the games that need no solved strategy.

Each game says what a dart in each bed would be worth now, and the throw model gives the aim
that is worth most on average.
"""

from collections.abc import Callable, Collection, Mapping
from functools import lru_cache
from typing import Any

from core.darts.board import BEDS, Bed
from core.darts.checkout.skill import landings
from core.darts.format import Game
from core.darts.games import cricket
from core.darts.games.clock import Clock, Hits
from core.darts.games.cricket import Cricket, Grid
from core.darts.games.killer import Killer, Lives
from core.darts.games.shanghai import Shanghai, Totals
from core.darts.visits import Darts

_OWN_LIFE = 2
"""How many of the others' lives a killer's own is worth."""


def _cricket(rules: Cricket, position: Grid, side: int, thrown: Darts, average: float) -> Bed:
    grid = rules.after(position, side, thrown)
    number = _cricket_number(rules, grid, side)
    return _best({bed: rules.land(grid, side, bed)[1] for bed in _beds_of([number])}, average)


def _cricket_number(rules: Cricket, grid: Grid, side: int) -> int:
    """Behind, score on the leader, or open a number to score on. Ahead, close what hurts."""
    opponents = grid.opponents(side)
    unclosed = [n for n in cricket.NUMBERS if grid.marks_on(side, n) < cricket.CLOSED]
    leader = min(opponents, key=lambda other: rules.lead(grid, side, other), default=side)
    if rules.lead(grid, side, leader) < 0:
        wanted = [n for n in cricket.NUMBERS if leader in grid.open_to(side, n)]
        wanted.sort(key=unclosed.__contains__)
    else:
        wanted = [n for n in unclosed if len(grid.open_to(side, n)) < len(opponents)]
    return (wanted or unclosed)[0]


def _killer(rules: Killer, position: Lives, side: int, thrown: Darts, average: float) -> Bed:
    """Become a killer, then go for other killers first, and the weakest of them."""
    position = rules.after(position, side, thrown)
    worth: dict[int | None, float] = {side: 1}
    if side in position.killers:
        worth = {
            other: (1 + (other in position.killers)) * (1 + 1 / position.lives[other]) / 4
            for other in position.alive
        }
        worth[side] = -_OWN_LIFE
    beds = [bed for bed in BEDS if rules.owner(bed) in worth]
    return _best({bed: worth[rules.owner(bed)] for bed in beds}, average)


def _shanghai(rules: Shanghai, position: Totals, side: int, thrown: Darts, average: float) -> Bed:
    """The dart that would make a Shanghai, or else the most points."""
    winning = {bed: 1 for bed in position.beds if position.is_shanghai((*thrown, bed))}
    return _best(winning or {bed: bed.value for bed in position.beds}, average)


def _clock(rules: Clock, position: Hits, side: int, thrown: Darts, average: float) -> Bed:
    position = rules.after(position, side, thrown)
    beds = _beds_of([rules.score(position, side)])
    return _best({bed: rules.land(position, side, bed)[1] for bed in beds}, average)


def _beds_of(numbers: Collection[int]) -> list[Bed]:
    return [bed for bed in BEDS if bed.number in numbers]


def _best(worth: Mapping[Bed, float], average: float) -> Bed:
    return _best_of(tuple(worth.items()), average)


@lru_cache(maxsize=1024)  # most darts miss, and leave the same question for the next
def _best_of(worth: tuple[tuple[Bed, float], ...], average: float) -> Bed:
    def expected(aim: Bed) -> float:
        chances = landings(aim, average)
        return sum(chances[bed] * value for bed, value in worth)

    return max((bed for bed, _ in worth), key=expected)


AIMS: dict[Game, Callable[[Any, Any, int, Darts, float], Bed]] = {
    "cricket": _cricket,
    "cut-throat": _cricket,
    "killer": _killer,
    "shanghai": _shanghai,
    "clock": _clock,
}
"""Each takes the rules, the position before the visit, the side, its darts so far and its level."""
