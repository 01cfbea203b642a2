"""Boards, moves and times as plain text."""

from collections.abc import Sequence
from itertools import groupby
from math import isqrt

GAP = "·"


def _rows(tiles: Sequence[int]) -> list[Sequence[int]]:
    size = isqrt(len(tiles))
    return [tiles[start : start + size] for start in range(0, len(tiles), size)]


def grid(tiles: Sequence[int]) -> str:
    """Draw a grid for a monospace font. It reads back as a board, even without its line breaks."""
    return "\n".join(" ".join(f"{tile or GAP:>2}" for tile in row) for row in _rows(tiles))


def one_line(tiles: Sequence[int]) -> str:
    return "/".join(" ".join(map(str, row)) for row in _rows(tiles))


def html_table(tiles: Sequence[int]) -> str:
    cell = '<td style="border: 1px solid; padding: 20px; text-align: center">{}</td>'
    rows = "".join(
        f"  <tr>{''.join(cell.format(tile or '') for tile in row)}</tr>\n" for row in _rows(tiles)
    )
    return f'<table style="border: 1px solid; border-collapse: collapse">\n{rows}</table>\n'


def html_page(tiles: Sequence[int]) -> str:
    return f'<!DOCTYPE html>\n<meta charset="utf-8">\n<title>Fifteen</title>\n{html_table(tiles)}'


def letters(moves: str) -> str:
    """Write `luur` as `L U2 R`."""
    runs = ((move.upper(), len(list(run))) for move, run in groupby(moves))
    return " ".join(f"{move}{count}" if count > 1 else move for move, count in runs)


def duration(seconds: float) -> str:
    minutes, second = divmod(max(round(seconds), 0), 60)
    hours, minute = divmod(minutes, 60)
    days, hour = divmod(hours, 24)
    if days:
        return f"{days}d {hour}h"
    return f"{hour}:{minute:02}:{second:02}" if hour else f"{minute}:{second:02}"
