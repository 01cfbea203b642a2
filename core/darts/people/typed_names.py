"""From typed names to players: the questions that a line-up needs, and completions of names."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import TypeVar

from core import names
from core.actor import Actor
from core.darts import lineup
from core.darts.people.roster import Roster, identity, is_typable, member, refuse_unpicked_mention
from core.darts.players import Player, Side
from core.errors import InputError
from core.outcomes import Answer, Ask
from core.text import quoted

Command = TypeVar("Command")
Completion = tuple[str, str]
"""What is shown, and what is sent."""

MOST_ANSWERS = 4
NEW = "new"
"""The answer that a name is a new guest's."""
MOST_COMPLETIONS = 25
LONGEST_COMPLETION = 100

_BETWEEN_NAMES = re.compile(r"(?:[,;+&/]|\s(?:vs?\.?|and)\s)\s*", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class TypedNames:
    """A line-up as it was typed, with the answers given about it so far."""

    text: str
    members: Mapping[int, str] = field(default_factory=dict)
    """The names of the users whom it mentions."""
    several: bool | None = None
    """Whether words with no separator are several players."""
    answers: Mapping[str, str] = field(default_factory=dict)
    """For a typed name, the `identity` of the player meant, or `NEW`."""
    pairs: bool = False
    """Whether these are two sides, in each of which "and" joins partners."""
    people: Sequence[Sequence[int]] = ()
    """The ids of each side's people, where the sides were picked from a list and not typed."""


def read_sides(
    typed: TypedNames,
    roster: Roster,
    actor: Actor,
    *,
    resume: Callable[[TypedNames], Command],
    most: int = lineup.MAX_SIDES,
) -> tuple[Side, ...] | Ask[Command]:
    """Return the sides that were typed, or the first question about them.

    `resume` makes the command that an answer runs. A new player's id is 0.
    """
    if typed.people:
        return tuple(tuple(map(roster.required, side)) for side in typed.people)
    try:
        sides = lineup.read_lineup(
            typed.text,
            typed.members,
            several=typed.several,
            most=most,
            guests=[*roster.guests, *typed.answers],
            two_sides=typed.pairs,
        )
    except lineup.SeveralWords:
        one, several = (resume(replace(typed, several=each)) for each in (False, True))
        answers = [Answer("One player", one), Answer("Several players", several)]
        return Ask(f"Is {quoted(typed.text)} one player, or several?", answers, cancel=None)

    listed = [player for side in sides for player in side]
    meant = [roster.called(p.name, actor) if p.kind == "guest" else [p] for p in listed]
    # Someone who is clearly on the list is not offered for a doubtful name on it.
    taken = {identity(found[0]) for found in meant if len(found) == 1}
    players = []
    for written, found in zip(listed, meant, strict=True):
        name = written.name
        options = _options(written, found, taken, roster, actor)
        answer = typed.answers.get(name) if len(options) > 1 else next(iter(options))
        if answer not in options:
            answers = [
                Answer(
                    f"Add {name}" if key == NEW else _label(player, roster, actor),
                    resume(replace(typed, answers={**typed.answers, name: key})),
                )
                for key, player in options.items()
            ]
            return Ask(_question(name, options), answers, cancel=None)
        taken.add(identity(options[answer]))
        players.append(replace(options[answer], start=written.start))
    _require_once_each(listed, players)
    seated = iter(players)
    return tuple(tuple(next(seated) for _ in side) for side in sides)


def read_two_sides(
    typed: TypedNames, roster: Roster, actor: Actor, *, resume: Callable[[TypedNames], Command]
) -> tuple[Side, ...] | Ask[Command]:
    """Return the two sides of a result, or the first question about them."""
    joined = lineup.sides_with_and(typed.text, [*roster.guests, *typed.answers])
    for side, partners in () if typed.pairs or typed.people else joined.items():
        known = all(roster.called(partner, actor) for partner in partners)
        if not (known or names.MENTION.search(side) or len(side) > lineup.MAX_NAME):
            one = resume(replace(typed, answers={**typed.answers, side: NEW}))
            answers = [
                Answer("One name", one),
                Answer("A pair", resume(replace(typed, pairs=True))),
            ]
            return Ask(f"Is {quoted(side)} one name, or a pair?", answers, cancel=None)
    # "Ann Bo" cannot be one player here.
    sides = read_sides(replace(typed, several=True, pairs=True), roster, actor, resume=resume)
    if isinstance(sides, Ask):
        return sides
    if len(sides) != 2 or any(player.kind == "computer" for side in sides for player in side):
        raise InputError("A result is between two players, or two teams.", "Ann + Bo, Cy + Di")
    return sides


def _options(
    written: Player, found: Sequence[Player], taken: set[str], roster: Roster, actor: Actor
) -> dict[str, Player]:
    """Return whom a typed name may mean, by answer. `found` are those who have that name."""
    if not any(player.user_id for player in found):
        refuse_unpicked_mention(written.name)
    candidates = found or roster.resembling(written.name, actor)
    free = [player for player in candidates if identity(player) not in taken] or found[:1]
    options = {identity(player): player for player in free[:MOST_ANSWERS]}
    return options if found else options | {NEW: written}


def _question(name: str, options: Mapping[str, Player]) -> str:
    if NEW not in options:
        return f"Several members are called {name}. Which one plays?"
    *near, _ = (player.name for player in options.values())
    return f"{name} is new. Did you mean {' or '.join(near)}?"


def _label(player: Player, roster: Roster, actor: Actor) -> str:
    return f"{player.name} (me)" if player.user_id == actor.user_id else roster.label(player)


def _require_once_each(listed: Sequence[Player], players: Sequence[Player]) -> None:
    first: dict[str, Player] = {}
    for written, player in zip(listed, players, strict=True):
        if (earlier := first.setdefault(identity(player), written)) is not written:
            cause = f"{quoted(earlier.name)} and {quoted(written.name)} are one player."
            raise InputError(cause, "Ann, Bo")


def complete_player(typed: str, roster: Roster) -> list[Completion]:
    on_record = (player for player in roster.people.values() if player.kind != "former")
    return [
        (roster.label(player), f"<@{player.user_id}>" if player.user_id else player.name)
        for player in _matching(typed, on_record)[:MOST_COMPLETIONS]
    ]


def complete_lineup(typed: str, roster: Roster, actor: Actor) -> list[Completion]:
    """Return the line so far, with its last name completed in each way.

    The line as typed comes first, because Enter takes the first offer.
    """
    if len(typed) > LONGEST_COMPLETION:
        return []
    *earlier, last = _BETWEEN_NAMES.split(typed)
    head, listed = typed[: len(typed) - len(last)], set(map(names.fold, earlier))
    everyone = [
        *([] if roster.member(actor.user_id) else [member(actor)]),
        *roster.members_and_guests,
    ]
    gap = " " if head.endswith(",") else ""
    offers = {typed.strip(): typed.strip()} if last.strip() else {}
    unlisted = (p for p in _matching(last, everyone) if names.fold(p.name) not in listed)
    for player in islice(unlisted, MOST_COMPLETIONS):
        typable = is_typable(player.name)
        if typable or player.user_id:
            written = player.name.removeprefix("@") if typable else f"<@{player.user_id}>"
            offers.setdefault(f"{head}{gap}{player.name}", f"{head}{gap}{written}")
    fitting = [offer for offer in offers.items() if max(map(_length, offer)) <= LONGEST_COMPLETION]
    return fitting[:MOST_COMPLETIONS]


def _matching(typed: str, players: Iterable[Player]) -> list[Player]:
    """Return those whose names contain the text, and first those that begin with it."""
    wanted = names.fold(typed[:LONGEST_COMPLETION])
    folded = ((names.fold(player.name), player) for player in players)
    found = [(name, player) for name, player in folded if wanted in name]
    found.sort(key=lambda pair: (not pair[0].startswith(wanted), pair[0]))
    return [player for _, player in found]


def _length(text: str) -> int:
    """Count characters as Discord does, in UTF-16 units."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2
