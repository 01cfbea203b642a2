"""Reading who plays: sides, teams, guests, mentions, computers and starts.

    line-up = side {"vs" side} | side {"," side}
    side    = player {"+" player}
    player  = (mention | "bot" average | name) [start]

"And" joins a team where the sides are told apart in some other way, and else separates two sides.
"""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace

from core import names
from core.darts.board import MIN_START
from core.darts.countdown import MAX_SCORE
from core.darts.players import Player, Side, check_average
from core.errors import InputError
from core.text import AND_WORDS, MAX_INPUT, clean, quoted, whole_number

MAX_SIDES = 8
MAX_TEAM = 4
MAX_MENTIONS = 48
MAX_NAME = 32
EXAMPLE = "Ann, Bo"

_COMMAS = {",", ";", "\n", "/"}
_VERSUS = {"vs", "vs.", "versus"}
_WEAK_VERSUS = {"v", "v.", "mot", "-"}
"""These separate sides only where nothing else does, since "Henry V" is a name."""
_ALSO_NAMES = {"og", "och", *_WEAK_VERSUS}
"""These may be names, so they join or separate only where they stand between two names."""
_BETWEEN_SIDES = _COMMAS | _VERSUS | _WEAK_VERSUS
_PLUS = "+"

_WORD = re.compile(rf"<@!?[0-9]+>|[,;\n]|(?:(?!{names.MENTION.pattern})[^\s,;])+")
_CUSTOM_EMOJI = re.compile(r"<a?(:\w+:)[0-9]+>")
_COMPUTER = re.compile(r"bot ?([0-9]+(?:\.[0-9]+)?)", re.IGNORECASE)
_LETTER = re.compile(r"[^ -?]")  # anything but digits and common punctuation

Words = Sequence[str]


class SeveralWords(InputError):
    """Words with no separator, which may be one player or several."""

    def __init__(self) -> None:
        super().__init__("Is that one player or several? Put commas between players.", EXAMPLE)


def mentions(text: str) -> set[int]:
    found = (names.mentioned_id(m[0]) for m in names.MENTION.finditer(clean(text, example=EXAMPLE)))
    user_ids = set(filter(None, found))
    if len(user_ids) > MAX_MENTIONS:
        raise InputError(f"That is too many players: {len(user_ids)}.", EXAMPLE)
    return user_ids


def read_lineup(
    text: str,
    members: Mapping[int, str],
    *,
    several: bool | None = None,
    most: int = MAX_SIDES,
    guests: Collection[str] = (),
    two_sides: bool = False,
) -> tuple[Side, ...]:
    """Return the sides that `text` lists, of which there may be at most `most`.

    `members` names its mentions, and `several` settles whether words with no separator are
    several players. A name among `guests` is read whole, even with a number or an "and" in it.
    If there must be `two_sides`, "Ann, Bo and Cy" is no list.
    """
    known = set(map(names.fold, guests))
    listed = _sides(_whole_names(_words(text), known), two_sides)
    teams = [_split(side, _joins) or [side] for side in listed]
    if len(teams) > 1 or any(len(team) > 1 for team in teams):
        several = False  # whoever used a separator once would have used it again
    sides: list[list[Player]] = []
    for team in teams:
        sides.append([])
        for words in team:
            first, *others = _players(words, members, several, known)
            sides[-1].append(first)
            sides += [[other] for other in others]
    lineup = tuple(map(_with_one_start, sides))
    _check(lineup, most)
    return lineup


def sides_with_and(text: str, guests: Collection[str]) -> dict[str, list[str]]:
    """Return each of a line-up's two sides that may be one name or a pair, with its partners."""
    words = _whole_names(_words(text), set(map(names.fold, guests)))
    sides = _split(words, _BETWEEN_SIDES.__contains__)
    return {
        " ".join(side): [" ".join(partner) for partner in partners]
        for side in sides
        if len(sides) == 2 and _PLUS not in side
        if len(partners := _split(side, AND_WORDS.__contains__)) > 1
    }


def guest(name: str) -> Player:
    name = names.tidy(name)
    if not names.fold(name).strip("\N{ZERO WIDTH JOINER} "):
        raise InputError("A player needs a name.", "Ann")
    if re.search(r"<[@#]&?!?[0-9]+>", name):
        raise InputError("A guest is a plain name: not a role, a channel or a mention.", "Ann")
    if len(name) > MAX_NAME:
        raise InputError(f"{quoted(name)} is too long: a name has {MAX_NAME} characters.", "Ann")
    return Player("guest", name)


def _words(text: str) -> list[str]:
    """Split `text` into mentions, commas, pluses that join, and other words."""
    text = _CUSTOM_EMOJI.sub(r"\1", clean(text, example=EXAMPLE))
    words: list[str] = []
    for found in _WORD.finditer(text):
        word, following = found[0], _WORD.search(text, found.end())
        goes_on = following is not None and following[0].casefold() not in _BETWEEN_SIDES
        if word.startswith(_PLUS) and not word.startswith("++"):
            words.append(_PLUS)
            word = word[1:]
        closes = goes_on and word.endswith(_PLUS) and not word.endswith("++")
        first, *others = (word := word[:-1] if closes else word).split(_PLUS)
        # A plus between names joins them, but is part of "C++" or "=1+1".
        if (first.isdecimal() or _LETTER.search(first)) and all(map(_LETTER.search, others)):
            words += [first, *(each for other in others for each in (_PLUS, other))]
        elif word:
            words.append(word)
        words += [_PLUS] * closes
    return words


def _whole_names(words: list[str], known: Collection[str]) -> list[str]:
    """Make one word of each known name that would be taken apart, such as "Rose & Crown"."""
    line = names.fold(" ".join(words)[:MAX_INPUT])
    for name in sorted((name for name in known if name in line), key=len, reverse=True):
        parts = name.split()
        if (AND_WORDS | _BETWEEN_SIDES).intersection(parts[1:-1]):
            for place in reversed(range(len(words))):
                run = slice(place, place + len(parts))
                if list(map(names.fold, words[run])) == parts:
                    words[run] = [" ".join(words[run])]
    return words


def _split(words: Words, separates: Callable[[str], bool]) -> list[Words]:
    """Return the runs of `words` between the separators."""
    runs: list[list[str]] = [[]]
    for place, word in enumerate(words):
        between_names = 0 < place < len(words) - 1 and _PLUS not in words[place - 1 : place + 2]
        if separates(word.casefold()) and (between_names or word.casefold() not in _ALSO_NAMES):
            runs.append([])
        else:
            runs[-1].append(word)
    return [run for run in runs if run]


def _joins(word: str) -> bool:
    return word == _PLUS or word in AND_WORDS


def _sides(words: Words, two_sides: bool) -> list[Words]:
    used = {word.casefold() for word in words}
    versus = _VERSUS if used & (_VERSUS | _COMMAS) else _WEAK_VERSUS
    sides = _split(words, versus.__contains__)
    if len(sides) > 1 or used & _VERSUS:
        lists = [_split(side, _COMMAS.__contains__) for side in sides]
        if any(len(listed) > 1 for listed in lists):
            raise InputError(
                "Commas and vs both separate sides. Join a team with +.", "Ann + Bo vs Cy + Di"
            )
        return [side for listed in lists for side in listed]
    sides = _split(words, _COMMAS.__contains__)
    has_and = [len(_split(side, AND_WORDS.__contains__)) > 1 for side in sides]
    if len(sides) > 1 and sides[-1][0] in AND_WORDS and len(sides[-1]) > 1:
        sides[-1], has_and[-1] = sides[-1][1:], True  # "Ann, Bo, and Cy"
    # "Ann, Bo and Cy" is a list, but "Ann and Bo, Cy and Di" is two pairs.
    if len(sides) > 1 and (all(has_and) or (two_sides and len(sides) == 2)):
        return sides
    return [each for side in sides for each in _split(side, AND_WORDS.__contains__)]


def _players(
    words: Words, members: Mapping[int, str], several: bool | None, known: Collection[str]
) -> list[Player]:
    """Group words into players. A mention or a computer stands alone; a start ends a name."""
    if not several and names.fold(" ".join(words)) in known:
        return [_player(" ".join(words), members)]
    found: list[tuple[str, int | None]] = []
    for place, word in enumerate(words):
        name, start = found[-1] if found else ("", None)
        longer, following = f"{name} {word}", words[place + 1 : place + 2]
        stands_alone = _stands_alone(word) or _stands_alone(" ".join([word, *following]))
        if not name or start:
            found.append((word, None))
        elif _COMPUTER.fullmatch(longer) or (not several and names.fold(longer) in known):
            found[-1] = longer, None
        elif start := _start(word):
            found[-1] = name.rstrip(":"), start
        elif several or stands_alone or word.startswith("@") or _stands_alone(name):
            found.append((word, None))
        elif several is None:
            raise SeveralWords
        else:
            found[-1] = longer, None
    return [replace(_player(name, members), start=start) for name, start in found]


def _stands_alone(name: str) -> bool:
    return bool(names.MENTION.fullmatch(name) or _COMPUTER.fullmatch(name))


def _start(word: str) -> int | None:
    start = whole_number(word.strip("()"))
    if start is None or start < MIN_START:
        return None
    if start > MAX_SCORE:
        cause = f"A number after a name is its start, from {MIN_START} to {MAX_SCORE}."
        raise InputError(cause, "Ann 301, Bo 501")
    return start


def _player(name: str, members: Mapping[int, str]) -> Player:
    if user_id := names.mentioned_id(name):
        return Player("member", names.tidy(members[user_id]) or "?", user_id)
    if computer := _COMPUTER.fullmatch(name):
        check_average(average := float(computer[1]))
        return Player("computer", f"Bot {round(average)}", average=round(average))
    if name.casefold() == "bot":
        raise InputError("Give the computer its three-dart average.", "Ann, bot 55")
    return guest(name)


def _with_one_start(team: Sequence[Player]) -> Side:
    starts = {player.start for player in team} - {None}
    if len(starts) > 1:
        raise InputError("A team shares one start.", "Ann + Bo 301, Cy + Di 501")
    return tuple(replace(player, start=next(iter(starts), None)) for player in team)


def _check(sides: tuple[Side, ...], most: int) -> None:
    if not 1 <= len(sides) <= most:
        raise InputError(f"There is room for 1 to {most} sides, not {len(sides)}.", EXAMPLE)
    if any(len(side) > MAX_TEAM for side in sides):
        raise InputError(f"A team has at most {MAX_TEAM} players.", "Ann + Bo, Cy + Di")
    players = [player for side in sides for player in side]
    if all(player.kind == "computer" for player in players):
        raise InputError("A match needs at least one person.", "Ann, bot 55")
    identities = [player.user_id or names.fold(player.name) for player in players]
    for player, identity in zip(players, identities, strict=True):
        if identities.count(identity) > 1:
            raise InputError(f"{quoted(player.name)} is listed twice.", EXAMPLE)
