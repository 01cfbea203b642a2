"""Which column holds what: as the user has chosen, or else as the headers suggest."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from hashlib import blake2b
from itertools import chain, islice
from string import ascii_uppercase
from typing import NamedTuple

from core.darts.files.choices import Chosen
from core.darts.files.headers import Headers, key, suggest_roles, suggest_sides
from core.darts.files.sheets import TOP_ROWS, Rows
from core.darts.results import SCORE
from core.errors import InputError
from core.text import clip, quoted

_LETTERS = [first + last for first in ("", *"ABC") for last in ascii_uppercase]
_PEOPLE = re.compile(r"(player|team|pair|partner|mate|name|home|away|opponent|winner|loser)+s?")
_LEG_NUMBER = re.compile(r"(leg|set|frame|rack)(no|nr|number)?")
PART_OF_MATCH = re.compile(r"(game|set|leg|frame)\d")


class Column(NamedTuple):
    place: int
    header: str
    first_value: str
    reference: str
    """Its letter, after a dollar sign if that is also some column's header."""

    @property
    def name(self) -> str:
        return clip(self.header, 20) or f"column {_LETTERS[self.place]}"

    def __str__(self) -> str:
        label = f"{_LETTERS[self.place]} {clip(self.header, 20)}"
        return f"{label.strip()}: {clip(self.first_value, 20)}"


@dataclass(frozen=True, slots=True)
class Layout:
    columns: list[Column]
    sides: list[list[Column]]
    """Each side's column, or its partners' columns."""
    roles: dict[str, list[Column]]
    """For a role such as "score", one column for the match, one for each side, or none."""
    chosen: Chosen

    @property
    def left_out(self) -> list[Column]:
        used = set(chain(*self.sides, *self.roles.values()))
        return [column for column in self.columns if column not in used and column.first_value]

    @property
    def is_export(self) -> bool:
        """Whether the sides have the headers that Pubnight itself writes."""
        return [side[0].header for side in self.sides[:2]] == ["side_1", "side_2"]

    def describe(self) -> list[str]:
        """Say which column was taken for what, and which were left out."""
        named = {"sides": [" + ".join(column.name for column in side) for side in self.sides]}
        named |= {role: [column.name for column in own] for role, own in self.roles.items()}
        taken = " ".join(f"{r.capitalize()}: {', '.join(own)}." for r, own in named.items() if own)
        left_out = clip(", ".join(column.name for column in self.left_out), 200)
        return [taken, f"Left out: {left_out}."] if left_out else [taken]

    def doubt(self) -> str | None:
        """Return why the user must name the columns, unless they are clear."""
        score, count = self.roles["score"], len(self.sides)
        if count < 2:
            return "Which columns hold the two sides? I need a row for each match, with both."
        if not (score or self.roles["winner"]):
            if any(PART_OF_MATCH.fullmatch(key(column.header)) for column in self.left_out):
                return "I need the legs that each side won, or the winner. Which columns hold them?"
            return "No results yet: which columns hold the score, or the winner?"
        if score and max(len(score), 2) != count:
            return f"There are {count} sides, but no score for each. Which are partners?"
        if "sides" not in self.chosen and (partner := next(self.possible_partners(), None)):
            return f"{quoted(partner.name)} may hold players too. Which are the two sides?"
        if self.chosen.keys() <= {"date"} and (counter := next(self.leg_counters(), None)):
            return f"I need a row for each match, but {quoted(counter.name)} may count its legs."
        values = [column.first_value for column in self.left_out]
        small_numbers = [value for value in values if value.isdecimal() and len(value) <= 2]
        may_have_legs = len(small_numbers) > 1 or any(map(SCORE.fullmatch, values))
        has_legs = score and not (len(score) == 1 and score[0].first_value.isalpha())
        if may_have_legs and not (has_legs or self.chosen.keys() & {"score", "winner"}):
            return "Which columns hold the score? With none, I go by the winner alone."
        return None

    def possible_partners(self) -> Iterator[Column]:
        for column in self.left_out:
            words = key(column.header)
            if _PEOPLE.fullmatch(re.sub(r"\d+[ab]?", "", words)) and words not in ("name", "loser"):
                yield column
        # A header that is merged over two columns leaves the second with none.
        bare = {c.place: c for c in self.left_out if not c.header and c.first_value[0].isalpha()}
        if all(side[0].place + 1 in bare for side in self.sides):
            yield bare[self.sides[0][0].place + 1]

    def leg_counters(self) -> Iterator[Column]:
        yield from (column for column in self.left_out if _LEG_NUMBER.fullmatch(key(column.header)))
        if any(re.fullmatch("match(id|no|number)?", key(c.header)) for c in self.left_out):
            yield from (column for column in self.roles["game"] if column.first_value == "1")


def split_header(rows: Rows) -> tuple[list[str], Rows]:
    """Return the header, which is blank if there is none, and the rows below it.

    It is the first row that names two sides, or else the first full row, unless that is a match.
    """
    top = dict(islice(rows.items(), TOP_ROWS))
    start = next((n for n in top if suggest_sides(dict(enumerate(map(key, top[n]))))), None)
    if start is None:
        filled = {number: list(filter(None, row)) for number, row in top.items()}
        most = max(map(len, filled.values()))
        start = next(n for n, cells in filled.items() if len(cells) >= min(most, max(3, most / 2)))
        if _is_match(filled[start], [cells for n, cells in filled.items() if n > start]):
            return [""] * len(rows[start]), {n: row for n, row in rows.items() if n >= start}
    return rows[start], {number: row for number, row in rows.items() if number > start}


def _is_match(row: Sequence[str], below: Sequence[Sequence[str]]) -> bool:
    """A match has a number. In a sheet with no numbers at all, it has a name that comes again."""
    cells = Counter(chain(row, *below))
    if numbers := {cell for cell in cells if key(cell).isdecimal() and cell != "180"}:
        return not numbers.isdisjoint(row)
    return any(cells[cell] > 1 for cell in row)


def list_columns(headers: Sequence[str], body: Rows) -> list[Column]:
    """Return the columns that hold anything."""
    columns = []
    for place, (header, letter) in enumerate(zip(headers, _LETTERS, strict=False)):
        first_value = next((row[place] for row in body.values() if row[place]), "")
        reference = f"${letter}" if key(letter) in map(key, headers) else letter
        if header or first_value:
            columns.append(Column(place, header, first_value, reference))
    return columns


def headers_hash(columns: Sequence[Column]) -> str:
    """Return what is the same for files with the same headers, or nothing if there are none."""
    headers = [(column.place, key(column.header)) for column in columns if column.header]
    return blake2b(ascii(headers).encode(), digest_size=8).hexdigest() if headers else ""


def lay_out(columns: list[Column], chosen: Chosen) -> Layout:
    """Give each role the columns that were chosen, or else those that their headers suggest."""
    at = {column.place: column for column in columns}
    picked = {role: [find(text, columns) for text in texts] for role, texts in chosen.items()}
    sides = picked.pop("sides", None)
    named = {role: list(chain(*found)) for role, found in picked.items()}
    if sides is None:
        others = (column for column in columns if column not in named.get("score", ()))
        sides = [[at[place]] for place in suggest_sides(_headers(others))]
    taken = set(chain(*sides, *named.values()))
    free = _headers(column for column in columns if column not in taken)
    suggested = suggest_roles(free, _headers(side[0] for side in sides))
    roles = {role: [at[place] for place in places] for role, places in suggested.items()} | named
    if roles["sets"] == roles["score"]:  # alone, they are read as legs
        roles["sets"] = []
    return Layout(columns, sides, roles, chosen)


def _headers(columns: Iterable[Column]) -> Headers:
    return {column.place: key(column.header) for column in columns}


def find(text: str, columns: Sequence[Column]) -> list[Column]:
    """Return the column that a header or a letter names, or several that are joined by `+`."""
    wanted = " ".join(text.split()).casefold()
    found = [column for column in columns if wanted and column.header.casefold() == wanted]
    if len(found) > 1:
        raise InputError(f"Several columns are called {quoted(text)}. Give its letter.")
    if not found and "+" in text:
        return [column for part in text.split("+") for column in find(part, columns)]
    found = found or [c for c in columns if _LETTERS[c.place] == wanted.upper().removeprefix("$")]
    if not found:
        raise InputError(f"There is no column {quoted(text)}.")
    return found


def joined(columns: Iterable[Column]) -> str:
    """Write columns as `find` reads them."""
    return "+".join(column.reference for column in columns)
