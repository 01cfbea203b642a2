"""Visits as CSV for a spreadsheet."""

import codecs
import csv
import re
from collections.abc import Iterable, Mapping, Sequence
from io import StringIO
from typing import Any

HEADER = (
    codecs.BOM_UTF8  # without it, Excel misreads accents
    + b"time_utc,match,leg,player,remaining,points,darts,bust,won_leg,beds,game\r\n"
)

_PART_OF_A_NUMBER = re.compile(
    r"e|[ap]m|kr|usd|eur|gbp|jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?"
    r"|aug(ust)?|sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?"
)


def as_text(name: str) -> str:
    """Return a name as a cell that a spreadsheet keeps as text.

    It would otherwise run `=1+1`, and read `007`, `$5` or `May 5` as a number or a date.
    """
    folded = name.casefold()
    words = re.findall(r"[^\W\d_]+", folded)
    is_number = re.search(r"\d", name) and all(map(_PART_OF_A_NUMBER.fullmatch, words))
    is_formula = name.startswith(("=", "+", "-", "@", "#")) or folded in ("true", "false")
    return f"'{name}" if is_number or is_formula else name


def lines(visits: Iterable[Sequence[Any]], cells: Mapping[int, str]) -> bytes:
    """Write visits that are in the header's order. `cells` has the text for each player's id."""
    text = StringIO()
    csv.writer(text).writerows((*visit[:3], cells[visit[3]], *visit[4:]) for visit in visits)
    return text.getvalue().encode()
