"""Reading a position as people write it."""

import re
from collections.abc import Sequence
from math import isqrt

from core.errors import InputError
from core.text import clean, quoted, whole_number

SIZES = (3, 4, 5)
BOARD_EXAMPLE = "1 2 3 4/5 6 7 8/9 10 11 0/13 14 15 12"

_CELLS = [size * size for size in SIZES]
_GAP = re.compile(r"_+|\.+|-+|[·*x□]")
_ROW_BREAK = re.compile(r"[/\n;]|[\])] *,? *[\[(]")
_WORD = re.compile(r"""[^\s,|\[\](){}`"']+""")


def check_size(size: int) -> None:
    if size not in SIZES:
        raise InputError("A board is 3, 4 or 5 tiles wide.", "4")


def check_tiles(tiles: Sequence[int]) -> None:
    """Name what keeps `tiles` from being a board, if anything does."""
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
    """The cells that `text` lists, with 0 for the gap."""
    lines = _ROW_BREAK.split(clean(text, example=BOARD_EXAMPLE))
    rows = [row for line in lines if (row := [_cell(word) for word in _WORD.findall(line)])]
    tiles = [tile for row in rows for tile in row]
    if len(tiles) + 1 in _CELLS:
        tiles.append(_omitted(tiles))
        rows[-1].append(tiles[-1])
    if 0 not in tiles:
        tiles = [0 if tile == len(tiles) else tile for tile in tiles]
    check_tiles(tiles)
    _check_rows(rows, isqrt(len(tiles)))
    return tuple(tiles)


def _cell(word: str) -> int:
    tile = 0 if _GAP.fullmatch(word.lower()) else whole_number(word)
    if tile is None:
        raise InputError(f"{quoted(word)} is not a tile or a gap.", BOARD_EXAMPLE)
    return tile


def _omitted(tiles: list[int]) -> int:
    """One cell is left out. Only the gap may be, and it is then last."""
    cells = len(tiles) + 1
    if 0 in tiles or cells in tiles:
        missing = min(set(range(1, cells)).difference(tiles))
        raise InputError(f"Tile {missing} is missing.", BOARD_EXAMPLE)
    return 0


def _check_rows(rows: list[list[int]], size: int) -> None:
    # A short row may mean a gap left blank there, so closing it up would be a guess.
    for number, row in enumerate(rows, 1):
        if len(rows) == size and len(row) != size:
            raise InputError(
                f"Row {number} has {len(row)} cells, not {size}. Write the gap as 0.", BOARD_EXAMPLE
            )


def _name(tile: int) -> str:
    return f"tile {tile}" if tile else "the gap"
