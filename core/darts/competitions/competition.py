"""A league or a cup: its entrants, its fixtures, and the table that their results make."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain, count
from math import inf
from typing import Any, Literal, NamedTuple

from core.actor import Actor
from core.darts.competitions.bracket import Bracket, bracket, round_titles
from core.darts.competitions.fixtures import (
    Entrant,
    Fixture,
    FixtureMatch,
    FixtureRow,
    Status,
    cup_rows,
    league_fixtures,
    league_rows,
)
from core.darts.competitions.honours import Honour
from core.darts.competitions.settings import Settings
from core.darts.competitions.standings import Standing, standings
from core.darts.match.match import Match
from core.darts.people.roster import Roster
from core.darts.players import Side
from core.darts.results import Result, SideIds, ids_of
from core.errors import InputError
from core.text import quoted

Kind = Literal["league", "cup"]

MAX_ENTRANTS = 64
DAY_SECONDS = 86_400


class Final(NamedTuple):
    """What a closed competition keeps, whatever later happens to its players."""

    table: Sequence[Standing]
    champions: Sequence[SideIds]
    honours: Sequence[Honour]


@dataclass(frozen=True)
class Competition:
    id: int
    """0 until it is stored."""
    kind: Kind
    name: str
    organiser: int | None
    created_at: float
    settings: Settings = field(default_factory=Settings)
    season: int = 1
    automatic: bool = False
    """Whether `meetings` or `format:league` made it. It takes any game, and anyone who plays."""
    previous: int | None = None
    """The id of its last season."""
    started_at: float | None = None
    closed_at: float | None = None
    final: Final | None = None
    entrants: Sequence[Entrant] = ()
    rows: Sequence[FixtureRow] = ()
    matches: Mapping[int, FixtureMatch] = field(default_factory=dict)
    """By id, the matches that `rows` name, unless they are void or abandoned."""

    @property
    def title(self) -> str:
        return self.full_name if self.season > 1 else self.name

    @property
    def full_name(self) -> str:
        return f"{self.name}, season {self.season}"

    @property
    def started(self) -> bool:
        return self.started_at is not None

    @property
    def closed(self) -> bool:
        return self.closed_at is not None

    @property
    def under_way(self) -> bool:
        return self.started and not self.closed

    @property
    def allows_draws(self) -> bool:
        return self.kind == "league"

    def plays(self, game: str) -> bool:
        return self.automatic or game == self.settings.format.game

    def is_run_by(self, actor: Actor) -> bool:
        return actor.moderator or actor.user_id == self.organiser

    def require_organiser(self, actor: Actor) -> None:
        if not self.is_run_by(actor):
            raise InputError(
                f"Only the organiser of {self.title}, or a member who may manage messages, can do "
                "that."
            )

    def require_open(self) -> None:
        if self.closed:
            raise InputError(f"{self.title} is closed. A moderator can reopen it, on its card.")

    def require_under_way(self) -> None:
        self.require_open()
        if not self.started:
            cause = f"{self.title} has not started. Its card has Start."
            raise InputError(cause, f"/darts {self.kind}")

    @cached_property
    def sides(self) -> dict[SideIds, Entrant]:
        """The entrants by their people. Two whose names were merged are one, who plays on."""
        found: dict[SideIds, Entrant] = {}
        for entrant in self.entrants:
            both = found.get(entrant.side, entrant), entrant
            found[entrant.side] = max(both, key=lambda e: (e.status == "playing", not e.merged))
        return found

    @cached_property
    def playing(self) -> list[SideIds]:
        return [side for side, entrant in self.sides.items() if entrant.status == "playing"]

    @cached_property
    def names(self) -> dict[int, str]:
        return {player.id: player.name for entrant in self.entrants for player in entrant.players}

    @cached_property
    def returning(self) -> list[SideIds]:
        """The sides that played to the end, and whose players are all still on record."""
        gone = {p.id for entrant in self.entrants for p in entrant.players if p.kind == "former"}
        return [side for side in self.playing if gone.isdisjoint(side)]

    def side_of(self, person: int) -> SideIds | None:
        """Return the side that someone is in, and first one that is still playing."""
        return next((side for side in (*self.playing, *self.sides) if person in side), None)

    @cached_property
    def fixtures(self) -> list[Fixture]:
        """The fixtures that are played or still to be, by round. A cup's appear as it goes on."""
        if not self.started:
            return []
        found = self._cup_fixtures() if self.kind == "cup" else self._league_fixtures()
        return sorted(found, key=lambda fixture: (fixture.round, fixture.number))

    @property
    def unplayed(self) -> list[Fixture]:
        return [fixture for fixture in self.fixtures if fixture.open]

    @property
    def disputed(self) -> list[Fixture]:
        return [fixture for fixture in self.fixtures if fixture.match and fixture.match.disputed]

    @property
    def results(self) -> list[Result]:
        return [f.match.result for f in self.fixtures if f.match and f.match.result]

    def open_fixtures(self, sides: Iterable[SideIds]) -> list[Fixture]:
        """Return what two sides have yet to play: the soonest first, and any in play last."""
        found = self._by_sides.get(frozenset(sides), []) if self.under_way else []
        return sorted((f for f in found if f.open), key=lambda fixture: bool(fixture.match))

    def fixture_of(self, match_id: int) -> Fixture | None:
        return next((f for f in self.fixtures if f.match and f.match.id == match_id), None)

    def gave_fixture_to(self, match_id: int) -> bool:
        """Return whether a fixture names the match, even if that is void or no longer counts."""
        return any(row.match_id == match_id for row in self.rows)

    def round_title(self, number: int) -> str:
        if self.kind == "league":
            return f"Round {number}"
        return round_titles(len(self.bracket))[number - 1]

    def due_at(self, round_: int) -> float | None:
        if self.started_at is None or not self.settings.days:
            return None
        return self.started_at + round_ * self.settings.days * DAY_SECONDS

    @cached_property
    def bracket(self) -> Bracket[FixtureMatch]:
        """A cup's ties."""
        seeds = {seed: entrant.side for seed, entrant in enumerate(self.entrants, 1)}
        rows = {row.number: row for row in self.rows}
        gone = self.sides.keys() - self.playing
        return bracket(
            seeds, len(rows) + 1, gone, lambda n, sides: rows[n].match(self.matches, sides)
        )

    @cached_property
    def table(self) -> Sequence[Standing]:
        if self.final:
            return self.final.table
        rules = self.settings
        lines = {side for side, e in self.sides.items() if e.status in ("playing", "withdrawn")}
        return standings(
            self.results,
            rules.win,
            rules.draw,
            self.names,
            leg=rules.leg,
            entrants=self.playing,
            shown=lines.__contains__,
        )

    @property
    def champions(self) -> Sequence[SideIds]:
        """Who has won, or would if it closed now. A league's title may be shared."""
        if self.final:
            return self.final.champions
        if self.kind == "cup":
            winner = self.bracket[-1][0].through.side if self.started else None
            return [winner] if winner else []
        return [line.side for line in self.table if line.rank == 1 and line.played]

    def start(self, now: float) -> Competition:
        rows = cup_rows(len(self.entrants)) if self.kind == "cup" else []
        return replace(self, started_at=now, rows=rows).scheduled(now)

    def close(self, now: float, honours: Sequence[Honour]) -> Competition:
        return replace(self, closed_at=now, final=Final(self.table, self.champions, honours))

    def reopen(self, roster: Roster) -> Competition:
        """Open it again, without those who have been deleted or removed since it closed."""
        reopened = replace(self, closed_at=None, final=None)
        for side in self.playing:
            if side not in self.returning:
                status: Status = "withdrawn" if all(map(roster.person, side)) else "removed"
                reopened = reopened.with_status(side, status)
        return reopened

    def next_season(self, now: float) -> Competition:
        """Return a new competition like this one, which has yet to start."""
        entrants = [self.sides[side] for side in self.returning]
        new = replace(self, id=0, previous=self.id, season=self.season + 1, entrants=entrants)
        return replace(new, created_at=now, started_at=None, closed_at=None, final=None, rows=())

    def with_options(self, options: Mapping[str, Any], now: float) -> Competition:
        self.require_open()
        settings = self.settings.amended(options)
        if self.entrants and settings.pairs != self.settings.pairs:
            raise InputError(f"{self.title} has entrants, so it cannot change to or from pairs.")
        if not self.allows_draws and (settings.format.best_of or 1) % 2 == 0:
            raise InputError(
                "A cup tie needs a winner, so it is best of an odd number.", "best_of:5"
            )
        return replace(self, settings=settings).scheduled(now)

    def enter(self, sides: Iterable[Side], now: float) -> Competition:
        """Add sides or bring them back, with fixtures if it has started.

        Players who are not stored yet need ids for this, from `with_keys`.
        """
        self.require_open()
        entered = self
        for players in sides:
            entered = entered._with_side(players)
        if len(entered.entrants) > MAX_ENTRANTS:
            room = MAX_ENTRANTS - len(self.entrants)
            cause = f"A {self.kind} has up to {MAX_ENTRANTS} entrants, with room for {room} more."
            raise InputError(cause)
        if self.kind == "cup" and self.started:
            still_counted = all(entered.fixture_of(f.match.id) for f in self.fixtures if f.match)
            if len(entered.entrants) > len(self.rows) + 1 or not still_counted:
                raise InputError(f"{self.title} has gone on, and has no place left in its draw.")
        return entered.scheduled(now)

    def with_match(self, match: Match) -> Competition:
        """Return it as it stands after a change to one of its matches."""
        matches = dict(self.matches)
        sides = tuple(map(ids_of, match.sides))
        matches[match.id] = FixtureMatch(
            match.id, sides, match.result, match.running, match.disputed
        )
        if match.void or match.abandoned:
            del matches[match.id]
        return replace(self, matches=matches)

    def with_status(self, side: SideIds, status: Status) -> Competition:
        entrants = [e._replace(status=status) if e.side == side else e for e in self.entrants]
        return replace(self, entrants=entrants)

    def scheduled(self, now: float) -> Competition:
        """Give a league under way the fixtures that it lacks."""
        if self.kind == "cup" or not self.started:
            return self
        present = next(n for n in count(1) if (self.due_at(n) or inf) > now)
        rows = league_rows(self.rows, self.entrants, self.settings.meetings, present)
        return replace(self, rows=rows)

    def filled(self, matches: Sequence[FixtureMatch]) -> Competition:
        """Give each match, in order, the soonest fixture that its sides have left, if any."""
        filled: dict[int, int] = {}
        for match in matches:
            fixtures = self.open_fixtures(match.sides)
            if free := [f.number for f in fixtures if not f.match and f.number not in filled]:
                filled[free[0]] = match.id
        if not filled:
            return self
        rows = [row._replace(match_id=filled.get(row.number, row.match_id)) for row in self.rows]
        ids = set(filled.values())
        placed = {match.id: match for match in matches if match.id in ids}
        after = replace(self, rows=rows, matches={**self.matches, **placed})
        # A cup's ties appear only as the round before is filled.
        return after.filled([match for match in matches if match.id not in ids])

    def _with_side(self, players: Side) -> Competition:
        side = ids_of(players)
        if (len(side) > 1) != self.settings.pairs or any(p.kind == "computer" for p in players):
            who = ("pairs", "Ann + Bo") if self.settings.pairs else ("single people", "Ann, Bo")
            raise InputError(f"{self.title} is for {who[0]}.", who[1])
        if side in self.playing:
            return self
        paired = [player for player in players if self.side_of(player.id) in self.playing]
        if paired and not self.automatic:  # which takes a night's drawn pairs as they come
            raise InputError(f"{quoted(paired[0].name)} has a partner in {self.title}.")
        if side in self.sides:
            return self.with_status(side, "playing")
        number = max((entrant.number for entrant in self.entrants), default=0) + 1
        return replace(self, entrants=[*self.entrants, Entrant(number, players)])

    @cached_property
    def _by_sides(self) -> dict[frozenset[SideIds], list[Fixture]]:
        found = defaultdict(list)
        for fixture in self.fixtures:
            found[frozenset(fixture.sides)].append(fixture)
        return found

    def _cup_fixtures(self) -> Iterator[Fixture]:
        for row, tie in zip(self.rows, chain(*self.bracket), strict=False):
            if tie.match or (len(tie.sides) == 2 and not tie.through.settled):
                yield Fixture(row.number, row.round, tie.sides, tie.match)

    def _league_fixtures(self) -> Iterator[Fixture]:
        """Yield those played, unless a side is struck out, and the rest if both sides play on."""
        struck = {side for side, entrant in self.sides.items() if entrant.status == "struck out"}
        playing, meetings = set(self.playing), self.settings.meetings
        for fixture in league_fixtures(self.rows, self.entrants, self.matches, meetings):
            if struck.isdisjoint(fixture.sides) and (fixture.match or playing >= {*fixture.sides}):
                yield fixture


def with_keys(sides: Iterable[Side]) -> list[Side]:
    """Give each player who is not stored yet a negative id, to tell them apart until they are."""
    unstored = count(-1, -1)
    return [tuple(replace(p, id=p.id or next(unstored)) for p in side) for side in sides]
