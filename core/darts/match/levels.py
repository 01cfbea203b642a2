"""How well each player of a match throws, as far as anyone knows."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from statistics import fmean
from typing import NamedTuple

from core.darts.board import Rule
from core.darts.checkout.skill import guess_among
from core.darts.checkout.strategy import Strategies
from core.darts.games.x01 import CountdownRules
from core.darts.match.match import Match
from core.darts.people.profiles import Profile
from core.darts.players import Player


class Solve(NamedTuple):
    """The slow job of solving the adviser's strategies for these averages."""

    averages: frozenset[float | None]
    out: Rule
    required: bool
    """People can be scored without advice, but a computer or a handicap needs it."""


Solved = Mapping[Solve, Strategies | None]
"""The strategies that each job gave, or None if the workers were too busy to do it."""


@dataclass(frozen=True, slots=True)
class Levels:
    profiles: tuple[tuple[Profile, ...], ...]
    """By side and seat."""
    averages: tuple[float, ...]
    """By side, with a guess for any player of unknown level."""
    unsolved: Solve | None = None
    """The job that is still to be done before `strategies` is known."""
    strategies: Strategies | None = None
    """None where the game needs none, or there was no time to solve them."""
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
        if not isinstance(match.rules, CountdownRules):
            return cls(profiles, averages)
        wanted = frozenset([*averages, *(own.average for side in profiles for own in side)])
        kinds = [player.kind for player in match.players]
        required = "computer" in kinds or bool(match.format.averages and not match.id)
        return cls(profiles, averages, Solve(wanted, match.format.out, required))

    def given(self, solved: Solved) -> "Levels":
        """Return the levels with their strategies, if `solved` has them."""
        if self.unsolved and self.unsolved in solved:
            return replace(self, unsolved=None, strategies=solved[self.unsolved])
        return self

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
