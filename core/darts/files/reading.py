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
from core.darts.files.rows import FileResult, RowReader
from core.darts.files.sheets import MAX_ROWS, read_rows
from core.darts.records import dates
from core.darts.results import SCORE, most_legs
from core.errors import InputError
from core.text import plural, quoted

ERRORS_SHOWN = 3


class Sheet(NamedTuple):
    """The rows below the header, with their numbers, and what the columns are taken for."""

    rows: list[tuple[int, list[str]]]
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
    chosen = choices.columns or (remembered or {}).get(columns.headers_hash(listed), {})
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
    results, errors, remarks = [], [], defaultdict(list)
    for number, row in sheet.rows:
        try:
            result, said = reader.read(number, row)
        except InputError as error:
            result, said = None, ["Skipped {} that I cannot read"]
            errors.append(f"Row {number}: {error.cause}")
        results += [result] if result else []
        for remark in said:
            remarks[remark].append(number)
    if errors and not (choices.skip_bad_rows and results):
        more = [f"{len(errors):,} rows have such faults."] * (len(errors) > ERRORS_SHOWN)
        skip = {f"Skip {plural(len(errors), 'row')}": replace(choices, skip_bad_rows=True)}
        raise Question("\n".join(errors[:ERRORS_SHOWN] + more), skip if results else None)
    results, upsets = _with_winners_ahead(results, sheet.layout, choices)
    remarks[
        "Turned the score round in {}"
        if choices.swap_scores
        else "The winner or the sets overrule the legs in {}"
    ] = upsets
    notes = [note for remark, rows in remarks.items() for note in note_on_rows(remark, rows)]
    return _without_mirrors(ResultsFile(results, notes, {}, sheet.layout.is_export), sheet, choices)


def note_on_rows(sentence: str, rows: Sequence[int]) -> list[str]:
    """Return a sentence with the number of rows in its `{}`, or nothing if there are none."""
    rows = list(dict.fromkeys(rows))
    listed = ", ".join(map(str, rows[:5])) + (" and more" if rows[5:] else "")
    where = f"row {listed}" if len(rows) == 1 else f"rows {listed}"
    return [f"{sentence.format(plural(len(rows), 'row'))}: {where}."] if rows else []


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


def _with_winners_ahead(
    results: list[FileResult], layout: Layout, choices: Choices
) -> tuple[list[FileResult], list[int]]:
    """Settle the rows whose winner did not win most legs, and return their numbers too.

    The sheet may give the winner's legs first, if the larger number always is.
    """
    upsets = {r.row: r for r in results if any(r.legs) and r.winner != most_legs(r.legs)}
    beaten = [r for r in upsets.values() if r.winner is not None and r.legs[r.winner] < max(r.legs)]
    if not beaten or layout.roles["sets"] or not layout.roles["winner"] or layout.is_export:
        return results, list(upsets)
    larger_first = len(results) > 1 and all(r.legs[0] >= r.legs[1] for r in results)
    if choices.swap_scores is None and (
        larger_first or layout.roles["winner"][0] in layout.roles["sides"]
    ):
        answers = {
            "Turn the score round": replace(choices, swap_scores=True),
            "Keep as written": replace(choices, swap_scores=False),
        }
        [cause] = note_on_rows("The winner has fewer legs in {}", [r.row for r in beaten])
        raise Question(cause, answers)
    if not choices.swap_scores:
        return results, list(upsets)
    turned = {r.row: r._replace(legs=r.legs[::-1]) for r in beaten}
    return [turned.get(r.row, r) for r in results], list(turned)


def _without_mirrors(file: ResultsFile, sheet: Sheet, choices: Choices) -> ResultsFile:
    """Count a match once if both sides give it, as they may in a grid or as Player and Opponent."""
    mirrors = _reversed(file.results, lambda r, side: (r.legs[side], r.winner == side))
    paired, repeats = ({id(r) for pair in mirrors for r in pair[first:]} for first in (0, 1))
    alone = [result for result in file.results if id(result) not in paired]
    two_sided = columns.mark(sheet.layout.roles["sides"][1][0].header).startswith("opp")
    differing = [r.row for _, r in _reversed(alone, lambda *_: None)] if two_sided else []
    notes = file.notes + note_on_rows("Both sides' differing scores count in {}", differing)
    if not mirrors or file.is_export:
        return file._replace(notes=notes)

    rows = [result.row for _, result in mirrors]
    once = {"Count once": replace(choices, count_once=True)}
    twice = {"Count twice": replace(choices, count_once=False)}
    # With no dates, a rematch looks the same, unless every row has its mirror.
    may_be_rematch = alone and not (sheet.is_grid or alone[0].played)
    if two_sided and (differing or may_be_rematch) and choices.count_once is None:
        [cause] = note_on_rows("The same score is given from both sides in {}", rows)
        raise Question(f"{cause} Is each such score one match, or two?", once | twice)
    if two_sided if choices.count_once is None else choices.count_once:
        results = [result for result in file.results if id(result) not in repeats]
        notes += note_on_rows("Skipped what the other side gave already, in {}", rows)
        return file._replace(results=results, notes=notes, other_readings=twice)
    notes += note_on_rows("An earlier score is mirrored, and both count, in {}", rows)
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
