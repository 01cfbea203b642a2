"""Changing who is who: renaming, merging, unlinking and removing players, and claims to a guest."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from core import names
from core.actor import Actor
from core.darts.people.roster import Roster, member, new_guest
from core.darts.players import Player
from core.errors import InputError
from core.outcomes import Answer, Ask
from core.text import quoted


class Claim(NamedTuple):
    """A member says that they have played as this guest. A moderator must confirm it."""

    id: int
    guest: Player
    member: Player


@dataclass(frozen=True, slots=True)
class PeopleContext:
    roster: Roster
    claims: Sequence[Claim]
    met: Mapping[int, bool] = field(default_factory=dict)
    """The people who have shared a match with the command's player, and whether it still runs."""
    playing: Set[int] = frozenset()
    """The people who are in a match now."""


@dataclass(frozen=True, slots=True)
class Rename:
    player_id: int
    name: str


@dataclass(frozen=True, slots=True)
class Merge:
    """Count a guest as another guest, or link one to a member."""

    player_id: int
    into: int
    sure: bool = False


@dataclass(frozen=True, slots=True)
class Unlink:
    player_id: int


@dataclass(frozen=True, slots=True)
class Remove:
    player_id: int
    sure: bool = False


@dataclass(frozen=True, slots=True)
class ThatIsMe:
    player_id: int


@dataclass(frozen=True, slots=True)
class SettleClaim:
    player_id: int
    claim_id: int
    yes: bool


Command = Rename | Merge | Unlink | Remove | ThatIsMe | SettleClaim


@dataclass(frozen=True, slots=True)
class Merged:
    guest: Player
    into: Player
    """This may be a member who is not stored yet."""


@dataclass(frozen=True, slots=True)
class Dismissed:
    claim: Claim


RosterChange = Rename | Merged | Unlink | Remove | Claim | Dismissed


def decide(people: PeopleContext, command: Command, actor: Actor) -> RosterChange | Ask[Command]:
    roster = people.roster
    if isinstance(command, SettleClaim):
        return _settle(people, command, actor)
    if isinstance(command, Unlink):
        require_moderator(actor)
        person = roster.person(command.player_id)
        if not person or person.id == command.player_id:
            raise InputError("That guest is not linked to anyone now.", "/darts players")
        return command
    player = roster.required(command.player_id)
    if isinstance(command, ThatIsMe):
        merged = _merge(people, player, member(actor))
        return merged if actor.moderator else Claim(0, player, member(actor))
    if isinstance(command, Remove) and not command.sure:
        yes = Answer("Yes, remove", replace(command, sure=True), destructive=True)
        note = "Their name and figures go. Opponents keep their results."
        return Ask(f"Remove {player.name} for good?", [yes], note, cancel="Keep")
    require_moderator(actor)
    if isinstance(command, Rename):
        return Rename(player.id, _new_name(roster, player, command.name))
    if isinstance(command, Merge):
        return _merge(people, player, roster.required(command.into), sure=command.sure)
    if player.id in people.playing:
        raise InputError(f"{quoted(player.name)} is in a match. End it first.", "/darts end")
    return command


def require_moderator(actor: Actor) -> None:
    if not actor.moderator:
        raise InputError("Only a member who may manage messages can do that.")


def _settle(
    people: PeopleContext, command: SettleClaim, actor: Actor
) -> RosterChange | Ask[Command]:
    for claim in people.claims:
        if (claim.id, claim.guest.id) == (command.claim_id, command.player_id):
            if command.yes or claim.member.user_id != actor.user_id:
                require_moderator(actor)
            return _merge(people, claim.guest, claim.member) if command.yes else Dismissed(claim)
    raise InputError("That claim has been settled already.", "/darts players")


def _merge(
    people: PeopleContext, guest: Player, into: Player, *, sure: bool = False
) -> Merged | Ask[Command]:
    if guest.kind != "guest" or guest.id == into.id:
        raise InputError("Only a guest can be merged, and only with someone else.")
    into = (into.user_id and people.roster.member(into.user_id)) or into
    both = f"{quoted(guest.name)} and {quoted(into.name)}"
    if people.met.get(into.id):
        cause = f"{both} have been in one match, which is still in play. End it first."
        raise InputError(cause, "/darts end")
    if {guest.id, into.id} <= people.playing:
        raise InputError(f"{both} are each in a match. Let one of them finish first.")
    if into.id in people.met and not sure:
        yes = Answer("Yes, one person", Merge(guest.id, into.id, sure=True), destructive=True)
        note = "Their matches with each other will count for nothing, until they are unlinked."
        return Ask(f"{both} have been in one match. Are they really one person?", [yes], note)
    return Merged(guest, into)


def _new_name(roster: Roster, player: Player, text: str) -> str:
    name = new_guest(text).name
    namesakes = [
        other for other in roster.members_and_guests if names.fold(other.name) == names.fold(name)
    ]
    if names.fold(name) != names.fold(player.name) and (namesakes or roster.guest(name)):
        raise InputError(
            f"{quoted(name)} is taken. If they are one person, use Merge or Link.", "Ann B"
        )
    return name
