"""A grid of players against players, rewritten as a row for each match."""

from collections.abc import Sequence
from itertools import islice, takewhile

from core.darts.files.columns import key
from core.darts.files.sheets import MAX_COLUMNS, TOP_ROWS, Rows

HEADER = ["Player", "Opponent", "Score"]


def matches_in_grid(rows: Rows) -> list[tuple[int, list[str]]] | None:
    """Return each filled cell as a row under `HEADER`, with its number, or None for no grid.

    A grid's columns are headed by the names down its side, or by 1, 2, 3 in the order of its rows.
    """
    top = list(islice(rows.items(), TOP_ROWS + MAX_COLUMNS))
    for start, (_, header) in enumerate(top[:TOP_ROWS], 1):
        below = top[start : start + len(header)]
        for place in range(min(len(header), 4)):
            named = list(takewhile(lambda pair: _is_name(pair[1][place]), below))  # noqa: B023
            players = [row[place] for _, row in named]
            places = _places(header, players, place)
            own = [row[n] for (_, row), n in zip(named, places, strict=False)]
            if places and not any(key(cell).strip("0").isdecimal() for cell in own):
                cells = [[row[n] for n in places] for _, row in named]
                return [
                    (named[one][0], [players[one], players[other], _score(cells, one, other)])
                    for one in range(len(places))
                    for other in range(len(places))
                    if one != other and cells[one][other]
                ]
    return None


def _is_name(cell: str) -> bool:
    return any(map(str.isalpha, cell))


def _places(header: Sequence[str], players: Sequence[str], names_place: int) -> list[int]:
    """Return each player's column, or nothing unless all have one. A last row may be a footnote."""
    place_of = {key(cell): n for n, cell in enumerate(header) if n > names_place}
    for labels in map(key, players), map(str, range(1, len(players) + 1)):
        places = [place_of[label] for label in takewhile(place_of.__contains__, labels)]
        if len(set(places)) == len(places) >= max(3, len(players) - 1):
            return places
    return []


def _score(cells: Sequence[Sequence[str]], one: int, other: int) -> str:
    """Return a cell's score. A lone number is one side's legs, with the other's in its mirror."""
    own, theirs = cells[one][other], cells[other][one]
    return f"{own}-{theirs}" if own.isdecimal() and theirs.isdecimal() else own
