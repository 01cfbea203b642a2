"""Reading and writing results as CSV. docs/results-files.md describes the format."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import lru_cache
from io import StringIO
from itertools import islice
from typing import NamedTuple

import ftfy

from core import names
from core.darts.records import dates, export
from core.darts.results import SCORE, most_legs, read_score
from core.errors import InputError
from core.text import MAX_INPUT, plural, quoted

MAX_BYTES = 1024 * 1024
MAX_ROWS = 10_000
_MAX_COLUMNS = 100
_MAX_TITLE_ROWS = 100
_MAX_NAME = 64
_remembered = lru_cache(maxsize=1024)  # a long file repeats its cells, and reading one is slow
_NOT_CSV = "That is not a CSV file. In the spreadsheet, save it as CSV UTF-8."
_HEADER_EXAMPLE = "Date, Player 1, Player 2, Score"

_SIDE_NUMBERS = {
    **dict.fromkeys(("a", "one", "home", "h"), 0),
    **dict.fromkeys(("b", "two", "away", "visitor", "opponent"), 1),
    **{str(side + 1): side for side in range(8)},
}
_LEGS_OF_SIDE = _SIDE_NUMBERS | {"for": 0, "against": 1}
_SIDE_WORD = re.compile(r"player|team|side|pair|name|^p(?=\d)")
_SCORE_WORD = re.compile(r"legs?(?:won)?|scores?|result|sets|goals|won")
_DATE_WORD = re.compile(r"(?<!up)dat[eou]|played")
_NOT_A_SCORE = re.compile(r"^(id|no|nr)$|week|round|board|match|season|year|div|av|180|out|time")

_DIGIT = re.compile(r"\d")
_LEGS = re.compile(r"(\d{1,3})(?:[.,]0+)?")
_TIME = re.compile(r"\d\d?:\d\d(:\d\d)?( ?[ap]m)?", re.IGNORECASE)
_MONTH = "(?:jan|feb|m[aä]r|apr|ma[yij]|ju[nl]|aug|sep|o[ck]t|nov|de[csz])[a-z]*"
_DATE = re.compile(
    rf"""(?:[^\W\d]+[., ]+)?  # a weekday
    (?: \d+ [-/.] \d\d? [-/.] \d+
      | \d\d? (?:st|nd|rd|th)? [-/. ]+ {_MONTH}
      | {_MONTH} [-/. ]+ \d
    ).*""",
    re.IGNORECASE | re.VERBOSE,
)
_PLUS = r"(?<=[^\W\d]|\s)\+(?=[^\W\d]|\s)"
"""A plus that joins partners, unlike those in "C++" and "1+1"."""


class FileResult(NamedTuple):
    """One match. `winner` is an index into `sides`, or None for a draw."""

    sides: tuple[tuple[str, ...], ...]
    legs: tuple[int, ...]
    winner: int | None
    played: date | None = None
    game: str | None = None
    row: int = 0
    """As a spreadsheet numbers it."""


class ResultsFile(NamedTuple):
    results: list[FileResult]
    notes: list[str]
    """What was skipped or assumed, in plain sentences."""


@dataclass(frozen=True, eq=False)
class _Column:
    place: int = 0
    heading: str = ""
    cells: dict[int, str] = field(default_factory=dict)
    """By row number, without the empty ones."""

    def __getitem__(self, row: int) -> str:
        return self.cells.get(row, "")

    @property
    def key(self) -> str:
        return _key(self.heading)

    def mostly(self, *patterns: re.Pattern[str]) -> bool:
        """Return whether most of the cells that hold a digit match one of `patterns`."""
        cells = {c: n for c, n in Counter(self.cells.values()).items() if _DIGIT.search(c)}
        matching = sum(n for cell, n in cells.items() if any(p.fullmatch(cell) for p in patterns))
        return 2 * matching > sum(cells.values())


def read_results(data: bytes, day_first: bool | None = None) -> ResultsFile:
    """Return the results in a CSV file. `day_first` is for dates whose order no row shows."""
    columns = _columns(_decode(data))
    sides = _side_columns(columns)
    others = [column for column in columns if column not in sides]
    dated = [c for c in others if _DATE_WORD.search(c.key) and _DIGIT.search(_text(c))]
    dated = [c for c in dated if not c.mostly(SCORE, _LEGS) or "dat" in c.key]
    dated.sort(key=lambda column: "played" not in column.key)  # before a scheduled date
    scores, notes = _score_columns([column for column in others if column not in dated], sides)
    others = [column for column in others if column not in scores]
    dated += filter(_holds_dates, others)
    played = dated[0] if dated else _Column()
    day_first = _day_first(played, day_first)
    game, winner = _named(others, "game", "gametype"), _named(others, "winner")
    sets = _legs_columns([c for c in others if "sets" in c.key]) or [_named(others, "sets")]

    results, unscored = [], []
    for row in sorted({row for column in sides for row in column.cells}):
        cells, score = [column[row] for column in sides], [column[row] for column in scores]
        if not any(cells[1:]) and _key(cells[0]) in ("total", "totals", "sum"):
            continue
        if not _DIGIT.search("".join(score)):
            if any(score) and any(SCORE.fullmatch(c[row]) for c in others if not c.heading):
                cause = "The score is in the wrong column. Put a name with a comma in quotes."
                raise InputError(f"Row {row}: {cause}")
            unscored.append(row)
            continue
        try:
            players, legs = _sides_and_legs(cells, score)
            in_sets = [column[row] for column in sets]
            deciding = _sides_and_legs(cells, in_sets)[1] if _is_score(in_sets) else legs
            day = dates.read_date(played[row], day_first) if _key(played[row]) else None
        except InputError as error:
            error.cause = f"Row {row}: {error.cause}"
            error.args = error.cause, error.example
            raise
        won = _winner(winner[row], cells[: len(legs)], deciding)
        results.append(FileResult(players, legs, won, day, _unescape(game[row]) or None, row))

    overruled = [each.row for each in results if each.winner != most_legs(each.legs)]
    no_legs = [each.row for each in results if each.winner is None and not any(each.legs)]
    nameless = {row for c in scores for row in c.cells if not any(side[row] for side in sides)}
    notes += note_on_rows("Skipped {} with no score", unscored)
    notes += note_on_rows("Skipped {} with no names", sorted(nameless))
    notes += note_on_rows("The winner or the sets overrule the legs in {}", overruled)
    notes += note_on_rows("Counted 0-0 as a draw in {}", no_legs)
    return ResultsFile(results, notes)


def write_results(results: Iterable[FileResult]) -> bytes:
    """Return a file that reads back as `results`. It has extra columns only if a row needs them."""
    rows = []
    for result in results:
        row: dict[str, object] = {"played": result.played, "game": _escape(result.game or "")}
        for number, (side, legs) in enumerate(zip(result.sides, result.legs, strict=True), 1):
            row[f"side_{number}"], row[f"legs_{number}"] = " + ".join(map(_escape, side)), legs
        if result.winner != most_legs(result.legs):
            row["winner"] = "draw" if result.winner is None else f"side_{result.winner + 1}"
        rows.append(row)
    usual = ["played", "side_1", "side_2", "legs_1", "legs_2", "game"]
    text = StringIO()
    writer = csv.DictWriter(text, list(dict.fromkeys(usual + [key for r in rows for key in r])))
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue().encode("utf-8-sig")  # Excel needs the mark to recognise UTF-8


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise InputError("The file is too large: the limit is 1 MB.")


def _decode(data: bytes) -> str:
    check_size(len(data))
    try:
        text, _ = ftfy.guess_bytes(data)
    except UnicodeError as error:
        raise InputError(_NOT_CSV) from error
    if "\0" in text:
        raise InputError(_NOT_CSV)
    return text.removeprefix("\N{BYTE ORDER MARK}")


def _columns(text: str) -> list[_Column]:
    """Return the cells below the header, by column."""
    delimiter, header_row, header = _find_header(text)
    reader = csv.reader(
        StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True, strict=True
    )
    columns = [_Column(place, _tidy(heading)) for place, heading in enumerate(header)]
    number = count = 0
    try:
        for number, row in enumerate(reader, 1):
            if number <= header_row or row == header or not "".join(row).strip():
                continue
            if (count := count + 1) > MAX_ROWS:
                raise InputError(f"The file is too long: the limit is {MAX_ROWS:,} rows.")
            columns += map(_Column, range(len(columns), min(len(row), _MAX_COLUMNS)))
            for column, cell in zip(columns, map(_tidy, row), strict=False):
                if cell:
                    column.cells[number] = cell
    except csv.Error as error:
        raise InputError(f"Row {number + 1}: A quotation mark is out of place.") from error
    return columns


def _find_header(text: str) -> tuple[str, int, list[str]]:
    """Return the delimiter, number and cells of the first row that names two sides.

    csv.Sniffer is no help here, since a title above the header misleads it.
    """
    start = text[: csv.field_size_limit()]
    for delimiter in ",;\t|":
        reader = csv.reader(StringIO(start, newline=""), delimiter=delimiter, skipinitialspace=True)
        for number, row in enumerate(islice(reader, _MAX_TITLE_ROWS), 1):
            if {0, 1} <= set(_side_numbers(row[:_MAX_COLUMNS])):
                return delimiter, number, row[:_MAX_COLUMNS]
    raise InputError("No header row names the two sides.", _HEADER_EXAMPLE)


def _side_numbers(headings: Sequence[str]) -> list[int | None]:
    """Return the side that each heading names, if any. A plain "Player" takes a free side."""
    keys = [_key(_tidy(heading)) for heading in headings]
    numbers = [_SIDE_NUMBERS.get(_SIDE_WORD.sub("", key)) if key[1:] else None for key in keys]
    for place, key in enumerate(keys):
        if _SIDE_WORD.fullmatch(key):
            numbers[place] = next((side for side in (0, 1) if side not in numbers), None)
    return numbers


def _side_columns(columns: list[_Column]) -> list[_Column]:
    numbers = _side_numbers([column.heading for column in columns])
    sides: list[_Column] = []
    while found := [c for c, side in zip(columns, numbers, strict=True) if side == len(sides)]:
        # "Home" may head the legs, beside a "Home team" with the names.
        found = [column for column in found if not column.mostly(_LEGS)] or found
        if len(found) > 1:
            raise InputError(f"{_headings(found)} both name one side. Remove or rename one.")
        sides.append(found[0])
    return sides


def _score_columns(others: list[_Column], sides: list[_Column]) -> tuple[list[_Column], list[str]]:
    """Return a column of legs for each side or one of whole scores, and a note if it is a guess."""
    named = [column for column in others if _SCORE_WORD.search(column.key)]
    whole = [c for c in others if c.mostly(SCORE) and not c.mostly(_TIME)]
    whole = [c for c in whole if c.key not in ("season", "year")]  # as in 25-26
    # Beside a column of scores, "Home won" only says who did.
    counts = [c for c in named if not (whole and c.key.endswith("won"))]
    if by_side := _legs_columns([c for c in named if "leg" in c.key]) or _legs_columns(counts):
        return by_side, []
    whole = [c for c in whole if "leg" in c.key] or [c for c in whole if c in named] or whole
    whole = [c for c in whole if not _NOT_A_SCORE.search(c.key)] or whole
    if len(whole) > 1:
        raise InputError(f"{_headings(whole)} both hold scores. Call the right one Legs.")
    if whole:
        source, first = quoted(whole[0].heading), quoted(sides[0].heading)
        is_plain = whole[0] in named and sides[0].place < sides[1].place
        return whole, [] if is_plain else [f"Scores were read from {source}, with {first} first."]
    numeric = [column for column in others if column.mostly(_LEGS)]
    likely = [column for column in numeric if not _NOT_A_SCORE.search(column.key)]
    # Columns that name no side stand in the same order as the sides do.
    step = 1 if sides[0].place < sides[1].place else -1
    scored = [column for column in numeric if column in named]
    for pair in scored[::step], _legs_columns(likely), likely[::step]:
        if len(pair) == 2:
            legs = [
                f"{quoted(c.heading)} for {quoted(s.heading)}"
                for c, s in zip(pair, sides, strict=False)
            ]
            return pair, [f"The legs were read from {' and '.join(legs)}."]
    # Reading these gives an error that names the row, or finds that nothing has been played.
    if unreadable := named or [c for c in others if c.mostly(_DATE, SCORE)]:
        return unreadable[-1:], []
    raise InputError("No column holds the score.", _HEADER_EXAMPLE)


def _legs_columns(columns: list[_Column]) -> list[_Column]:
    """Return the columns whose headings name a side, such as "Legs 1", in the sides' order."""
    by_side = {
        _LEGS_OF_SIDE.get(_SIDE_WORD.sub("", _SCORE_WORD.sub("", column.key))): column
        for column in reversed(columns)
    }
    found: list[_Column] = []
    while len(found) in by_side:
        found.append(by_side[len(found)])
    return found if len(found) > 1 else []


def _holds_dates(column: _Column) -> bool:
    return column.mostly(_DATE) and bool(re.search(r"\d{4}|\d([-/. ])\w+\1\d", _text(column)))


def _day_first(played: _Column, default: bool | None) -> bool | None:
    rows = {dates.shows_day_first(cell): row for row, cell in reversed(played.cells.items())}
    if True in rows and False in rows:
        cause = f"Row {rows[True]} has the day first, but row {rows[False]} has the month first."
        raise InputError(cause, dates.EXAMPLE)
    return True if True in rows else False if False in rows else default


@_remembered
def _side(cell: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Return the names in a cell, as written and as folded."""
    side = tuple(map(_unescape, re.split(_PLUS, cell)))
    return side, tuple(map(names.fold, side))


def _sides_and_legs(
    cells: list[str], score: list[str]
) -> tuple[tuple[tuple[str, ...], ...], tuple[int, ...]]:
    count = max(2, *(place for place, cell in enumerate(cells, 1) if cell))
    sides, folded = zip(*map(_side, cells[:count]), strict=True)
    players = [name for side in folded for name in side]
    if not all(players):
        raise InputError("A name is missing.")
    if len(longest := max(players, key=len)) > _MAX_NAME:
        raise InputError(f"{quoted(longest)} is too long for a name.")
    if len(set(players)) < len(players):
        raise InputError(f"{quoted(max(players, key=players.count))} is listed twice.")
    legs = _whole_score(score[0]) if len(score) == 1 else tuple(map(_legs, score[:count]))
    if len(legs) != count:
        cause = f"There are {count} sides, but legs for {len(legs)}. Put partners in one cell."
        raise InputError(cause, "Ann + Bo")
    return sides, legs


@_remembered
def _whole_score(cell: str) -> tuple[int, ...]:
    if _DATE.fullmatch(cell) or re.fullmatch(r"\d{5}|0\d:\d\d.*|\d:\d\d:.*", cell):
        raise InputError(
            f"The spreadsheet has turned the score into a date or time, {quoted(cell)}. "
            "Format that column as text, and type the score again.",
            "3-1",
        )
    return read_score(cell)


def _legs(cell: str) -> int:
    if legs := _LEGS.fullmatch(cell):
        return int(legs[1])
    if not cell:
        raise InputError("One side's legs are missing.")
    raise InputError(f"{quoted(cell)} is not a number of legs.", "3")


def _is_score(cells: list[str]) -> bool:
    return all(map((SCORE if len(cells) == 1 else _LEGS).fullmatch, cells))


def _winner(cell: str, sides: list[str], legs: tuple[int, ...]) -> int | None:
    """Return the side that a cell of the winner column names, or else the one with most legs."""
    if not cell:
        return most_legs(legs)
    winners: dict[str, int | None] = {side.casefold(): n for n, side in enumerate(sides)}
    winners |= {"draw": None} | {f"side_{n + 1}": n for n in range(len(sides))}
    return winners.get(cell.casefold(), most_legs(legs))


def _guard(text: str) -> str:
    """Put an apostrophe before text that a spreadsheet would run, or read as a number."""
    bare = text.lstrip("'")
    return text if export.as_text(bare) == bare else f"'{text}"


def _escape(name: str) -> str:
    return re.sub(rf"{_PLUS}|(?<=\\)\+", r"\\+", f" {_guard(name)} ").strip()


@_remembered
def _unescape(text: str) -> str:
    name = text.strip().replace("\\+", "+")
    return name[1:] if _guard(name[1:]) == name else name


@_remembered
def _tidy(cell: str) -> str:
    plain = cell.isascii() and cell.isprintable()  # most cells are, and this is far quicker
    return " ".join(cell[:MAX_INPUT].split()) if plain else names.tidy(cell[:MAX_INPUT])


@_remembered
def _key(heading: str) -> str:
    return re.sub(r"[\W_]", "", heading.casefold())


def _text(column: _Column) -> str:
    return " ".join(column.cells.values())


def _named(columns: list[_Column], *keys: str) -> _Column:
    """Return the first column with one of these headings, or an empty one."""
    return next((column for column in columns if column.key in keys), _Column())


def _headings(columns: list[_Column]) -> str:
    return " and ".join(quoted(column.heading) for column in columns[:2])


def note_on_rows(sentence: str, rows: list[int]) -> list[str]:
    """Return a sentence with the number of rows in its `{}`, or nothing if there are none."""
    listed = ", ".join(map(str, rows[:5])) + (" and more" if rows[5:] else "")
    where = f"row {listed}" if len(rows) == 1 else f"rows {listed}"
    return [f"{sentence.format(plural(len(rows), 'row'))}: {where}."] if rows else []
