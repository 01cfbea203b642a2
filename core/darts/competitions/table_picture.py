"""A table as a picture, to print or to forward. It reads on a phone."""

import re
import textwrap
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from itertools import accumulate
from typing import NamedTuple

from PIL import Image, ImageDraw

from core.darts.competitions import lettering
from core.darts.competitions.bracket import Bracket, TieMatch
from core.darts.competitions.lettering import SIZE
from core.darts.competitions.standings import Standing, figures
from core.darts.results import Result, SideIds
from core.pictures import Point, png
from core.text import width

FORM_LENGTH = 5
MOST_LINES, MOST_LETTERS = 64, 2400
"""A table is cut short at so many lines, or letters in its names, to bound the memory used."""
_WIDTH, _MARGIN, _GAP, _PADDING, _BADGE = 1600, 40, 30, 6, 56
_LINE, _TITLE_LINE, _TITLE_SIZE = 68, 100, 84
_INK, _FADED, _STRIPE = "#16171a", "#5c5e66", "#eceef1"
_FORM_COLOURS = {"W": "#1f7a42", "D": "#6d6f78", "L": "#c4314b"}


class Poster(NamedTuple):
    """All that the picture shows, in plain text."""

    title: str
    day: date
    lines: Sequence[Standing]
    names: Mapping[int, str]
    results: Sequence[Result]
    notes: Sequence[str | None] = ()
    """The lines under the table, such as its honours."""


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


def draw(poster: Poster) -> bytes:
    """Return a PNG, which makes sense on paper without the message that it came in."""
    labels = _labels({p: poster.names[p] for line in poster.lines[:MOST_LINES] for p in line.side})
    letters = accumulate(sum(width(labels[p]) for p in s.side) for s in poster.lines[:MOST_LINES])
    lines, font = poster.lines[: sum(total <= MOST_LETTERS for total in letters)], lettering.font()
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
        rows.append(_Row(_wrapped(name, room), cells, forms.get(line.side, "")))
    heading = _wrapped(lettering.label(poster.title), full, _TITLE_SIZE)
    cut = f" · the first {len(lines)} of {len(poster.lines):,}" if lines != poster.lines else ""
    footer = [part for note in _notes(poster, labels) for part in _wrapped(note, full)]
    top = _MARGIN + len(heading) * _TITLE_LINE + _LINE + _GAP
    bottom = top + sum(row.height for row in rows) + _GAP

    image = Image.new("RGB", (_WIDTH, bottom + len(footer) * _LINE + _MARGIN), "white")
    canvas = ImageDraw.Draw(image)
    canvas.font = font
    for n, part in enumerate(heading):
        _write(canvas, (_MARGIN, _MARGIN + n * _TITLE_LINE), [part], _TITLE_SIZE)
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
    return png(image)


def _labels(names: Mapping[int, str]) -> dict[int, str]:
    """Return the names to draw, with their emoji spelt out where only those tell them apart."""
    uses = Counter(map(lettering.label, names.values()))
    return {p: lettering.label(n, symbols=uses[lettering.label(n)] > 1) for p, n in names.items()}


def _notes(poster: Poster, labels: Mapping[int, str]) -> list[str]:
    """Return the notes, with names as the table has them."""
    changes = {poster.names[person]: label for person, label in labels.items()}
    names = "|".join(map(re.escape, sorted(changes, key=len, reverse=True)))
    return [re.sub(names, lambda name: changes[name[0]], note) for note in poster.notes if note]


def _wrapped(text: str, room: float, size: int = SIZE) -> list[str]:
    """Break text at its spaces, and inside any word that is too long for a line."""
    text, font = lettering.drawable(text), lettering.font(text, size)
    for columns in range(max(len(text), 1), 0, -1):
        lines = textwrap.wrap(text, columns)
        if all(font.getlength(line) <= room for line in lines):
            break
    return lines


def _write(
    canvas: ImageDraw.ImageDraw, corner: Point, lines: Sequence[str], size: int = SIZE
) -> None:
    for n, line in enumerate(lines):
        lettering.write(canvas, (corner[0], corner[1] + size + n * _LINE), line, _INK, "ls", size)


def _draw_form(canvas: ImageDraw.ImageDraw, corner: Point, letters: str) -> None:
    for n, letter in enumerate(letters):
        left, top = corner[0] + n * _BADGE + 4, corner[1] + 4
        canvas.rounded_rectangle((left, top, left + 50, top + 60), 8, _FORM_COLOURS[letter])
        canvas.text((left + 25, top + 28), letter, "white", anchor="mm")
