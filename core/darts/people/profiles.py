"""A player's average and favourite double: stated, measured, or asked for."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from core import names
from core.actor import Actor
from core.darts.board import Bed
from core.darts.checkout.question import parse_double
from core.darts.checkout.skill import average_for_scoring
from core.darts.people.roster import Roster, member, new_guest
from core.darts.players import Player, check_average
from core.errors import InputError
from core.outcomes import Answer, Ask
from core.text import quoted

Command = TypeVar("Command")

LEVELS = {"Beginner": 25, "Casual": 35, "Regular": 45, "League": 60, "County": 80}
ENOUGH_VISITS = 10
RECENT_VISITS = 60
MEASURED_STEP = 5
"""Measured averages are rounded to this: they are rough, and each needs its own strategy."""


@dataclass(frozen=True, slots=True)
class Profile:
    average: float | None = None
    double: Bed | None = None
    measured: bool = False

    def edited(self, average: float | None, double: str | None) -> "Profile":
        """Apply the settings that were given. An average of 0, or the double `none`, clears it."""
        profile = self
        if average is not None:
            if average:
                check_average(average)
            profile = replace(profile, average=round(average, 1) or None)
        if double is not None:
            cleared = names.fold(double) in ("none", "no", "any", "0")
            profile = replace(profile, double=None if cleared else parse_double(double))
        return profile

    def or_measured(self, scoring_visits: Sequence[int]) -> "Profile":
        """Fill in a missing average from recent scoring, if there is enough of it."""
        if self.average is not None or len(scoring_visits) < ENOUGH_VISITS:
            return self
        average = average_for_scoring(sum(scoring_visits) / len(scoring_visits))
        return Profile(MEASURED_STEP * round(average / MEASURED_STEP), self.double, measured=True)

    def __str__(self) -> str:
        parts = []
        if self.average:
            parts.append(f"{'measured ' if self.measured else ''}average {self.average:g}")
        if self.double:
            parts.append(f"likes {self.double}")
        return ", ".join(parts)


@dataclass(frozen=True, slots=True)
class KnownLevels:
    """Some players' profiles and recent scoring, under each one's `key_of`."""

    profiles: Mapping[int | str, Profile]
    scoring: Mapping[int | str, Sequence[int]]
    """Their latest visits that were thrown for points alone."""

    def stated(self, player: Player) -> Profile:
        return self.profiles.get(key_of(player), Profile())

    def of(self, player: Player) -> Profile:
        """Return a computer's level, or the player's profile, or else their measured level."""
        if player.kind == "computer":
            return Profile(player.average)
        return self.stated(player).or_measured(self.scoring.get(key_of(player), ()))


def key_of(player: Player) -> int | str:
    """Return what a profile is stored under: a member's account, or a guest's name."""
    return player.user_id or (names.fold(player.name) if player.kind == "guest" else "")


def whose_profile(guest: str | None, roster: Roster, actor: Actor) -> Player:
    """Return whose profile is meant. Anyone may set a guest's, but a member sets their own."""
    if guest is None:
        return member(actor)
    player, *_ = roster.called(guest, actor) or [new_guest(guest)]
    if player.user_id not in (None, actor.user_id):
        raise InputError(f"{quoted(guest)} is a member, and sets their own profile.")
    return player


def ask_level(name: str, resume: Callable[[int], Command]) -> Ask[Command]:
    """Ask for the average that a handicap lacks. `resume` makes the command for an answer."""
    answers = [Answer(f"{level} {average}", resume(average)) for level, average in LEVELS.items()]
    note = "The handicap needs it. /darts profile stores an exact one."
    return Ask(f"What is {name}'s three-dart average?", answers, note, cancel=None)
