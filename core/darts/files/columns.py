"""Which column holds what: as the user has chosen, or else as the header's words suggest."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from hashlib import blake2b
from itertools import chain, islice
from string import ascii_uppercase
from typing import NamedTuple

from core.darts.files.choices import Chosen
from core.darts.files.sheets import TOP_ROWS, Rows
from core.errors import InputError
from core.text import clip, quoted

_LETTERS = [first + last for first in ("", *"ABC") for last in ascii_uppercase]
_SIDE_WORD = re.compile(r"players?|team|side|pair|names?|^p(?=\d)")
# What is left of a header without its other words says which side it is for.
_MARKS = {
    **dict.fromkeys(("a", "one", "home", "h", "for", "your", "my"), 0),
    **dict.fromkeys(("b", "two", "away", "visitor", "visiting", "against"), 1),
    **dict.fromkeys(("opponent", "opponents", "opp"), 1),
    **{str(side + 1): side for side in range(8)},
}
_WINNER_MARKS = dict.fromkeys(("winner", "winners", "winning", "w"), 0)
_WINNER_MARKS |= dict.fromkeys(("loser", "losers", "losing", "l"), 1)
_NAMES_PEOPLE = re.compile(
    r"(player|team|pair|partner|mate|name|home|away|opponent|winner|loser)+s?"
)
_NUMBERS_A_LEG = re.compile(r"(leg|set)(no|nr|number)?")

_LEGS, _SCORE, _SETS = "legs(won)?", "(final)?scores?|goals|frames|games(won)?", "sets(won)?"
_FIGURES = {
    "averages": "(3dart)?(average|avg|ave)|3da",
    "180s": "180s?",
    "finishes": "(high(est)?|best)(finish|checkout|out)|finish",
}
# Each of these roles takes the first of its patterns that a header matches.
_OF_THE_MATCH = {
    "winner": ["(match)?winner(name)?|wonby"],
    "date": [
        "dateplayed|played(date|on|at)",
        "dat(e|o|um)",
        "date.+|.*(?<!up)date",
        "played|timestamp",
    ],
    "game": ["game(type)?"],
    "walkover": ["walkover|wo"],
}
_ROLES = "sides", "score", "sets", *_OF_THE_MATCH, *_FIGURES


class Column(NamedTuple):
    place: int
    header: str
    first_value: str

    @property
    def letter(self) -> str:
        return _LETTERS[self.place]

    @property
    def name(self) -> str:
        return clip(self.header, 20) or f"column {self.letter}"

    def __str__(self) -> str:
        return f"{self.letter} {clip(self.header, 20)}".strip() + f": {clip(self.first_value, 20)}"


Entries = list[tuple[Column, ...]]
"""A role's columns: one entry for the match, or one for each side. Only partners share an entry."""


@dataclass(frozen=True, slots=True)
class Layout:
    columns: list[Column]
    roles: dict[str, Entries]
    chosen: Chosen
    """The roles that the user has named."""

    @property
    def left_out(self) -> list[Column]:
        used = {*chain(*chain(*self.roles.values()))}
        return [column for column in self.columns if column not in used and column.first_value]

    @property
    def is_export(self) -> bool:
        """Whether the sides have the headers that Pubnight itself writes."""
        return [side[0].header for side in self.roles["sides"][:2]] == ["side_1", "side_2"]

    def find(self, text: str) -> tuple[Column, ...]:
        return _find(text, self.columns)

    def describe(self) -> list[str]:
        """Say which column was taken for what, and which were left out."""
        taken = (
            f"{role.capitalize()}: {', '.join(' + '.join(c.name for c in one) for one in entries)}."
            for role in _ROLES
            if (entries := self.roles[role])
        )
        left_out = clip(", ".join(column.name for column in self.left_out), 200)
        return [" ".join(taken), *[f"Left out: {left_out}."] * bool(left_out)]

    def reference(self, column: Column) -> str:
        """Return a column's letter, with a dollar sign if that is also some column's header."""
        is_header = any(key(other.header) == key(column.letter) for other in self.columns)
        return "$" * is_header + column.letter

    def doubt(self) -> str:
        """Return why the user must name the columns, or nothing if they are clear."""
        sides, score = self.roles["sides"], self.roles["score"]
        if len(sides) < 2:
            return "Which columns hold the two sides? I need a row for each match, with both."
        if not (score or self.roles["winner"]):
            return "No results yet: which columns hold the score, or the winner?"
        if score and max(len(score), 2) != len(sides):
            return f"There are {len(sides)} sides, but no score for each. Which are partners?"
        for column in self.left_out if "sides" not in self.chosen else ():
            words = re.sub(r"\d+[ab]?", "", key(column.header))
            if _NAMES_PEOPLE.fullmatch(words) and key(column.header) not in ("name", "loser"):
                return f"{quoted(column.header)} may hold players too. Which are the two sides?"
        for column in self.left_out if not self.chosen else ():
            if _NUMBERS_A_LEG.fullmatch(key(column.header)):
                return (
                    f"I need a row for each match, but {quoted(column.header)} may count its legs."
                )
        return ""


@lru_cache(maxsize=1024)
def key(text: str) -> str:
    """Return the letters and figures of a header or a word, in lower case."""
    return re.sub(r"[\W_]", "", text.casefold())


def mark(header: str) -> str:
    """Return what tells a side's header from the other's: "home" for `Home team`."""
    return _SIDE_WORD.sub("", key(header))


def is_plain_side(header: str) -> bool:
    """Return whether a header names a side without saying which, as `Player` does."""
    return bool(key(header)) and not mark(header)


def side_of(header: str) -> int | None:
    """Return the side whose result a column holds, if it says: 1 for `Away result`."""
    return _MARKS.get(mark(re.sub("result|outcome", "", key(header))))


def split_header(rows: Rows) -> tuple[list[str], Rows]:
    """Return the header, which is blank if there is none, and the rows below it.

    It is the first row that names two sides, or else the first full row, unless that is a match.
    """
    top = dict(islice(rows.items(), TOP_ROWS))
    start = next((n for n, row in top.items() if _sides(list_columns(row, {}))), None)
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


def list_columns(header: Sequence[str], body: Rows) -> list[Column]:
    firsts = (next((row[n] for row in body.values() if row[n]), "") for n in range(len(header)))
    return [
        Column(n, *pair) for n, pair in enumerate(zip(header, firsts, strict=True)) if any(pair)
    ]


def headers_hash(columns: Sequence[Column]) -> str:
    """Return what is the same for files with the same headers, or nothing if there are none."""
    headers = [(column.place, key(column.header)) for column in columns if column.header]
    return blake2b(ascii(headers).encode(), digest_size=8).hexdigest() if headers else ""


def lay_out(columns: list[Column], chosen: Chosen) -> Layout:
    """Give each role the columns that were chosen, or else those that their headers suggest."""
    roles = {role: [_find(text, columns) for text in chosen[role]] for role in chosen}
    taken = {*chain(*chain(*roles.values()))}
    scores = {*chain(*roles.get("score", ()))}
    roles.setdefault("sides", _sides([column for column in columns if column not in scores]))
    sides = [side[0] for side in roles["sides"]]
    free = [c for c in columns if c not in taken and c not in sides]
    sets = _either(free, _SETS, sides)
    roles.setdefault("score", _score(free, sides, sets))
    roles["sets"] = [] if sets == roles["score"] else sets
    for side in sides:
        if _WINNER_MARKS.get(mark(side.header)) == 0:
            roles.setdefault("winner", [(side,)])
    for role, patterns in _OF_THE_MATCH.items():
        found = (c for pattern in patterns for c in free if re.fullmatch(pattern, key(c.header)))
        roles.setdefault(role, [(column,) for column in islice(found, 1)])
    for role, words in _FIGURES.items():
        roles.setdefault(role, _for_each_side(free, words, sides))
    return Layout(columns, roles, chosen)


def _find(text: str, columns: Sequence[Column]) -> tuple[Column, ...]:
    wanted = " ".join(text.split()).casefold()
    found = [column for column in columns if wanted and column.header.casefold() == wanted]
    if len(found) > 1:
        raise InputError(f"Several columns are called {quoted(text)}. Give its letter.")
    if not found and "+" in text:
        return tuple(chain(*(_find(part, columns) for part in text.split("+"))))
    found = found or [c for c in columns if c.letter == wanted.upper().removeprefix("$")]
    if not found:
        raise InputError(f"There is no column {quoted(text)}.")
    return tuple(found)


def _sides(columns: Sequence[Column]) -> Entries:
    plain = [c for c in columns if is_plain_side(c.header)]
    # Alone, a mark such as "H", "1" or "For" heads legs, and not names.
    named = [c for c in columns if not re.fullmatch(r".|for|against", key(c.header))]
    for marks in _MARKS, _WINNER_MARKS:
        by_side = {marks.get(mark(column.header), -1): column for column in reversed(named)}
        if len(by_side.keys() & {0, 1}) == 1 and plain and marks is _MARKS:
            by_side.setdefault(int(0 in by_side), plain[0])
        if found := _in_order(by_side):
            return found
    alike: Entries = [(c,) for c in plain if key(c.header) == key(plain[0].header)]
    return alike if len(alike) == 2 else []


def _score(columns: Sequence[Column], sides: Sequence[Column], sets: Entries) -> Entries:
    legs, score = _either(columns, _LEGS, sides), _either(columns, _SCORE, sides)
    if legs and score:  # either may decide the match
        return []
    for_against = _for_each_side(columns, "^(?=for$|against$)", sides)
    return legs or score or for_against or sets or _either(columns, "result", sides)


def _for_each_side(columns: Sequence[Column], words: str, sides: Sequence[Column]) -> Entries:
    """Return the columns whose headers have the words and a side's mark, in the sides' order."""
    having = (column for column in columns if re.search(words, key(column.header)))
    left = {column: mark(re.sub(words, "", key(column.header))) for column in having}
    by_winner = bool(sides) and mark(sides[0].header) in _WINNER_MARKS
    marks = _WINNER_MARKS if by_winner else _MARKS | {"lost": 1}
    marks = marks | {mark(side.header): n for n, side in enumerate(sides) if mark(side.header)}
    marked = [column for column in left if left[column] in marks]
    by_side = {marks[left[column]]: column for column in marked}
    plain: Entries = [(c,) for c in left if c not in marked and left[c] in ("", "1", "2")]
    if len(by_side) < len(marked):  # two columns for one side
        return []
    if len(marked) == len(plain) == 1:  # as in "Score, Opponent score"
        by_side[int(0 in by_side)] = plain[0][0]
    if not marked and len(plain) == len(sides) == 2:  # these stand in the same order as the sides
        return plain if sides[0] < sides[1] else plain[::-1]
    return _in_order(by_side)


def _in_order(by_side: Mapping[int, Column]) -> Entries:
    found: Entries = []
    while len(found) in by_side:
        found.append((by_side[len(found)],))
    return found if len(found) > 1 else []


def _either(columns: Sequence[Column], words: str, sides: Sequence[Column]) -> Entries:
    """Return a column for each side, or else the only one that has just these words."""
    found: Entries = [
        (c,) for c in columns if re.fullmatch(f"(?:match)?(?:{words})", key(c.header))
    ]
    return _for_each_side(columns, words, sides) or (found if len(found) == 1 else [])
