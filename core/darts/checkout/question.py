"""What a player asks, checked once so that the rest can trust it."""

from dataclasses import dataclass

from core.darts.board import BEDS, Bed, Rule, parse_bed
from core.darts.checkout.routes import check_rules
from core.errors import InputError
from core.text import clean, quoted, whole_number

MIN_AVERAGE = 15
MAX_AVERAGE = 120
MAX_SCORE = 1001

_DOUBLES = {bed.value: bed for bed in BEDS if bed.satisfies("double")}


@dataclass(frozen=True, slots=True)
class Question:
    """A score to finish with the darts in hand.

    `average` is the player's three-dart match average, and `double` their favourite.
    `visit_start` is the score that a bust returns to; by default, `score` itself.
    """

    score: int
    darts: int = 3
    out: Rule = "double"
    average: float | None = None
    double: Bed | None = None
    visit_start: int | None = None

    def __post_init__(self) -> None:
        if not _is_score(self.score):
            raise InputError(f"The score must be a whole number from 1 to {MAX_SCORE}.", "121")
        check_rules(self.darts, self.out)
        if self.average is not None:
            check_average(self.average)
        if self.double is not None and self.double not in _DOUBLES.values():
            raise InputError(f"{self.double} is not a double.", "D16")
        if not _is_score(self.bust_score) or self.bust_score < self.score:
            cause = f"The visit must have started on a score from {self.score} to {MAX_SCORE}."
            raise InputError(cause, str(self.score))

    @property
    def bust_score(self) -> int:
        return self.score if self.visit_start is None else self.visit_start


def check_average(average: float) -> None:
    """Refuse an average outside the model's range, NaN included."""
    if not isinstance(average, int | float) or not MIN_AVERAGE <= average <= MAX_AVERAGE:
        cause = f"The three-dart average must be from {MIN_AVERAGE} to {MAX_AVERAGE}."
        raise InputError(cause, "45")


def parse_double(text: str) -> Bed:
    """Read a favourite double: `16`, `D16`, `tops` or `bull`."""
    number = whole_number(clean(text, example="D16"))
    if number is not None and 1 <= number <= 20:
        return Bed(number, 2)
    if number is not None and number <= 40 and (meant := _DOUBLES.get(number)):
        # Reading 32 as D16 would make 16 mean D8 to the same player, so neither is guessed.
        cause = f"Name a double by its number, not its score: {number} is {meant}."
        raise InputError(cause, str(meant))
    refusal = InputError(f"{quoted(text)} is not a double: use 1 to 20, tops or bull.", "D16")
    try:
        bed = parse_bed(text)
    except InputError:
        raise refusal from None
    if not bed.satisfies("double"):
        raise refusal
    return bed


def _is_score(score: int) -> bool:
    return isinstance(score, int) and 1 <= score <= MAX_SCORE
