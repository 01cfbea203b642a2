"""What a darts game must say about one leg. The match keeps turns, teams, legs, sets and undo."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar, Generic, NamedTuple, TypeVar

from core.darts.board import Bed
from core.darts.format import Format
from core.darts.visits import Visit, parse_visit

Position = TypeVar("Position")
"""How a leg stands: an immutable value of the game's own, which can be compared."""


class Counted(NamedTuple):
    """What a visit was worth, in the game's own unit: points, marks, lives or numbers."""

    points: int
    darts: int = 3
    bust: bool = False
    scoring: bool = False
    """Whether it was thrown for points alone, and so measures the thrower's level."""


class Rules(ABC, Generic[Position]):
    """One game, set up for one match. Sides are numbered from 0."""

    options: ClassVar[frozenset[str]] = frozenset({"rounds"})
    """Which of points, out, in, beds, rounds and handicap apply."""
    min_sides: ClassVar[int] = 1
    max_sides: ClassVar[int] = 8
    for_everyone: ClassVar[bool] = False
    """Whether a night plays it as one game for all who are present."""

    def __init__(self, format_: Format, sides: int, seed: str) -> None:
        """A subclass raises InputError here for a format that it cannot play."""
        self.format, self.sides, self.seed = format_, sides, seed

    @property
    @abstractmethod
    def title(self) -> str:
        """The game as players name it: "501", "Cricket"."""

    @property
    def terms(self) -> Sequence[str]:
        """The options worth showing under the scoreboard: "double out"."""
        return ()

    @property
    def round_limit(self) -> int | None:
        """After how many rounds the bull decides a leg."""
        return self.format.rounds

    @abstractmethod
    def start(self, order: Sequence[int]) -> Position:
        """A new leg for the sides that are still in the match, given in throwing order."""

    @abstractmethod
    def play(self, position: Position, side: int, visit: Visit) -> tuple[Position, Counted]:
        """Raises InputError for a visit that cannot have been thrown."""

    @abstractmethod
    def winner(self, position: Position) -> int | None:
        """Who has won the leg. It need not be the side that threw last."""

    @abstractmethod
    def score(self, position: Position, side: int) -> int:
        """The side's one telling figure: points left, points held, lives, or its next number."""

    def throws(self, position: Position, side: int) -> bool:
        """Whether the side still takes its turns in this leg."""
        return True

    def without(self, position: Position, side: int) -> Position:
        """The leg once a side has dropped out of the match."""
        return position

    def read(self, position: Position, side: int, text: str) -> Visit:
        return parse_visit(text)

    def continuations(
        self, position: Position, side: int, text: str, thrown: tuple[Bed, ...]
    ) -> list[Visit]:
        """The visits that a typed total may mean, after the darts already `thrown` by button."""
        return [self.read(position, side, text)]

    def ends_visit(self, position: Position, side: int, beds: tuple[Bed, ...]) -> bool:
        """Whether no dart follows these."""
        after, counted = self.play(position, side, Visit.of(beds))
        done = self.winner(after) is not None or not self.throws(after, side)
        return len(beds) == 3 or counted.bust or done

    def darts_to_ask(self, position: Position, side: int, visit: Visit) -> list[int]:
        """The answers to "how many darts?", where a winning visit leaves several."""
        return []

    def worth(self, counted: Counted) -> str:
        """What a visit counted for, in a word or two: "60", "4 marks"."""
        return "bust" if counted.bust else str(counted.points)
