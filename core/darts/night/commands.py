"""What people can ask of a night, what deciding needs to know, and what comes of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from core.darts.checkout.strategy import Strategies
from core.darts.match import Match
from core.darts.night.night import Night
from core.darts.night.schedule import Entrant, Pairing, Presence
from core.darts.people.roster import Roster
from core.darts.people.typed_names import TypedNames
from core.darts.players import Player
from core.darts.records.stats import Tally


@dataclass(frozen=True, slots=True)
class Open:
    """Open a night, or show the open one, with any options and people that were given."""

    options: Mapping[str, Any] = field(default_factory=dict)
    names: TypedNames | None = None


@dataclass(frozen=True, slots=True)
class Look:
    view: Literal["card", "more", "repost"] = "card"


@dataclass(frozen=True, slots=True)
class Join:
    as_guest: bool | None = None
    """Whether the member is the listed guest of their name, once they have been asked."""


@dataclass(frozen=True, slots=True)
class AskGuests:
    pass


@dataclass(frozen=True, slots=True)
class Invite:
    """Add one of the regulars, or for None all of them."""

    player: int | None = None


@dataclass(frozen=True, slots=True)
class Mark:
    """Say where a player is. None is whoever asks."""

    presence: Presence
    player: int | None = None
    agreed: Literal["walkover", "forfeit"] | None = None
    """What they have accepted will become of their match, if they are leaving."""


@dataclass(frozen=True, slots=True)
class Lock:
    locked: bool


@dataclass(frozen=True, slots=True)
class Call:
    """Call two sides to a board, each named by one player. With no players it calls everyone."""

    board: int = 0
    """0 starts the night, and fills every board."""
    first: int | None = None
    second: int | None = None


@dataclass(frozen=True, slots=True)
class Rate:
    """Give a player's average for a handicap, and go on with the call that needed it."""

    board: int = 0
    first: int | None = None
    second: int | None = None
    player: int = 0
    average: int = 0


@dataclass(frozen=True, slots=True)
class End:
    sure: bool = False


@dataclass(frozen=True, slots=True)
class Solved:
    """A call, with the strategies that its handicap needed."""

    call: Call
    strategies: Strategies


Pressed = Open | Look | Join | AskGuests | Invite | Mark | Lock | Call | Rate | End
Command = Pressed | Solved


@dataclass(frozen=True, slots=True)
class NightContext:
    night: Night
    roster: Roster
    recent: Sequence[Night] = ()
    """The place's nights before this one, the newest first."""
    running: Mapping[int, Match] = field(default_factory=dict)
    """The channel's matches in play, by id."""
    averages: Mapping[int, float] = field(default_factory=dict)
    """Of the players who have a profile, or have played enough to be measured."""

    @property
    def levels(self) -> dict[int, float]:
        """The averages that are known, or were given tonight for want of one."""
        return {**self.night.numbers("level"), **self.averages}

    @property
    def regulars(self) -> list[Player]:
        """Those who came recently, and are not on tonight's list."""
        found: dict[int, Player] = {}
        for night in self.recent:
            members = {e.player: self.roster.member(e.user_id) for e in night.log if e.user_id}
            # A member who stood for a guest is offered as themselves.
            people = (members.get(key) or self.roster.people[key] for key in night.people)
            found |= {p.id: p for p in people}
        return [p for p in found.values() if p.kind != "former" and not self.night.key_of(p)]

    def in_play(self, side: Entrant | None = None) -> list[Match]:
        """Return the night's matches that are playing or on hold: all of them, or one side's."""
        fixtures = (f for f in self.night.schedule.kept if f.running)
        return [self.running[f.match] for f in fixtures if side is None or side in f.sides]


class Called(NamedTuple):
    pairing: Pairing
    match: Match
    notes: tuple[str, ...]
    """For the top of its scoreboard."""


@dataclass(frozen=True, slots=True)
class Changed:
    night: Night
    note: str = ""
    cut_short: Sequence[Match] = ()
    """The matches that were called off or given up, as they now are."""
    called: Sequence[Called] = ()
    stale: bool = False
    """Whether the night had moved on, so that nothing was done."""
    tallies: Sequence[Tally] | None = None
    """For the summary. The flow adds them if the night is over."""
