"""Takes the headings off a list of beads, such as a spreadsheet or a legend has."""

import csv
import re

from core.beads.words import COUNT_WORDS, PIECES
from core.text import clean

_COUNT = rf"(?:bead |total )?(?:{COUNT_WORDS}|pcs|pieces|in stock|how many|number of beads)\.?"
_COUNT += r"(?: needed| \(?pcs\)?)?"
_NOT_IN_NAME = "grams|weight|price|cost|total|notes?|remarks?|comments?"
_HEADING = (
    f"{_COUNT}|{_NOT_IN_NAME}|colou?rs?|name|item|beads?|code|number|no|nr|id|sku|#|size|symbol"
    "|brand|type|shape|finish|product|description|farge|färg"
)


def without_headings(text: str) -> tuple[str, int | None]:
    """Return the rows as a plain list, and 0 or -1 if the count is a row's first or last number."""
    lines = text.splitlines()
    for at, line in enumerate(lines[:-1]):
        for delimiter in "\t;,|":
            headings = next(rows := csv.reader(lines[at:], delimiter=delimiter))
            is_count = [bool(re.fullmatch(f"(?i){_COUNT}", clean(cell))) for cell in headings]
            if len(headings) > 1 and sum(is_count) == 1 and not re.search(r"\d", line):
                filled = (row for row in rows if "".join(row).strip(" \t-:`"))
                return "\n".join(_item(row, headings, is_count.index(True)) for row in filled), None
    # The cells are not parted, as when chat has dropped the tabs and line breaks.
    text = clean(re.sub(r"(?<=\s)(\d+)\t(?=\d+\b(?!/))", r"\1;", text))
    for found in re.finditer(rf'(?im)^[ |"`]*(?:(?:{_HEADING})\.?(?:[ ,;|"]+|$)){{2,}}', text):
        sides = re.split(rf"(?i)\b{_COUNT}", found[0].strip(' ,;|"`'))
        if len(sides) == 2 or text[found.end() :].startswith("\n"):
            column = -1 if not sides[-1] else 0 if not sides[0] else None
            return text[: found.start()] + text[found.end() :], column
    return text, None


def _item(row: list[str], headings: list[str], column: int) -> str:
    """Write a row as its name and then its count, marked: "401 black x20"."""
    cells = [clean(cell) for cell in row] + [""] * (len(headings) - len(row))
    named = [
        f"{cell} pcs" if cell and "pack" in heading.lower() else cell
        for n, (cell, heading) in enumerate(zip(cells, headings, strict=False))
        if n != column and not re.search(f"(?i){_NOT_IN_NAME}", heading)
    ]
    name = re.sub("[,;:|+]| / ", " ", " ".join(named)).strip()
    count = re.fullmatch(rf"(?i)x?(\d+(?:,\d{{3}})?)(?:[.,]00?)? ?(?:{PIECES})?", cells[column])
    if not count or any(cells[len(headings) :]):
        return re.sub(r"\b(?=x?\d)", "#", name or "?")  # so that no other number is its count
    return f"{name or 'total'} x{count[1].replace(',', '')}"
