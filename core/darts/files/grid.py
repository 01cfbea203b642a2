"""A grid of players against players, rewritten as a row for each match."""

from collections.abc import Sequence
from itertools import chain, islice, permutations, takewhile
from string import ascii_lowercase

from core.darts.files.headers import is_plain_side, key
from core.darts.files.sheets import TOP_ROWS, Rows
from core.darts.results import SCORE

HEADER = ["Player", "Opponent", "Score"]
Row = tuple[int, list[str]]
_MOST_ROWS = 1000


def matches_in_grid(rows: Rows) -> list[Row]:
    """Return each filled cell as a row under `HEADER`, with its number, or nothing for no grid.

    A grid's columns are headed by the names down its side, or as `_places` has it. Several grids
    may stand one below another.
    """
    top = list(islice(rows.items(), _MOST_ROWS))
    matches: list[Row] = []
    for start, (number, header) in enumerate(top, 1):
        first = range(len(header))[:4]
        # A column of clubs may stand before the one that is headed Name.
        places = [n for n in first if is_plain_side(header[n])][-1:] or first
        below = top[start : start + len(header)]
        up_to_gap = [row for n, row in enumerate(below, number + 1) if row[0] == n]
        found = (_matches(header, place, own) for own in (below, up_to_gap) for place in places)
        matches += next(filter(None, found), [])
        if start >= TOP_ROWS and not matches:
            break
    return matches


def _matches(header: Sequence[str], place: int, below: Sequence[Row]) -> list[Row]:
    named = list(takewhile(lambda row: any(map(str.isalpha, row[1][place])), below))
    players = [row[place] for _, row in named]
    places = _places(header, players, place)
    cells = [[row[n] for n in places] for _, row in named[: len(places)]]
    if any(key(row[n]).strip("0").isdecimal() for n, row in enumerate(cells)):
        return []  # nobody has a score against themselves
    if any(map(SCORE.fullmatch, header)) or not {*players}.isdisjoint(chain(*cells)):
        return []  # these are rows of matches, in which the same names come again
    return [
        (named[one][0], [players[one], players[other], _score(cells, one, other)])
        for one, other in permutations(range(len(cells)), 2)
        if cells[one][other]
    ]


def _places(header: Sequence[str], players: Sequence[str], names_place: int) -> list[int]:
    """Return each player's column, or nothing unless all stand side by side.

    They are headed by the names, by 1, 2, 3, by A, B, C, or by short forms with the same initials.
    A last row may be a footnote.
    """
    place_of = {key(cell): n for n, cell in enumerate(header) if n > names_place}
    count = len(players)
    for labels in map(key, players), map(str, range(1, count + 1)), ascii_lowercase[:count]:
        places = [place_of[label] for label in takewhile(place_of.__contains__, labels)]
        is_full = len(set(places)) == len(places) >= max(3, count - 1)
        if is_full and max(places) - min(places) < len(places):
            return places
    after = range(names_place + 1, len(header))[:count]
    is_short = [key(header[n])[:1] for n in after] == [key(name)[:1] for name in players]
    return list(after) if is_short and count >= 3 else []


def _score(cells: Sequence[Sequence[str]], one: int, other: int) -> str:
    """Return a cell's score. A lone number is one side's legs, with the other's in its mirror."""
    own, theirs = cells[one][other], cells[other][one]
    return f"{own}-{theirs}" if own.isdecimal() and theirs.isdecimal() else own
