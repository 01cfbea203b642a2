"""Reading a whole results file. docs/results-files.md states the rules."""

from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from core.darts.files import columns, grid
from core.darts.files.choices import Choices, Chosen, Question
from core.darts.files.columns import Layout
from core.darts.files.rows import FileResult, RowReader, Skipped
from core.darts.files.sheets import MAX_ROWS, read_rows
from core.darts.records import dates
from core.darts.results import SCORE, most_legs
from core.errors import InputError
from core.text import plural, quoted

ERRORS_SHOWN = 3


class Sheet(NamedTuple):
    """The rows below the header, with their numbers, and what the columns are taken for."""

    rows: list[grid.Row]
    layout: Layout
    is_grid: bool = False

    def describe(self) -> list[str]:
        grid_note = "Read as a grid, with the legs of each row's player first."
        return [grid_note] if self.is_grid else self.layout.describe()


class ResultsFile(NamedTuple):
    results: list[FileResult]
    notes: list[str]
    """What was skipped or assumed, in plain sentences."""
    other_readings: dict[str, Choices]
    is_export: bool


def open_sheet(
    data: bytes, choices: Choices, remembered: Mapping[str, Chosen] | None = None
) -> Sheet:
    """Find a file's rows and columns. `remembered` has earlier choices, by `headers_hash`."""
    rows = read_rows(data, choices)
    header, body = columns.split_header(rows)
    if len(body) > MAX_ROWS:
        raise InputError(f"The file is too long: the limit is {MAX_ROWS:,} rows.")
    listed = columns.list_columns(header, body)
    layout = columns.lay_out(listed, choices.columns)
    if not choices.columns and (chosen := (remembered or {}).get(columns.headers_hash(listed))):
        with suppress(InputError):  # one of its columns has no header, and is empty this time
            layout = columns.lay_out(listed, chosen)
    if not layout.roles["sides"] and (matches := grid.matches_in_grid(rows)):
        listed = columns.list_columns(grid.HEADER, dict(matches))
        return Sheet(matches, columns.lay_out(listed, {}), is_grid=True)
    return Sheet(list(body.items()), layout)


def read_results(
    sheet: Sheet, choices: Choices, today: date, known: Collection[str] = ()
) -> ResultsFile:
    """Return a sheet's results, or raise `Question`. The `known` folded names are read whole."""
    if doubt := sheet.layout.doubt() or _doubt_about_legs(sheet):
        raise Question(doubt)
    reader = RowReader(sheet.layout, today, _date_order(sheet, choices, today), known)
    results, errors = [], []
    rows_with = defaultdict(list)
    for number, row in sheet.rows:
        try:
            result, remarks = reader.read(number, row)
            results.append(result)
        except Skipped as skipped:
            remarks = [f"Skipped {{}} {skipped}"]
        except InputError as error:
            remarks = ["Skipped {} that I cannot read"]
            errors.append(f"Row {number}: {error.cause}")
        for remark in remarks:
            rows_with[remark].append(number)
    if errors and not (choices.skip_bad_rows and results):
        more = [f"{len(errors):,} rows have such faults."] * (len(errors) > ERRORS_SHOWN)
        skip = {f"Skip {plural(len(errors), 'row')}": replace(choices, skip_bad_rows=True)}
        raise Question("\n".join(errors[:ERRORS_SHOWN] + more), skip if results else None)
    notes = [note for remark, rows in rows_with.items() for note in note_on_rows(remark, rows)]
    file = ResultsFile(results, notes, {}, sheet.layout.is_export)
    return _without_mirrors(_with_winners_ahead(file, sheet.layout, choices), sheet, choices)


def note_on_rows(remark: str, rows: Sequence[int]) -> list[str]:
    """Return a remark with the rows that it is about, or nothing if there are none.

    A `{}` in it stands for how many they are.
    """
    rows = list(dict.fromkeys(rows))
    listed = ", ".join(map(str, rows[:5])) + f" and {len(rows) - 5:,} more" * (len(rows) > 5)
    where = f"row {listed}" if len(rows) == 1 else f"rows {listed}"
    return [f"{remark.format(plural(len(rows), 'row'))}: {where}."] if rows else []


def _doubt_about_legs(sheet: Sheet) -> str:
    """Ask before going by the winner alone, if the legs could be in a column that is left out."""
    if sheet.layout.roles["score"] or sheet.layout.chosen.keys() & {"score", "winner"}:
        return ""
    values = [column.first_value for column in sheet.layout.left_out]
    could_be_legs = [value for value in values if value.isdecimal() and len(value) <= 2]
    if len(could_be_legs) > 1 or any(map(SCORE.fullmatch, values)):
        return "Which columns hold the score? With none, I go by the winner alone."
    return ""


def _date_order(sheet: Sheet, choices: Choices, today: date) -> dates.Order:
    """Return the order that fits every date, or ask if several do and it makes a difference."""
    read = {}
    for [column] in sheet.layout.roles["date"]:
        for number, row in sheet.rows:
            with suppress(InputError):  # the row itself says so, if it holds a result
                read[number] = row[column.place], dates.readings(row[column.place], today)
    fitting, shown_by = list(dates.ORDERS), 0
    for number, (_, days) in read.items():
        if not (left := [order for order in fitting if order in days]):
            one, other = (order.replace("-", " ") for order in (fitting[0], next(iter(days))))
            raise Question(f"Row {shown_by} has the {one}, but row {number} has the {other}.")
        if left != fitting:
            fitting, shown_by = left, number
    if choices.date_order in fitting:
        return choices.date_order
    for number, (text, days) in read.items():
        if len({days[order] for order in fitting}) > 1:
            meant = " or ".join(f"{days[order].day} {days[order]:%B %Y}" for order in fitting)
            answers = {
                o.replace("-", " ").capitalize(): replace(choices, date_order=o) for o in fitting
            }
            raise Question(f"Row {number}: {quoted(text)} could be {meant}.", answers)
    return fitting[0]


def _with_winners_ahead(file: ResultsFile, layout: Layout, choices: Choices) -> ResultsFile:
    """Settle the rows whose winner did not win most legs.

    If the larger number always comes first, the sheet may give the winner's legs first.
    """
    results, roles = file.results, layout.roles
    upsets = [r for r in results if any(r.legs) and r.winner != most_legs(r.legs)]
    behind = [r.row for r in upsets if r.winner is not None and r.legs[r.winner] < max(r.legs)]
    if behind and roles["winner"] and not (roles["sets"] or file.is_export):
        larger_first = len(results) > 1 and all(r.legs[0] >= r.legs[1] for r in results)
        if choices.swap_scores:
            rows = set(behind)
            results = [r._replace(legs=r.legs[::-1]) if r.row in rows else r for r in results]
            notes = file.notes + note_on_rows("The score is turned round", behind)
            return file._replace(results=results, notes=notes)
        if choices.swap_scores is None and (larger_first or roles["winner"][0] in roles["sides"]):
            answers = {
                "Turn the score round": replace(choices, swap_scores=True),
                "Keep as written": replace(choices, swap_scores=False),
            }
            raise Question(note_on_rows("The winner has fewer legs", behind)[0], answers)
    overruled = note_on_rows("The winner or the sets overrule the legs", [r.row for r in upsets])
    return file._replace(notes=file.notes + overruled)


def _without_mirrors(file: ResultsFile, sheet: Sheet, choices: Choices) -> ResultsFile:
    """Count a match once if both sides give it, as they may in a grid or as Player and Opponent."""
    mirrors = _reversed(file.results, lambda r, side: (r.legs[side], r.winner == side))
    paired, repeats = ({id(r) for pair in mirrors for r in pair[first:]} for first in (0, 1))
    alone = [result for result in file.results if id(result) not in paired]
    two_sided = columns.mark(sheet.layout.roles["sides"][1][0].header).startswith("opp")
    differing = [r.row for _, r in _reversed(alone, lambda *_: None)] if two_sided else []
    notes = file.notes + note_on_rows(
        "The other side gives another score, and both count", differing
    )
    if not mirrors or file.is_export:
        return file._replace(notes=notes)

    rows = [result.row for _, result in mirrors]
    once = {"Count once": replace(choices, count_once=True)}
    twice = {"Count twice": replace(choices, count_once=False)}
    # With no dates, a rematch looks the same, unless every row has its mirror.
    may_be_rematch = alone and not (sheet.is_grid or alone[0].played)
    if two_sided and (differing or may_be_rematch) and choices.count_once is None:
        [cause] = note_on_rows("The same score is given from both sides", rows)
        raise Question(f"{cause} Is each such score one match, or two?", once | twice)
    if two_sided if choices.count_once is None else choices.count_once:
        results = [result for result in file.results if id(result) not in repeats]
        notes += note_on_rows("Counted once, though both sides give it", rows)
        return file._replace(results=results, notes=notes, other_readings=twice)
    notes += note_on_rows("The mirror of an earlier row, counted as a rematch", rows)
    return file._replace(notes=notes, other_readings=once)


def _reversed(
    results: Iterable[FileResult], fact: Callable[[FileResult, int], Hashable]
) -> list[tuple[FileResult, FileResult]]:
    """Pair results with earlier ones within a day that have the sides and their facts reversed."""
    waiting: defaultdict[Hashable, list[FileResult]] = defaultdict(list)
    pairs = []
    for result in results:
        day = result.played.toordinal() if result.played else 0
        view = tuple(
            (frozenset(map(str.casefold, s)), fact(result, n)) for n, s in enumerate(result.sides)
        )
        near = (waiting.get((day + days, result.game, view[::-1])) for days in (0, -1, 1))
        if earlier := next(filter(None, near), None):
            pairs.append((earlier.pop(), result))
        else:
            waiting[day, result.game, view].append(result)
    return pairs
