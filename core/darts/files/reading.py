"""Reading a whole results file. docs/results-files.md states the rules."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date
from typing import NamedTuple

from core.darts.files import columns, grid
from core.darts.files.choices import Choices, Chosen, Question
from core.darts.files.columns import Layout
from core.darts.files.headers import TIMESTAMP, is_known_side, key, mark
from core.darts.files.rows import AND, AT_NIL, BadDate, FileResult, RowReader, Skipped, UnknownWord
from core.darts.files.scores import SCORE_AS_TIME
from core.darts.files.sheets import MAX_ROWS, read_rows
from core.darts.records import dates
from core.darts.results import most_legs
from core.errors import InputError
from core.text import plural, quoted

ERRORS_SHOWN = 3
ROWS_SHOWN = 5
_DAYS_TO_REPORT = 5
MEANINGS = "won", "lost", "drawn"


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
    reader = RowReader(sheet.layout, choices, today, _date_order(sheet, choices, today), known)
    file, errors, rows_with = ResultsFile(is_export=sheet.layout.is_export), [], defaultdict(list)
    for number, row in sheet.rows:
        try:
            result, remarks = reader.read(number, row)
            file.results.append(result)
        except Skipped as skipped:
            remarks = [f"Skipped {{}} {skipped}"]
        except InputError as error:
            remarks = ["Skipped {} that I cannot read"]
            errors.append((number, error))
        for remark in remarks:
            rows_with[remark].append(number)
    if errors and not (choices.skip_bad_rows and file.results):
        raise _ask_about(errors, sheet, choices, may_skip=bool(file.results))
    for remark, rows in rows_with.items():
        file.note(remark, rows)
    if f"Skipped {{}} {AT_NIL}" in rows_with:
        file.other_readings["Count 0-0 as a draw"] = _with_meaning(choices, "0-0", "drawn")
    if not file.is_export:
        _settle_pairs(file, choices)
        _settle_winners_behind(file, sheet.layout, choices)
        _settle_mirrors(file, sheet, choices)
    overruled = [r.row for r in file.results if any(r.legs) and r.winner != most_legs(r.legs)]
    file.note("The winner or the sets overrule the legs", overruled)
    return file


def _ask_about(
    errors: Sequence[tuple[int, InputError]], sheet: Sheet, choices: Choices, *, may_skip: bool
) -> Question:
    """Name the rows that cannot be read, with the ways on."""
    lines = [f"Row {number}: {error.cause}" for number, error in errors[:ERRORS_SHOWN]]
    if len(errors) > ERRORS_SHOWN:
        lines.append(f"{len(errors):,} rows have such faults.")
    answers, first = {}, errors[0][1]
    if isinstance(first, UnknownWord) and all(isinstance(e, UnknownWord) for _, e in errors):
        lines = [f"{lines[0]} Does it always mean won, lost or drawn?"]
        answers = {m.capitalize(): _with_meaning(choices, first.word, m) for m in MEANINGS}
    if any(isinstance(error, BadDate) for _, error in errors):
        answers["Leave dates out"] = replace(choices, columns={**sheet.layout.chosen, "date": []})
    score = (row[c.place] for c in sheet.layout.roles["score"] for _, row in sheet.rows)
    if not choices.times_as_scores and any(map(SCORE_AS_TIME.fullmatch, score)):
        answers["Times as scores"] = replace(choices, times_as_scores=True)
    if may_skip:
        answers["Skip bad rows"] = replace(choices, skip_bad_rows=True)
    return Question("\n".join(lines), answers)


def _with_meaning(choices: Choices, word: str, meaning: str) -> Choices:
    return replace(choices, meanings={**choices.meanings, word: meaning})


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


def _settle_pairs(file: ResultsFile, choices: Choices) -> None:
    """Offer to read `Ann & Bo` as partners. Ask if the file has `Bo & Ann` too."""
    joined = [r for r in file.results if all(AND.search(side[0]) for side in r.sides)]
    if choices.pairs is not None or not joined:
        return
    pairs = {"Read as pairs": replace(choices, pairs=True)}
    written = {tuple(AND.split(side[0].casefold())) for result in joined for side in result.sides}
    if len(set(map(frozenset, written))) < len(written):
        whole = {"Read as names": replace(choices, pairs=False)}
        raise Question(f"Is {quoted(joined[0].sides[0][0])} a pair, or one name?", pairs | whole)
    file.note("Each side is read as one name, and not as a pair", [r.row for r in joined])
    file.other_readings |= pairs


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
    """Count a match once if both sides give it, as they may in a grid, a form or their own rows."""
    results, layout, once = file.results, sheet.layout, choices.count_once
    opponent = layout.sides[1][0].header
    both_report = "opp" in mark(opponent)
    mirrors = _mirrors(results, _score)
    paired = {*mirrors, *mirrors.values()}
    alone = [result for index, result in enumerate(results) if index not in paired]
    differing = [alone[n].row for n in _mirrors(alone, lambda *_: None)] if both_report else []
    file.note("The other side gives another score, and both count", differing)
    # With no dates, a rematch looks the same, unless every row has its mirror.
    may_be_rematch = alone and not (sheet.is_grid or alone[0].played)
    in_doubt = (differing or may_be_rematch) if both_report else not is_known_side(opponent)
    if any(re.fullmatch(TIMESTAMP, key(column.header)) for column in layout.roles["date"]):
        # A form is filled in by either side, in either order, and perhaps days later.
        repeats = _mirrors(results, _score, days=_DAYS_TO_REPORT, either_order=True)
        if any(any(results[n].legs) for n in repeats) and (repeats != mirrors or not both_report):
            mirrors, in_doubt = repeats, True
    if not (rows := [results[index].row for index in mirrors]):
        return

    count_once = {"Count once": replace(choices, count_once=True)}
    count_twice = {"Count twice": replace(choices, count_once=False)}
    if in_doubt and once is None:
        cause = f"An earlier row has the same sides and score: {_listed(rows)}."
        raise Question(f"{cause} Is each such score one match, or two?", count_once | count_twice)
    if once or (both_report and once is None):
        file.results = [result for index, result in enumerate(results) if index not in mirrors]
        file.note("Counted once, though both sides give it", rows)
        file.other_readings |= count_twice
    else:
        file.note("Like an earlier row, and counted as a rematch", rows)
        file.other_readings |= count_once


def _score(result: FileResult, side: int) -> Hashable:
    return result.legs[side], result.winner == side


def _mirrors(
    results: Sequence[FileResult],
    fact: Callable[[FileResult, int], Hashable],
    *,
    days: int = 1,
    either_order: bool = False,
) -> dict[int, int]:
    """Map each result's index to an earlier one's, within `days`, with sides and facts reversed."""
    waiting: defaultdict[Hashable, list[int]] = defaultdict(list)
    found, gaps = {}, sorted(range(-days, days + 1), key=abs)
    for index, result in enumerate(results):
        day = result.played.toordinal() if result.played else 0
        sides = (frozenset(map(str.casefold, side)) for side in result.sides)
        view = tuple((side, fact(result, number)) for number, side in enumerate(sides))
        views = (view[::-1], view) if either_order else (view[::-1],)
        near = (waiting.get((day + gap, result.game, each)) for gap in gaps for each in views)
        if earlier := next(filter(None, near), None):
            found[index] = earlier.pop()
        else:
            waiting[day, result.game, view].append(index)
    return found
