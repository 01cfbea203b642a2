"""What is stored of a night: its events, and how each of its matches stands."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping
from typing import Literal, NamedTuple, get_args

from core.darts.match.match import Match
from core.darts.night.schedule import (
    Presence,
)
from core.darts.results import Result, SideIds, ids_of

Switch = Literal["lock", "unlock", "anyone scores", "list scores", "ping", "no ping"]
Numbered = Literal["level", "points", "pair", "side", "seed"]
Kind = Presence | Switch | Numbered | Literal["is", "joined", "start", "call", "end"]


class Event(NamedTuple):
    """A line of the log. A presence says where `player` is from now on. Of the other kinds:

    - is: the member `user_id` stands for the guest `player` tonight.
    - joined: the member `user_id` put themselves on the list.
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
