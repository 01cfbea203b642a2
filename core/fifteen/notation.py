"""Reading a position as people write it.

A position is cells, with separators between them and breaks between its rows. A cell is a tile
or a word for the gap. Where no gap is written, it is the one empty cell, or else it is last.
"""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from math import isqrt
from string import hexdigits

from core.errors import InputError
from core.fifteen import render
from core.text import clean, quoted, whole_number

SIZES = (3, 4, 5)
BOARD_EXAMPLE = "1 2 3 4/5 6 7 8/9 10 11 0/13 14 15 12"

_CELLS = [size * size for size in SIZES]
_GAP_MARKS = "_.-·*x□?⬜⬛"
_GAP_WORDS = {"none", "null", "nil", "nan", "gap", "blank", "empty", "tom"}
_SEPARATORS = ",|"
_BREAKS = "/;\n"
_WRAPPERS = "[](){}`\"'“”"

_WORD = re.compile(f"([^ {re.escape(_SEPARATORS + _BREAKS + _WRAPPERS)}]+)")
_MOST_HTML = 6000

_HTML = {
    r"(?s)<title>.*?</title>|\s+": " ",
    r"<t[dh]\b[^<>]*>": "|",
    r"</tr>": "|\n",
    r"<[^<>]*>|&nbsp;": " ",
}
_DRAWINGS = {
    r"^```[a-z]*\n|\n```$": "",
    r"[│┃║]": "|",
    r"[─-╿]+": "\n",  # a rule in box-drawing characters
    r"[|+]?(?: ?:?[-=]+:? ?[|+]){2,} ?:?[-=]+:?(?: ?[|+])?": "\n",  # |---|---|---|
    r"(?m)^ *[|+]?[-=]{4,}[|+]? *$": "",  # a plain rule, on a line of its own
    r"(?m)^[ `\[]*\||\|[ `\]]*$": "",  # a table's sides
    r"[\])] *,? *[\[(]": "/",  # from one list to the next
    r"(?<=[0-9])\.(0\b|$)": "",  # a full stop, or a whole number from a spreadsheet
    "\N{VARIATION SELECTOR-16}": "",
}
"""Each pattern, in turn, with the plain separator or break that it stands for."""


@dataclass(frozen=True, slots=True)
class _Cell:
    word: str
    before: str
    """All that stands between it and the cell before."""

    @property
    def starts_row(self) -> bool:
        return any(mark in _BREAKS for mark in self.before)


def check_size(size: int) -> None:
    if size not in SIZES:
        raise InputError("A board is 3, 4 or 5 tiles wide.", "4")


def check_tiles(tiles: Sequence[int]) -> None:
    """Refuse `tiles` that are not a board, and say why."""
    if len(tiles) not in _CELLS:
        raise InputError(
            f"A board has 9, 16 or 25 cells, counting the gap, but that has {len(tiles)}.",
            BOARD_EXAMPLE,
        )
    missing = set(range(len(tiles))).difference(tiles)
    if not missing:
        return
    extra = next(tile for tile in tiles if tiles.count(tile) > 1 or not 0 <= tile < len(tiles))
    fault = "appears more than once" if 0 <= extra < len(tiles) else "is not on a board this size"
    raise InputError(
        f"{_name(extra).capitalize()} {fault}, and {_name(min(missing))} is missing.", BOARD_EXAMPLE
    )


def read_tiles(text: str) -> tuple[int, ...]:
    """Return the cells that `text` lists, with 0 for the gap."""
    *parts, ending = _WORD.split(_plain(text))
    cells = [_Cell(word, before) for before, word in zip(parts[::2], parts[1::2], strict=True)]
    cells = _with_true_rows(_spelled_out(_without_size(cells)))
    tiles = [_tile(cell.word) for cell in cells]
    rows = [index for index, cell in enumerate(cells) if index and cell.starts_row]
    if len(tiles) + 1 in _CELLS:
        _check_only_the_gap_is_missing(tiles)
        return _with_gap(tiles, _unwritten_gap(tiles, cells, rows, ending))
    if 0 not in tiles:
        tiles = [0 if tile == len(tiles) else tile for tile in tiles]
    check_tiles(tiles)
    _check_rows(rows, len(tiles))
    return tuple(tiles)


def _plain(text: str) -> str:
    """Lower the case, and reduce tables, lists and drawings to separators and breaks."""
    if "<td" in text and len(text) <= _MOST_HTML:
        text = _rewritten(text, _HTML)
    # A table pastes with tabs between its cells, and cleaning would make them mere spaces.
    text = clean(text.replace("\t", ","), example=BOARD_EXAMPLE).lower()
    if re.fullmatch(r"[0-9]+(\.[0-9]+){7,}", text):  # 1.2.3.4.0.6.7.5.8
        return text.replace(".", ",")
    text = _rewritten(text, _DRAWINGS)
    return text.replace("-", ",") if re.fullmatch(r"\w+(-+\w+){2,}-?", text) else text


def _rewritten(text: str, patterns: dict[str, str]) -> str:
    for pattern, plain in patterns.items():
        text = re.sub(pattern, plain, text)
    return text


def _without_size(cells: list[_Cell]) -> list[_Cell]:
    """Drop a leading width, as in a puzzle file's `3 0 1 3 ...` or a person's `3x3:`."""
    for size in SIZES if len(cells) > 1 else ():
        width = cells[0].word.rstrip(":").replace("×", "x")
        if width in (f"{size}", f"{size}x{size}") and len(cells) == size * size + 1:
            return [replace(cells[1], before=""), *cells[2:]]
    return cells


def _spelled_out(cells: list[_Cell]) -> list[_Cell]:
    """Split words that have a character for each cell, as in `123405786` or hexadecimal."""
    text = "".join(cell.word for cell in cells)
    size = isqrt(len(text) + 1)
    if size not in (3, 4) or len(cells) not in (1, size) or len(text) > size * size:
        return cells
    if not set(text) <= {*hexdigits, *_GAP_MARKS}:
        return cells
    return [
        _Cell(str(int(mark, 16)) if mark in hexdigits else mark, " " if column else "/")
        for cell in cells
        for column, mark in enumerate(cell.word)
    ]


def _with_true_rows(cells: list[_Cell]) -> list[_Cell]:
    """Treat breaks as mere separators if they stand between most cells, as in `1;2;3`."""
    if sum(cell.starts_row for cell in cells[1:]) <= len(cells) // 2:
        return cells
    marks = Counter(mark for cell in cells for mark in cell.before if mark in _BREAKS)
    [(commonest, _)] = marks.most_common(1)
    return [replace(cell, before=cell.before.replace(commonest, ",")) for cell in cells]


def _tile(word: str) -> int:
    if word in {*_GAP_WORDS, *_GAP_MARKS} or set(word) in ({"_"}, {"."}, {"-"}):
        return 0
    tile = whole_number(word)
    if tile is None:
        raise InputError(f"{quoted(word)} is not a tile or a gap.", BOARD_EXAMPLE)
    return tile


def _check_rows(starts: list[int], cells: int) -> None:
    """Refuse rows that describe another shape. A long line that merely wrapped is let through."""
    size = isqrt(cells)
    lengths = [end - start for start, end in pairwise([0, *starts, cells])]
    if len(lengths) == size:
        for number, length in enumerate(lengths, 1):
            if length != size:
                raise InputError(
                    f"Row {number} has {length} cells, not {size}. Write the gap as 0.",
                    BOARD_EXAMPLE,
                )
    elif starts and len(set(lengths)) == 1:
        raise InputError(
            f"That is {lengths[0]} by {len(lengths)}, but a board is square.", BOARD_EXAMPLE
        )


def _check_only_the_gap_is_missing(tiles: list[int]) -> None:
    cells = len(tiles) + 1
    if 0 in tiles or cells in tiles:
        missing = min(set(range(1, cells)).difference(tiles))
        raise InputError(f"Tile {missing} is missing.", BOARD_EXAMPLE)
    check_tiles([*tiles, 0])


def _unwritten_gap(tiles: list[int], cells: list[_Cell], rows: list[int], ending: str) -> int:
    """Find the one place for the gap that explains every empty cell and leaves the rows whole."""
    last, size = len(tiles), isqrt(len(tiles) + 1)
    stretches = [f"\n{cells[0].before}", *(cell.before for cell in cells[1:]), f"{ending}\n"]
    empty = Counter({index: _empty_cells(stretch) for index, stretch in enumerate(stretches)})
    places = [gap for gap in {*+empty, last} if _fits(gap, empty, rows, size)]
    if len(places) == 1 and places != [last]:
        return places[0]
    if not empty.total() or places == [last]:
        _check_rows(rows, last + 1)
    if places != [last]:
        raise InputError("It is not clear which cell is the gap. Write it as 0.", BOARD_EXAMPLE)
    odd = _odd_spacing(cells, size)
    if odd is None:
        return last
    raise InputError(
        f"The gap could be between {tiles[odd - 1]} and {tiles[odd]}, or last. Write it as 0.",
        render.one_line(_with_gap(tiles, odd)),
    )


def _empty_cells(stretch: str) -> int:
    """Count the empty cells that the text between two tiles could hold."""
    lines = re.split(f"[{_BREAKS}]", stretch)
    separators = sum(mark in _SEPARATORS for mark in stretch)
    return separators if len(lines) > 1 else max(separators - 1, 0)


def _fits(gap: int, empty: Counter[int], rows: list[int], size: int) -> bool:
    """Return whether, with the gap there, all rows start where they should and end alike.

    A comma after each row, or the sides of a table, also look like empty cells.
    """

    def cell(index: int) -> int:
        return index + (index > gap or (index == gap and gap % size > 0))

    others = Counter(map(cell, (empty - Counter([gap])).elements()))
    if any(start % size for start in (*others, *map(cell, rows))):
        return False
    closings = {others[start] for start in range(size, size * size, size)}
    return len(closings) == 1 and others[0] <= max(closings)


def _odd_spacing(cells: list[_Cell], size: int) -> int | None:
    """Find a cell that is spaced unlike the rest, as when the gap was pasted as a space."""
    within = [index for index in range(1, len(cells)) if index % size]
    marked = [index for index in within if not set(cells[index].before).isdisjoint(_SEPARATORS)]
    if marked:
        return None if marked == within else marked[0]
    spaces = [re.split(f"[{_BREAKS}]", cell.before)[-1].count(" ") for cell in cells]
    starts = list(range(size, len(cells), size))
    if cells[starts[-1]].starts_row and spaces[starts[-1]] <= min(spaces[row] for row in starts):
        starts = []  # only the last row is short, and it is not indented
    # Columns are even if the spaces are, or if they pad the tiles on the left or on the right.
    lengths = [len(cell.word) for cell in cells]
    trailing = [0 if cell.starts_row else lengths[index - 1] for index, cell in enumerate(cells)]
    for padded in ([0] * len(cells), lengths, trailing):
        if all(len({spaces[i] + padded[i] for i in group}) <= 1 for group in (within, starts)):
            return None
    return max(starts[::-1] + within, key=spaces.__getitem__)


def _with_gap(tiles: list[int], gap: int) -> tuple[int, ...]:
    return (*tiles[:gap], 0, *tiles[gap:])


def _name(tile: int) -> str:
    return f"tile {tile}" if tile else "the gap"
