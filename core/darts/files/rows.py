"""What one row of a results file says: a result, a reason to skip it, or an error."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property, lru_cache
from typing import NamedTuple

from core import names
from core.darts import reported
from core.darts.files import scores
from core.darts.files.choices import Choices
from core.darts.files.columns import Layout
from core.darts.files.headers import FIGURES, OUTCOME, is_second_sides, key, mark
from core.darts.files.scores import BLANK, FORFEIT, Legs
from core.darts.format import DEFAULT_GAME, Format
from core.darts.games import GAMES
from core.darts.records import dates
from core.darts.records.export import as_text
from core.darts.results import WALKOVER, most_legs
from core.errors import InputError
from core.text import quoted

Names = tuple[str, ...]
Cells = dict[str, list[str]]
"""A row's cells, by the role of their columns."""

AT_NIL = "at 0-0, as not played"
_MAX_NAME = 64
_PLUS = r"(?<=[^\W\d]|\s)\+(?=[^\W\d]|\s)"
"""A plus that joins partners, unlike those in "C++" and "1+1"."""
_SLASH = re.compile(r"(?<!\\)/")
_VERSUS = re.compile(r" (?:vs?\.?|-) ", re.IGNORECASE)
_SEED = re.compile(r"^\[\d+\] | \[\d+\]$")
AND = re.compile(r" *& *| and |, +")
"""Joins partners only if the user says so, since Rose & Crown is one name."""
_BYE = re.compile(
    r"[-*(\[ ]*(bye( ?\d+| week)?|free week|no (game|match)|freilos|spielfrei)[-*)\] ]*",
    re.IGNORECASE,
)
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


class UnknownWord(InputError):
    """A word in place of a score, which the user can explain."""

    def __init__(self, word: str, side: Names) -> None:
        super().__init__(f"I do not know what {quoted(word)} says of {' + '.join(side)}.")
        self.word = word.casefold()


class BadDate(InputError):
    pass


@dataclass(frozen=True)
class RowReader:
    layout: Layout
    choices: Choices
    today: date
    date_order: dates.Order
    known: Collection[str] = ()
    """The folded names that are read whole, whatever they hold."""

    def read(self, number: int, row: Sequence[str]) -> tuple[FileResult, list[str]]:
        """Return a row's result and the remarks on it, or raise `Skipped` or `InputError`."""
        sides = self._sides(row)
        cells = {role: [row[c.place] for c in own] for role, own in self.layout.roles.items()}
        written = cells["score"][: len(sides)]
        if any(map(_BYE.fullmatch, written)):
            raise Skipped("with a bye")
        if self.choices.times_as_scores:
            written = [scores.SCORE_AS_TIME.sub(r"\1-\2", cell) for cell in written]
        score = cells["score"] = scores.parted(written)
        legs, forfeits = scores.legs([] if self._is_coded(score) else score, len(sides))
        is_marked = key("".join(cells["walkover"])) not in BLANK | {"no", "n", "false", "0"}
        walkover = is_marked or bool(forfeits) or any(map(scores.UNPLAYED.search, score))
        winner = self._winner(cells, sides, legs, forfeits, walkover)
        _check_names(sides)

        day, named_game = "".join(cells["date"][:1]), key("".join(cells["game"]))
        try:
            played = dates.readings(day, self.today)[self.date_order] if key(day) else None
        except InputError as error:
            raise BadDate(error.cause) from error
        if played and played > self.today and re.fullmatch(r"\d\d:\d\d", "".join(written)):
            raise Skipped("with a day and a time still to come")
        game = _GAMES.get(named_game, DEFAULT_GAME) if named_game else None
        is_unknown_game = game and not _KNOWN_GAME.fullmatch(named_game)
        remarks = {
            "Walkovers": walkover,
            "What is in brackets after the score is left out": any("(" in c for c in written),
            "A draw with no legs": winner is None and score and not any(legs),
            "Level, so a draw": winner is None and self._has_winner_first,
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

    @cached_property
    def _has_winner_first(self) -> bool:
        return self.layout.roles["winner"] in self.layout.sides

    def _is_outcome(self, role: str) -> bool:
        return any(re.fullmatch(OUTCOME, key(c.header)) for c in self.layout.roles[role])

    def _is_coded(self, score: Sequence[str]) -> bool:
        """Return whether a Result is a lone figure, which stands for a win, a loss or a draw."""
        is_figure = score in (["0"], ["1"], ["2"])
        return is_figure and (self._is_outcome("score") or "score" in self.layout.chosen)

    def _sides(self, row: Sequence[str]) -> tuple[Names, ...]:
        cells = [" + ".join(row[c.place] for c in s if row[c.place]) for s in self.layout.sides]
        if self.layout.sides[0] == self.layout.sides[1]:  # one column has "Ann v Bo"
            cells = [*_VERSUS.split(cells[0], maxsplit=1), ""][:2]
        if key("".join(cells)) in ("", "total", "totals", "sum") and not all(cells[:2]):
            raise Skipped("with no names")
        if cells == self._headers:
            raise Skipped("with the header again")
        cells = ["" if cell in ("-", "?") else cell for cell in cells]
        cells = cells[:2] + list(filter(None, cells[2:]))
        whole = [cell for cell in cells if self.known and names.fold(cell) in self.known]
        if any(_BYE.fullmatch(cell) and cell not in whole for cell in cells):
            raise Skipped("with a bye")
        if self.choices.pairs:
            cells = [cell if cell in whole else AND.sub(" + ", cell) for cell in cells]
        slashed = all(map(_SLASH.search, cells))  # so that AC/DC can play the Crown
        return tuple((cell,) if cell in whole else _names(cell, slashed) for cell in cells)

    def _winner(
        self, cells: Cells, sides: Sequence[Names], legs: Legs, forfeits: list[int], walkover: bool
    ) -> int | None:
        """Go by the winner's column, or else by a forfeit, the sets, the legs or a word."""
        named, score = "".join(cells["winner"]), cells["score"]
        sets = cells["sets"][: len(sides)]
        is_level = any(legs) and most_legs(legs) is None and not (sets or walkover)
        is_drawn = key("".join(cells["draw"])) in ("yes", "y", "x", "true", "1")
        if self._has_winner_first and (is_level or is_drawn):
            return None
        # Beside legs, a Result column may hold anything, such as the score again.
        is_optional = bool(named and score) and self._is_outcome("winner")
        if named and (named[0].isalpha() or not is_optional):
            if winners := self._told(named, sides, self._side_of("winner")):
                if winners == [None] and score and not any(score):  # a formula, on empty cells
                    raise Skipped("with no score")
                return winners[0]
            if key(named) not in BLANK and not is_optional:
                if named == "0":
                    raise UnknownWord(named, sides[0])
                raise InputError(f"The winner, {quoted(named)}, is neither side.")
        if len(forfeits) == len(sides):
            raise Skipped("that both sides forfeited")
        if forfeits:
            return most_legs(tuple(-1 if n in forfeits else won for n, won in enumerate(legs)))
        if len(score) == 1 and WALKOVER.fullmatch(score[0]):
            return 0  # as in /darts result
        if len(score) == 1 and FORFEIT.fullmatch(score[0]):
            raise InputError("It does not say who won the walkover. Name the winner.")
        is_a_length = len(sets) == 1 and sets[0].isdecimal()  # as in best of 5
        won = () if is_a_length else scores.legs(sets, len(sides))[0]
        words = {side: cell for side, cell in enumerate(score) if scores.is_word(cell)}
        if self._is_coded(score):
            if score[0] not in self.choices.meanings:
                raise UnknownWord(score[0], sides[0])
            words = {0: score[0]}
        if any(won) or (any(legs) and not words):
            return most_legs(won if any(won) else legs)
        for side, word in words.items():
            if winners := self._told(word, sides, side or self._side_of("score")):
                return winners[0]
        for side, word in words.items():
            raise UnknownWord(word, sides[side])
        if walkover:
            raise InputError("It does not say who won the walkover. Name the winner.")
        if "0" not in "".join(score):
            raise Skipped("with no score")
        if self.layout.is_export or self.choices.meanings.get("0-0") == "drawn":
            return None
        raise Skipped(AT_NIL)

    def _side_of(self, role: str) -> int:
        return int(is_second_sides(self.layout.roles[role][0].header))

    def _told(self, cell: str, sides: Sequence[Names], own: int) -> Sequence[int | None]:
        """Return the winner that words give, if any. They speak of `own`, or a side they name."""
        if cell.casefold() not in self.choices.meanings:
            if len(winners := self._named(cell, sides)) == 1:
                return winners
            subject, _, verb = cell.rpartition(" ")
            if subject and len(about := self._named(subject, sides)) == 1 and about[0] is not None:
                own, cell = about[0], "lost" if FORFEIT.fullmatch(verb) else verb
                if WALKOVER.fullmatch(verb):  # "Away walkover"
                    return [own]
        meaning = self.choices.meanings.get(cell.casefold()) or scores.meaning(cell)
        if meaning == "drawn":
            return [None]
        return [own if meaning == "won" else 1 - own] if meaning and len(sides) == 2 else []

    def _named(self, cell: str, sides: Sequence[Names]) -> Sequence[int | None]:
        """Return the winners that a cell may mean. A draw's winner is None."""
        if numbered := re.fullmatch(r"side_([1-8])", cell):
            return [side for side in range(len(sides)) if side + 1 == int(numbered[1])]
        if cell == "draw":  # as an export writes it, even if a player is called that
            return [None]
        partners = AND.sub(" + ", cell) if self.choices.pairs else cell
        for slashed in False, True:
            wanted = set(map(names.fold, _names(partners, slashed)))
            for number, side in enumerate(sides):
                if wanted <= set(map(names.fold, side)) or cell == side[0]:
                    return [number]
        word = key(cell)
        if scores.meaning(cell):  # "W" is a win, even under White
            return []
        if mark(cell) in ("1", "2"):
            return [int(mark(cell)) - 1]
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


def _figures(cells: Cells, legs: Legs, game: str) -> tuple[reported.Figures, ...]:
    given = (
        [c if re.search("[0-9]", c) and c[0] != "#" else "" for c in cells[r]] for r in FIGURES
    )
    pairs = [[*own, "", ""][:2] for own in given]  # without "n/a" and a formula's "#DIV/0!"
    if not any(map(any, pairs)):
        return ()
    figures = reported.given([reported.Figures.read(*side) for side in zip(*pairs, strict=True)])
    # With no legs given, any figure passes that some long match could have.
    reported.check(figures, legs if any(legs) else (99, 99), Format(game=game))
    return figures
