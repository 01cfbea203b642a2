"""What a darts game must define. The match keeps turns, teams, legs, sets and undo."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import ClassVar, Generic, NamedTuple, TypeVar

from core.darts.board import BEDS, Bed
from core.darts.countdown import DARTS_PER_VISIT, Countdown
from core.darts.format import Format
from core.darts.visits import Darts, Visit
from core.errors import InputError
from core.text import plural

Position = TypeVar("Position")
"""How a leg stands. Each game has its own type, which is immutable and can be compared."""

Aim = Mapping[Bed, float] | Countdown
"""What each bed is worth to a computer. For a countdown, the adviser picks the bed instead."""

LENGTH_OPTIONS = frozenset({"legs", "sets", "best_of"})


class Counted(NamedTuple):
    """What a visit was worth, in the game's own unit: points, marks, lives or hits."""

    points: int
    darts: int = DARTS_PER_VISIT
    bust: bool = False
    scoring: bool = False
    """Whether it was thrown for points alone, and so measures the thrower's level."""
    finish: int | None = None
    """The score that it checked out, which may be the thrower's highest finish."""


class Measure(NamedTuple):
    """How statistics label a game's average for three darts."""

    name: str
    heading: str
    decimals: int

    def written(self, average: float | None) -> str:
        return "-" if average is None else f"{average:.{self.decimals}f}"


class Rules(ABC, Generic[Position]):
    """One game, set up for one match. Sides are numbered from 0."""

    key: ClassVar[str]
    """The value of the `game` option, which is also what is stored."""
    name: ClassVar[str]
    explanation: ClassVar[str]
    """The rules in a few lines, for the Rules button. It is empty where everyone knows them."""
    measure: ClassVar[Measure]

    options: ClassVar[frozenset[str]] = LENGTH_OPTIONS
    """The options of `/darts start` that apply."""
    min_sides: ClassVar[int] = 1
    max_sides: ClassVar[int] = 8
    for_everyone: ClassVar[bool] = False
    """Whether a night plays it as one game for all who are present."""
    practice: ClassVar[bool] = False
    """Whether it is a drill, which has no result and cannot be played at a night."""
    scoring_figures: ClassVar[bool] = False
    """Whether statistics count its first nine, tons and 180s."""
    best_leg_labels: ClassVar[Mapping[int, tuple[str, str]]] = {}
    """A column heading and a full label for the best leg of each variant that has a name."""

    def __init__(self, format_: Format, sides: int, seed: str) -> None:
        """A subclass raises InputError here for a format that it cannot play."""
        self.format, self.sides, self.seed = format_, sides, seed

    @property
    def title(self) -> str:
        """The game as this match's players call it: "501", "Cricket"."""
        return self.name

    @property
    def terms(self) -> Sequence[str]:
        """The options to show under the scoreboard: "double out"."""
        return ()

    @property
    def round_limit(self) -> int | None:
        """The rounds before a bull-off. A game of a fixed length counts its own rounds instead."""
        return None

    @abstractmethod
    def start(self, order: Sequence[int]) -> Position:
        """Return a new leg for the sides that are still in the match, given in throwing order."""

    @abstractmethod
    def read(self, position: Position, side: int, text: str) -> Visit:
        """Read a typed visit with `parse_darts`, and with `total_in` if a total will do."""

    @abstractmethod
    def play(self, position: Position, side: int, visit: Visit) -> tuple[Position, Counted]:
        """Play a visit, or raise InputError if it cannot have been thrown."""

    @abstractmethod
    def winner(self, position: Position) -> int | None:
        """Return the side that has won the leg, which need not be the one that threw last."""

    @abstractmethod
    def score(self, position: Position, side: int) -> int:
        """Return the side's main figure: points left, points held, lives, or its next number."""

    @abstractmethod
    def aim(self, position: Position, side: int, thrown: Darts) -> Aim:
        """Return what a computer should go for, after the darts `thrown` in this visit."""

    def throws(self, position: Position, side: int) -> bool:
        """Return whether the side still takes its turns in this leg."""
        return True

    def without(self, position: Position, side: int) -> Position:
        """Return the leg after a side drops out. Override this if `winner` waits for every side."""
        return position

    def continuations(self, position: Position, side: int, text: str, thrown: Darts) -> list[Visit]:
        """Return the visits that a typed total may mean, after the darts tapped so far."""
        return [self.read(position, side, text)]

    def with_tapped(self, position: Position, side: int, visit: Visit, thrown: Darts) -> Visit:
        """Return a visit that was given as a total, with what is known of its darts."""
        return visit

    def ends_visit(self, position: Position, side: int, beds: Darts) -> bool:
        """Return whether the visit is over after these darts."""
        return len(beds) == DARTS_PER_VISIT

    def darts_to_ask(self, position: Position, side: int, visit: Visit) -> list[int]:
        """Return the answers to "how many darts?", if a winning visit leaves that open."""
        return []

    def ended_attempt(self, position: Position, side: int) -> bool:
        """Return whether the side's visit that led to `position` ended an attempt at a drill."""
        return False

    def worth(self, points: int) -> str:
        """Say in a word or two what a visit scored: "60", "4 marks"."""
        return str(points)

    def variant(self, side: int) -> int:
        """Return the variant that the side plays, such as 301 or 501. Each has its own best leg."""
        return 0

    def keeps_best_leg(self, team_size: int) -> bool:
        """Return whether the darts of a won leg count towards its winner's best leg."""
        return False


class HitRules(Rules[Position]):
    """A game in which each dart changes the position by itself, so misses may be left out."""

    unit = "hit"

    @abstractmethod
    def land(self, position: Position, side: int, bed: Bed) -> tuple[Position, int]:
        """Return the leg after one dart, and how many of `unit` the dart was worth."""

    def after(self, position: Position, side: int, thrown: Darts) -> Position:
        """Return the leg part of the way through a visit."""
        return self.play(position, side, Visit.of(thrown))[0] if thrown else position

    def play(self, position: Position, side: int, visit: Visit) -> tuple[Position, Counted]:
        if not visit.beds:
            raise InputError(f"{self.name} is scored dart by dart.", "miss")
        points = 0
        for used, bed in enumerate(visit.beds, 1):
            position, worth = self.land(position, side, bed)
            points += worth
            if self.winner(position) is not None or not self.throws(position, side):
                return position, Counted(points, visit.darts or used)
        return position, Counted(points)

    def ends_visit(self, position: Position, side: int, beds: Darts) -> bool:
        after = self.after(position, side, beds)
        done = self.winner(after) is not None or not self.throws(after, side)
        return done or super().ends_visit(position, side, beds)

    def darts_to_ask(self, position: Position, side: int, visit: Visit) -> list[int]:
        """Ask after a win that lists only hits, since misses may have been left out."""
        if visit.darts or len(visit.beds) == DARTS_PER_VISIT:
            return []
        for used, bed in enumerate(visit.beds, 1):
            position, worth = self.land(position, side, bed)
            if not worth:
                break
            if self.winner(position) == side:
                return list(range(used, DARTS_PER_VISIT + 1)) if used == len(visit.beds) else []
        return []

    def worth(self, points: int) -> str:
        return plural(points, self.unit)

    def aim_at(self, position: Position, side: int, number: int) -> Aim:
        return {bed: self.land(position, side, bed)[1] for bed in BEDS if bed.number == number}


def added(values: tuple[int, ...], index: int, amount: int) -> tuple[int, ...]:
    """Return `values` with `amount` added to the one at `index`."""
    return (*values[:index], values[index] + amount, *values[index + 1 :])
