"""What people can ask of a night, what deciding needs to know, and what comes of it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from core.darts.board import Rule
from core.darts.checkout.strategy import Strategies
from core.darts.competitions.competition import Competition
from core.darts.match.match import Match
from core.darts.night.log import Switch
from core.darts.night.night import Night
from core.darts.night.schedule import Pairing, Presence
from core.darts.people.roster import Roster
from core.darts.people.typed_names import TypedNames
from core.darts.players import Player
from core.darts.records.periods import LeagueRules
from core.darts.records.stats import Tally
from core.darts.results import Result


@dataclass(frozen=True, slots=True)
class Open:
    """Open a night, or show the open one, with any options and people that were given."""

    options: Mapping[str, Any] = field(default_factory=dict)
    names: TypedNames | None = None
    members: Mapping[int, str] = field(default_factory=dict)
    """The names of members who were picked from a list, by user id."""


@dataclass(frozen=True, slots=True)
class Look:
    view: Literal["card", "more", "standings", "picture", "guests form", "settings form"] = "card"


@dataclass(frozen=True, slots=True)
class Join:
    pass


@dataclass(frozen=True, slots=True)
class Invite:
    """Add one of the regulars, or for None all of them."""

    player: int | None = None


@dataclass(frozen=True, slots=True)
class WhoIsWho:
    """Say whether members are the guests of their names, and go on with adding them."""

    same: Mapping[int, bool]
    """By user id."""
    then: Open | Invite


@dataclass(frozen=True, slots=True)
class LimitMatches:
    most: int
    """For each side, or 0 for no limit."""


@dataclass(frozen=True, slots=True)
class Mark:
    """Say where a player is. None is whoever asks."""

    presence: Presence
    player: int | None = None
    agreed: Literal["walkover", "forfeit"] | None = None
    """For a player who leaves during a match: the end to it that was confirmed."""


@dataclass(frozen=True, slots=True)
class SetSwitch:
    to: Switch


@dataclass(frozen=True, slots=True)
class MakeSide:
    """Make a side of someone who has no partner at a pairs night, alone or with another such."""

    player: int
    partner: int | None = None


@dataclass(frozen=True, slots=True)
class Call:
    """Call two sides to a board, each named by one player. With no players it calls everyone."""

    board: int = 0
    """0 starts the night, and fills every board."""
    first: int | None = None
    second: int | None = None
    revision: int | None = None
    """The night's revision on the card that was pressed, for a call that names nobody."""
    odd_one: Literal["alone", "three", "waits"] | None = None
    """What becomes of a player who is left over when the pairs are made."""


@dataclass(frozen=True, slots=True)
class SetLevel:
    """Give a player's average for a handicap, and go on with any call that needed it."""

    player: int
    average: int | None = None
    """None until it has been asked for."""
    then: Call | None = None


@dataclass(frozen=True, slots=True)
class End:
    sure: bool = False
    replacing: int | None = None
    then: Open | None = None
    """The night to open next, if the one `replacing` is still the one under way."""


class HandicapJob(NamedTuple):
    """The slow job of solving the strategies that a call's handicap needs."""

    call: Call
    averages: frozenset[float]
    out: Rule


@dataclass(frozen=True, slots=True)
class Solved:
    job: HandicapJob
    strategies: Strategies


AboutPeople = Join | Invite | WhoIsWho | Mark | MakeSide | SetLevel
Pressed = AboutPeople | Open | Look | LimitMatches | SetSwitch | Call | End
Command = Pressed | Solved


@dataclass(frozen=True, slots=True)
class NightContext:
    night: Night
    roster: Roster
    recent: Sequence[Night]
    """The place's nights before this one, the newest first."""
    running: Mapping[int, Match]
    """The channel's matches in play, by id."""
    averages: Mapping[int, float]
    """Of the players who have a profile, or have played enough to be measured."""
    tallies: Sequence[Tally] | None = None
    """For the summary, if the night is over."""
    competitions: Sequence[Competition] = ()
    """The place's leagues and cups, without their entrants."""
    rules: LeagueRules = field(default_factory=LeagueRules)
    season: Sequence[Result] = ()
    """The season's results, if groups are yet to be seeded by them."""
    same_as_guest: Mapping[int, bool] = field(default_factory=dict)
    """The answers so far of a `WhoIsWho`."""

    @property
    def levels(self) -> dict[int, float]:
        """The averages that are known, or else that were given tonight or on a recent night."""
        nights = [*reversed(self.recent), self.night]
        given = {p: level for night in nights for p, level in night.numbers("level").items()}
        return {**given, **self.averages}

    @property
    def regulars(self) -> list[Player]:
        """Those who are not on tonight's list, but came last time or to two recent nights.

        At the night of a competition with a list of its own, they are its entrants.
        """
        if (competition := self.night.competition) and not competition.automatic:
            entrants = (self.roster.people[key] for side in competition.returning for key in side)
            return [player for player in entrants if not self.night.key_of(player)]
        nights: Counter[Player] = Counter()
        for night in self.recent:
            members = {e.player: self.roster.member(e.user_id) for e in night.log if e.user_id}
            # A member who stood for a guest is offered as themselves.
            people = {members.get(key) or self.roster.people[key]: 1 for key in night.people}
            nights.update([*people] * 2 if night is self.recent[0] else people)
        usual = (person for person, count in nights.items() if count > 1)
        return [p for p in usual if p.kind != "former" and not self.night.key_of(p)]

    def in_play(self, player: int | None = None) -> list[Match]:
        """Return the night's matches that are playing or on hold: all, or one player's."""
        matches = (self.running[m.id] for m in self.night.schedule.kept if m.running)
        return [match for match in matches if player is None or player in match.names]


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
    """The matches that were called off, given up or left by a player, as they now are."""
    called: Sequence[Called] = ()
    stale: bool = False
    """Whether the night had moved on, so that nothing was done."""
    then: Call | Open | None = None
    """What is to be done once the change is stored."""
    saved: NightContext | None = None
    """How things stand once the change is stored. The flow adds this, for drawing."""
