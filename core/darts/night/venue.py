"""A night, and what deciding needs to know of the things around it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from core.darts.checkout.strategy import Strategies
from core.darts.match import Match
from core.darts.night.night import Night
from core.darts.people.roster import Roster
from core.darts.players import Player


@dataclass(frozen=True, slots=True)
class Venue:
    night: Night
    roster: Roster
    last_time: Sequence[int] = ()
    """Who was on the list of the night before."""
    running: Mapping[int, Match] = field(default_factory=dict)
    """By id, the channel's matches in play."""
    averages: Mapping[int, float] = field(default_factory=dict)
    """Of the players who have a profile, or have played enough to be measured."""
    strategies: Strategies | None = None
    """Needed to call a match with a handicap."""

    @property
    def levels(self) -> dict[int, float]:
        """The averages that are known, or were given tonight for want of one."""
        return {**self.night.numbers("level"), **self.averages}

    @property
    def regulars(self) -> list[Player]:
        """Those of last time's list who are not on this one, as the people they now count for."""
        people = dict.fromkeys(filter(None, map(self.roster.person, self.last_time)))
        return [p for p in people if p.kind != "former" and not self.night.has_listed(p)]

    @property
    def strays(self) -> list[Match]:
        return [self.running[fixture.match] for fixture in self.night.strays]

    @property
    def playing(self) -> list[Match]:
        return [self.running[fixture.match] for fixture in self.night.playing]

    @property
    def unbegun(self) -> list[Match]:
        """Called, but with no dart thrown."""
        return [match for match in self.playing if not match.can_undo]
