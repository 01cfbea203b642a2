"""Entrants and their fixtures: drawing them up, and reading the stored ones."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, count
from math import inf
from typing import Literal, NamedTuple

from core.darts.competitions.bracket import seed_order
from core.darts.competitions.round_robin import round_robin
from core.darts.players import Side
from core.darts.results import Result, SideIds, ids_of

Status = Literal["playing", "withdrawn", "struck out", "removed"]
"""A withdrawn entrant's results stand, and a struck out one's do not. A removed one has no line."""


class Entrant(NamedTuple):
    number: int
    players: Side
    status: Status = "playing"

    @property
    def side(self) -> SideIds:
        return ids_of(self.players)

    @property
    def merged(self) -> bool:
        """Whether it was entered under a guest's name that has since become someone else's."""
        return any(player.seated_id for player in self.players)


class FixtureMatch(NamedTuple):
    """The match that fills a fixture."""

    id: int
    sides: tuple[SideIds, ...]
    result: Result | None = None
    """None while it is being played, or is disputed."""
    running: bool = False
    disputed: bool = False
    active_at: float = 0.0


class FixtureRow(NamedTuple):
    """A fixture as it is stored. It names its entrants by number, and in a cup it names none."""

    number: int
    round: int
    home: int | None = None
    away: int | None = None
    match_id: int | None = None

    def match(
        self, matches: Mapping[int, FixtureMatch], sides: frozenset[SideIds]
    ) -> FixtureMatch | None:
        """Return its match, unless a changed result or link has given it other sides."""
        match = matches.get(self.match_id or 0)
        return match if match and sides == {*match.sides} else None


class Fixture(NamedTuple):
    number: int
    round: int
    sides: tuple[SideIds, ...]
    """In the order of throwing."""
    match: FixtureMatch | None = None

    @property
    def open(self) -> bool:
        """Whether it still needs a result. A disputed result keeps its fixture."""
        return self.match is None or self.match.running

    def has(self, person: int | None) -> bool:
        return any(person in side for side in self.sides)


def cup_rows(entrants: int) -> list[FixtureRow]:
    """Return a row for each tie of the bracket, from the first round to the final."""
    size = len(seed_order(entrants))
    rounds = [n for n in range(1, size.bit_length()) for _ in range(size // 2**n)]
    return [FixtureRow(number, round_) for number, round_ in enumerate(rounds, 1)]


def league_rows(
    old: Sequence[FixtureRow], entrants: Sequence[Entrant], meetings: int, present_round: int
) -> list[FixtureRow]:
    """Return the `old` rows that are played or still wanted, and those that the league lacks.

    A new one goes in the first round, from the present one on, in which both entrants are free.
    """
    playing = {entrant.number for entrant in entrants if entrant.status == "playing"}
    rows = [row for row in old if row.match_id or {row.home, row.away} <= playing]
    drawn = Counter(frozenset([row.home, row.away]) for row in rows)
    busy = {(row.round, entrant) for row in rows for entrant in (row.home, row.away)}
    numbers = count(max((row.number for row in old), default=0) + 1)
    for meeting in range(meetings):
        rounds = round_robin([entrant.number for entrant in entrants], meeting)
        first = max(present_round, meeting * len(rounds) + 1)
        for a, b in chain(*rounds):
            if {a, b} <= playing and drawn[frozenset([a, b])] <= meeting:
                free = next(n for n in count(first) if busy.isdisjoint([(n, a), (n, b)]))
                busy |= {(free, a), (free, b)}
                rows.append(FixtureRow(next(numbers), free, a, b))
    return rows


def league_fixtures(
    rows: Sequence[FixtureRow],
    entrants: Sequence[Entrant],
    matches: Mapping[int, FixtureMatch],
    meetings: int,
) -> Iterator[Fixture]:
    """Yield each two sides' fixtures, up to the number of meetings.

    A merge, or a cut in `meetings`, leaves two sides too many. The first played then count.
    """
    side_of = {entrant.number: entrant.side for entrant in entrants}
    between: defaultdict[frozenset[SideIds], list[Fixture]] = defaultdict(list)
    # New matches go to a person's own entry, so that they still count after an unlinking.
    merged = {entrant.number for entrant in entrants if entrant.merged}
    for row in sorted(rows, key=lambda row: (len(merged & {row.home, row.away}), row.round)):
        home, away = side_of[row.home or 0], side_of[row.away or 0]
        if {*home}.isdisjoint(away):
            match = row.match(matches, sides := frozenset([home, away]))
            between[sides].append(Fixture(row.number, row.round, (home, away), match))
    for fixtures in between.values():
        yield from sorted(fixtures, key=_order_of_play)[:meetings]


def _order_of_play(fixture: Fixture) -> tuple[float, ...]:
    result = fixture.match and fixture.match.result
    return not fixture.match, result.decided_at if result else inf
