"""Putting right who is who: renaming, merging, unlinking and removing players, and claims."""

from collections.abc import Sequence, Set
from dataclasses import dataclass
from typing import NamedTuple

from core import names
from core.actor import Actor
from core.darts.people.roster import Roster, member, new_guest
from core.darts.players import Player
from core.errors import InputError
from core.text import quoted


class Claim(NamedTuple):
    id: int
    guest: Player
    member: Player


@dataclass(frozen=True, slots=True)
class Register:
    """What is on record about a place's players, and about the one whom a command names."""

    roster: Roster
    claims: Sequence[Claim]
    met: Set[int] = frozenset()
    """Who has been in a match with that player."""
    playing: bool = False
    """Whether that player is in a match now."""


@dataclass(frozen=True, slots=True)
class Rename:
    player_id: int
    name: str


@dataclass(frozen=True, slots=True)
class Merge:
    """Count a guest as another guest, or link one to a member."""

    player_id: int
    into: int


@dataclass(frozen=True, slots=True)
class Unlink:
    player_id: int


@dataclass(frozen=True, slots=True)
class Remove:
    player_id: int


@dataclass(frozen=True, slots=True)
class ThatIsMe:
    player_id: int


@dataclass(frozen=True, slots=True)
class Verdict:
    player_id: int
    claim_id: int
    yes: bool


Command = Rename | Merge | Unlink | Remove | ThatIsMe | Verdict


@dataclass(frozen=True, slots=True)
class Merged:
    guest: Player
    into: Player
    """A member need not be enrolled yet."""


@dataclass(frozen=True, slots=True)
class Claimed:
    guest: Player
    member: Player


@dataclass(frozen=True, slots=True)
class Dismissed:
    claim: Claim


Change = Rename | Merged | Unlink | Remove | Claimed | Dismissed


def decide(register: Register, command: Command, actor: Actor) -> Change:
    roster = register.roster
    if isinstance(command, Verdict):
        return _verdict(register, command, actor)
    if isinstance(command, ThatIsMe):
        merged = _merged(register, present(roster, command.player_id), member(actor))
        return merged if actor.moderator else Claimed(merged.guest, merged.into)
    require_moderator(actor)
    if isinstance(command, Unlink):
        person = roster.person(command.player_id)
        if not person or command.player_id not in (p.id for p in roster.merged_into(person)):
            raise InputError("That guest is not linked to anyone now.", "/darts players")
        return command
    player = present(roster, command.player_id)
    if isinstance(command, Rename):
        return Rename(player.id, _new_name(roster, player, command.name))
    if isinstance(command, Merge):
        return _merged(register, player, present(roster, command.into))
    if register.playing:
        raise InputError(f"{quoted(player.name)} is in a match. End it first.", "/darts end")
    return command


def require_moderator(actor: Actor) -> None:
    if not actor.moderator:
        raise InputError("Only a member who may manage messages can do that.")


def present(roster: Roster, player_id: int) -> Player:
    for player in roster.present:
        if player.id == player_id:
            return player
    raise InputError("That player is no longer on the list.", "/darts players")


def _verdict(register: Register, verdict: Verdict, actor: Actor) -> Merged | Dismissed:
    for claim in register.claims:
        if (claim.id, claim.guest.id) == (verdict.claim_id, verdict.player_id):
            if verdict.yes or claim.member.user_id != actor.user_id:
                require_moderator(actor)
            return _merged(register, claim.guest, claim.member) if verdict.yes else Dismissed(claim)
    raise InputError("That claim has been settled already.", "/darts players")


def _merged(register: Register, guest: Player, into: Player) -> Merged:
    if guest.kind != "guest" or guest.id == into.id:
        raise InputError("Only a guest can be merged, and only with someone else.")
    into = (into.user_id and register.roster.member(into.user_id)) or into
    if not register.met.isdisjoint(register.roster.ids_of(into)):
        raise InputError(
            f"{quoted(guest.name)} and {quoted(into.name)} have been in one match, so they are "
            "two people. If that match was a mistake, void it first.",
            "/darts history",
        )
    return Merged(guest, into)


def _new_name(roster: Roster, player: Player, text: str) -> str:
    name = new_guest(text).name
    namesakes = [other for other in roster.present if names.fold(other.name) == names.fold(name)]
    if names.fold(name) != names.fold(player.name) and (namesakes or roster.guest(name)):
        raise InputError(
            f"{quoted(name)} is taken. If they are one person, use Merge or Link.", "Ann B"
        )
    return name
