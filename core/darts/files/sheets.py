"""From the bytes of a CSV file or a workbook to rows of text."""

import csv
import json
import re
import subprocess
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from io import BytesIO, StringIO
from itertools import islice
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from core import names
from core.darts.files.choices import Choices, Question
from core.errors import InputError
from core.text import MAX_INPUT, clip, decode, quoted

Rows = dict[int, list[str]]
"""The rows that hold anything, by the number that a spreadsheet shows. All are equally long."""

MAX_BYTES = 4 * 2**20
MAX_ROWS = 20_000
MAX_COLUMNS = 100
TOP_ROWS = 100
"""The header is among so many rows."""
ENCODINGS = {
    "windows-1252": "Western",
    "windows-1250": "Central European",
    "windows-1257": "Baltic",
    "windows-1251": "Cyrillic",
    "windows-1253": "Greek",
    "windows-1254": "Turkish",
    "macintosh": "Mac",
    "utf-8": "damaged UTF-8",
}

_WORKBOOK_MARKS = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"  # .xlsx and .ods; .xls
_MAX_UNPACKED = 64 * 2**20
_WORKBOOK_SECONDS = 20
_UNREADABLE = "\N{REPLACEMENT CHARACTER}"


def read_rows(data: bytes, choices: Choices) -> Rows:
    check_size(len(data))
    if not data.startswith(_WORKBOOK_MARKS):
        return _numbered(_csv_rows(_text(data, choices)))
    sheets = {name: rows for name, rows in _workbook(data).items() if any(map(any, rows))}
    if choices.sheet in sheets:
        return _numbered(sheets[choices.sheet])
    if len(sheets) > 1 or choices.sheet:
        answers = {name: replace(choices, sheet=name) for name in sheets}
        raise Question("Which sheet holds the results?", answers)
    return _numbered(next(iter(sheets.values()), []))


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise InputError(f"The file is too large: the limit is {MAX_BYTES >> 20} MB.")


def _workbook(data: bytes) -> dict[str, list[list[str]]]:
    with suppress(BadZipFile, NotImplementedError, UnicodeError), ZipFile(BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > _MAX_UNPACKED:
            raise InputError(
                f"The workbook is too large: it unpacks to over {_MAX_UNPACKED >> 20} MB."
            )
    command = [sys.executable, "-P", str(Path(__file__).with_name("workbook.py"))]
    try:
        done = subprocess.run(
            command, input=data, capture_output=True, timeout=_WORKBOOK_SECONDS, check=True
        )
    except subprocess.SubprocessError as error:
        cause = "The workbook is too large, damaged or locked. Save the results alone as CSV UTF-8."
        raise InputError(cause) from error
    return dict(json.loads(done.stdout))


def _text(data: bytes, choices: Choices) -> str:
    text = decode(data, choices.encoding or "utf-8", errors="replace")
    if "\0" in text:
        raise InputError("That is not a CSV file or a workbook. Save it as CSV UTF-8.")
    if choices.encoding or _UNREADABLE not in text:
        return text
    words = dict.fromkeys(word for word in re.split(rb'[\s,;|"]+', data) if not word.isascii())
    # The unreadable words come first, since they tell the encodings apart.
    sample = b", ".join(sorted(words, key=lambda w: _UNREADABLE not in decode(w, errors="replace")))
    spellings: dict[str, str] = {}  # encodings that spell every word alike are one answer
    for encoding in ENCODINGS:
        spellings.setdefault(decode(sample, encoding, errors="replace"), encoding)
    answers = {
        f"{clip(spelt[:MAX_INPUT], 20)} ({ENCODINGS[name]})": replace(choices, encoding=name)
        for spelt, name in spellings.items()
    }
    unsure = quoted(decode(sample[:MAX_INPUT], errors="replace"))
    cause = f"The file is not Unicode, so I cannot be sure of {unsure}. Which spelling is right?"
    raise Question(cause, answers)


def _csv_rows(text: str) -> Iterator[list[str]]:
    def parted_by(delimiter: str) -> tuple[int, int]:
        # csv.Sniffer is no help here, since a title above the header misleads it.
        top = StringIO(text[: csv.field_size_limit()], newline="")
        widths = list(map(len, islice(csv.reader(top, delimiter=delimiter), TOP_ROWS)))
        return sum(width > 1 for width in widths), sum(widths)

    delimiter, done = max(",;\t|", key=parted_by), 0
    lines = StringIO(text, newline="")
    try:
        for row in csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True):
            done += 1
            yield row
    except csv.Error as error:
        cause = "A quotation mark is out of place."
        if "field limit" in str(error):
            cause = f"A cell is too long: the limit is {csv.field_size_limit():,} characters."
        raise InputError(f"Row {done + 1}: {cause}") from error


def _numbered(rows: Iterable[list[str]]) -> Rows:
    tidied = ([*map(_tidy, row[:MAX_COLUMNS])] for row in rows)
    filled = ((number, row) for number, row in enumerate(tidied, 1) if any(row))
    found = dict(islice(filled, TOP_ROWS + MAX_ROWS + 1))
    if not found:
        raise InputError("The file is empty.")
    width = max(map(len, found.values()))
    return {number: row + [""] * (width - len(row)) for number, row in found.items()}


@lru_cache(maxsize=1024)  # a long file repeats its cells
def _tidy(cell: str) -> str:
    plain = cell.isascii() and cell.isprintable()  # most cells are, and this is far quicker
    return " ".join(cell[:MAX_INPUT].split()) if plain else names.tidy(cell[:MAX_INPUT])
