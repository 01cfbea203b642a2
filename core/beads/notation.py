"""Reads a list of beads as people type or paste it.

A list is a table with headings, a textbook's phrase, counts alone, a row of emoji, or named items.
`numerals` finds the numbers that may be counts, and `items` splits the list. An item has one count,
and everything else in it is its name.
"""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass

from wcwidth import iter_graphemes

from core.beads.colours import in_english, is_emoji
from core.beads.items import Span, split_items
from core.beads.numerals import (
    LETTER,
    PIECES,
    SEPARATOR,
    Number,
    Role,
    amount_error,
    find_amount,
    find_numbers,
    refuse_doubtful_signs,
)
from core.beads.rules import EXAMPLE, MAX_BEADS, NAMED_EXAMPLE, check_colours
from core.beads.spreadsheet import read_rows, without_headings
from core.errors import InputError
from core.text import clean, quoted

_CODED_EXAMPLE = "401 black x4, 402 white x3, 408 red x3"

_LEAD_IN = re.compile(
    rf"""(?: (?:i|we|you)(?:'ve|[ ]have|[ ]will)?[ ](?:got|have|need) | there[ ]are | j[ea]g[ ]har
    | (?:colou?rs|counts|materials|supplies|legend|key): ) (?!{LETTER})""",
    re.VERBOSE | re.IGNORECASE,
)
_TOTAL = re.compile(
    rf"""(?<![\w=]) (?:in[ ])? totalt? (?:[ ](?:{PIECES}))? [ :=,;|"]* (\d+) (?:[ ]?(?:{PIECES}))?
    | (?<![\w/.-]) (\d+) (?:[ ](?:{PIECES}))? [ ](?:in[ ])?totalt?\b (?![ :=,;|"]*\d+\W*$)
    | ^(\d+)[ ](?:{PIECES}): (?![ ]*{LETTER}+[ ]*(?:$|[,;\n]))       # 7 beads: 4 red, 3 blue""",
    re.VERBOSE | re.IGNORECASE,
)

# In these, # stands for a number.
_DIFFERENT = "(?:different|distinct|unique|olika|forskjellige|ulike)"
_COLOURS = rf"# (?:{_DIFFERENT} )?(?:colou?rs?|farger|färger)"
_EACH = "# (?:beads )?(?:of )?each"
_ALL_DIFFERENT = (
    rf"# {_DIFFERENT}(?:(?:ly)?[ -]colou?red)? (?:{PIECES})"
    rf"|# beads,? (?:all )?(?:of |in )?{_DIFFERENT}(?: colou?rs)?"
)

_NOT_COLOURS = {
    r"window|length|ring:true": "is an option, and not a colour.",
    r"total|each|different|distinct": "is not a colour. Give each colour its count.",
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
    text = _tidied(text)
    numbers = [number for number in find_numbers(text) if text[number.start].isdecimal()]
    refuse_doubtful_signs(text, numbers, named=False)
    if word := next(filter(None, Span(text, 0, len(text), tuple(numbers)).names), None):
        raise InputError(f"{quoted(word)} is not a count.", EXAMPLE)
    return [number.value for number in numbers]


def _tidied(text: str) -> str:
    """Return the list without code fences, opening words or the numbers of a numbered list."""
    text = re.sub(r"(?s)^(`{1,3})(.*)\1$", r"\2", clean(text, example=EXAMPLE)).strip()
    text = re.sub(rf"(?i)(?<=\d)x(?={LETTER})", "x ", re.sub(" +", " ", text))
    text = re.sub(r"(?i)\brow \d+(?: \([LR]\):?|:)", "\n", text)  # as in a word chart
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
    totals = [row for row in rows if re.fullmatch(r"(?i)(?:totalt?|sum):?", row[0])]
    return _merged([row for row in rows if row not in totals]), totals[-1][1] if totals else None


def _read_text(text: str) -> tuple[BeadList, int | None]:
    text, count_is_last = without_headings(text)
    text, total = _without_total(text)
    whole = Span(text, 0, len(text), tuple(find_numbers(text)))
    beads = _textbook(whole) or _counts_alone(whole) or _emoji(whole)
    return beads or _named(whole, count_is_last), total


def _without_total(text: str) -> tuple[str, int | None]:
    """Drop a stated total, such as "total 7" or the end of "4 + 3 = 7", and return it."""
    if found := _TOTAL.search(text):
        return f"{text[: found.start()]}\n{text[found.end() :]}", int(found[found.lastindex or 0])
    found = re.fullmatch(r"([^=]*\d|[^=]*\+ ?\d+ [^=+,\d]*) ?= ?(\d+)", text)
    if found and int(found[2]) == sum(number.value for number in find_numbers(found[1])):
        return found[1], int(found[2])
    return text, None


def _textbook(whole: Span) -> BeadList | None:
    phrase = whole.text
    for number in reversed(whole.numbers):
        phrase = f"{phrase[: number.start]}#{phrase[number.end :]}"
    phrase = phrase.casefold().strip(" .\n")
    match [number.value for number in whole.numbers]:
        case [colours] if re.fullmatch(_ALL_DIFFERENT, phrase):
            each = 1
        case [colours] if re.fullmatch(f"(?:beads (?:of|in) )?{_COLOURS}(?: of beads)?", phrase):
            return BeadList((MAX_BEADS,) * check_colours(colours), unlimited=True)
        case [colours, each] if re.fullmatch(f"{_COLOURS},? (?:with )?(?:{_EACH}|of #)", phrase):
            pass
        case [each, colours] if re.fullmatch(f"{_EACH} (?:of|in) {_COLOURS}", phrase):
            pass
        case _:
            return None
    return BeadList((each,) * check_colours(colours) if each else ())


def _counts_alone(whole: Span) -> BeadList | None:
    # In `1: 4, 2: 3` the 1 and the 2 are names, but `4:3:2` is three counts.
    labelled = re.findall(r"""\d["']? ?[:=] ?\d+(?! ?[:=]|\d)""", whole.text)
    if "W" in whole.shape or len(labelled) > 1:
        return None
    refuse_doubtful_signs(whole.text, list(whole.numbers), named=False)
    return BeadList(tuple(number.value for number in whole.numbers if number.value))


def _emoji(whole: Span) -> BeadList | None:
    graphemes = list(iter_graphemes(re.sub(r"[\s,;|+/&-]|\band\b", "", whole.names[0])))
    if whole.numbers or not all(map(is_emoji, graphemes)):
        return None
    return _merged([(emoji, 1) for emoji in graphemes])


def _named(whole: Span, count_is_last: bool | None) -> BeadList:
    refuse_doubtful_signs(whole.text, list(whole.numbers), named=True)
    if repeat := re.search(r"\([^()]*\d [^()]*, ?\d[^()]*\) ?[x×*] ?\d+", whole.text):
        raise InputError(
            f"{quoted(repeat[0])} is a repeat. Give each colour's total.", NAMED_EXAMPLE
        )
    items = split_items(whole)
    shapes = {item.shape for item in items if len(item.numbers) == 1}
    if count_is_last is None and shapes in ({"WN"}, {"NW"}):
        count_is_last = shapes == {"WN"}
    counts = [_count_of(item, count_is_last) for item in items]
    names = [_checked(item.name_beside(n)) for item, n in zip(items, counts, strict=True)]
    _refuse_lone_weights(items, names)
    _refuse_lone_codes(items, names)
    return _merged([(name, count.value) for name, count in zip(names, counts, strict=True)])


def _refuse_lone_weights(items: list[Span], names: list[str]) -> None:
    """A weight beside every count is a column, but one alone may be a colour with no count."""
    amounts = [find_amount(re.sub(r"\(.*?\)", "", item.text)) for item in items]
    for amount, name in zip(amounts, names, strict=True):
        if amount and amount in name and (len(items) == 1 or not all(amounts)):
            raise amount_error(amount)


def _refuse_lone_codes(items: list[Span], names: list[str]) -> None:
    """H18 is 18 of H only where the list has no real codes, and other colours than H."""
    has_codes = any(re.search(r"^[^#]*\d\d\b(?! ?mm|/0)", name) for name in names)
    for item in items:
        is_code = all(number.role == Role.CODE for number in item.numbers)
        if is_code and (has_codes or len(names) > len(set(names)) == 1):
            cause = f"{quoted(item.text)} looks like a code with no count."
            raise InputError(cause, _CODED_EXAMPLE)


def _count_of(item: Span, count_is_last: bool | None) -> Number:
    """Return the item's count. Of two numbers, it is the one where the rest of the list has it."""
    first, last = item.numbers[0], item.numbers[-1]
    may_be_thousands = re.fullmatch(r"\d{1,2} \d{3}", item.source[first.start : last.end])
    if first != last and (count_is_last is None or may_be_thousands):
        readings = (f"{str(n.value)[:9]} of {quoted(item.name_beside(n))}" for n in (first, last))
        if len(item.shape) == 4:
            raise InputError(
                f"{quoted(item.text)} could be two colours, or one with a code in its name. "
                "Put a comma between colours, or an x before the count.",
                _CODED_EXAMPLE,
            )
        cause = f"That could be {', or '.join(readings)}. Put an x before each count."
        raise InputError(cause, _CODED_EXAMPLE)
    return last if count_is_last else first


def _checked(name: str) -> str:
    name = " ".join(re.sub(SEPARATOR, " ", name).split())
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
