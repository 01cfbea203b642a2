"""`pubnight table`"""

import re
import shlex
import time
from collections.abc import Iterator
from itertools import combinations
from typing import Any, BinaryIO

import click

from core import names
from core.darts.competitions.standings import figures, side_name, standings
from core.darts.files.choices import Choices, Chosen, Question
from core.darts.files.columns import PART_OF_MATCH, Column, lay_out
from core.darts.files.headers import key
from core.darts.files.reading import MEANINGS, Sheet, open_sheet, read_results
from core.darts.files.rows import FileResult
from core.darts.files.sheets import ENCODINGS, MAX_BYTES
from core.darts.records.dates import latest_day
from core.darts.results import Result
from core.errors import InputError

_POINTS = click.IntRange(0, 100)
_SAMPLE = 50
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
@click.option("--read-as-pairs/--read-as-names", "pairs", default=None, help="For Ann & Bo.")
@click.option("--won", multiple=True, metavar="WORD", help="A word that says its side won.")
@click.option("--lost", multiple=True, metavar="WORD", help="A word that says its side lost.")
@click.option("--drawn", multiple=True, metavar="WORD", help="A word for a draw, or 0-0.")
@click.option("--times-as-scores", is_flag=True, help="03:01 is the score 3:1.")
@click.option("--skip-bad-rows", is_flag=True, help="Leave out the rows that cannot be read.")
def command(file: BinaryIO, win: int, draw: int, **options: Any) -> None:
    """Print the league table of a results file.

    FILE is a CSV file or a workbook with a row for each match, or - for standard input. C is a
    column's header or letter, or "" for none. Partners in columns of their own are C+C.
    """
    given = {role: options.pop(role) for role in _ROLES}
    chosen = {role: list(filter(None, texts)) for role, texts in given.items() if texts}
    meanings = {word.casefold(): meaning for meaning in MEANINGS for word in options.pop(meaning)}
    choices, sheet = Choices(columns=chosen, meanings=meanings, **options), None
    try:
        sheet = open_sheet(file.read(MAX_BYTES + 1), choices)
        read = read_results(sheet, choices, latest_day(time.time()))
    except Question as question:
        ways = [_flag(label, answer, choices) for label, answer in question.answers.items()]
        lines = [f"{question.cause} Add {' or '.join(ways)}." if ways else question.cause]
        if sheet and not sheet.is_grid and len(ways) < 2:  # else the columns are not in doubt
            lines += ["The columns are:", *(f"  {column}" for column in sheet.layout.columns)]
            if not ways:
                lines.append(_advice(sheet, choices, getattr(file, "name", "-")))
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
    if answer.columns != before.columns:
        return '--date ""'
    for word, meaning in answer.meanings.items() - before.meanings.items():
        return f"--{meaning} {shlex.quote(word)}"
    return f"--{label.lower().replace(' ', '-')}"


def _advice(sheet: Sheet, choices: Choices, path: str) -> str:
    """Say how to name the columns, with a command to check if one reads the first rows."""
    chosen = next((each for each in _possible_columns(sheet) if _works(sheet, each)), None)
    if not chosen or any(sheet.layout.leg_counters()):
        return "If each row is a match, add --side twice, and --score or --winner, with a column."
    words = ["pubnight", "table", "-" if path == "<stdin>" else path]
    for flag, answer in ("--sheet", choices.sheet), ("--encoding", choices.encoding):
        words += [flag, answer] if answer else []
    for role, columns in chosen.items():
        words += (word for column in columns for word in (f"--{role.removesuffix('s')}", column))
    return f"Check the columns in this command, and try it: {shlex.join(words)}"


def _works(sheet: Sheet, chosen: Chosen) -> bool:
    sample = Sheet(sheet.rows[:_SAMPLE], lay_out(sheet.layout.columns, chosen))
    try:
        return bool(read_results(sample, Choices(), latest_day(time.time())).results)
    except Question as question:
        return bool(question.answers)


def _possible_columns(sheet: Sheet) -> Iterator[Chosen]:
    """Yield the columns that look like sides with a score or a winner, the likeliest first."""
    layout, headers = sheet.layout, [key(column.header) for column in sheet.layout.columns]

    def like(pattern: str) -> list[Column]:
        whole = (c for c in layout.columns if not PART_OF_MATCH.fullmatch(key(c.header)))
        return [column for column in whole if re.fullmatch(pattern, column.first_value)][:8]

    def names_in(column: Column) -> set[str]:
        return {row[column.place] for _, row in sheet.rows[:_SAMPLE]}

    def written(*columns: Column) -> str:
        is_clear = all(key(c.header) and headers.count(key(c.header)) == 1 for c in columns)
        return "+".join(
            c.header if is_clear and "+" not in c.header else c.reference for c in columns
        )

    words, numbers = like(r"(?!vs?\.?$)[^\d@]{2,}"), like(r"\d\d?")
    # The same names come in both sides' columns.
    singles = sorted(
        combinations(words, 2), key=lambda two: -len(names_in(two[0]) & names_in(two[1]))
    )
    own = [tuple(side[0] for side in layout.sides)] if len(layout.sides) == 2 else []
    sides = [([one], [other]) for one, other in (own or singles[:3])]
    has_partners = len(layout.sides) != 2 or next(layout.possible_partners(), None)
    if len(words) == 4 and has_partners:
        sides.insert(0, (words[:2], words[2:]))
    sides += [([column], [column]) for column in like(r".+ vs?\.? .+")]
    for one, other in sides:
        later = [column for column in numbers if column > one[0]]
        scores = [[column] for column in like(r"\d+ ?(- ?\d+|: ?\d)")] + [later[:2]] * bool(
            later[1:]
        )
        winners = [[c] for c in layout.roles["winner"] or words if c not in one + other]
        for role, found in ("score", scores), ("winner", winners):
            for columns in found:
                yield {"sides": [written(*one), written(*other)], role: list(map(written, columns))}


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
