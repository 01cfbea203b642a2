"""Visits as CSV for a spreadsheet."""

import codecs
import csv
import re
from collections.abc import Iterable, Mapping, Sequence
from io import StringIO
from typing import Any

HEADER = (
    codecs.BOM_UTF8  # which Excel needs to tell
    + b"time_utc,match,leg,player,remaining,points,darts,bust,won_leg,beds,game\r\n"
)

_PART_OF_A_NUMBER = re.compile(
    r"e|[ap]m|kr|usd|eur|gbp|jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?"
    r"|aug(ust)?|sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?"
)


def cells(names: Mapping[int, str]) -> dict[int, str]:
    """A spreadsheet would run `=1+1`, and read `007`, `$5` or `May 5` as a number or a date."""
    return {key: name if _is_text(name) else f"'{name}" for key, name in names.items()}


def lines(visits: Iterable[Sequence[Any]], players: Mapping[int, str]) -> bytes:
    """Each visit is in the order of the header, with an id for the player, whose cell is given."""
    text = StringIO()
    csv.writer(text).writerows((*visit[:3], players[visit[3]], *visit[4:]) for visit in visits)
    return text.getvalue().encode()


def _is_text(name: str) -> bool:
    folded = name.casefold()
    if name.startswith(("=", "+", "-", "@", "#")) or folded in ("true", "false"):
        return False
    words = re.findall(r"[^\W\d_]+", folded)
    return not (re.search(r"\d", name) and all(map(_PART_OF_A_NUMBER.fullmatch, words)))
