"""A table as a picture, to print or to forward. It reads on a phone."""

import re
import textwrap
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from itertools import accumulate
from typing import NamedTuple

from PIL import Image, ImageDraw
from PIL.ImageFont import FreeTypeFont

from core.darts.competitions import lettering
from core.darts.competitions.bracket import Bracket, TieMatch
from core.darts.competitions.standings import Standing, figures
from core.darts.results import Result, SideIds
from core.pictures import Point, png

FORM_LENGTH = 5
MOST_LINES, MOST_LETTERS = 64, 2400
"""A table is cut short at so many lines, or letters in its names, to bound the memory used."""
_WIDTH, _MARGIN, _GAP, _PADDING, _BADGE = 1600, 40, 30, 6, 56
_LINE, _TITLE_LINE = 68, 100
_INK, _FADED, _STRIPE = "#16171a", "#5c5e66", "#eceef1"
_FORM_COLOURS = {"W": "#1f7a42", "D": "#6d6f78", "L": "#c4314b"}


class Poster(NamedTuple):
    """All that the picture shows, in plain text."""

    title: str
    day: date
    lines: Sequence[Standing]
    names: Mapping[int, str]
    results: Sequence[Result]
    honours: Sequence[str] = ()


class _Row(NamedTuple):
    name: list[str]
    cells: list[str]
    form: str

    @property
    def height(self) -> int:
        return len(self.name) * _LINE + 2 * _PADDING


def form(results: Iterable[Result]) -> dict[SideIds, str]:
    """Return each side's last few results as W, D and L, with the latest last."""
    found: dict[SideIds, str] = {}
    for result in sorted(results, key=lambda result: (result.decided_at, result.match_id)):
        for number, side in enumerate(tuple(sorted(side)) for side in result.sides):
            letter = "D" if result.winner is None else "W" if result.winner == number else "L"
            found[side] = (found.get(side, "") + letter)[-FORM_LENGTH:]
    return found


def by_round_reached(lines: Sequence[Standing], rounds: Bracket[TieMatch]) -> list[Standing]:
    """Rank a knockout's table by how far each side got, since byes win no points."""
    reached = {side: n for n, ties in enumerate(rounds, 1) for tie in ties for side in tie.sides}
    if rounds and (winner := rounds[-1][0].through.side):
        reached[winner] += 1
    keys = sorted((-reached.get(line.side, 0), line.rank) for line in lines)
    ranked = (
        line._replace(rank=keys.index((-reached.get(line.side, 0), line.rank)) + 1)
        for line in lines
    )
    return sorted(ranked, key=lambda line: line.rank)


def draw(poster: Poster) -> tuple[bytes, dict[int, int]]:
    """Return a PNG, and for a key the numbers of the people whose names cannot be drawn."""
    letters = accumulate(sum(len(poster.names[p]) for p in line.side) for line in poster.lines)
    lines = poster.lines[: min(MOST_LINES, sum(total <= MOST_LETTERS for total in letters))]
    font, large = lettering.font(), lettering.font(84)
    people = {person: [poster.names[person]] for line in lines for person in line.side}
    labels, numbers = lettering.labels(people, lambda number, name: (number + name[0]).strip())
    columns, forms, full = figures(lines), form(poster.results), _WIDTH - 2 * _MARGIN
    if not any(line.drawn for line in lines):
        del columns["D"]
    widths = [max(map(font.getlength, [head, *cells])) + _GAP for head, cells in columns.items()]
    names_at, form_at = _MARGIN + widths[0], _WIDTH - _MARGIN - FORM_LENGTH * _BADGE
    ends = [
        names_at - _GAP,
        *(form_at - _GAP - sum(widths[n + 1 :]) for n in range(1, len(widths))),
    ]
    room = form_at - _GAP - sum(widths[1:]) - names_at

    rows = [_Row([""], list(columns), "")]
    for line, *cells in zip(lines, *columns.values(), strict=True):
        name = " + ".join(sorted((labels[person] for person in line.side), key=str.casefold))
        rows.append(_Row(_wrapped(name, font, room), cells, forms.get(line.side, "")))
    title, *honours = lettering.drawable([poster.title, *_relabelled(poster, labels)])
    heading = _wrapped(title, large, full)
    cut = f" · the first {len(lines)} of {len(poster.lines):,}" if lines != poster.lines else ""
    footer = [part for honour in honours for part in _wrapped(honour, font, full)]
    top = _MARGIN + len(heading) * _TITLE_LINE + _LINE + _GAP
    bottom = top + sum(row.height for row in rows) + _GAP

    image = Image.new("RGB", (_WIDTH, bottom + len(footer) * _LINE + _MARGIN), "white")
    canvas = ImageDraw.Draw(image)
    canvas.font = font
    for n, part in enumerate(heading):
        canvas.text((_MARGIN, _MARGIN + n * _TITLE_LINE), part, _INK, large)
    canvas.text((_MARGIN, top - _LINE - _GAP), f"{poster.day.day} {poster.day:%B %Y}{cut}", _FADED)
    canvas.text((form_at + 4, top + _PADDING), "Form", _FADED)
    for n, row in enumerate(rows):
        if n % 2:
            canvas.rectangle((0, top, _WIDTH, top + row.height), _STRIPE)
        for end, cell in zip(ends, row.cells, strict=True):
            canvas.text((end, top + _PADDING), cell, _INK if n else _FADED, anchor="ra")
        _write(canvas, (names_at, top + _PADDING), row.name)
        _draw_form(canvas, (form_at, top + _PADDING), row.form)
        top += row.height
    _write(canvas, (_MARGIN, bottom), footer)
    return png(image), numbers


def _relabelled(poster: Poster, labels: Mapping[int, str]) -> list[str]:
    """Return the honours, with each name as the table has it."""
    changes = {poster.names[person]: label for person, label in labels.items()}
    names = "|".join(map(re.escape, sorted(changes, key=len, reverse=True)))
    return [re.sub(names, lambda name: changes[name[0]], honour) for honour in poster.honours]


def _wrapped(text: str, font: FreeTypeFont, room: float) -> list[str]:
    """Break text at its spaces, and inside any word that is too long for a line."""
    for columns in range(max(len(text), 1), 0, -1):
        lines = textwrap.wrap(text, columns)
        if all(font.getlength(line) <= room for line in lines):
            break
    return lines


def _write(canvas: ImageDraw.ImageDraw, corner: Point, lines: Sequence[str]) -> None:
    for n, line in enumerate(lines):
        canvas.text((corner[0], corner[1] + n * _LINE), line, _INK)


def _draw_form(canvas: ImageDraw.ImageDraw, corner: Point, letters: str) -> None:
    for n, letter in enumerate(letters):
        left, top = corner[0] + n * _BADGE + 4, corner[1] + 4
        canvas.rounded_rectangle((left, top, left + 50, top + 60), 8, _FORM_COLOURS[letter])
        canvas.text((left + 25, top + 28), letter, "white", anchor="mm")
