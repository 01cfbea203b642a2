"""The players whom a place knows, and which of them a name means."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from core import names
from core.actor import Actor
from core.darts import lineup
from core.darts.players import Player, Side
from core.errors import InputError
from core.text import quoted


class RosterEntry(NamedTuple):
    player: Player
    merged_into: int | None = None
    """The person whom this guest turned out to be."""
    removed: bool = False


@dataclass(frozen=True)
class Roster:
    """A place's stored players. A person is a player, with any guests merged into them."""

    entries: Sequence[RosterEntry] = ()
    """The oldest first."""

    @cached_property
    def people(self) -> dict[int, Player]:
        """Every person by id, computers and former players included."""
        return {each.player.id: each.player for each in self.entries if not each.merged_into}

    @cached_property
    def members_and_guests(self) -> list[Player]:
        """In the order of their names."""
        found = (player for player in self.people.values() if player.kind in ("member", "guest"))
        return sorted(found, key=lambda player: names.fold(player.name))

    @cached_property
    def computer_ids(self) -> set[int]:
        return {player.id for player in self.people.values() if player.kind == "computer"}

    @property
    def guests(self) -> list[str]:
        """The names that a line-up must read whole, even if they end in a number: `Agent 101`."""
        return [p.name for p, *_ in self.entries if p.kind in ("member", "guest")]

    @cached_property
    def labels(self) -> dict[int, str]:
        """The name to show for each player's id, with a mark that tells namesakes apart."""
        namesakes = Counter(names.fold(player.name) for player in self.people.values())
        seen: Counter[str] = Counter()
        labels = {}
        for player in self.people.values():
            folded = names.fold(player.name)
            if player.kind == "guest" and namesakes[folded] > 1:
                labels[player.id] = f"{player.name} (guest)"
            else:
                seen[folded] += 1
                mark = f" ({seen[folded]})" if seen[folded] > 1 else ""
                labels[player.id] = player.name + mark
        return {player.id: labels[into or player.id] for player, into, _ in self.entries}

    @cached_property
    def person_ids(self) -> dict[int, int]:
        """The id of each player's person. Removed players are left out."""
        return {p.id: into or p.id for p, into, removed in self.entries if not removed}

    def person(self, player_id: int) -> Player | None:
        return self.people.get(self.person_ids.get(player_id, 0))

    def required(self, player_id: int) -> Player:
        """Return the member or guest with this id, who must still be on the list."""
        if (player := self.people.get(player_id)) and player.kind in ("member", "guest"):
            return player
        raise InputError("That player is no longer on the list.", "/darts players")

    def player_ids(self, person: Player) -> list[int]:
        """Return the person's own id, and those of the guests merged into them."""
        return [own for own, person_id in self.person_ids.items() if person_id == person.id]

    def member(self, user_id: int) -> Player | None:
        return next((p for p in self.members_and_guests if p.user_id == user_id), None)

    def with_ids(self, sides: Iterable[Side]) -> tuple[Side, ...]:
        """Give stored members their ids, which those who were mentioned lack."""

        def with_id(player: Player) -> Player:
            stored = self.member(player.user_id) if player.user_id else None
            return replace(player, id=stored.id) if stored else player

        return tuple(tuple(map(with_id, side)) for side in sides)

    def guest(self, name: str) -> Player | None:
        """Return the person who has played as a guest of that name, who may be a member."""
        return self._by_guest_name.get(names.fold(name))

    def merged_into(self, person: Player) -> list[Player]:
        return [player for player, into, _ in self.entries if into == person.id]

    def called(self, name: str, actor: Actor) -> list[Player]:
        """Return the guest of that name, or else every member who has it, with the asker first.

        After an @, members come before the guest.
        """
        folded, guest = names.fold(name), self.guest(name)
        if guest and not name.startswith("@"):
            return [guest]
        asker = [member(actor)] if folded in (names.fold(actor.name), "me") else []
        members = [p for p in self.members_and_guests if p.user_id and names.fold(p.name) == folded]
        return _distinct(asker + members) or ([guest] if guest else [])

    def resembling(self, name: str, actor: Actor) -> list[Player]:
        folded = names.fold(name)
        everyone = member(actor), *self.members_and_guests
        return _distinct(p for p in everyone if names.resembles(folded, names.fold(p.name)))

    def find(self, text: str, actor: Actor) -> Player:
        """Return the one person on record whom a mention, a name or a label means."""
        if user_id := names.mentioned_id(text):
            if found := self.member(user_id):
                return found
            raise InputError("That member has not played darts here.", "/darts stats")
        named = [self.member(p.user_id) if p.user_id else p for p in self.called(text, actor)]
        folded = names.fold(text)
        labelled = [self.person(n) for n in self.people if names.fold(self.labels[n]) == folded]
        match list(filter(None, named)) or list(filter(None, labelled)):
            case [found]:
                return found
            case []:
                near = [player.name for player in self.resembling(text, actor) if player.id]
                cause = f"{quoted(text)} has not played darts here."
                raise InputError(cause, near[0] if near else "/darts stats")
        raise InputError(
            f"Several players are called {quoted(text)}. Pick one from the @ list.", "@Ann"
        )

    def label(self, player: Player) -> str:
        return self.labels.get(player.id, player.name)

    @cached_property
    def _by_guest_name(self) -> dict[str, Player]:
        return {
            names.fold(player.name): self.people[merged_into or player.id]
            for player, merged_into, _ in self.entries
            if player.kind == "guest"
        }


def member(actor: Actor) -> Player:
    return Player("member", actor.name, actor.user_id)


def identity(player: Player) -> str:
    """Return what tells a player from all others, even before they are stored."""
    return f"<@{player.user_id}>" if player.user_id else f"{player.kind} {names.fold(player.name)}"


def is_typable(name: str) -> bool:
    """Return whether a line-up would read this as one name."""
    try:
        sides = lineup.read_lineup(name, {}, several=False, guests=[name])
        return sides == ((lineup.guest(name),),)
    except InputError:
        return False


def new_guest(text: str) -> Player:
    guest = lineup.guest(text)
    refuse_unpicked_mention(guest.name)
    if not is_typable(guest.name):
        cause = f"{quoted(guest.name)} would not be read as one name in a line-up."
        raise InputError(cause, "Ann B")
    return guest


def refuse_unpicked_mention(name: str) -> None:
    """Refuse `@Ivy` as a guest's name, since it was meant for a member."""
    if name.startswith("@") and names.fold(name) not in ("everyone", "here"):
        raise InputError(
            f"I do not know the member {quoted(name)}. Pick them from Discord's list of members, "
            "or let them join in themselves. For a guest, leave out the @."
        )


def _distinct(players: Iterable[Player]) -> list[Player]:
    first: dict[str, Player] = {}
    for player in players:
        first.setdefault(identity(player), player)
    return list(first.values())
