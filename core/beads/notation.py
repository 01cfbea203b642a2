"""Reads a list of beads: a textbook's phrase, counts alone, a row of emoji, or named items."""

import re
from collections import Counter
from dataclasses import dataclass

from core.beads.colours import in_english, is_emoji
from core.beads.items import Item, read_items
from core.beads.rules import EXAMPLE, MAX_BEADS, NAMED_EXAMPLE, check_colours
from core.beads.spreadsheet import without_headings
from core.beads.words import NUMBERS, PIECES, Kind, of_kind, read_words, tidied
from core.errors import InputError
from core.text import clean, quoted

_TOTALS = (
    rf"(?<![\w=])(?:(?:in |grand |sub)?totalt?|sum|number of beads)(?: (?:{PIECES}))?[ :=,;|x]*"
    rf"(\d+)\b(?![.,]\d)(?: ?(?:{PIECES}))?",
    rf"(?<![\w/.-])(\d+)(?: (?:{PIECES}))? (?:in )?totalt?\b",  # 7 beads in total
    rf"^(\d+) (?:{PIECES})(?::| \((?=\d+ .*,))(?=[^,;\n]*\d)",  # 7 beads: 4 red, 3 blue
    r"^(?:[\d +]+|[^=]*\+ ?\d+ [^=+,\d]*)= ?(\d+)$",  # 4 + 3 = 7
)
_DIFFERENT = "(?:different|distinct|unique|olika|forskjellige|ulike)"
_COLOURS = rf"(?P<colours>\d+) (?:{_DIFFERENT} )?(?:colou?rs?|farger|färger)"
_UNLIMITED = f"(?:beads (?:of|in) )?{_COLOURS}(?: of beads)?"
_TEXTBOOK_PHRASES = (
    rf"(?P<colours>\d+) {_DIFFERENT}(?:(?:ly)? colou?red)? (?:{PIECES})",
    rf"(?P<colours>\d+) beads,? (?:all )?(?:of |in )?{_DIFFERENT}(?: colou?rs)?",
    rf"{_COLOURS},? (?:with |of )?(?P<each>\d+) (?:beads )?(?:of )?each",
    rf"(?P<each>\d+) (?:beads )?(?:of )?each (?:of|in) {_COLOURS}",
    _UNLIMITED,
)
_FAULTS = {
    r"\b(?:window|length|ring) ?[:=]": "is an option, and not a colour.",
    r"(?<![^\s,;:=(x])-\d+\b(?![/-])": "is negative, and a count cannot be.",
    r"\d+ (?:or \d+|(?:beads |of )*each|different)|a (?:few|couple)": "is not one colour's count.",
    r"\([^()]*\d [^()]*, ?\d[^()]*\) ?[x×*] ?\d+": "is a repeat. Give each colour's total.",
    r"^\d+ ?[x×*] ?\d+$": "could be read either way round. Give each colour's count.",
    r"^[\d ,]*\d-\d[\d ,]*$": "could have a range. Put spaces or commas between the counts.",
    r"^(?=.*\d \d)[\d ,]*\d,\d[\d ,]*$": "could have a fraction. Part all the counts alike.",
    r"^[\d, ]*\b\d\d?(?:,\d{3}(?:, |$)| 000)": "could be two counts. Write thousands as 1200.",
}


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

    def __init__(self, readings: list[list[Item]], doubt: str) -> None:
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
    clean(text, example=EXAMPLE)  # refuses a text that is too long
    text, column = without_headings(text)
    text = tidied(text)
    for pattern in _TEXTBOOK_PHRASES:
        if found := re.fullmatch(pattern + r"\.?", text, re.IGNORECASE):
            if (unlimited := pattern == _UNLIMITED) and not allow_unlimited:
                raise InputError("Give a length too, or the count of each colour.", EXAMPLE)
            each = MAX_BEADS if unlimited else int(found.groupdict().get("each", 1))
            return BeadList((each,) * check_colours(int(found["colours"])), unlimited=unlimited)
    text, total = _without_total(text)
    readings, doubt = _readings(text, column)
    readings = [items for items in readings if total in (None, sum(n for _, n in items))]
    if not readings:
        cause = f"The total is given as {quoted(str(total))}, but the counts do not add up to that."
        raise InputError(cause, NAMED_EXAMPLE)
    if reading is not None and reading < len(readings):
        return _merged(readings[reading])
    if doubt or len(readings) > 1:
        raise UnclearList(readings, doubt)
    return _merged(readings[0])


def _without_total(text: str) -> tuple[str, int | None]:
    for pattern in _TOTALS:
        if found := re.search(pattern, text, re.IGNORECASE):
            start = text.index("=") if pattern == _TOTALS[-1] else found.start()
            return f"{text[:start]}\n{text[found.end() :]}", int(found[1])
    return text, None


def _readings(text: str, column: int | None) -> tuple[list[list[Item]], str]:
    if re.fullmatch(r"\d+([-/])\d+(?:\1\d+)+|[\d\s+:]+", text):  # 4-3-2, but not 3-5
        text = re.sub("[-/+:]", " ", text)
    if found := re.fullmatch(r"(\D*)(\d+) (?:beads )?(?:of )?each(?: of|:)?(\D*)", text):
        colours = filter(str.strip, re.split(r",|\n| and ", found[1] + found[3]))
        text = "\n".join(f"{colour} x{found[2]}" for colour in colours)
    for pattern, fault in _FAULTS.items():
        if found := re.search(pattern, text, re.IGNORECASE):
            raise InputError(f"{quoted(found[0])} {fault}", NAMED_EXAMPLE)
    words = read_words(text)
    names, numbers = of_kind(words, Kind.NAME, Kind.AMOUNT), of_kind(words, *NUMBERS)
    if not numbers and all(is_emoji(name.text) for name in names):
        return [[(name.text, 1) for name in names]], ""
    if names or column is not None or len(numbers) == 2 * len(of_kind(words, Kind.COUNT)):
        return read_items(words, column)
    return [[("", number.value) for number in numbers]], ""


def _merged(items: list[Item]) -> BeadList:
    """Add up the counts of names that mean the same, such as "Red" and "rød"."""
    spellings: dict[str, str] = {}
    totals = Counter[str]()
    for place, (name, count) in enumerate(items):
        totals[spellings.setdefault(in_english(name), name) if name else str(place)] += count
    if not (present := +totals):
        raise InputError("There are no beads to thread.", EXAMPLE)
    return BeadList(tuple(present.values()), tuple(present) if spellings else ())
