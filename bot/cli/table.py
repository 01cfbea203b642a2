"""`pubnight table`"""

import re
import shlex
import time
from itertools import groupby
from typing import Any, BinaryIO

import click

from core import names
from core.darts.competitions.standings import figures, side_name, standings
from core.darts.files.choices import Choices, Question
from core.darts.files.columns import Layout, joined
from core.darts.files.reading import open_sheet, read_results
from core.darts.files.rows import FileResult
from core.darts.files.sheets import ENCODINGS, MAX_BYTES
from core.darts.records.dates import latest_day
from core.darts.results import Result
from core.errors import InputError

_POINTS = click.IntRange(0, 100)
_ROLES = "sides", "score", "winner", "date"


@click.command("table")
@click.argument("file", type=click.File("rb"))
@click.option("--win", type=_POINTS, default=2, show_default=True, help="Points for a win.")
@click.option("--draw", type=_POINTS, default=1, show_default=True, help="Points for a draw.")
@click.option("--side", "sides", multiple=True, metavar="C", help="A side's column. Give it twice.")
@click.option("--score", multiple=True, metavar="C", help="The score, or each side's legs.")
@click.option("--winner", multiple=True, metavar="C", help="The winner's column.")
@click.option("--date", multiple=True, metavar="C", help="The date's column.")
@click.option("--sheet", metavar="NAME", help="The sheet of a workbook.")
@click.option("--encoding", type=click.Choice(ENCODINGS), help="For text that is not Unicode.")
@click.option("--day-first", "date_order", flag_value="day-first", help="03/04/2026 is 3 April.")
@click.option(
    "--month-first", "date_order", flag_value="month-first", help="03/04/2026 is 4 March."
)
@click.option("--year-first", "date_order", flag_value="year-first", help="26-10-14 is in 2026.")
@click.option("--count-once/--count-twice", default=None, help="A match that both sides give.")
@click.option("--swap-scores/--keep-scores", default=None, help="Where the winner has fewer legs.")
@click.option("--skip-bad-rows", is_flag=True, help="Leave out the rows that cannot be read.")
def command(file: BinaryIO, win: int, draw: int, **options: Any) -> None:
    """Print the league table of a results file.

    FILE is a CSV file or a workbook with a row for each match, or - for standard input. C is a
    column's header or letter, or "" for none. Partners in columns of their own are C+C.
    """
    given = {role: options.pop(role) for role in _ROLES}
    chosen = {role: list(filter(None, texts)) for role, texts in given.items() if texts}
    choices, sheet = Choices(columns=chosen, **options), None
    try:
        sheet = open_sheet(file.read(MAX_BYTES + 1), choices)
        read = read_results(sheet, choices, latest_day(time.time()))
    except Question as question:
        ways = [_flag(label, answer, choices) for label, answer in question.answers.items()]
        lines = [f"{question.cause} Add {' or '.join(ways)}." if ways else question.cause]
        if sheet and not sheet.is_grid and len(ways) < 2:  # else the columns are not in doubt
            lines += _columns(sheet.layout, getattr(file, "name", "-"))
        raise InputError("\n".join(lines)) from question
    notes = sheet.describe() if sheet.is_grid or sheet.layout.left_out else []
    if sheet.layout.left_out and not chosen:
        notes[-1] += " To use other columns, add --side, --score or --winner."
    notes += read.notes
    for label, answer in read.other_readings.items():
        notes.append(f"To {label.lower()}, add {_flag(label, answer, choices)}.")
    for note in notes:
        click.echo(note, err=True)
    if not read.results:
        raise InputError("The file holds no results.")
    singles = [result for result in read.results if max(map(len, result.sides)) == 1]
    pairs = [result for result in read.results if max(map(len, result.sides)) > 1]
    click.echo("\n\n".join(_table(each, win, draw) for each in (singles, pairs) if each))


def _flag(label: str, answer: Choices, before: Choices) -> str:
    """Return the flag that gives an answer. A switch is named after its button."""
    if answer.sheet != before.sheet:
        return f"--sheet {shlex.quote(label)}"
    if answer.encoding != before.encoding:
        return f"--encoding {answer.encoding} for {label}"
    return f"--{label.lower().replace(' ', '-')}"


def _columns(layout: Layout, path: str) -> list[str]:
    """List the columns, with an example command for the user to check."""
    words, scores, numbers = (
        [column for column in layout.left_out if re.fullmatch(pattern, column.first_value)]
        for pattern in (r"\D{2,}", r"\d+ ?(- ?\d+|: ?\d)", r"\d\d?")
    )
    named = [[column] for column in words]
    if len(named) > 2:  # as with red_1, red_2, blue_1, blue_2
        named = [list(pair) for _, pair in groupby(words, lambda c: re.sub(r"\d", "", c.header))]
    sides = layout.sides[:2] or (named if len(named) == 2 else [])
    numbers = [column for column in numbers if sides and column > sides[0][0]]
    score = layout.roles["score"] or scores[:1] or (numbers[:2] if numbers[1:] else [])
    if len(score) == 1 and score[0].first_value.isdecimal():  # it is one side's legs
        score = sorted(score + numbers[:1])
    example = ["pubnight", "table", "-" if path == "<stdin>" else path]
    for side in list(map(joined, sides)) or ["COLUMN", "COLUMN"]:
        example += "--side", side
    for legs in [column.reference for column in score] or ["COLUMN"]:
        example += "--score", legs
    advice = f"To say which is which, name them as in: {shlex.join(example)}"
    return ["The columns are:", *(f"  {column}" for column in layout.columns), advice]


def _table(rows: list[FileResult], win: int, draw: int) -> str:
    """Return the table with whole names, which the one for a phone would cut."""
    people: dict[str, tuple[int, str]] = {}  # by folded name: an id, and the first spelling

    def person(name: str) -> int:
        return people.setdefault(names.fold(name), (len(people), name))[0]

    results = [
        Result(tuple(tuple(map(person, side)) for side in row.sides), row.legs, row.winner)
        for row in rows
    ]
    spellings = dict(people.values())
    ranked = standings(results, win, draw, spellings)
    columns = [[heading, *cells] for heading, cells in figures(ranked).items() if heading != "#"]
    who = ["", *(side_name(line.side, spellings) for line in ranked)]
    lines = zip(*columns, who, strict=True)
    return "\n".join("{:>4} {:>4} {:>4} {:>4} {:>5} {:>5}  {}".format(*x).rstrip() for x in lines)
