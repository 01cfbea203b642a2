"""Reads a list of beads that is a table, such as a spreadsheet or a pattern's legend."""

import csv
import re

from core.beads.items import Readings
from core.beads.words import PIECES, QUANTITY
from core.text import clean, quoted

_DELIMITERS = "\t;,|"
_COUNTS = f"{QUANTITY}|pcs|pieces|in stock|how many|number of beads"
_NOT_IN_NAME = "grams|weight|price|cost|total|notes?|remarks?|comments?"
_IN_NAME = "colou?rs?|name|item|beads?|code|number|no|id|sku|#|size|symbol|brand|type|description"
_COUNT_HEADING = re.compile(rf"(?i)(?:bead |total )?(?:{_COUNTS})\.?(?: needed| \(?pcs\)?)?")
_HEADINGS = re.compile(rf"(?im)^(?:(?:{_COUNTS}|{_NOT_IN_NAME}|{_IN_NAME})(?:[ ,;|]+|$)){{2,}}")
_COUNT_CELL = re.compile(rf"(?i)x?(?!0\d)(\d+(?:,\d{{3}})?)(?:[.,]00?)? ?(?:{PIECES})?")


def read_table(text: str) -> Readings | None:
    """Read a table that has its lines and cells, and a heading over its counts."""
    lines = text.splitlines()
    for at, line in enumerate(lines[:-1]):
        for delimiter in _DELIMITERS:
            [headings] = _cells([line], delimiter)
            columns = [n for n, cell in enumerate(headings) if _COUNT_HEADING.fullmatch(cell)]
            if len(headings) > 1 and len(columns) == 1 and not re.search(r"\d", line):
                return _read_rows(headings, _cells(lines[at + 1 :], delimiter), columns[0])
    return None


def _read_rows(headings: list[str], rows: list[list[str]], column: int) -> Readings:
    named = [n for n, cell in enumerate(headings) if not re.search(_NOT_IN_NAME, cell.lower())]
    doubts = [f"{quoted(cell)} is not counted." for cell in headings if "pack" in cell.lower()]
    items = []
    for row in rows:
        name = " ".join(cell for n, cell in enumerate(row) if cell and n in named and n != column)
        count = _COUNT_CELL.fullmatch("".join(row[column : column + 1]))
        if count and not any(row[len(headings) :]):
            items.append((name or "total", int(count[1].replace(",", ""))))
        elif "".join(row).strip("-:`"):
            doubts.append(f"{quoted(name)} has no count.")
    return [items], doubts


def as_plain_list(text: str) -> tuple[str, slice | None]:
    """Take the headings and cells out of any other table, and say where a row's count may be."""
    column = None
    for delimiter in _DELIMITERS:
        rows = _cells(text.splitlines(), delimiter)
        if sum(any(map(_COUNT_CELL.fullmatch, row)) and len(row) > 1 for row in rows) > 1:
            text, column = "\n".join(map(" ".join, rows)), slice(None)
            break
    text = clean(text)
    if found := _HEADINGS.search(text):
        sides = _COUNT_HEADING.split(found[0].strip(" ,;|"))
        rows_text = text[found.end() :]
        if len(sides) == 2 or rows_text.startswith("\n"):
            column = slice(-1, None) if not sides[-1] else slice(None) if sides[0] else slice(1)
            cells = re.sub("[,;|]", " ", rows_text) if re.search("[,;|]", found[0]) else rows_text
            return text[: found.start()] + cells, column
    return text, column


def _cells(lines: list[str], delimiter: str) -> list[list[str]]:
    return [list(map(clean, row)) for row in csv.reader(lines, delimiter=delimiter)]
