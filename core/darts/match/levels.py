"""How well each player of a match throws, as far as anyone knows."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from statistics import fmean

from core.darts.checkout.skill import guess_among
from core.darts.checkout.strategy import Strategies
from core.darts.games.x01 import CountdownRules
from core.darts.match.match import Match
from core.darts.people.profiles import Profile
from core.darts.players import Player


@dataclass(frozen=True, slots=True)
class Levels:
    profiles: tuple[tuple[Profile, ...], ...]
    """By side and seat."""
    averages: tuple[float, ...]
    """By side, with a guess for any player of unknown level."""
    strategies: Strategies | None = None
    """None where the game needs none, or the workers were too busy to solve them."""
    best_finishes: Mapping[int, int] = field(default_factory=dict)
    """For a drill, each person's highest finish in earlier games of it."""

    @classmethod
    def of(cls, match: Match, profile_of: Callable[[Player], Profile]) -> "Levels":
        handicap = match.format.averages or [None for _ in match.sides]
        profiles = tuple(
            tuple(replace(own, average=own.average or level) for own in map(profile_of, side))
            for side, level in zip(match.sides, handicap, strict=True)
        )
        # People tend to play their equals, but a computer's level says nothing about them.
        people = (profile_of(player) for player in match.players if player.kind != "computer")
        guess = guess_among([profile.average for profile in people if profile.average])
        means = (round(fmean(own.average or guess for own in side)) for side in profiles)
        averages = match.format.averages or tuple(means)
        return cls(profiles, averages)

    def to_solve(self, match: Match) -> frozenset[float | None]:
        """Return the averages whose strategies the match needs. Only a countdown needs any."""
        own = (profile.average for side in self.profiles for profile in side)
        return frozenset([*self.averages, *own] if isinstance(match.rules, CountdownRules) else ())

    def throwing(self, match: Match) -> Profile:
        return self.profiles[match.state.turn][match.state.seat]

    def unknown(self, match: Match) -> list[Player]:
        """Return the players still in the match whose level is a guess."""
        return [
            player
            for side in match.state.playing
            for player, profile in zip(match.sides[side], self.profiles[side], strict=True)
            if not profile.average
        ]
