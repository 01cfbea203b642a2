"""Reads a list of beads as people type or paste it.

A list is a table with headings, a textbook's phrase, counts alone, a row of emoji, or named items.
The last is the common case, and `items` reads it.
"""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass

from wcwidth import iter_graphemes

from core.beads.colours import in_english, is_emoji
from core.beads.items import names_in, read_items
from core.beads.rules import EXAMPLE, MAX_BEADS, NAMED_EXAMPLE, check_colours
from core.beads.signs import refuse_doubtful_signs
from core.beads.spreadsheet import read_rows, without_headings
from core.beads.tokens import NAMES_WHEN_ALONE, PIECES, Kind, Token, as_words, numbers_in, tokenise
from core.errors import InputError
from core.text import clean, quoted

_LEAD_IN = re.compile(
    r"(?i)(?:i|we|you)(?:'ve|'ll| have| will)? (?:got|have|need)\b|there are\b|j[ea]g har\b"
    r"|(?:colou?rs|counts|materials|supplies|legend|key|pattern|(?:\w+ )?(?:needed|required)):"
)
_TOTAL = "(?:(?:in |grand |sub)?totalt?|sum|number of beads)"
_TOTALS = (
    rf"""(?<![\w=]){_TOTAL}(?: (?:{PIECES}))?[ :=,;|"]*(\d+)(?: ?(?:{PIECES}))?""",  # total: 7
    rf"(?<![\w/.-])(\d+)(?: (?:{PIECES}))? (?:in )?totalt?\b",  # 7 beads in total
    rf"^(\d+) (?:{PIECES}):(?=[^,;\n]*\d)",  # 7 beads: 4 red, 3 blue
)

_DIFFERENT = "(?:different|distinct|unique|olika|forskjellige|ulike)"
_COLOURS = rf"(?P<colours>\d+) (?:{_DIFFERENT} )?(?:colou?rs?|farger|färger)"
_UNLIMITED = f"(?:beads (?:of|in) )?{_COLOURS}(?: of beads)?"
_TEXTBOOK_PHRASES = (
    rf"(?P<colours>\d+) {_DIFFERENT}(?:(?:ly)? colou?red)? (?:{PIECES})",
    rf"(?P<colours>\d+) beads (?:all )?(?:of |in )?{_DIFFERENT}(?: colou?rs)?",
    rf"{_COLOURS} (?:with |of )?(?P<each>\d+) (?:beads )?(?:of )?each",
    rf"(?P<each>\d+) (?:beads )?(?:of )?each (?:of|in) {_COLOURS}",
    _UNLIMITED,
)

_NOT_COLOURS = {
    r"window|length|ring:true": "is an option, and not a colour.",
    r"total|each|different|distinct|or|sets": "is not a colour. Give each colour its count.",
    r"colou?rs": "is not a colour. Give each its count, or only “3 colours” with a length.",
    r"dozen|hundred|thousand": "is not a colour. Write counts in digits.",
}


@dataclass(frozen=True, slots=True)
class BeadList:
    """The colours that have beads, in the order given."""

    counts: tuple[int, ...]
    names: tuple[str, ...] = ()
    """One for each count, or none when only numbers were given."""
    unlimited: bool = False
    """Whether there are as many of each colour as needed. The counts then only stand in."""


def parse(text: str, *, allow_unlimited: bool = False) -> BeadList:
    """Read `4 3 2 1`, `red 4, blue 3`, `DB-10 black x4`, `5 different beads` and the like."""
    tidied = _tidied(text)
    rows = read_rows(text)
    beads, total = _read_text(tidied) if rows is None else _read_table(rows)
    if not beads.counts:
        raise InputError("There are no beads to thread.", EXAMPLE)
    if beads.unlimited and not allow_unlimited:
        raise InputError("Give a length too, or the count of each colour.", EXAMPLE)
    if total not in (None, sum(beads.counts)):
        raise InputError(
            f"The total is given as {quoted(str(total))}, but the counts do not add up to that.",
            NAMED_EXAMPLE,
        )
    return beads


def read_numbers(text: str) -> list[int]:
    """Read a plain list of counts in digits, zeros included."""
    tokens = tokenise(_tidied(text))
    tokens = as_words(tokens, [number for number in numbers_in(tokens) if number.text[0].isalpha()])
    refuse_doubtful_signs(tokens, named=False)
    if word := next(filter(None, names_in(tokens)), None):
        raise InputError(f"{quoted(word)} is not a count.", EXAMPLE)
    return _values(tokens)


def _tidied(text: str) -> str:
    """Return the list without code fences, opening words or the numbers of a numbered list."""
    text = re.sub(r"(?s)^(`{1,3})(.*)\1$", r"\2", clean(text, example=EXAMPLE)).strip()
    text = re.sub(r"(?i)(?<=\d)x(?=[^\W\d])", "x ", re.sub(" +", " ", text))  # 4xred
    text = re.sub(
        r"(?i)\brow [\d&]+(?: \([LR]\):?|:)|\bchart #", "\n", text
    )  # a word chart's labels
    if lead_in := _LEAD_IN.match(text):
        text = text[lead_in.end() :].lstrip(": \n")
    labels: list[re.Match[str]] = []
    for label in re.finditer(r"(?<![\w(./-])(\d+)[.)](?=\D)", text):
        if label[1] == str(len(labels) + 1):
            labels.append(label)
    if len(labels) > 1 and labels[0].start() == 0:
        for label in reversed(labels):
            text = f"{text[: label.start()]}\n{text[label.end() :]}"
    return text


def _read_table(rows: list[tuple[str, int]]) -> tuple[BeadList, int | None]:
    totals = [row for row in rows if re.fullmatch(f"(?i){_TOTAL}:?", row[0])]
    return _merged([row for row in rows if row not in totals]), totals[-1][1] if totals else None


def _read_text(text: str) -> tuple[BeadList, int | None]:
    text, count_is_last = without_headings(text)
    text, total = _without_total(text)
    tokens = tokenise(text)
    if beads := _textbook(tokens) or _emoji(tokens):
        return beads, total
    has_names = any(names_in(tokens))
    refuse_doubtful_signs(tokens, named=has_names)
    if not (has_names or any(token.word in NAMES_WHEN_ALONE for token in tokens)):
        return BeadList(tuple(filter(None, _values(tokens)))), total
    if repeat := re.search(r"\([^()]*\d [^()]*, ?\d[^()]*\) ?[x×*] ?\d+", text):
        cause = f"{quoted(repeat[0])} is a repeat. Give each colour's total."
        raise InputError(cause, NAMED_EXAMPLE)
    items = read_items(tokens, count_is_last)
    return _merged([(_checked(name), count) for name, count in items]), total


def _values(tokens: list[Token]) -> list[int]:
    return [number.value or 0 for number in numbers_in(tokens)]


def _without_total(text: str) -> tuple[str, int | None]:
    """Drop a stated total, such as "total 7" or the end of "4 + 3 = 7", and return it."""
    for pattern in _TOTALS:
        if found := re.search(pattern, text, re.IGNORECASE):
            return f"{text[: found.start()]}\n{text[found.end() :]}", int(found[1])
    found = re.fullmatch(r"([^=]*\d|[^=]*\+ ?\d+ [^=+,\d]*) ?= ?(\d+)", text)
    if found and int(found[2]) == sum(_values(tokenise(found[1]))):
        return found[1], int(found[2])
    return text, None


def _textbook(tokens: list[Token]) -> BeadList | None:
    phrase = " ".join(str(token.value or token.word) for token in tokens if token.text not in ",.-")
    for pattern in _TEXTBOOK_PHRASES:
        if found := re.fullmatch(pattern, phrase):
            unlimited = pattern == _UNLIMITED
            each = MAX_BEADS if unlimited else int(found.groupdict().get("each", 1))
            colours = check_colours(int(found["colours"])) if each else 0
            return BeadList((each,) * colours, unlimited=unlimited)
    return None


def _emoji(tokens: list[Token]) -> BeadList | None:
    """Return a bead for each emoji, if there is nothing else."""
    drawn = list(iter_graphemes("".join(token.text for token in tokens if token.kind is Kind.WORD)))
    if numbers_in(tokens) or not drawn or not all(map(is_emoji, drawn)):
        return None
    return _merged([(emoji, 1) for emoji in drawn])


def _checked(name: str) -> str:
    has_word = any(c.isalnum() or is_emoji(c) or unicodedata.category(c) == "Sk" for c in name)
    if not (has_word or name.startswith(("#", "="))):
        raise InputError(f"{quoted(name)} is not a colour or a count.", NAMED_EXAMPLE)
    for word in name.split():
        for pattern, fault in _NOT_COLOURS.items():
            if re.fullmatch(pattern, word.casefold()):
                raise InputError(f"{quoted(word)} {fault}", NAMED_EXAMPLE)
    return name


def _merged(pairs: list[tuple[str, int]]) -> BeadList:
    """Add up the counts of names that mean the same, such as "Red" and "rød"."""
    spellings: dict[str, str] = {}
    totals = Counter[str]()
    for name, count in pairs:
        totals[spellings.setdefault(in_english(name), name)] += count
    present = +totals
    return BeadList(tuple(present.values()), tuple(present))
