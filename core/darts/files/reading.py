"""Reading a whole results file. docs/results-files.md states the rules."""

from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date
from typing import NamedTuple

from core.darts.files import columns, grid
from core.darts.files.choices import Choices, Chosen, Question
from core.darts.files.columns import Layout
from core.darts.files.headers import mark
from core.darts.files.rows import FileResult, RowReader, Skipped
from core.darts.files.sheets import MAX_ROWS, read_rows
from core.darts.records import dates
from core.darts.results import most_legs
from core.errors import InputError
from core.text import plural, quoted

ERRORS_SHOWN = 3
ROWS_SHOWN = 5


class Sheet(NamedTuple):
    """The rows below the header, with their numbers, and what the columns are taken for."""

    rows: list[grid.Row]
    layout: Layout
    is_grid: bool = False

    def describe(self) -> list[str]:
        grid_note = "Read as a grid, with the legs of each row's player first."
        return [grid_note] if self.is_grid else self.layout.describe()


@dataclass
class ResultsFile:
    results: list[FileResult] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    """What was skipped or assumed, in plain sentences."""
    other_readings: dict[str, Choices] = field(default_factory=dict)
    is_export: bool = False

    def note(self, remark: str, rows: Sequence[int]) -> None:
        """Add a remark on some rows, if there are any. A `{}` in it stands for how many."""
        if rows:
            self.notes.append(f"{remark.format(plural(len(set(rows)), 'row'))}: {_listed(rows)}.")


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
    if remembered and not choices.columns:
        with suppress(InputError):  # one of its columns has no header, and is empty this time
            layout = columns.lay_out(listed, remembered.get(columns.headers_hash(listed), {}))
    if not layout.sides and (matches := grid.matches_in_grid(rows)):
        listed = columns.list_columns(grid.HEADER, dict(matches))
        return Sheet(matches, columns.lay_out(listed, {}), is_grid=True)
    return Sheet(list(body.items()), layout)


def read_results(
    sheet: Sheet, choices: Choices, today: date, known: Collection[str] = ()
) -> ResultsFile:
    """Return a sheet's results, or raise `Question`. The `known` folded names are read whole."""
    if doubt := sheet.layout.doubt():
        raise Question(doubt)
    reader = RowReader(sheet.layout, today, _date_order(sheet, choices, today), known)
    file, errors, rows_with = ResultsFile(is_export=sheet.layout.is_export), [], defaultdict(list)
    for number, row in sheet.rows:
        try:
            result, remarks = reader.read(number, row)
            file.results.append(result)
        except Skipped as skipped:
            remarks = [f"Skipped {{}} {skipped}"]
        except InputError as error:
            remarks = ["Skipped {} that I cannot read"]
            errors.append(f"Row {number}: {error.cause}")
        for remark in remarks:
            rows_with[remark].append(number)
    if errors and not (choices.skip_bad_rows and file.results):
        if len(errors) > ERRORS_SHOWN:
            errors[ERRORS_SHOWN:] = [f"{len(errors):,} rows have such faults."]
        skip = {"Skip bad rows": replace(choices, skip_bad_rows=True)}
        raise Question("\n".join(errors), skip if file.results else None)
    for remark, rows in rows_with.items():
        file.note(remark, rows)
    if not file.is_export:
        _settle_winners_behind(file, sheet.layout, choices)
        _settle_mirrors(file, sheet, choices)
    overruled = [r.row for r in file.results if any(r.legs) and r.winner != most_legs(r.legs)]
    file.note("The winner or the sets overrule the legs", overruled)
    return file


def _listed(rows: Sequence[int]) -> str:
    rows = list(dict.fromkeys(rows))  # a grid's row holds several matches
    more = f" and {len(rows) - ROWS_SHOWN:,} more" if len(rows) > ROWS_SHOWN else ""
    return f"{'rows' if len(rows) > 1 else 'row'} {', '.join(map(str, rows[:ROWS_SHOWN]))}{more}"


def _date_order(sheet: Sheet, choices: Choices, today: date) -> dates.Order:
    """Return the order that fits every date, or ask if several do and it makes a difference."""
    read = []
    for column in sheet.layout.roles["date"][:1]:
        for number, row in sheet.rows:
            with suppress(InputError):  # the row itself says so, if it holds a result
                read.append((number, row[column.place], dates.readings(row[column.place], today)))
    fitting, shown_by = list(dates.ORDERS), 0
    for number, _, days in read:
        if not (left := [order for order in fitting if order in days]):
            one, other = (order.replace("-", " ") for order in (fitting[0], next(iter(days))))
            raise Question(f"Row {shown_by} has the {one}, but row {number} has the {other}.")
        if left != fitting:
            fitting, shown_by = left, number
    if choices.date_order in fitting:
        return choices.date_order
    answers = {o.replace("-", " ").capitalize(): replace(choices, date_order=o) for o in fitting}
    for number, text, days in read:
        if len({days[order] for order in fitting}) > 1:
            meant = " or ".join(f"{days[order].day} {days[order]:%B %Y}" for order in fitting)
            raise Question(f"Row {number}: {quoted(text)} could be {meant}.", answers)
    return fitting[0]


def _settle_winners_behind(file: ResultsFile, layout: Layout, choices: Choices) -> None:
    """Turn round the scores in which the winner has fewer legs, if the user says so.

    Ask if the sides are Winner and Loser, or if the larger number always comes first.
    """
    results, winner = file.results, layout.roles["winner"]
    behind = [r.row for r in results if r.winner is not None and r.legs[r.winner] < max(r.legs)]
    if not (behind and winner) or layout.roles["sets"]:
        return
    larger_first = len(results) > 1 and all(r.legs[0] >= r.legs[1] for r in results)
    if choices.swap_scores is None and (larger_first or winner in layout.sides):
        swap, keep = replace(choices, swap_scores=True), replace(choices, swap_scores=False)
        answers = {"Swap scores": swap, "Keep scores": keep}
        raise Question(f"The winner has fewer legs: {_listed(behind)}.", answers)
    if choices.swap_scores:
        rows = set(behind)
        file.results = [r._replace(legs=r.legs[::-1]) if r.row in rows else r for r in results]
        file.note("The score is turned round", behind)


def _settle_mirrors(file: ResultsFile, sheet: Sheet, choices: Choices) -> None:
    """Count a match once if both sides give it, as they may in a grid or as Player and Opponent."""
    results = file.results
    mirrors = _mirrors(results, lambda r, side: (r.legs[side], r.winner == side))
    paired = {*mirrors, *mirrors.values()}
    alone = [result for index, result in enumerate(results) if index not in paired]
    both_report = mark(sheet.layout.sides[1][0].header).startswith("opp")
    differing = [alone[n].row for n in _mirrors(alone, lambda *_: None)] if both_report else []
    file.note("The other side gives another score, and both count", differing)
    if not (rows := [results[index].row for index in mirrors]):
        return

    once = {"Count once": replace(choices, count_once=True)}
    twice = {"Count twice": replace(choices, count_once=False)}
    # With no dates, a rematch looks the same, unless every row has its mirror.
    may_be_rematch = alone and not (sheet.is_grid or alone[0].played)
    if both_report and (differing or may_be_rematch) and choices.count_once is None:
        cause = f"The same score is given from both sides: {_listed(rows)}."
        raise Question(f"{cause} Is each such score one match, or two?", once | twice)
    if choices.count_once or (both_report and choices.count_once is None):
        file.results = [result for index, result in enumerate(results) if index not in mirrors]
        file.note("Counted once, though both sides give it", rows)
        file.other_readings = twice
    else:
        file.note("The mirror of an earlier row, counted as a rematch", rows)
        file.other_readings = once


def _mirrors(
    results: Sequence[FileResult], fact: Callable[[FileResult, int], Hashable]
) -> dict[int, int]:
    """Map each result's index to an earlier one's, within a day, with sides and facts reversed."""
    waiting: defaultdict[Hashable, list[int]] = defaultdict(list)
    found = {}
    for index, result in enumerate(results):
        day = result.played.toordinal() if result.played else 0
        sides = (frozenset(map(str.casefold, side)) for side in result.sides)
        view = tuple((side, fact(result, number)) for number, side in enumerate(sides))
        near = (waiting.get((day + days, result.game, view[::-1])) for days in (0, -1, 1))
        if earlier := next(filter(None, near), None):
            found[index] = earlier.pop()
        else:
            waiting[day, result.game, view].append(index)
    return found
