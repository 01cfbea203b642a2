"""Knockout: a seeded draw, in which every later pairing follows from the results."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from core.darts.night.schedule import Entrant, Fixture, Pairing, Progress, Schedule

TITLES = ("Final", "Semi-final", "Quarter-final", "Second round", "First round")


class Slot(NamedTuple):
    """A place in the bracket. One that is settled and has no side is a bye."""

    side: Entrant | None = None
    settled: bool = True
    candidates: frozenset[Entrant] = frozenset()
    """Who may yet come through to it from a match that is being played."""

    @property
    def bye(self) -> bool:
        return self.settled and self.side is None


class Tie(NamedTuple):
    """Two slots of the bracket, their match if they have one, and who goes through."""

    slots: tuple[Slot, Slot]
    fixture: Fixture | None
    through: Slot

    @property
    def sides(self) -> tuple[Entrant, ...]:
        return tuple(slot.side for slot in self.slots if slot.side)


Bracket = Sequence[Sequence[Tie]]
"""The rounds, from the first to the final."""


def knockout(progress: Progress) -> Schedule:
    rounds = bracket(progress)
    ties = list(chain(*rounds))
    counted = [tie.fixture for tie in ties if tie.fixture]
    unplayed = [tie for tie in ties if not tie.through.settled and not tie.fixture]
    held = [
        fixture
        for fixture in progress.fixtures
        if fixture not in counted and any(_may_become(tie, fixture) for tie in unplayed)
    ]
    free, ready = set(progress.available(counted + held)), []
    for tie in unplayed:
        if len(free.intersection(tie.sides)) == 2:
            ready.append(tie)
            free -= {*tie.sides}
    boards, here = progress.free_boards(counted + held), set(progress.who_is("here"))
    waiting = [tie for tie in unplayed if tie not in ready and here.issuperset(tie.sides)]
    later, final = ready[len(boards) :] + waiting, ties[-1].through
    titles = TITLES if len(rounds) == len(TITLES) else (*TITLES[:3], TITLES[-1])
    return Schedule(
        counted,
        held,
        [Pairing(tie.sides, board) for tie, board in zip(ready, boards, strict=False)],
        then=tuple(slot.side for slot in later[0].slots) if later else (),
        allowed=[Pairing(tie.sides, 0) for tie in ready],
        unplayed=[Pairing(tie.sides, 0) for tie in unplayed if len(tie.sides) == 2],
        walkovers=[
            (winner, leaver)
            for tie in ties
            if not tie.fixture and (winner := tie.through.side)
            for leaver in tie.sides
            if leaver != winner
        ],
        complete=final.settled,
        winners=[final.side] if final.side else [],
        titles={
            frozenset(tie.sides): title
            for title, round_ in zip(titles, reversed(rounds), strict=False)
            for tie in round_
        },
    )


def bracket(progress: Progress) -> Bracket:
    slots = [Slot(progress.seeds.get(seed)) for seed in seed_order(progress.drawn)]
    unplaced, left = list(progress.fixtures), progress.who_is("left")
    rounds = []
    while len(slots) > 1:
        pairs = zip(slots[::2], slots[1::2], strict=True)
        rounds.append([_tie(a, b, unplaced, left) for a, b in pairs])
        slots = [tie.through for tie in rounds[-1]]
    return rounds


def seed_order(entrants: int) -> list[int]:
    """Return the seeds from top to bottom, so that the best meet last and have the byes."""
    order = [1, 2]
    while len(order) < entrants:
        order = [seed for high in order for seed in (high, 2 * len(order) + 1 - high)]
    return order


def _tie(a: Slot, b: Slot, unplaced: list[Fixture], left: Sequence[Entrant]) -> Tie:
    """Make the tie of two slots, and take its match out of `unplaced`."""
    sides = frozenset(slot.side for slot in (a, b) if slot.side)
    if a.bye or b.bye or (a.side and a == b):  # two names that were merged may meet
        return Tie((a, b), None, b if a.bye else a)
    if len(sides) < 2:
        candidates = a.candidates | b.candidates | sides
        return Tie((a, b), None, Slot(settled=False, candidates=candidates))
    # The first match is taken, so that restoring a voided result sets its replay aside.
    for fixture in unplaced:
        if sides == {*fixture.sides} and (fixture.running or fixture.winner):
            unplaced.remove(fixture)
            through = Slot(None, False, sides) if fixture.running else Slot(fixture.winner)
            return Tie((a, b), fixture, through)
    staying = [side for side in sides if side not in left]
    through = Slot(settled=False) if len(staying) == 2 else Slot(next(iter(staying), None))
    return Tie((a, b), None, through)


def _may_become(tie: Tie, fixture: Fixture) -> bool:
    open_slots = [{slot.side, *slot.candidates} & {*fixture.sides} for slot in tie.slots]
    return len(tie.sides) < 2 and all(open_slots)
