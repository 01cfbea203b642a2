"""How well each player of a match throws, as far as anyone knows."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from statistics import fmean

from core.darts.checkout.skill import assumed
from core.darts.checkout.strategy import Strategies
from core.darts.match import Match
from core.darts.players import Player, Side
from core.darts.records.profiles import Profile


@dataclass(frozen=True, slots=True)
class Levels:
    profiles: tuple[tuple[Profile, ...], ...]
    """By side and seat."""
    averages: tuple[float, ...]
    """By side, with a guess where nothing is known."""
    strategies: Strategies | None = None
    """None where the game needs none, or there was no time to solve them."""

    @classmethod
    def of(cls, match: Match, profile_of: Callable[[Player], Profile]) -> "Levels":
        handicap = match.format.averages or [None for _ in match.sides]
        profiles = tuple(
            tuple(replace(own, average=own.average or level) for own in map(profile_of, side))
            for side, level in zip(match.sides, handicap, strict=True)
        )
        known = [team_average(side, profile_of) for side in match.sides]
        return cls(profiles, match.format.averages or assumed(known))

    @property
    def to_solve(self) -> set[float | None]:
        return {*self.averages, *(profile.average for side in self.profiles for profile in side)}

    def throwing(self, match: Match) -> Profile:
        return self.profiles[match.state.turn][match.state.seat]


def team_average(side: Side, profile_of: Callable[[Player], Profile]) -> float | None:
    known = [average for player in side if (average := profile_of(player).average)]
    return round(fmean(known)) if known else None
