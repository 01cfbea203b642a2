"""How well each player of a match throws, as far as anyone knows."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from statistics import fmean

from core.darts.checkout.skill import guess_among
from core.darts.checkout.strategy import Strategies
from core.darts.match import Match
from core.darts.people.profiles import Profile
from core.darts.players import Player


@dataclass(frozen=True, slots=True)
class Levels:
    profiles: tuple[tuple[Profile, ...], ...]
    """By side and seat."""
    averages: tuple[float, ...]
    """By side."""
    guess: float
    """The average that is taken for a player of unknown level."""
    strategies: Strategies | None = None
    """None where the game needs none, or there was no time to solve them."""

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
        averages = (round(fmean(own.average or guess for own in side)) for side in profiles)
        return cls(profiles, match.format.averages or tuple(averages), guess)

    @property
    def to_solve(self) -> set[float | None]:
        return {*self.averages, *(profile.average for side in self.profiles for profile in side)}

    def throwing(self, match: Match) -> Profile:
        return self.profiles[match.state.turn][match.state.seat]

    def unknown(self, match: Match) -> list[Player]:
        """Those still playing whose level is a guess."""
        return [
            player
            for side in match.state.playing
            for player, profile in zip(match.sides[side], self.profiles[side], strict=True)
            if not profile.average
        ]
