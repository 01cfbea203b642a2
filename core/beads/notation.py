"""Reads a list of beads: a textbook's phrase, a table, counts alone, emoji, or named items."""

import re
from collections import Counter
from dataclasses import dataclass

from core.beads.colours import in_english, is_emoji
from core.beads.items import Reading, Readings, read_items
from core.beads.rules import EXAMPLE, MAX_BEADS, NAMED_EXAMPLE, check_colours
from core.beads.spreadsheet import as_plain_list, read_table
from core.beads.words import Kind, in_figures, read_words
from core.errors import InputError
from core.text import clean, quoted

_DIFFERENT = "(?:different|distinct|unique|olika|forskjellige|ulike)"
_COLOURS = rf"(?P<colours>\d+) (?:{_DIFFERENT} )?(?:colou?rs?|farger|färger)"
_EACH = r"(?P<each>\d+) (?:beads )?(?:of )?each"
_UNLIMITED = f"(?:beads (?:of|in) )?{_COLOURS}(?: of beads)?"
_TEXTBOOK_PHRASES = (
    rf"(?P<colours>\d+) {_DIFFERENT}(?:(?:ly)? colou?red)? (?:beads|perler|pärlor)",
    rf"(?P<colours>\d+) beads,? (?:all )?(?:of |in )?{_DIFFERENT}(?: colou?rs)?",
    f"{_COLOURS},? (?:with |of )?{_EACH}",
    f"{_EACH} (?:of|in) {_COLOURS}",
    _UNLIMITED,
)
_EACH_OF_NAMES = re.compile(rf"(\D*){_EACH}(?: of|:)?(\D*)")  # 10 each of red and blue
_WRAPPED = re.compile(r"`{1,3}([^`]+)`{1,3}|\(([^()]+)\)")
_OPTION = re.compile(r"(?i)\b(?:window|length|ring) ?[:=]")
_NUMBERED_LIST = re.compile(r"(?ms)^1[.)] .*\s2[.)] ")
_SERVER_EMOJI = re.compile(r"<a?:(\w+):\d+>")
_CHAIN = re.compile(r"\d+([-/:])\d+(?:\1\d+)+")  # 4-3-2, but not the range 3-5
_TOTAL = re.compile(r"(?i)(?:in |grand |sub)?totalt?|sum|number")
_TOTAL_FIRST = re.compile(r"(?i)^(\d+) beads:")
_NO_BEADS = "There are no beads to thread."


@dataclass(frozen=True, slots=True)
class BeadList:
    """The colours that have beads, in the order given."""

    counts: tuple[int, ...]
    names: tuple[str, ...] = ()
    """One for each count, or none when only numbers were given."""
    unlimited: bool = False
    """Whether there are as many of each colour as needed. The counts then only stand in."""


class UnclearList(InputError):
    """A list with several readings, or a doubtful one. `parse` takes the index of the right one."""

    def __init__(self, readings: list[Reading], doubt: str) -> None:
        self.readings, self.doubt = readings, doubt
        self.samples = [
            next((item for item in items if not all(item in other for other in readings)), items[0])
            for items in readings
        ]
        """For each reading, the first item that sets it apart."""
        meanings = ", or ".join(f"{count} of {quoted(name)}" for name, count in self.samples)
        marked = " or ".join(f"“{name} x{count}”" for name, count in self.samples)
        choice = f"That could be {meanings}. Write {marked}, with commas between colours."
        super().__init__(f"{doubt} {choice}".strip() if readings[1:] else doubt, NAMED_EXAMPLE)


def parse(text: str, *, reading: int | None = None, allow_unlimited: bool = False) -> BeadList:
    """Read `4 3 2 1`, `red 4, blue 3`, `DB-10 black x4`, `5 different beads` and the like."""
    phrase = in_figures(clean(text, example=EXAMPLE)).removesuffix(".")
    for pattern in _TEXTBOOK_PHRASES:
        if found := re.fullmatch(pattern, phrase, re.IGNORECASE):
            if (unlimited := pattern == _UNLIMITED) and not allow_unlimited:
                raise InputError("Give a length too, or the count of each colour.", EXAMPLE)
            each = MAX_BEADS if unlimited else int(found.groupdict().get("each", 1))
            return BeadList((each,) * check_colours(int(found["colours"])), unlimited=unlimited)
    if found := _OPTION.search(phrase):
        raise InputError(f"{quoted(found[0])} is an option, and not a colour.", NAMED_EXAMPLE)
    if found := _WRAPPED.fullmatch(text.strip()):
        text = found[1] or found[2]
    readings, doubts = read_table(text) or _read_list(text)
    readings = _agreeing_with_total(readings)
    if not all(readings):
        raise InputError(doubts[0] if doubts else _NO_BEADS, NAMED_EXAMPLE)
    if reading is not None and reading < len(readings):
        return _merged(readings[reading])
    if doubts or len(readings) > 1:
        raise UnclearList(readings, doubts[0] if doubts else "")
    return _merged(readings[0])


def _read_list(text: str) -> Readings:
    text, column = as_plain_list(text)
    text = in_figures(_SERVER_EMOJI.sub(r" \1 ", text))
    words = read_words(_written_out(text))
    kept = words.names + words.numbers + words.amounts + words.of(Kind.COLON)
    if all(is_emoji(word.text) for word in kept):
        return [[(word.text, 1) for word in kept]], []
    if not column and all(word.text.isdecimal() for word in kept):
        return [[("", word.value) for word in kept]], []
    return read_items(words, column)


def _written_out(text: str) -> str:
    """Return a list that is in some shorthand as a plain one."""
    text = _TOTAL_FIRST.sub(r"total \1,", text)
    if _NUMBERED_LIST.search(text):
        return re.sub(r"(?<!\S)\d+[.)] ", ",", text)
    if text.startswith("-") and "\n-" in text:  # bullets, and not minus signs
        return text[1:].replace("\n-", "\n")
    if found := _CHAIN.fullmatch(text):
        return text.replace(found[1], ",")
    if found := _EACH_OF_NAMES.fullmatch(text):
        names = filter(str.strip, re.split(r",|\n| and ", found[1] + found[3]))
        return ", ".join(f"{name} x{found['each']}" for name in names)
    return text


def _agreeing_with_total(readings: list[Reading]) -> list[Reading]:
    """Return the different readings that add up to the list's total, if it has one."""
    agreeing = []
    for reading in readings:
        items = [(name, count) for name, count in reading if not _TOTAL.fullmatch(name)]
        totals = [count for name, count in reading if _TOTAL.fullmatch(name)]
        if totals[-1:] in ([], [sum(count for _, count in items)]) and items not in agreeing:
            agreeing.append(items)
    if not agreeing:
        cause = f"The total is given as {quoted(str(totals[-1]))}"
        raise InputError(f"{cause}, but the counts do not add up to that.", NAMED_EXAMPLE)
    return agreeing


def _merged(items: Reading) -> BeadList:
    """Add up the counts of names that mean the same, such as "Red" and "rød"."""
    spellings: dict[str, str] = {}
    totals = Counter[str]()
    for place, (name, count) in enumerate(items):
        totals[spellings.setdefault(in_english(name), name) if name else str(place)] += count
    if not (present := +totals):
        raise InputError(_NO_BEADS, EXAMPLE)
    return BeadList(tuple(present.values()), tuple(present) if spellings else ())
