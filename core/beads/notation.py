"""Reading a box of beads as people type it."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

from core.beads.rules import EXAMPLE
from core.errors import InputError
from core.text import clean, quoted

NAMED_EXAMPLE = "red 4, blue 3, green 2, white 1"

_MISREADINGS = (
    (r"(?<![^\W_])-[0-9][0-9.]*", "is negative, and a count cannot be."),
    (r"[0-9]*\.[0-9]+|[0-9]+/[0-9]+", "is not a whole number."),
    (r"[0-9]+ ?- ?[0-9]+", "could be a range or a list. Put spaces or commas between counts."),
    (r"-[0-9]+", "could have a minus sign or a dash. Put a space there instead."),
    (r"[0-9]+ *[x×*] *[0-9]+", "could be read either way round. Give each colour's count."),
    (r"[0-9]+[, ]0[0-9]{2}\b", "could be one count or two. Write thousands in plain digits."),
)
_NUMBER_START = r"(?<![0-9])"  # without it, a search is quadratic in a long run of digits
_BRACKETS = re.compile(r"""[\[\](){}"“”]""")
_SEPARATOR = re.compile(r"[,;|\n]|(?<!\S)(?:and|&)(?= +[0-9])|(?<=[0-9]) +(?:and|&)(?!\S)")
_TOKEN = re.compile(r"[0-9]+|[^0-9]+")
# Digits in a word that starts like this are part of a name, such as #ff8800, and not a count.
_WHOLE_NAME = re.compile(r"(?<![^\s,;])((?:#|=(?![0-9]+(?![^\s,;])))[^\s,;]+)")
_LINKS = " =:-'."  # what may stand between a name and its count
_TIMES_AFTER = re.compile(r"(?<=[^\w*])[x*]$|×$|(?<=\w)\*$", re.IGNORECASE)
_TIMES_BEFORE = re.compile(r"^[x*](?=[^\w*])|^×", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Beads:
    """The colours that have beads, in the order given."""

    counts: tuple[int, ...]
    names: tuple[str, ...] = ()
    """One for each count, or none when only numbers were given."""


def parse(text: str) -> Beads:
    """Read `4 3 2 1`, `red 4, blue 3`, `4 red 3 blue`, `🔴4 🔵3` and the like."""
    items = _items(text)
    tokens = [token for item in items for token in item]
    if all(isinstance(token, int) for token in tokens):
        beads = Beads(tuple(number for number in read_numbers(text) if number))
    else:
        # As in a spreadsheet's rows, every name and count may have a cell of its own.
        beads = _merged(_pairs([tokens] if len(tokens) == len(items) else items))
    if not beads.counts:
        raise InputError("There are no beads to thread.", EXAMPLE)
    return beads


def read_numbers(text: str) -> list[int]:
    """A plain list of counts, zeros included."""
    numbers = []
    for token in (token for item in _items(text) for token in item):
        if isinstance(token, str):
            raise InputError(f"{quoted(token)} is not a count.", EXAMPLE)
        numbers.append(token)
    return numbers


def _items(text: str) -> list[list[int | str]]:
    """The counts and names between one separator and the next."""
    text = re.sub(r"(?s)^(`{1,3})(.*)\1$", r"\2", clean(text, example=EXAMPLE))
    _refuse_misreadings(_WHOLE_NAME.sub("name", text))
    parts = _SEPARATOR.split(_BRACKETS.sub(" ", text))
    items = ([_token(word) for word in _words(part) if word] for part in parts)
    return [item for item in items if item]


def _words(part: str) -> Iterator[str]:
    for piece in _WHOLE_NAME.split(part):
        if _WHOLE_NAME.fullmatch(piece):
            yield piece
        else:
            yield from (word.strip(_LINKS) for word in _TOKEN.findall(piece))


def _refuse_misreadings(text: str) -> None:
    for pattern, fault in _MISREADINGS:
        if found := re.search(f"{_NUMBER_START}(?:{pattern})", text, re.IGNORECASE):
            raise InputError(f"{quoted(found[0])} {fault}", EXAMPLE)
    for character in text:
        if unicodedata.category(character) == "No":
            raise InputError(f"{quoted(character)} is not a whole number in digits.", EXAMPLE)
    # Where spaces part the other counts, a comma between digits may be a decimal comma.
    comma = re.search(f"{_NUMBER_START}[0-9]+,[0-9]+", text)
    if comma and re.search(r"[0-9] +[0-9]", text) and ", " not in text:
        raise InputError(
            f"{quoted(comma[0])} could be a fraction or two counts. "
            "Put either spaces or commas between all the counts.",
            EXAMPLE,
        )


def _token(word: str) -> int | str:
    return int(word) if word.isdecimal() else " ".join(word.split())


def _pairs(items: list[list[int | str]]) -> list[tuple[str, int]]:
    pairs = []
    for item in items:
        for start in range(0, len(item), 2):
            match item[start : start + 2]:
                case [str(name), int(count)]:
                    pairs.append((_name(_TIMES_AFTER.sub("", name)), count))
                case [int(count), str(name)]:
                    pairs.append((_name(_TIMES_BEFORE.sub("", name)), count))
                case [str(name), *_]:
                    raise InputError(f"{quoted(name)} has no count.", NAMED_EXAMPLE)
                case [count, *_]:
                    raise InputError(
                        f"{quoted(str(count))} has no colour. Give every colour one name, "
                        "without digits, and one whole number.",
                        NAMED_EXAMPLE,
                    )
    return pairs


def _name(text: str) -> str:
    if _WHOLE_NAME.fullmatch(text):
        return text.rstrip(_LINKS) or text
    name = text.strip(_LINKS)
    # Cn lets in emoji that are newer than this Python's Unicode tables.
    if not any(c.isalpha() or unicodedata.category(c) in ("So", "Sk", "Cn") for c in name):
        raise InputError(f"{quoted(text)} is not a colour or a count.", NAMED_EXAMPLE)
    return name


def _merged(pairs: list[tuple[str, int]]) -> Beads:
    spellings: dict[str, str] = {}
    totals: dict[str, int] = {}
    for name, count in pairs:
        # Some keyboards add a variation selector to an emoji, and some do not.
        first = spellings.setdefault(name.casefold().replace("\ufe0f", ""), name)
        totals[first] = totals.get(first, 0) + count
    present = {name: count for name, count in totals.items() if count}
    return Beads(tuple(present.values()), tuple(present))
