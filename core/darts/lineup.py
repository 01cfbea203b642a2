"""Reading who plays: sides, teams, guests, mentions and computers."""

import re
from collections.abc import Mapping

from core import names
from core.darts.players import Player as Player
from core.darts.players import Side as Side
from core.darts.players import check_average
from core.errors import InputError
from core.text import clean, quoted

MAX_SIDES = 8
MAX_TEAM = 4
MAX_NAME = 32
EXAMPLE = "Ann, Bo"

_VERSUS = re.compile(r"(?<![^\s>])(?:vs\.?|versus)(?![^\s<])", re.IGNORECASE)
_LONE_V = re.compile(r" v\.? ", re.IGNORECASE)
_COMMA = re.compile(r"[,;\n]| / ")
_AND = re.compile(r"(?<!\S)(?:and|&)(?!\S)", re.IGNORECASE)
_COMPUTER = re.compile(r"(?<!\S)bot *([0-9]+(?:\.[0-9]+)?)(?!\S)", re.IGNORECASE)
_UNIT = re.compile(rf"({names.MENTION.pattern}|{_COMPUTER.pattern}|[^\s<]+|<)", re.IGNORECASE)


class SeveralWords(InputError):
    """Words with no separator, which may be one player or several."""

    def __init__(self) -> None:
        super().__init__("Is that one player or several? Put commas between players.", EXAMPLE)


def mentions(text: str) -> set[int]:
    found = (names.mentioned_id(m[0]) for m in names.MENTION.finditer(clean(text, example=EXAMPLE)))
    user_ids = set(filter(None, found))
    if len(user_ids) > MAX_SIDES * MAX_TEAM:
        raise InputError(f"A match has at most {MAX_SIDES} sides of {MAX_TEAM}.", EXAMPLE)
    return user_ids


def read_lineup(
    text: str, members: Mapping[int, str], *, several: bool | None = None
) -> tuple[Side, ...]:
    """The sides that `text` lists. `members` names its mentions, and `several` settles whether
    words with no separator are several players."""
    text = re.sub(r"<a?(:\w+:)[0-9]+>", r"\1", clean(text, example=EXAMPLE))  # custom emoji
    groups = [_team(side) for side in _sides(text)]
    if len(groups) > 1 or any(len(team) > 1 for team in groups):
        several = False  # whoever used a separator once would have used it again
    sides: list[list[Player]] = []
    for team in groups:
        sides.append([])
        for piece in team:
            first, *others = (_player(name, members) for name in _split_names(piece, several))
            sides[-1].append(first)
            sides += [[other] for other in others]
    lineup = tuple(map(tuple, sides))
    _check(lineup)
    return lineup


def guest(name: str) -> Player:
    name = names.tidy(name)
    if not names.fold(name).strip("\N{ZERO WIDTH JOINER} "):
        raise InputError("A player needs a name.", "Ann")
    if re.search(r"<[@#]&?!?[0-9]+>", name):
        raise InputError("A guest is a plain name: not a role, a channel or a mention.", "Ann")
    if len(name) > MAX_NAME:
        raise InputError(f"{quoted(name)} is too long: a name has {MAX_NAME} characters.", "Ann")
    return Player("guest", name)


def _sides(text: str) -> list[str]:
    if not (_VERSUS.search(text) or _COMMA.search(text)):  # else a V is part of a name
        text = _LONE_V.sub(" vs ", text)
    if _VERSUS.search(text):
        sides = [side.strip(" ,;\n") for side in _VERSUS.split(text)]
        if any(_COMMA.search(side) for side in sides):
            raise InputError(
                "Commas and vs both separate sides. Join a team with +.", "Ann + Bo vs Cy + Di"
            )
    else:
        sides = [side for side in _COMMA.split(text) if side.strip()]
        # "Ann, Bo and Cy" is a list, but "Ann and Bo, Cy and Di" is two pairs.
        if len(sides) == 1 or not all(_AND.search(side) for side in sides):
            sides = [piece for side in sides for piece in _AND.split(side)]
    return [side for side in sides if side.strip()]


def _team(side: str) -> list[str]:
    members: list[str] = []
    for piece in re.split(rf"{_AND.pattern}|(?<!\S)\+|\+(?= )(?<!\+\+)", side, flags=re.IGNORECASE):
        # With no space beside it, a plus joins names, but is part of "C++" or "=1+1".
        parts = piece.split("+")
        members += parts if all(re.search(r"[^ -?]", part) for part in parts) else [piece]
    return [member for member in members if member.strip()] or [side]


def _split_names(piece: str, several: bool | None) -> list[str]:
    """Mentions, computers and @names stand alone. Other words run together, or not."""
    found: list[str] = []
    end = None  # of the last word, where the next may continue it
    for unit in _UNIT.finditer(piece):
        stands_alone = any(unit.groups()[1:])
        if stands_alone or end is None or (unit[0].startswith("@") and unit.start() > end):
            found.append(unit[0])
        elif unit.start() == end or several is False:
            found[-1] += piece[end : unit.end()]
        elif several:
            found.append(unit[0])
        else:
            raise SeveralWords
        end = None if stands_alone else unit.end()
    return found


def _player(name: str, members: Mapping[int, str]) -> Player:
    if user_id := names.mentioned_id(name):
        return Player("member", names.tidy(members[user_id]) or "?", user_id)
    if computer := _COMPUTER.fullmatch(name):
        check_average(average := float(computer[1]))
        return Player("computer", f"Bot {round(average)}", average=round(average))
    if name.casefold() == "bot":
        raise InputError("Give the computer its three-dart average.", "Ann, bot 55")
    return guest(name)


def _check(sides: tuple[Side, ...]) -> None:
    if not 1 <= len(sides) <= MAX_SIDES:
        raise InputError(f"A match has 1 to {MAX_SIDES} sides, not {len(sides)}.", EXAMPLE)
    if any(len(side) > MAX_TEAM for side in sides):
        raise InputError(f"A team has at most {MAX_TEAM} players.", "Ann + Bo, Cy + Di")
    players = [player for side in sides for player in side]
    if all(player.kind == "computer" for player in players):
        raise InputError("A match needs at least one person.", "Ann, bot 55")
    identities = [player.user_id or names.fold(player.name) for player in players]
    for player, identity in zip(players, identities, strict=True):
        if identities.count(identity) > 1:
            raise InputError(f"{quoted(player.name)} is listed twice.", EXAMPLE)
