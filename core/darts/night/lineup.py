"""Who is at a night, and in which sides. It all follows from the log."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import combinations, groupby
from typing import Self, get_args

from core.darts.competitions.competition import Competition
from core.darts.night.log import Event, NightMatch, Numbered
from core.darts.night.schedule import (
    LogTime,
    Presence,
    Status,
)
from core.darts.night.settings import NightSettings
from core.darts.people.roster import Roster, RosterEntry
from core.darts.players import Player
from core.darts.results import SideIds
from core.errors import InputError


@dataclass(frozen=True, kw_only=True)
class Lineup:
    settings: NightSettings
    log: tuple[Event, ...] = ()
    players: Mapping[int, Player] = field(default_factory=dict)
    """By person. Someone who is yet to be stored has a negative key."""
    matches: Mapping[int, NightMatch] = field(default_factory=dict)
    competition: Competition | None = None
    """The league or the cup whose fixtures it plays, as that is stored."""

    def after(self, *events: Event) -> Self:
        return replace(self, log=(*self.log, *events))

    @cached_property
    def started(self) -> bool:
        return self.started_at is not None

    @property
    def started_at(self) -> float | None:
        return next((event.at for event in self.log if event.kind == "start"), None)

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
            yield number, self.side_now(side)

    def side_now(self, side: SideIds) -> SideIds:
        """Return what has become of a side, since two of a three play on if the third leaves."""
        return self._threes.get(side, side)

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

    def require_player(self, player: int) -> None:
        if player not in self.people or self.players[player].kind == "former":
            raise InputError("That player is no longer on the list.", "/darts night")

    def _logged_sides(self, kind: Numbered) -> Iterator[tuple[int, SideIds]]:
        for (found, number), run in groupby(self.log, key=lambda e: (e.kind, e.number)):
            if found == kind and number:
                yield number, tuple(sorted({event.player for event in run if event.player}))

    @cached_property
    def _threes(self) -> dict[SideIds, SideIds]:
        """For each three, and any two of it, the side that it is now."""
        found: dict[SideIds, SideIds] = {}
        sides = [side for _, side in self._logged_sides("side")]
        for three in (side for side in sides if len(side) == 3):
            staying = tuple(player for player in three if player in self.listed)
            twos = (two for two in combinations(three, 2) if two not in sides)
            found |= dict.fromkeys([three, *twos], staying if len(staying) == 2 else three)
        return found
