"""A night's format is a function from the night's `Progress` to its `Schedule`."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from core.darts.competitions.competition import Competition
from core.darts.results import Result, SideIds

Pair = tuple[SideIds, ...]
Presence = Literal["here", "sitting out", "left"]


class LogTime(NamedTuple):
    """A time, with a position in the night's log to order equal times."""

    at: float
    position: int


class Status(NamedTuple):
    presence: Presence
    since: LogTime


class CalledMatch(NamedTuple):
    """A match that the night called, and that has not been abandoned or voided."""

    id: int
    board: int
    sides: tuple[SideIds, ...]
    result: Result | None
    """None while it is being played, or is disputed."""
    ended: LogTime
    """When it was first decided, or else when it was called."""
    seated: Hashable
    stage: int
    """Two sides meet once in a stage, so a replay has its match's `seated` and `stage`.

    It tells the groups from the knockout, or is the number of a competition's fixture.
    """
    stayed_on: bool
    """Whether a side was called to it for winning the match before."""
    running: bool

    @property
    def disputed(self) -> bool:
        """Whether it keeps its place with no result, while its board and its players are free."""
        return not (self.result or self.running)

    @property
    def persons(self) -> set[int]:
        return {person for side in self.sides for person in side}

    @property
    def winner(self) -> SideIds | None:
        side = self.result.winner if self.result else None
        return None if side is None else self.sides[side]


class Pairing(NamedTuple):
    sides: tuple[SideIds, ...]
    board: int
    staying_on: SideIds | None = None
    stage: int = 0


@dataclass(frozen=True)
class Progress:
    """Everyone who has been on the list since the start, and the matches in the order called."""

    entrants: Mapping[SideIds, Status]
    matches: Sequence[CalledMatch]
    boards: int
    seeds: Mapping[int, SideIds]
    drawn: int
    """How many entrants the draw was made for."""
    points: tuple[int, int]
    """For a win and a draw."""
    competition: Competition | None
    """The league or the cup whose fixtures are played."""
    most_matches: int | None
    """How many of those each side plays tonight."""
    knockout_from: float
    """After groups, the log position of the knockout's first call, even one since called off."""

    def who_is(self, presence: Presence) -> list[SideIds]:
        return [side for side, status in self.entrants.items() if status.presence == presence]

    def available(self, matches: Sequence[CalledMatch]) -> list[SideIds]:
        """Return who is here and in none of the running `matches`, the longest wait first."""
        busy = {person for called in matches if called.running for person in called.persons}
        since = {side: self.entrants[side].since for side in self.who_is("here")}
        for called in matches:
            for side in since.keys() & called.sides:
                since[side] = max(since[side], called.ended)
        return sorted((side for side in since if busy.isdisjoint(side)), key=since.__getitem__)

    def free_boards(self, matches: Sequence[CalledMatch]) -> list[int]:
        """Return the longest free first, so that a board keeps the pairing that it was offered."""
        busy = {called.board for called in matches if called.running}
        freed = {called.board: called.ended for called in matches}
        free = [board for board in range(1, self.boards + 1) if board not in busy]
        return sorted(free, key=lambda board: freed.get(board, LogTime(0, 0)))


@dataclass(frozen=True)
class Schedule:
    """What counts, and what comes next. A match that is not counted or held is set aside."""

    counted: Sequence[CalledMatch]
    held: Sequence[CalledMatch] = ()
    """The matches that wait while a result that they follow from is open again."""
    next: Sequence[Pairing] = ()
    """At most one for each free board."""
    then: tuple[SideIds | None, ...] = ()
    """Who is on after those. None stands for the winner of a match that is still to end."""
    unplayed: Sequence[Pairing] = ()
    """Every meeting that is known to be still to play, whether or not its sides are free."""
    walkovers: Sequence[Pair] = ()
    """The winner and the leaver of each match that will not be played."""
    complete: bool = False
    winners: Sequence[SideIds] | None = None
    """None in a format where the table decides."""
    titles: Mapping[frozenset[SideIds], str] = field(default_factory=dict)
    """What a meeting is called, such as "Final"."""

    @property
    def kept(self) -> list[CalledMatch]:
        return [*self.counted, *self.held]

    @property
    def results(self) -> list[Result]:
        """Those of the counted matches, and a win with no legs for each walkover."""
        played = [called.result for called in self.counted if called.result]
        return played + [Result(s, (0, 0), winner=0) for s in self.walkovers if are_apart(s)]

    def pairing_of(self, sides: Iterable[SideIds]) -> Pairing | None:
        """Return the pairing of these sides, if they have a match still to be called."""
        wanted = {*sides}
        found = (p for p in (*self.next, *self.unplayed) if {*p.sides} == wanted)
        return next((pairing._replace(board=pairing.board or 1) for pairing in found), None)

    def lost_in(self, other: "Schedule") -> list[CalledMatch]:
        """Return the matches that this schedule keeps and `other` sets aside."""
        kept = {called.id for called in other.kept}
        return [called for called in self.kept if called.id not in kept]


def are_apart(sides: Iterable[SideIds]) -> bool:
    """Return whether nobody is in these sides twice, as someone may be after a merge."""
    persons = [person for side in sides for person in side]
    return len(persons) == len(set(persons))
