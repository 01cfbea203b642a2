"""The game and the length of a match."""

from dataclasses import dataclass
from typing import Literal

from core.darts.board import Rule
from core.errors import InputError
from core.text import plural

Beds = Literal["any", "doubles"]

DEFAULT_GAME = "x01"
MAX_FIRST_TO = 25
MAX_BEST_OF = 2 * MAX_FIRST_TO - 1
MAX_ROUNDS = 100


@dataclass(frozen=True, slots=True)
class Format:
    """`legs` and `sets` are "first to". Each game's rules check the options that are its own."""

    points: int = 501
    legs: int = 1
    sets: int = 1
    out: Rule = "double"
    in_: Rule = "straight"
    game: str = DEFAULT_GAME
    """A key of `core.darts.games.GAMES`."""
    beds: Beds | None = None
    best_of: int | None = None
    """In place of `legs` and `sets`. An even number allows a draw."""
    rounds: int | None = None
    starts: tuple[int, ...] = ()
    """Each side's start, if they do not all start on `points`."""
    averages: tuple[float, ...] = ()
    """Each side's level, if a handicap picked the starts."""

    def __post_init__(self) -> None:
        for name, first_to in (("Legs", self.legs), ("Sets", self.sets)):
            if not 1 <= first_to <= MAX_FIRST_TO:
                raise InputError(f"{name} must be from 1 to {MAX_FIRST_TO}: first to so many.", "3")
        if self.best_of is not None:
            if not 1 <= self.best_of <= MAX_BEST_OF:
                raise InputError(f"Best of must be from 1 to {MAX_BEST_OF} legs.", "5")
            if (self.legs, self.sets) != (1, 1):
                raise InputError("Give best_of, or legs and sets, but not both.", "best_of:5")
        if self.rounds is not None and not 1 <= self.rounds <= MAX_ROUNDS:
            raise InputError(f"Rounds must be from 1 to {MAX_ROUNDS}.", "15")

    @property
    def legs_to_win(self) -> int:
        return self.best_of // 2 + 1 if self.best_of else self.legs

    @property
    def length(self) -> list[str]:
        """The length in words, which a single leg needs none of."""
        if self.best_of:
            return [f"best of {plural(self.best_of, 'leg')}"]
        units = {"sets": self.sets, "legs": self.legs}
        return [f"first to {count} {unit}" for unit, count in units.items() if count > 1]

    @property
    def handicapped(self) -> bool:
        return len(set(self.starts)) > 1

    def start_of(self, side: int) -> int:
        return self.starts[side] if self.starts else self.points
