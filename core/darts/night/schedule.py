"""What a night's format is told, and what it answers. Players are known by their ids."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Protocol

Presence = Literal["here", "sitting out", "left"]


class Moment(NamedTuple):
    """A time, with a place in the night's log to settle ties."""

    at: float
    position: int


@dataclass(frozen=True, slots=True)
class Entrant:
    presence: Presence
    since: Moment
    seed: int | None = None


@dataclass(frozen=True, slots=True)
class Fixture:
    """A match that the night called, as it stands now. One that was abandoned or voided is none."""

    match: int
    board: int
    players: tuple[int, ...]
    legs: tuple[int, ...]
    winner: int | None
    """None while it is being played."""
    touched: Moment
    holder: int | None = None
    """Who was called to it for having won the match before."""

    @property
    def running(self) -> bool:
        return self.winner is None


@dataclass(frozen=True, slots=True)
class Pairing:
    players: tuple[int, ...]
    board: int
    holder: int | None = None


@dataclass(frozen=True)
class Field:
    """Everyone who has been on the list since the start, and the matches in the order called."""

    entrants: Mapping[int, Entrant]
    fixtures: Sequence[Fixture]
    boards: int
    drawn: int = 0
    """How many were in the knockout's draw."""

    def who_is(self, presence: Presence) -> list[int]:
        return [player for player, entry in self.entrants.items() if entry.presence == presence]

    def available(self, fixtures: Sequence[Fixture]) -> list[int]:
        """Who is here and in none of the running `fixtures`, the longest wait first."""
        busy = {player for fixture in fixtures if fixture.running for player in fixture.players}
        since = {player: self.entrants[player].since for player in self.who_is("here")}
        for fixture in fixtures:
            for player in since.keys() & fixture.players:
                since[player] = max(since[player], fixture.touched)
        return sorted((player for player in since if player not in busy), key=since.__getitem__)

    def free_boards(self, fixtures: Sequence[Fixture]) -> list[int]:
        """The longest free first, so that a board keeps the pairing that it was offered."""
        busy = {fixture.board for fixture in fixtures if fixture.running}
        freed = {fixture.board: fixture.touched for fixture in fixtures}
        free = [board for board in range(1, self.boards + 1) if board not in busy]
        return sorted(free, key=lambda board: freed.get(board, Moment(0, 0)))


@dataclass(frozen=True)
class Programme:
    """Where a format has got to. A fixture that is neither counted nor held is a stray."""

    counted: Sequence[Fixture]
    held: Sequence[Fixture] = ()
    """Set aside while a result that they follow from is open again."""
    next: Sequence[Pairing] = ()
    """At most one for each free board."""
    then: tuple[int | None, ...] = ()
    """Who is on after those. None stands for the winner of a match that is still to end."""
    allowed: Sequence[tuple[int, ...]] = ()
    """Others who could start now on any free board, if an earlier screen offered them."""
    walkovers: Sequence[tuple[int, int]] = ()
    """The winner and the leaver of each match that will not be played."""
    complete: bool = False
    champion: int | None = None
    """The winner, in a format where the table does not decide."""
    titles: Mapping[frozenset[int], str] = field(default_factory=dict)
    """What a meeting is called, such as "Final"."""


class Schedule(Protocol):
    def programme(self, field: Field) -> Programme: ...


def first_meetings(fixtures: Iterable[Fixture]) -> dict[frozenset[int], Fixture]:
    """Each pair's first match, so that restoring a voided result displaces its replay."""
    meetings: dict[frozenset[int], Fixture] = {}
    for fixture in fixtures:
        meetings.setdefault(frozenset(fixture.players), fixture)
    return meetings
