"""Reading text as people type it, and fitting it into narrow columns."""

import re
import unicodedata
from collections.abc import Sequence

import wcwidth
import webencodings

from core.errors import InputError

MAX_INPUT = 1000
"""The most characters that any parser reads."""

PHONE_COLUMNS = 30
"""What a code block holds on a phone before it wraps."""

AND_WORDS = frozenset({"and", "&", "og", "och"})

_LOOKALIKES = str.maketrans(
    dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-")
    | dict.fromkeys("\u060c\u066b\u3001", ",")
    | dict.fromkeys("\u2018\u2019", "'")
)
_JOINER = "\u200d"  # invisible, but part of many emoji


def decode(data: bytes, encoding: str = "utf-8", errors: str = "strict") -> str:
    """Return bytes as text. A byte-order mark, as in Windows' UTF-16, overrules `encoding`."""
    text: str = webencodings.decode(data, encoding, errors)[0]
    return text


def clean(text: str, *, example: str | None = None) -> str:
    """Return `text` with ASCII digits, plain punctuation and spaces, and nothing invisible.

    Every parser starts here, so that phone keyboards and pasted text read like clean input.
    Line breaks survive as "\\n".
    """
    if len(text) > MAX_INPUT:
        raise InputError(f"That is too long: the limit is {MAX_INPUT:,} characters.", example)
    lines = unicodedata.normalize("NFC", text).splitlines()
    return "\n".join("".join(map(_plain, line)) for line in lines).translate(_LOOKALIKES).strip()


def _plain(character: str) -> str:
    if character.isspace():
        return " "
    if character.isdecimal():
        return str(unicodedata.decimal(character))
    # Only full-width forms are folded: all of NFKC would turn "4²" into 42.
    if unicodedata.decomposition(character).startswith("<wide>"):
        return unicodedata.normalize("NFKC", character)
    invisible = unicodedata.category(character) in ("Cc", "Cf", "Cs") and character != _JOINER
    return "" if invisible else character


def whole_number(word: str) -> int | None:
    """Return the value of a run of ASCII digits, or None for anything else."""
    return int(word) if re.fullmatch(r"[0-9]{1,18}", word) else None


def quoted(text: str) -> str:
    """Put a user's text in quotes, cut short enough to repeat in an error."""
    return f"“{clip(' '.join(''.join(map(_plain, text)).split()), 24)}”"


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"


def width(text: str) -> int:
    """Return how many columns `text` takes in a monospace font."""
    return max(wcwidth.wcswidth(text), 0)


def clip(text: str, columns: int) -> str:
    """Cut `text` short with an ellipsis if it is wider than `columns`."""
    # Stacked accents take no columns, so the length needs a bound of its own.
    most = 4 * columns
    if width(text) <= columns and len(text) <= most:
        return text
    kept = ""
    for grapheme in wcwidth.iter_graphemes(text):
        if width(kept + grapheme) >= columns or len(kept + grapheme) >= most:
            break
        kept += grapheme
    return kept + "…"


def table(rows: Sequence[Sequence[str]]) -> str:
    """Lay out right-aligned columns for a monospace font, then a last column of free text.

    Names go in that last column. No font draws every emoji and script at the width that Unicode
    gives it, and there nothing can push the figures out of line.
    """
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    room = max(PHONE_COLUMNS - sum(widths[:-1]) - len(widths[:-1]), 4)
    return "\n".join(
        " ".join([*map(str.rjust, row[:-1], widths), clip(row[-1], room)]).rstrip() for row in rows
    )
