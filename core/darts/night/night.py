"""A night is its settings and its log. The rest follows from those and its matches' results."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import pairwise
from typing import Literal, NamedTuple

from core import names
from core.actor import Actor
from core.darts.match import IDLE_SECONDS, Match
from core.darts.night.schedule import Entrant, Field, Fixture, Moment, Pairing, Presence, Programme
from core.darts.night.settings import Settings
from core.darts.people.roster import Enrolled, Roster
from core.darts.players import Player
from core.darts.records.table import Result, Standing, standings
from core.errors import InputError

Kind = Presence | Literal["is", "level", "points", "seed", "start", "call", "lock", "unlock", "end"]


class Event(NamedTuple):
    """A presence says where `player` is from now on. Of the other kinds:

    - is: the member `user_id` answers for the guest `player` tonight.
    - level, points, seed: `number` is the player's average, own start, or place in the draw.
    - start: `number` players begin.
    - call: `match` goes on board `number`, where `player` may have stayed on.
    """

    kind: Kind
    at: float
    player: int | None = None
    number: int | None = None
    match: int | None = None
    user_id: int | None = None

    @classmethod
    def calling(cls, pairing: Pairing, match: Match) -> Event:
        return cls("call", match.started_at, pairing.holder, pairing.board, match.id)


class Score(NamedTuple):
    """All that a night needs to know of a match."""

    players: tuple[int, ...]
    legs: tuple[int, ...]
    winner: int | None
    running: bool
    active_at: float

    @classmethod
    def of(cls, match: Match) -> Score:
        players = tuple(side[0].id for side in match.sides)
        won = None if match.void else match.state.winner
        legs = tuple(standing.legs_won for standing in match.state.standings)
        winner = None if won is None else players[won]
        return cls(players, legs, winner, match.running, match.active_at)


@dataclass(frozen=True)
class Night:
    id: int
    """0 until the night is stored."""
    settings: Settings
    opener: int | None
    opened_at: float
    log: tuple[Event, ...] = ()
    players: Mapping[int, Player] = field(default_factory=dict)
    """Each as the person they count for. Someone who is yet to be stored has a negative key."""
    scores: Mapping[int, Score] = field(default_factory=dict)
    """By match."""
    superseded: bool = False
    """Whether another night has been opened in its channel since."""

    def after(self, *events: Event) -> Night:
        return replace(self, log=(*self.log, *events))

    def seeing(self, match: Match) -> Night:
        return replace(self, scores={**self.scores, match.id: Score.of(match)})

    @cached_property
    def started(self) -> bool:
        return any(event.kind == "start" for event in self.log)

    @property
    def locked(self) -> bool:
        turns = [event.kind for event in self.log if event.kind in ("lock", "unlock")]
        return turns[-1:] == ["lock"]

    def has_ended(self, now: float) -> bool:
        """For good. A night that has merely been played out can still be mended or joined."""
        times = [event.at for event in self.log] + [s.active_at for s in self.scores.values()]
        # Any long break counts, so that finishing a match next day does not bring its night back.
        breaks = (b - a for a, b in pairwise(sorted([self.opened_at, *times, now])))
        by_hand = any(event.kind == "end" for event in self.log)
        return by_hand or self.superseded or max(breaks) >= IDLE_SECONDS

    def is_over(self, now: float) -> bool:
        return self.has_ended(now) or self.programme.complete

    def numbers(self, kind: Literal["level", "points", "seed"]) -> dict[int, int]:
        return {e.player: e.number for e in self.log if e.kind == kind and e.player and e.number}

    @cached_property
    def entrants(self) -> dict[int, Entrant]:
        """In the order of joining. Someone who left before the start was never in it."""
        entrants: dict[int, Entrant] = {}
        started, seeds = False, self.numbers("seed")
        for position, (kind, at, player, *_) in enumerate(self.log, 1):
            started = started or kind == "start"
            if player and kind in ("here", "sitting out", "left"):
                entrants[player] = Entrant(kind, Moment(at, position), seeds.get(player))
                if kind == "left" and not started:
                    del entrants[player]
        return self._without_ghosts(entrants)

    @property
    def listed(self) -> list[int]:
        return [player for player, entry in self.entrants.items() if entry.presence != "left"]

    @cached_property
    def names(self) -> dict[int, str]:
        """With entrants of one name told apart."""
        entrants = Roster([Enrolled(replace(self.players[key], id=key)) for key in self.entrants])
        return {key: player.name for key, player in self.players.items()} | entrants.labels

    def keys_of(self, person: Player) -> list[int]:
        """Several, where two names on the list have turned out to be one person."""
        wanted = _identity(person)
        return [key for key, player in self.players.items() if _identity(player) == wanted]

    def has_listed(self, person: Player) -> bool:
        return any(key in self.entrants for key in self.keys_of(person))

    def player_of(self, user_id: int) -> int | None:
        """The entrant that a member is, or answers for."""
        own = [player for player in self.entrants if self.players[player].user_id == user_id]
        own += [e.player for e in self.log if e.user_id == user_id and e.player in self.entrants]
        return min(own, key=lambda player: player not in self.listed, default=None)

    def may_score(self, user_id: int) -> bool:
        return user_id == self.opener or self.player_of(user_id) in self.listed

    def require_entrant(self, player: int) -> None:
        if player not in self.entrants or self.players[player].kind == "former":
            raise InputError("That player is no longer on the list.", "/darts night")

    def require_listed(self, actor: Actor) -> None:
        if not (actor.moderator or self.may_score(actor.user_id)):
            raise InputError("That is for those on tonight's list. Press Join first.")

    def require_opener(self, actor: Actor, refusal: str) -> None:
        """A moderator stands in for them, and so does anyone once their data has been deleted."""
        if not (actor.moderator or self.opener in (None, actor.user_id)):
            raise InputError(refusal)

    def require_open_list(self, actor: Actor) -> None:
        if self.locked:
            self.require_opener(actor, "The list is locked. Ask whoever opened the night.")

    @cached_property
    def field(self) -> Field:
        drawn = next((event.number for event in self.log if event.kind == "start"), None)
        return Field(self.entrants, list(self._fixtures()), self.settings.boards, drawn or 0)

    @cached_property
    def programme(self) -> Programme:
        return self.settings.schedule.programme(self.field) if self.started else Programme(())

    @property
    def playing(self) -> list[Fixture]:
        live = [*self.programme.counted, *self.programme.held]
        return sorted((f for f in live if f.running), key=lambda fixture: fixture.board)

    @property
    def strays(self) -> list[Fixture]:
        """Matches in play that a changed result has left with no place in the night."""
        playing = self.playing
        return [f for f in self.field.fixtures if f.running and f not in playing]

    def fixture(self, match_id: int) -> Fixture | None:
        return next((f for f in self.field.fixtures if f.match == match_id), None)

    def displaced_by(self, other: Night) -> list[Fixture]:
        """The matches that count now, and would not in `other`."""
        kept = {fixture.match for fixture in other.programme.counted}
        return [fixture for fixture in self.programme.counted if fixture.match not in kept]

    def following(self, fixture: Fixture) -> list[Fixture]:
        """The later matches whose pairings rest on a result."""
        undecided = self.scores[fixture.match]._replace(winner=None, running=True)
        return self.displaced_by(replace(self, scores={**self.scores, fixture.match: undecided}))

    def begun_since(self, match_id: int) -> list[Fixture]:
        """The later matches on a match's board, or with one of its players."""
        board = next(event.number for event in self.log if event.match == match_id)
        players = set(self.scores[match_id].players)
        return [
            fixture
            for fixture in self.field.fixtures
            if fixture.match > match_id and (fixture.board == board or players & {*fixture.players})
        ]

    @cached_property
    def table(self) -> Sequence[Standing]:
        results = [
            Result(
                match_id=fixture.match,
                player_id=player,
                side=side,
                outcome="won" if player == fixture.winner else "lost",
                legs_for=fixture.legs[side],
                legs_against=max(legs for other, legs in enumerate(fixture.legs) if other != side),
            )
            for fixture in self.programme.counted
            if not fixture.running
            for side, player in enumerate(fixture.players)
        ]
        for number, (winner, leaver) in enumerate(self.programme.walkovers, 1):
            results += [
                Result(-number, winner, 0, "won", 0, 0),
                Result(-number, leaver, 1, "lost", 0, 0),
            ]
        return standings(results)

    @property
    def winners(self) -> list[int]:
        """Several, where nothing that the table goes by can part them."""
        if self.settings.style == "knockout":
            return [self.programme.champion] if self.programme.champion else []
        if not self.table:
            return []
        top = self.table[0]
        level = [line for line in self.table if line.points == top.points]
        among = {line.player_id for line in level}
        meetings = [f.winner for f in self.programme.counted if among.issuperset(f.players)]
        meetings += [pair[0] for pair in self.programme.walkovers if among.issuperset(pair)]
        return [
            line.player_id
            for line in level
            if line.leg_difference == top.leg_difference
            and meetings.count(line.player_id) == meetings.count(top.player_id)
        ]

    def _without_ghosts(self, entrants: dict[int, Entrant]) -> dict[int, Entrant]:
        """A deleted player is a ghost, and so is the second name of one person.

        A ghost who has played tonight has left. Any other was never here.
        """
        played = {player for score in self.scores.values() for player in score.players}
        staying = [key for key, entry in entrants.items() if entry.presence != "left"]
        ghosts = {key for key in entrants if self.players[key].kind == "former"}
        people = set()
        for key in sorted(staying, key=lambda key: key not in played):
            if (person := _identity(self.players[key])) in people:
                ghosts.add(key)
            people.add(person)
        return {
            key: replace(entry, presence="left") if key in ghosts else entry
            for key, entry in entrants.items()
            if key in played or key not in ghosts
        }

    def _fixtures(self) -> Iterator[Fixture]:
        for position, event in enumerate(self.log, 1):
            if not (event.match and event.number):
                continue
            players, legs, winner, running, active_at = self.scores[event.match]
            if running or winner:
                touched = Moment(active_at, position)
                yield Fixture(
                    event.match, event.number, players, legs, winner, touched, event.player
                )


def _identity(player: Player) -> object:
    return player.user_id or (player.kind, names.fold(player.name))
