"""Tables as CSV, and results as a CSV file that imports again unchanged."""

import csv
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from io import StringIO

from core.darts.competitions.standings import Standing, side_name
from core.darts.files.rows import FileResult, escape
from core.darts.records.export import as_text
from core.darts.records.periods import day_of
from core.darts.reported import Figures
from core.darts.results import Result, most_legs

_USUAL_COLUMNS = "played", "side_1", "side_2", "legs_1", "legs_2", "game"
_TABLE_COLUMNS = "rank", "side", "played", "won", "drawn", "lost", "leg_difference", "points"
_FIGURE_COLUMNS = "average", "180s", "highest_finish"


def as_rows(
    results: Iterable[Result],
    labels: Mapping[int, str],
    figures: Mapping[int, tuple[Figures, ...]],
    walkovers: Collection[int],
) -> Iterator[FileResult]:
    """Yield results as the rows of a file, the oldest first. The extras are by match id."""
    for result in sorted(results, key=lambda result: (result.decided_at, result.match_id)):
        sides = tuple(tuple(labels[person] for person in side) for side in result.sides)
        extras = result.match_id in walkovers, figures.get(result.match_id, ())
        day = day_of(result.decided_at)
        yield FileResult(sides, result.legs, result.winner, day, result.game, *extras)


def write_results(results: Iterable[FileResult]) -> bytes:
    """Return a file that has extra columns only if a row needs them."""
    rows = []
    for result in results:
        row: dict[str, object] = {"played": result.played, "game": result.game}
        for number, (side, legs) in enumerate(zip(result.sides, result.legs, strict=True), 1):
            row[f"side_{number}"], row[f"legs_{number}"] = " + ".join(map(escape, side)), legs
        if result.winner != most_legs(result.legs):
            row["winner"] = "draw" if result.winner is None else f"side_{result.winner + 1}"
        if result.walkover:
            row["walkover"] = "yes"
        for number, own in enumerate(result.figures, 1):
            row |= {f"{kind}_{number}": n for kind, n in zip(_FIGURE_COLUMNS, own, strict=True)}
        rows.append(row)
    header = dict.fromkeys([*_USUAL_COLUMNS, *(column for row in rows for column in row)])
    return _csv([[*header], *([row.get(column) for column in header] for row in rows)])


def write_table(lines: Iterable[Standing], labels: Mapping[int, str]) -> bytes:
    """Return a table. A closed one may have a guest whose import has since been taken back."""
    rows: list[Sequence[object]] = [_TABLE_COLUMNS]
    for line in lines:
        name = side_name(line.side, {person: labels.get(person, "Removed") for person in line.side})
        figures = line.won, line.drawn, line.lost, line.leg_difference, line.points
        rows.append([line.rank, as_text(name), line.played, *figures])
    return _csv(rows)


def _csv(rows: Iterable[Sequence[object]]) -> bytes:
    text = StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode("utf-8-sig")  # Excel needs the mark to recognise UTF-8
