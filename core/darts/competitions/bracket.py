"""The bracket: a seeded draw, in which every later tie follows from the results."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Generic, NamedTuple, Protocol, TypeVar

from core.darts.results import Result, SideIds

LAST_ROUNDS = ("Final", "Semi-final", "Quarter-final")
FIRST_ROUNDS = ("First round", "Second round", "Third round")


class TieMatch(Protocol):
    """A match between the two sides of a tie."""

    @property
    def result(self) -> Result | None: ...

    @property
    def running(self) -> bool: ...


Played = TypeVar("Played", bound=TieMatch, covariant=True)


class Slot(NamedTuple):
    """A place in the bracket. One that is settled and has no side is a bye."""

    side: SideIds | None = None
    settled: bool = True
    candidates: frozenset[SideIds] = frozenset()
    """Who may yet come through to it from a match that is not decided."""

    @property
    def bye(self) -> bool:
        return self.settled and self.side is None


@dataclass(frozen=True, slots=True)
class Tie(Generic[Played]):
    """Two slots of the bracket, their match if they have one, and who goes through."""

    slots: tuple[Slot, Slot]
    match: Played | None
    through: Slot

    @property
    def sides(self) -> tuple[SideIds, ...]:
        return tuple(slot.side for slot in self.slots if slot.side)


Bracket = Sequence[Sequence[Tie[Played]]]
"""The rounds, from the first to the final."""


def bracket(
    seeds: Mapping[int, SideIds],
    drawn: int,
    gone: Collection[SideIds],
    match_of: Callable[[int, frozenset[SideIds]], Played | None],
) -> Bracket[Played]:
    """Return the bracket of a draw that was made for `drawn` sides, whose seeds count from 1.

    `match_of` is given a tie's number, counted from 1 through the rounds, and its two sides. A side
    that is `gone` loses its next tie by a walkover.
    """
    slots, numbers = [Slot(seeds.get(seed)) for seed in seed_order(drawn)], count(1)

    def tie(number: int, a: Slot, b: Slot) -> Tie[Played]:
        sides = frozenset(slot.side for slot in (a, b) if slot.side)
        if a.bye or b.bye or (a.side and a == b):  # two names that were merged may meet
            return Tie((a, b), None, b if a.bye else a)
        if len(sides) < 2:
            return Tie((a, b), None, Slot(None, False, a.candidates | b.candidates | sides))
        match = match_of(number, sides)
        if match and (result := match.result) and result.winner is not None:
            return Tie((a, b), match, Slot(result.sides[result.winner]))
        if len(staying := sides.difference(gone)) < 2 and not (match and match.running):
            return Tie((a, b), None, Slot(next(iter(staying), None)))
        return Tie((a, b), match, Slot(None, False, sides if match else frozenset()))

    rounds = []
    while len(slots) > 1:
        pairs = zip(slots[::2], slots[1::2], strict=True)
        rounds.append([tie(next(numbers), a, b) for a, b in pairs])
        slots = [each.through for each in rounds[-1]]
    return rounds


def seed_order(entrants: int) -> list[int]:
    """Return the seeds from top to bottom, so that the best meet last and have the byes."""
    order = [1, 2]
    while len(order) < entrants:
        order = [seed for high in order for seed in (high, 2 * len(order) + 1 - high)]
    return order


def round_titles(rounds: int) -> list[str]:
    """Return what each round of a bracket is called, from the first to the final."""
    last = LAST_ROUNDS[:rounds][::-1]
    return [*FIRST_ROUNDS[: rounds - len(last)], *last]
