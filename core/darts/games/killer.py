"""Killer: hit your own double, then take the others' lives on theirs."""

import random
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from core.darts.board import BEDS, Bed
from core.darts.games.rules import LENGTH_OPTIONS, Aim, HitRules, Measure, added
from core.darts.visits import Darts, Visit, parse_darts

LIVES = 3
OWN_LIFE = 2
"""To a computer, one of its own lives is worth this many of the others'."""


class Lives(NamedTuple):
    lives: tuple[int, ...]
    killers: frozenset[int] = frozenset()

    @property
    def alive(self) -> list[int]:
        return [side for side, lives in enumerate(self.lives) if lives]


class Killer(HitRules[Lives]):
    key = "killer"
    name = "Killer"
    explanation = (
        "Each player has a number and three lives. Hit your own double to become a killer.\n"
        "A killer's dart in another player's double takes a life. In their own, it costs one.\n"
        "The last one alive wins. With `beds:any`, every bed of a number counts as its double does."
    )
    measure = Measure("Lives taken per round", "Lives", 2)
    options = LENGTH_OPTIONS | {"beds"}
    min_sides = 2
    max_sides = 12
    for_everyone = True

    @property
    def terms(self) -> Sequence[str]:
        return ["any bed"] if self.any_bed else []

    @property
    def any_bed(self) -> bool:
        return self.format.beds == "any"

    @cached_property
    def numbers(self) -> list[int]:
        """Each side's number, for the whole match."""
        # Every replay must deal the same, and only random() is promised never to change.
        rng = random.Random(self.seed)
        return sorted(range(1, 21), key=lambda _: rng.random())[: self.sides]

    def bed_of(self, side: int) -> Bed:
        """Return the bed that a button enters for a hit on the side."""
        return Bed(self.numbers[side], 1 if self.any_bed else 2)

    def owner(self, bed: Bed) -> int | None:
        """Return the side that a dart in `bed` hits."""
        counts = bed.number in self.numbers and (self.any_bed or bed.multiplier == 2)
        return self.numbers.index(bed.number) if counts else None

    def start(self, order: Sequence[int]) -> Lives:
        return Lives(tuple(LIVES if side in order else 0 for side in range(self.sides)))

    def land(self, position: Lives, side: int, bed: Bed) -> tuple[Lives, int]:
        """A dart is worth the life that it took from another side."""
        hit = self.owner(bed)
        if hit is None or not position.lives[hit]:
            return position, 0
        if side in position.killers:
            return position._replace(lives=added(position.lives, hit, -1)), int(hit != side)
        if hit == side:
            return position._replace(killers=position.killers | {side}), 0
        return position, 0

    def winner(self, position: Lives) -> int | None:
        alive = position.alive
        return alive[0] if len(alive) == 1 else None

    def score(self, position: Lives, side: int) -> int:
        return position.lives[side]

    def throws(self, position: Lives, side: int) -> bool:
        return position.lives[side] > 0

    def without(self, position: Lives, side: int) -> Lives:
        return position._replace(lives=added(position.lives, side, -position.lives[side]))

    def read(self, position: Lives, side: int, text: str) -> Visit:
        doubles = [] if self.any_bed else list(map(self.bed_of, position.alive))
        return parse_darts(text, example=f"{self.bed_of(side)} miss miss", likely=doubles)

    def aim(self, position: Lives, side: int, thrown: Darts) -> Aim:
        """Become a killer, then go for other killers first, and for the weakest of them."""
        position = self.after(position, side, thrown)
        worth: dict[int | None, float] = {side: 1}
        if side in position.killers:
            worth = {
                other: (1 + (other in position.killers)) * (1 + 1 / position.lives[other]) / 4
                for other in position.alive
            }
            worth[side] = -OWN_LIFE
        return {bed: worth[self.owner(bed)] for bed in BEDS if self.owner(bed) in worth}

    def darts_to_ask(self, position: Lives, side: int, visit: Visit) -> list[int]:
        """Never ask, since Killer keeps no record of darts used."""
        return []

    def worth(self, points: int) -> str:
        lives = "1 life" if points == 1 else f"{points or 'no'} lives"
        return f"visit that took {lives}"
