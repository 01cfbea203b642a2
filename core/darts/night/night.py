"""A night is its settings and its log. The rest follows from those and its matches' results."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import combinations, groupby, pairwise
from math import inf
from typing import Any, Literal, NamedTuple, get_args
from zlib import crc32

from core.actor import Actor
from core.darts.competitions.bracket import Bracket, TieMatch
from core.darts.competitions.competition import MAX_ENTRANTS, Competition
from core.darts.competitions.standings import Standing, standings
from core.darts.match.match import IDLE_SECONDS, Match
from core.darts.night import groups, knockout
from core.darts.night.schedule import (
    CalledMatch,
    LogTime,
    Pairing,
    Presence,
    Progress,
    Schedule,
    Status,
    are_apart,
)
from core.darts.night.settings import NightSettings
from core.darts.people.roster import Roster, RosterEntry
from core.darts.players import Player
from core.darts.results import Result, SideIds, ids_of
from core.errors import InputError

Switch = Literal["lock", "unlock", "anyone scores", "list scores", "ping", "no ping"]
Numbered = Literal["level", "points", "pair", "side", "seed"]
Kind = Presence | Switch | Numbered | Literal["is", "start", "call", "end"]

WAITING_SECONDS = 7 * 86_400
"""How long a card that nobody presses waits for its start."""


class Event(NamedTuple):
    """A line of the log. A presence says where `player` is from now on. Of the other kinds:

    - is: the member `user_id` stands for the guest `player` tonight.
    - ping, no ping: whether the member `user_id` wants to hear when they are on.
    - level, points: `number` is the player's average, or own start.
    - pair, side: events in a row with one `number` make a pair as typed, or a side that plays.
    - seed: events in a row with one `number` give a side that place in the draw.
    - start: `number` entrants begin.
    - call: `match` goes on board `number`, where `player` may have stayed on.
    """

    kind: Kind
    at: float
    player: int | None = None
    number: int | None = None
    match: int | None = None
    user_id: int | None = None
    stage: int = 0


def by_person(log: Iterable[Event], person_of: Mapping[int, int]) -> tuple[Event, ...]:
    """Give each stored event its person's id. A person is here while any of their names is."""
    events, names = [], defaultdict[int, dict[int, Kind]](dict)
    for event in log:
        if event.player:
            kind, person = event.kind, person_of[event.player]
            if kind in get_args(Presence):
                names[person][event.player] = kind
                kind = min(names[person].values(), key=get_args(Presence).index)
            event = event._replace(kind=kind, player=person)
        events.append(event)
    return tuple(events)


class NightMatch(NamedTuple):
    """All that a night needs to know of one of its matches."""

    sides: tuple[SideIds, ...]
    result: Result | None
    running: bool
    dropped: bool
    """Whether it is void or abandoned."""
    decided_at: float | None
    active_at: float
    seated: Hashable
    """The ids that it was stored with. A replay has the same, but a merged name's match has not."""

    @classmethod
    def of(cls, match: Match) -> NightMatch:
        sides = tuple(map(ids_of, match.sides))
        seated = frozenset(player.seated_id or player.id for player in match.players)
        dropped, times = match.void or match.abandoned, (match.decided_at, match.active_at)
        return cls(sides, match.result, match.running, dropped, *times, seated)


@dataclass(frozen=True)
class Night:
    id: int
    """0 until the night is stored."""
    settings: NightSettings
    opener: int | None
    opened_at: float
    log: tuple[Event, ...] = ()
    players: Mapping[int, Player] = field(default_factory=dict)
    """By person. Someone who is yet to be stored has a negative key."""
    matches: Mapping[int, NightMatch] = field(default_factory=dict)
    next_night: Literal["opened", "started"] | None = None
    """How far a later night in its channel has got."""
    place_id: int = 0
    competition: Competition | None = None
    """The league or the cup whose fixtures it plays, as that is stored."""

    def after(self, *events: Event) -> Night:
        return replace(self, log=(*self.log, *events))

    def calling(self, pairing: Pairing, match: Match) -> Night:
        """Return the night with a stored match on a board."""
        stayed = pairing.staying_on[0] if pairing.staying_on else None
        call = Event("call", match.started_at, stayed, pairing.board, match.id, None, pairing.stage)
        return self.after(call).with_match(match)

    def with_match(self, match: Match, **changes: Any) -> Night:
        changed = NightMatch.of(match)._replace(**changes)
        competition = self.competition and self.competition.with_match(match)
        return replace(self, matches={**self.matches, match.id: changed}, competition=competition)

    @cached_property
    def started(self) -> bool:
        return self.started_at is not None

    @property
    def started_at(self) -> float | None:
        return next((event.at for event in self.log if event.kind == "start"), None)

    @property
    def logged_at(self) -> float:
        return self.log[-1].at if self.log else self.opened_at

    def is_on(self, on: Switch, off: Switch, user_id: int | None = None) -> bool:
        turns = [e.kind for e in self.log if e.kind in (on, off) and e.user_id == user_id]
        return turns[-1:] == [on]

    @property
    def locked(self) -> bool:
        return self.is_on("lock", "unlock")

    @property
    def anyone_scores(self) -> bool:
        return self.is_on("anyone scores", "list scores")

    def to_ping(self, pairing: Pairing) -> list[int]:
        """Return the members in a pairing who chose to be pinged."""
        asked = dict.fromkeys(e.user_id for e in self.log if e.kind == "ping" and e.user_id)
        own = (user for user in asked if any(self.player_of(user) in s for s in pairing.sides))
        return [user for user in own if self.is_on("ping", "no ping", user)]

    @property
    def revision(self) -> int:
        """A number that changes with anything on the card that a start depends on."""
        presences = [(player, status.presence) for player, status in self.people.items()]
        given = self.numbers("points"), self.numbers("level"), list(self.entrants)
        return crc32(repr((self.settings, presences, given)).encode())

    def has_ended(self, now: float) -> bool:
        """Return whether it is over for good. One that is merely played out can still be joined."""
        if self.next_night == "started" or any(event.kind == "end" for event in self.log):
            return True
        if (start := self.started_at) is None:
            return bool(self.next_night) or now - self.logged_at >= WAITING_SECONDS
        times = [now, *(event.at for event in self.log if event.at >= start)]
        times += [at for m in self.matches.values() for at in (m.active_at, m.decided_at) if at]
        # Any long break counts, so that finishing a match next day does not bring its night back.
        if any(b - a >= IDLE_SECONDS for a, b in pairwise(sorted(times))):
            return True
        # Until the next night starts, a voided final can still be played again.
        return self.next_night == "opened" and self.schedule.complete

    def is_over(self, now: float) -> bool:
        return self.has_ended(now) or self.schedule.complete

    def numbers(self, kind: Numbered) -> dict[int, int]:
        """Return each player's latest number of this kind."""
        return {e.player: e.number for e in self.log if e.kind == kind and e.player and e.number}

    @cached_property
    def people(self) -> dict[int, Status]:
        """In the order of joining. Someone who left before the start was never in the night."""
        people: dict[int, Status] = {}
        started = False
        played = {p for m in self.matches.values() for side in m.sides for p in side}
        for position, (kind, at, player, *_) in enumerate(self.log, 1):
            started = started or kind == "start"
            if player and kind in ("here", "sitting out", "left"):
                if player not in people or people[player].presence != kind:
                    people[player] = Status(kind, LogTime(at, position))
                deleted = self.players[player].kind == "former"
                if (kind == "left" and not started) or (deleted and player not in played):
                    del people[player]
        return people

    @cached_property
    def entrants(self) -> dict[SideIds, Status]:
        """A pair is here only while both are, and has left once either has a new partner."""
        if not self.settings.pairs:
            return {(player,): status for player, status in self.people.items()}
        sides = [side for _, side in self.sides("side" if self.started else "pair")]
        if self.competition and self.has_set_pairs:
            sides = [*self.competition.sides, *self.competition.playing]
        latest, entrants = {player: side for side in sides for player in side}, {}
        for side in (side for side in sides if self.people.keys() >= {*side}):
            own = [self.people[player] for player in side]
            away = max(own, key=lambda status: get_args(Presence).index(status.presence))
            split = any(latest[player] != side for player in side)
            entrants[side] = Status("left" if split else away.presence, max(s.since for s in own))
        return entrants

    @property
    def has_set_pairs(self) -> bool:
        """Whether the pairs are a competition's, and so cannot be made tonight."""
        return bool(self.settings.pairs and self.competition and not self.competition.automatic)

    def sides(self, kind: Numbered) -> Iterator[tuple[int, SideIds]]:
        """Yield each side that events of this kind make, with its number."""
        for number, side in self._logged_sides(kind):
            yield number, self._threes.get(side, side)

    @property
    def staying(self) -> list[SideIds]:
        return [side for side, status in self.entrants.items() if status.presence != "left"]

    @property
    def unpaired(self) -> list[int]:
        """Those on the list of a pairs night who have no side, and no place in a draw."""
        paired = {player for side in self.staying for player in side} | self.numbers("seed").keys()
        return [player for player in self.listed if player not in paired]

    @property
    def spare(self) -> list[int]:
        """Those of the unpaired who are here, and so could be given a partner."""
        here = [player for player in self.unpaired if self.people[player].presence == "here"]
        return [] if self.has_set_pairs else here

    @property
    def size(self) -> int:
        """How many entrants there are, once those without a partner have been paired."""
        return len(self.staying) + len(self.unpaired) // 2

    @property
    def listed(self) -> list[int]:
        return [player for player, status in self.people.items() if status.presence != "left"]

    def people_who_are(self, presence: Presence) -> list[int]:
        return [player for player, status in self.people.items() if status.presence == presence]

    @cached_property
    def names(self) -> dict[int, str]:
        """By person, with namesakes on the list told apart."""
        listed = Roster([RosterEntry(replace(self.players[key], id=key)) for key in self.people])
        others = self.competition.names if self.competition else {}
        return others | {key: player.name for key, player in self.players.items()} | listed.labels

    def player_of(self, user_id: int) -> int | None:
        """Return the person on the list whom a member is, or stands for."""
        own = [player for player in self.people if self.players[player].user_id == user_id]
        own += [e.player for e in self.log if e.user_id == user_id and e.player in self.people]
        return min(own, key=lambda player: player not in self.listed, default=None)

    def key_of(self, person: Player) -> int | None:
        """Return the key under which someone has been on tonight's list, if they have."""
        standing_for = self.player_of(person.user_id) if person.user_id else None
        return standing_for or (person.id if person.id in self.people else None)

    def entrant_of(self, side: Iterable[Player]) -> SideIds:
        """Return a side as the night knows it, with 0 for anyone who is not on the list."""
        return tuple(sorted(self.key_of(person) or 0 for person in side))

    def may_score(self, user_id: int) -> bool:
        listed = self.player_of(user_id) in self.listed
        return listed or user_id == self.opener or self.anyone_scores

    def require_player(self, player: int) -> None:
        if player not in self.people or self.players[player].kind == "former":
            raise InputError("That player is no longer on the list.", "/darts night")

    def require_listed(self, actor: Actor) -> None:
        if not (actor.moderator or self.may_score(actor.user_id)):
            raise InputError("That is for those on tonight's list. Press Join first.")

    def is_run_by(self, actor: Actor) -> bool:
        """A moderator stands in for the opener, as anyone does once their data is deleted."""
        return actor.moderator or self.opener in (None, actor.user_id)

    def require_opener(self, actor: Actor, refusal: str) -> None:
        if not self.is_run_by(actor):
            raise InputError(refusal)

    def require_open_list(self, actor: Actor) -> None:
        if self.locked:
            self.require_opener(actor, "The list is locked. Ask whoever opened the night.")

    def allows_draws(self, stage: int) -> bool:
        if self.competition:
            return self.competition.allows_draws
        settings = self.settings
        knocks_out = settings.style == "knockout" or (settings.seeded and stage)
        return not (settings.for_everyone or knocks_out)

    @cached_property
    def entered(self) -> Competition | None:
        """The competition with tonight's newcomers in it, if it takes anyone who plays."""
        league = self.competition
        if not (league and league.automatic and league.under_way):
            return league
        new = [
            tuple(replace(self.players[key], id=key) for key in side)
            for side in self.staying
            if side not in league.sides and (len(side) > 1) == league.settings.pairs
        ]
        room = MAX_ENTRANTS - len(league.entrants)
        return league.enter(new[:room], self.logged_at) if new else league

    @cached_property
    def progress(self) -> Progress:
        drawn = next((event.number for event in self.log if event.kind == "start"), None) or 0
        settings, entrants = self.settings, self.entrants
        seeds = {seed: side for seed, side in self.sides("seed") if side in entrants}
        knockout_calls = (n for n, e in enumerate(self.log, 1) if e.stage == groups.KNOCKOUT_STAGE)
        progress = Progress(
            entrants,
            list(self._called_matches()),
            settings.boards,
            seeds,
            drawn,
            points=(settings.win, settings.draw),
            competition=self.entered,
            most_matches=settings.most_matches,
            knockout_from=min(knockout_calls, default=inf),
        )
        # Two merged names have two places in the draw. They give up one that no match rests on.
        for seed, side in sorted(seeds.items(), reverse=True):
            if side in (others := {n: s for n, s in progress.seeds.items() if n != seed}).values():
                schedule, fewer = self.settings.schedule, replace(progress, seeds=others)
                progress = progress if schedule(progress).lost_in(schedule(fewer)) else fewer
        return progress

    @cached_property
    def schedule(self) -> Schedule:
        return self.settings.schedule(self.progress) if self.started else Schedule(())

    @cached_property
    def playing(self) -> list[CalledMatch]:
        """The matches on the boards. While an earlier one is mended, its sides are in no other."""
        playing: list[CalledMatch] = []
        for called in sorted(m for m in self.schedule.counted if m.running):
            if not any(called.persons & other.persons for other in playing):
                playing.append(called)
        return sorted(playing, key=lambda called: called.board)

    @property
    def on_hold(self) -> list[CalledMatch]:
        return [m for m in self.schedule.kept if m.running and m not in self.playing]

    @property
    def set_aside(self) -> list[CalledMatch]:
        """The matches that a changed result has left with no place in the night."""
        kept = {called.id for called in self.schedule.kept}
        return [called for called in self.progress.matches if called.id not in kept]

    def called_match(self, match_id: int) -> CalledMatch | None:
        return next((m for m in self.progress.matches if m.id == match_id), None)

    @cached_property
    def table(self) -> Sequence[Standing]:
        # Undoing a merge can leave a match with a pair that the night never had. It still counts.
        called = (match.result for match in self._matches.values() if match.result)
        others = [r for r in called if are_apart(r.sides) and not {*r.sides} <= {*self.entrants}]
        leg = self.competition.settings.leg if self.competition else 0
        results = [*self.schedule.results, *others]
        return standings(results, *self.progress.points, self.names, leg=leg)

    @property
    def has_final(self) -> bool:
        """Whether a bracket decides the night, and not its table."""
        return self.competition.kind == "cup" if self.competition else self.settings.seeded

    @property
    def bracket(self) -> Bracket[TieMatch] | None:
        if not (self.started and self.has_final):
            return None
        if self.competition:
            return self.competition.bracket
        after_groups = self.settings.style == "groups"
        draw = groups.knockout_stage(self.progress) if after_groups else self.progress
        return knockout.rounds_of(draw) if draw else None

    @property
    def winners(self) -> Sequence[SideIds]:
        """There are several where none of the table's rules can part them."""
        if self.schedule.winners is not None:
            return self.schedule.winners
        return [line.side for line in self.table if line.rank == 1]

    def _logged_sides(self, kind: Numbered) -> Iterator[tuple[int, SideIds]]:
        for (found, number), run in groupby(self.log, key=lambda e: (e.kind, e.number)):
            if found == kind and number:
                yield number, tuple(sorted({event.player for event in run if event.player}))

    @cached_property
    def _threes(self) -> dict[SideIds, SideIds]:
        """For each three, and any two of it, the side that it is now: two play on if one leaves."""
        found: dict[SideIds, SideIds] = {}
        sides = [side for _, side in self._logged_sides("side")]
        for three in (side for side in sides if len(side) == 3):
            staying = tuple(player for player in three if player in self.listed)
            twos = (two for two in combinations(three, 2) if two not in sides)
            found |= dict.fromkeys([three, *twos], staying if len(staying) == 2 else three)
        return found

    @cached_property
    def _matches(self) -> Mapping[int, NightMatch]:
        """The matches, with each three as the side that it is now."""
        found = dict(self.matches)
        for match_id, match in self.matches.items() if self._threes else ():
            sides = tuple(self._threes.get(side, side) for side in match.sides)
            result = match.result and match.result._replace(sides=sides)
            found[match_id] = match._replace(sides=sides, result=result)
        return found

    def _called_matches(self) -> Iterator[CalledMatch]:
        for position, event in enumerate(self.log, 1):
            if not (event.match and event.number):
                continue
            sides, result, running, dropped, decided_at, _, seated = self._matches[event.match]
            if not dropped and self.entrants.keys() >= {*sides} and are_apart(sides):
                ended, stayed_on = LogTime(decided_at or event.at, position), bool(event.player)
                yield CalledMatch(
                    event.match,
                    event.number,
                    sides,
                    result,
                    ended,
                    seated,
                    event.stage,
                    stayed_on,
                    running,
                )
