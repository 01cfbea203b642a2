"""`pubnight table`"""

from typing import BinaryIO

import click

from core import names
from core.darts.competitions.standings import side_name, standings
from core.darts.files.results_file import MAX_BYTES, FileResult, read_results
from core.darts.records.dates import AmbiguousDate
from core.darts.results import Result
from core.errors import InputError

_POINTS = click.IntRange(0, 100)


@click.command("table")
@click.argument("file", type=click.File("rb"))
@click.option("--win", type=_POINTS, default=2, show_default=True, help="Points for a win.")
@click.option("--draw", type=_POINTS, default=1, show_default=True, help="Points for a draw.")
@click.option("--day-first/--month-first", default=None, help="How to read a date like 03/04/2026.")
def command(file: BinaryIO, win: int, draw: int, day_first: bool | None) -> None:
    """Print the league table of a results file.

    FILE is a CSV with headers such as "Date, Player 1, Player 2, Score", or - for standard input.
    Pairs, written as "Ann + Bo", get a table of their own.
    """
    try:
        results, notes = read_results(file.read(MAX_BYTES + 1), day_first)
    except AmbiguousDate as error:
        raise InputError(f"{error.cause} Add --day-first or --month-first.") from error
    for note in notes:
        click.echo(note, err=True)
    if not results:
        raise InputError("The file holds no results.")
    singles = [result for result in results if max(map(len, result.sides)) == 1]
    pairs = [result for result in results if max(map(len, result.sides)) > 1]
    click.echo("\n\n".join(_table(each, win, draw) for each in (singles, pairs) if each))


def _table(rows: list[FileResult], win: int, draw: int) -> str:
    """Return the table with whole names, which the one for a phone would cut."""
    ids: dict[str, int] = {}
    spellings: dict[int, str] = {}

    def person(name: str) -> int:
        number = ids.setdefault(names.fold(name), len(ids))
        spellings.setdefault(number, name)
        return number

    results = [
        Result(tuple(tuple(map(person, side)) for side in row.sides), row.legs, row.winner)
        for row in rows
    ]
    lines = ["   P    W    D    L   +/-   Pts"]
    for line in standings(results, win, draw, spellings):
        counts = " ".join(f"{n:4}" for n in (line.played, line.won, line.drawn, line.lost))
        legs = f"{line.leg_difference:+}" if line.leg_difference else "0"
        lines.append(f"{counts} {legs:>5} {line.points:5}  {side_name(line.side, spellings)}")
    return "\n".join(lines)
