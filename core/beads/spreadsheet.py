"""Reads a list of beads that has a row of headings, as a spreadsheet or a legend does."""

import csv
import re

from core.beads.rules import NAMED_EXAMPLE
from core.beads.tokens import COUNT_WORDS, PIECES
from core.errors import InputError
from core.text import clean, quoted

_COUNT_HEADING = rf"(?:bead )?(?:{COUNT_WORDS}|pcs|pieces)\.?(?: needed)?"
_MAY_BE_NUMBERS = "code|no|nr|id|#|size|grams|weight|price"
_OTHER_HEADINGS = "colou?rs?|name|beads?|symbol|brand|type|finish|description|farge|färg"
_NOT_IN_NAME = "grams|weight|price|cost|notes?|remarks?|comments?"
_RUN_TOGETHER = re.compile(
    rf'(?im)^[ |"]*(?:(?:{COUNT_WORDS}|{_MAY_BE_NUMBERS}|{_OTHER_HEADINGS})\.?[\s,;|"]+){{2,}}'
)


def read_rows(text: str) -> list[tuple[str, int]] | None:
    """Return each row's name and count, or None unless a line heads a column of counts."""
    lines = text.splitlines()
    for at, line in enumerate(lines[:-1]):
        for delimiter in "\t;,|":
            headings = [
                clean(cell).lower() for cell in next(csv.reader([line], delimiter=delimiter))
            ]
            is_count = [bool(re.fullmatch(_COUNT_HEADING, heading)) for heading in headings]
            if len(headings) > 1 and sum(is_count) == 1 and not re.search(r"\d", line):
                rows = csv.reader(lines[at + 1 :], delimiter=delimiter)
                filled = (row for row in rows if "".join(row).strip(" \t-:`"))
                return [_read_row(row, headings, is_count.index(True)) for row in filled]
    return None


def without_headings(text: str) -> tuple[str, bool | None]:
    """Drop the headings of a table whose tabs or line breaks were lost, as they are in chat.

    Also return whether a row's count is its last number or its first, if the headings show that.
    """
    found = _RUN_TOGETHER.search(text)
    sides = re.split(f"(?i){COUNT_WORDS}", found[0]) if found else []
    if not found or len(sides) != 2:
        return text, None
    before, after = (bool(re.search(f"(?i){_MAY_BE_NUMBERS}", side)) for side in sides)
    return text[found.end() :], before if before != after else None


def _read_row(row: list[str], headings: list[str], column: int) -> tuple[str, int]:
    cells = [clean(cell) for cell in row] + [""] * (len(headings) - len(row))
    named = (n for n, heading in enumerate(headings) if not re.fullmatch(_NOT_IN_NAME, heading))
    name = " ".join(" ".join(cells[n] for n in named if n != column).split())
    found = re.fullmatch(rf"(?i)x?(\d{{1,9}})(?:[.,]00?)? ?(?:{PIECES})?", cells[column])
    if any(cells[len(headings) :]):
        raise InputError(f"The row {quoted(name)} has more cells than headings.", NAMED_EXAMPLE)
    if not found:
        cause = f"The count of {quoted(name)} must be a whole number, not {quoted(cells[column])}."
        raise InputError(cause, NAMED_EXAMPLE)
    return name or "total", int(found[1])  # a count alone is the sum of its column
