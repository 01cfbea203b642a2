"""What one row of a results file says: a result, a reason to skip it, or an error."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property, lru_cache
from typing import NamedTuple

from core import names
from core.darts import reported
from core.darts.files.columns import Layout
from core.darts.files.headers import FIGURES, is_second_sides, key, mark
from core.darts.format import DEFAULT_GAME, Format
from core.darts.games import GAMES
from core.darts.records import dates
from core.darts.records.export import as_text
from core.darts.results import SCORE, WALKOVER, most_legs
from core.errors import InputError
from core.text import quoted

Names = tuple[str, ...]
Legs = tuple[int, ...]
Cells = dict[str, list[str]]
"""A row's cells, by the role of their columns."""

_MAX_NAME = 64
_PLUS = r"(?<=[^\W\d]|\s)\+(?=[^\W\d]|\s)"
"""A plus that joins partners, unlike those in "C++" and "1+1"."""
_SLASH = re.compile(r"(?<!\\)/")
_SEED = re.compile(r"^\[\d+\] | \[\d+\]$")
_BYE = re.compile(r"[-*(\[ ]*(bye( ?\d+| week)?|freilos)[-*)\] ]*", re.IGNORECASE)
_LEGS = re.compile(r"(\d{1,3})(?:[.,]0+)?")
_FORFEIT = re.compile(
    r"-1(\.0+)?|ff?|forfeit(ed)?|dq|default(ed)?|no.?show|conceded|dns|absent", re.IGNORECASE
)
_TIME_OR_DATE = re.compile(
    r"""(1?\d|2[0-3]):(0\d|15|[2-5][05]) | 0\d:\d\d | \d+:\d\d(:\d\d)?\ ?[ap]m | \d+:\d\d:\d\d
    | \d{5} | \d+[-/.]\d+[-/.]\d+.* | \d\d?[-/. ]+[a-z]{3} | [a-z]{3}[-/. ]\d\d?""",
    re.IGNORECASE | re.VERBOSE,
)
_BLANK = frozenset({"", "tbc", "tbd", "na", "none", "unreported", "postponed", "cancelled"})
_DRAW = frozenset({"draw", "drawn", "tie", "tied", "d"})
_WON, _LOST = frozenset({"w", "win", "won"}), frozenset({"l", "loss", "lost", "lose"})
_GAMES = {key(name): g.key for g in GAMES.values() for name in (g.key, g.name) if not g.practice}
_KNOWN_GAME = re.compile("|".join([*_GAMES, r"\d+01"]))


class FileResult(NamedTuple):
    """One match. `winner` is an index into `sides`, or None for a draw."""

    sides: tuple[Names, ...]
    legs: Legs
    winner: int | None
    played: date | None = None
    game: str | None = None
    walkover: bool = False
    figures: tuple[reported.Figures, ...] = ()
    row: int = 0
    """As a spreadsheet numbers it."""


class Skipped(Exception):
    """A row that holds no result. Its argument follows "Skipped 2 rows"."""


@dataclass(frozen=True)
class RowReader:
    layout: Layout
    today: date
    date_order: dates.Order
    known: Collection[str] = ()
    """The folded names that are read whole, whatever they hold."""

    def read(self, number: int, row: Sequence[str]) -> tuple[FileResult, list[str]]:
        """Return a row's result and the remarks on it, or raise `Skipped` or `InputError`."""
        sides = self._sides(row)
        cells = {role: [row[c.place] for c in own] for role, own in self.layout.roles.items()}
        score = cells["score"][: len(sides)]
        legs, forfeits = _legs(score, len(sides))
        is_marked = key("".join(cells["walkover"])) not in _BLANK | {"no", "n", "false", "0"}
        walkover = is_marked or bool(forfeits) or any(map(WALKOVER.fullmatch, score))
        winner = self._winner(cells, sides, legs, forfeits, walkover)
        _check_names(sides)

        day, named_game = "".join(cells["date"][:1]), key("".join(cells["game"]))
        played = dates.readings(day, self.today)[self.date_order] if key(day) else None
        game = _GAMES.get(named_game, DEFAULT_GAME) if named_game else None
        is_unknown_game = game and not _KNOWN_GAME.fullmatch(named_game)
        remarks = {
            "Walkovers": walkover,
            "Names with & are read whole, and not as partners": all(" & " in s[0] for s in sides),
            "A winner with no legs": winner is not None and not (walkover or any(legs)),
            f"An unknown game, counted as {DEFAULT_GAME}": is_unknown_game,
            "No year, so the latest such day": played and dates.lacks_year(day),
            "A date in the future, counted as today": played and played > self.today,
        }
        walkover = walkover and winner is not None and not any(legs)
        figures = () if walkover or len(sides) > 2 else _figures(cells, legs, game or DEFAULT_GAME)
        result = FileResult(sides, legs, winner, played, game, walkover, figures, number)
        return result, [remark for remark, applies in remarks.items() if applies]

    @cached_property
    def _headers(self) -> list[str]:
        return [" + ".join(c.header for c in side) for side in self.layout.sides]

    def _sides(self, row: Sequence[str]) -> tuple[Names, ...]:
        cells = [" + ".join(row[c.place] for c in s if row[c.place]) for s in self.layout.sides]
        if key("".join(cells)) in ("", "total", "totals", "sum") and not all(cells[:2]):
            raise Skipped("with no names")
        if cells == self._headers:
            raise Skipped("with the header again")
        cells = ["" if cell in ("-", "?") else cell for cell in cells]
        cells = cells[:2] + list(filter(None, cells[2:]))
        whole = [cell for cell in cells if self.known and names.fold(cell) in self.known]
        if any(_BYE.fullmatch(cell) and cell not in whole for cell in cells):
            raise Skipped("with a bye")
        slashed = all(map(_SLASH.search, cells))  # so that AC/DC can play the Crown
        return tuple((cell,) if cell in whole else _names(cell, slashed) for cell in cells)

    def _winner(
        self, cells: Cells, sides: Sequence[Names], legs: Legs, forfeits: list[int], walkover: bool
    ) -> int | None:
        """Go by the winner's column, or else by a forfeit, the sets, the legs or a word."""
        named, score = "".join(cells["winner"]), "".join(cells["score"][:1])
        if named and len(winners := self._named(named, sides, "winner")) == 1:
            return winners[0]
        if key(named) not in _BLANK:
            raise InputError(f"The winner, {quoted(named)}, is neither side.")
        if len(forfeits) == len(sides):
            raise Skipped("that both sides forfeited")
        if forfeits:
            return most_legs(tuple(-1 if n in forfeits else won for n, won in enumerate(legs)))
        is_a_length = len(cells["sets"]) == 1 and cells["sets"][0].isdecimal()  # as in best of 5
        sets = () if is_a_length else _legs(cells["sets"][: len(sides)], len(sides))[0]
        is_played = self.layout.is_export and score == "0" and not walkover  # even at 0-0
        if any(sets) or any(legs) or is_played:
            return most_legs(sets if any(sets) else legs)
        if len(cells["score"]) == 1 and WALKOVER.fullmatch(score):
            return 0  # as in /darts result
        if walkover or _FORFEIT.fullmatch(score):
            raise InputError("It does not say who won the walkover. Name the winner.")
        if key(score) not in _BLANK and len(winners := self._named(score, sides, "score")) == 1:
            return winners[0]
        raise Skipped("at 0-0, as not played" if "0" in score else "with no score")

    def _named(self, cell: str, sides: Sequence[Names], role: str) -> Sequence[int | None]:
        """Return the winners that a cell may mean. A draw's winner is None."""
        if numbered := re.fullmatch(r"side_([1-8])", cell):
            return [side for side in range(len(sides)) if side + 1 == int(numbered[1])]
        if cell == "draw":  # as an export writes it, even if a player is called that
            return [None]
        for slashed in False, True:
            wanted = set(map(names.fold, _names(cell, slashed)))
            for number, side in enumerate(sides):
                if wanted <= set(map(names.fold, side)) or cell == side[0]:
                    return [number]
        word = key(cell)
        if word in _DRAW:
            return [None]
        if word in _WON | _LOST and len(sides) == 2:
            own = 1 if is_second_sides(self.layout.roles[role][0].header) else 0
            return [own if word in _WON else 1 - own]
        headers = enumerate(self._headers[: len(sides)])
        return [
            n
            for n, header in headers
            if word and word in (key(header), mark(header), mark(header)[:1])
        ]


def escape(name: str) -> str:
    """Write a name so that a spreadsheet keeps it as text, and it is read back as one name."""
    return re.sub(rf"{_PLUS}|(?<=\\)\+|[/\[]", r"\\\g<0>", f" {_guard(name)} ").strip()


def _guard(name: str) -> str:
    bare = name.lstrip("'")
    return name if as_text(bare) == bare and not _BYE.fullmatch(bare) else f"'{name}"


@lru_cache(maxsize=1024)  # a long file repeats its sides
def _names(cell: str, slashed: bool) -> Names:
    parts = re.split(f"{_PLUS}|{_SLASH.pattern}" if slashed else _PLUS, cell)
    found = (re.sub(r"\\([+/\[])", r"\1", _SEED.sub("", part.strip())) for part in parts)
    return tuple(name[1:] if _guard(name[1:]) == name else name for name in found)


@lru_cache(maxsize=4096)
def _check_names(sides: tuple[Names, ...]) -> None:
    players = [names.fold(name) for side in sides for name in side]
    if not all(players):
        raise InputError("A name is missing.")
    if len(longest := max(players, key=len)) > _MAX_NAME:
        raise InputError(f"{quoted(longest)} is too long for a name.")
    if len(set(players)) < len(players):
        raise InputError(f"{quoted(max(players, key=players.count))} is listed twice.")


def _legs(cells: Sequence[str], count: int) -> tuple[Legs, list[int]]:
    """Return each side's legs, which are 0 if none are given, and the sides that forfeited."""
    has_figures = any(map(str.isdecimal, "".join(cells)))
    if len(cells) != count:
        if not has_figures:
            return (0,) * count, []
        if _TIME_OR_DATE.fullmatch(cells[0]):
            raise InputError(
                f"{quoted(cells[0])} is a date or a time. If the spreadsheet made it from a score, "
                "format that column as text, and type the score again with a dash."
            )
        if not (score := SCORE.fullmatch(cells[0])):
            raise InputError(
                f"{quoted(cells[0])} is not a score. I need the legs that each side won, as in 3-1."
            )
        return (int(score[1]), int(score[2])), []
    numbers = [_LEGS.fullmatch(cell) for cell in cells]
    legs = tuple(int(number[1]) if number else 0 for number in numbers)
    # Some sheets put "w/o" beside the winner, so it marks the loser only against legs won.
    forfeits = [
        side
        for side, cell in enumerate(cells)
        if _FORFEIT.fullmatch(cell) or (WALKOVER.fullmatch(cell) and any(legs))
    ]
    unread = [cell for cell, number in zip(cells, numbers, strict=True) if not number]
    if has_figures and unread and not forfeits and not any(map(WALKOVER.fullmatch, cells)):
        cause = f"{quoted(unread[0])} is not a number of legs."
        raise InputError(cause if unread[0] else "One side's legs are missing.")
    return legs, forfeits


def _figures(cells: Cells, legs: Legs, game: str) -> tuple[reported.Figures, ...]:
    pairs = [[*cells[role], "", ""][:2] for role in FIGURES]
    if not any(map(any, pairs)):
        return ()
    figures = reported.given([reported.Figures.read(*side) for side in zip(*pairs, strict=True)])
    # With no legs given, any figure passes that some long match could have.
    reported.check(figures, legs if any(legs) else (99, 99), Format(game=game))
    return figures
