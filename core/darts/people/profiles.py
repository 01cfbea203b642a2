"""What is known of a player's level and liking."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from core import names
from core.actor import Actor
from core.darts.board import Bed
from core.darts.checkout.question import parse_double
from core.darts.checkout.skill import average_for_scoring
from core.darts.people.roster import Roster, member, new_guest
from core.darts.players import Player, check_average
from core.errors import InputError
from core.text import quoted

ENOUGH_VISITS = 10
RECENT_VISITS = 60
MEASURED_STEP = 5
"""A few dozen visits say no more than this, and each new average costs a strategy."""


@dataclass(frozen=True, slots=True)
class Profile:
    average: float | None = None
    double: Bed | None = None
    measured: bool = False

    def edited(self, average: float | None, double: str | None) -> "Profile":
        """With the settings that were given. An average of 0, or the double `none`, clears it."""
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
        """With the average that recent scoring suggests, if none is set and there is enough."""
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
    """What is stored about how some players throw, by `key_of` each."""

    profiles: Mapping[int | str, Profile]
    scoring: Mapping[int | str, Sequence[int]]
    """Their latest visits that were thrown for points alone."""

    def stated(self, player: Player) -> Profile:
        return self.profiles.get(key_of(player), Profile())

    def of(self, player: Player) -> Profile:
        """A computer's level, or else the player's profile, or else their measured scoring."""
        if player.kind == "computer":
            return Profile(player.average)
        return self.stated(player).or_measured(self.scoring.get(key_of(player), ()))


def key_of(player: Player) -> int | str:
    """A member's profile goes with their account, and a guest's with their name."""
    return player.user_id or (names.fold(player.name) if player.kind == "guest" else "")


def whose_profile(guest: str | None, roster: Roster, actor: Actor) -> Player:
    """Anyone may set a guest's profile, but a member's is their own."""
    if guest is None:
        return member(actor)
    player, *_ = roster.called(guest, actor) or [new_guest(guest)]
    if player.user_id not in (None, actor.user_id):
        raise InputError(f"{quoted(guest)} is a member, and sets their own profile.")
    return player
