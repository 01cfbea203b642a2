"""What a player asks: the options as typed, and the checked Question made from them."""

from dataclasses import dataclass, replace

from core.darts.board import BEDS, Bed, Rule, bed_named
from core.darts.checkout.routes import check_rules
from core.darts.countdown import DARTS_PER_VISIT, MAX_SCORE, Countdown, totals
from core.darts.players import check_average
from core.darts.visits import Darts, parse_darts
from core.errors import InputError
from core.text import clean, quoted, whole_number

_DOUBLES = {bed.value: bed for bed in BEDS if bed.satisfies("double")}


@dataclass(frozen=True, slots=True)
class Opponent:
    """What another side has left. With no `average`, they are as good as the player who asks."""

    score: int
    average: float | None = None
    name: str = ""
    visits_left: int | None = None
    """How many more visits the round limit allows them, if there is one."""


@dataclass(frozen=True, slots=True)
class Question:
    """A score to finish with the darts in hand.

    `average` is the player's three-dart match average, and `double` their favourite.
    `visit_start` is the score that a bust returns to; by default, `score` itself.
    `visits_left` is how many visits may follow this one, if there is a limit. When the limit is
    reached, a bull-off decides between opponents, and a player who is alone has failed.
    """

    score: int
    darts: int = 3
    out: Rule = "double"
    average: float | None = None
    double: Bed | None = None
    visit_start: int | None = None
    opponents: tuple[Opponent, ...] = ()
    visits_left: int | None = None

    def __post_init__(self) -> None:
        if not _is_score(self.score):
            raise InputError(f"The score must be a whole number from 1 to {MAX_SCORE}.", "121")
        check_rules(self.darts, self.out)
        for average in self.averages:
            if average is not None:
                check_average(average)
        lowest = 1 if self.out == "straight" else 2
        if not all(_is_score(other.score) and other.score >= lowest for other in self.opponents):
            cause = f"The opponent's score must be a whole number from {lowest} to {MAX_SCORE}."
            raise InputError(cause, "32")
        if self.double is not None and self.double not in _DOUBLES.values():
            raise InputError(f"{self.double} is not a double.", "D16")
        if not _is_score(self.bust_score) or self.bust_score < self.score:
            cause = f"The visit must have started on a score from {self.score} to {MAX_SCORE}."
            raise InputError(cause, str(self.score))

    @property
    def bust_score(self) -> int:
        return self.score if self.visit_start is None else self.visit_start

    @property
    def bust_score_is_known(self) -> bool:
        return self.darts == DARTS_PER_VISIT or self.visit_start is not None

    @property
    def is_a_race(self) -> bool:
        """Whether the player may run out of visits."""
        return bool(self.opponents) or self.visits_left is not None

    @property
    def averages(self) -> tuple[float | None, ...]:
        """The averages whose strategies the answer needs."""
        return (self.average, *(opponent.average for opponent in self.opponents))

    def countdown(self, thrown: Darts) -> Countdown:
        return Countdown(self.bust_score, self.score, self.darts, self.out).after(thrown)

    def after(self, thrown: Darts) -> "Question":
        """Return the question for the rest of the visit, which `thrown` must not have ended."""
        rest = self.countdown(thrown)
        return replace(self, score=rest.left, darts=rest.darts, visit_start=rest.start)


@dataclass(frozen=True, slots=True)
class Options:
    """What was typed, with None for what was left out."""

    score: int
    darts: int = DARTS_PER_VISIT
    out: Rule | None = None
    double: str | None = None
    average: float | None = None
    opponent: int | None = None
    opponent_average: float | None = None

    def is_about(self, visit: Question) -> bool:
        """Return whether these options ask about a visit that is being thrown in a match."""
        check_rules(self.darts, visit.out)
        scored, waiting = visit.score - self.score, {other.score for other in visit.opponents}
        started = scored in totals(DARTS_PER_VISIT - self.darts) and self.score not in waiting
        return self.out in (None, visit.out) and (started or not scored)

    def question(self, known: Question) -> Question:
        """Return the question, taking from `known` whatever was left out."""
        if self.opponent is None and known.opponents:
            average = self.opponent_average
            opponents = tuple(
                other if average is None else replace(other, average=average)
                for other in known.opponents
            )
        else:
            opponents = opponents_on(self.opponent, self.opponent_average)
        return Question(
            self.score,
            self.darts,
            self.out or known.out,
            known.average if self.average is None else self.average,
            known.double if self.double is None else parse_double(self.double),
            known.visit_start if self.darts < DARTS_PER_VISIT else None,
            opponents,
            known.visits_left if self.opponent is None else None,
        )

    def uses_profile(self, known: Question) -> bool:
        """Return whether the average or the double comes from `known`."""
        return bool((known.average and not self.average) or (known.double and not self.double))


def read_darts(text: str, countdown: Countdown) -> dict[Darts, Countdown]:
    """Return each way to read the next darts that leaves the visit standing differently."""
    # On 16, a typed 16 may be the single that busts or the double that wins.
    winners = [bed for bed in BEDS if bed.value == countdown.left and bed.satisfies(countdown.out)]
    visit = parse_darts(text, example="S20", likely=winners)
    choices = visit.choices(lambda reading: countdown.after(reading.beds))
    return {reading.beds: countdown.after(reading.beds) for reading in choices}


def opponents_on(score: int | None, average: float | None) -> tuple[Opponent, ...]:
    """Return the opponent that the two options describe, if any."""
    if score is None and average is not None:
        raise InputError("Give the opponent's score as well as their average.", "32")
    return () if score is None else (Opponent(score, average),)


def parse_double(text: str) -> Bed:
    """Read a favourite double: `16`, `D16`, `tops` or `bull`."""
    name = clean(text, example="D16").casefold()
    number = whole_number(name)
    if number is not None and 1 <= number <= 20:
        return Bed(number, 2)
    if number is not None and number <= 40 and (meant := _DOUBLES.get(number)):
        # Reading 32 as D16 would make 16 mean D8 to the same player, so neither is guessed.
        cause = f"Name a double by its number, not its score: {number} is {meant}."
        raise InputError(cause, str(meant))
    bed = bed_named(name)
    if bed is None or not bed.satisfies("double"):
        raise InputError(f"{quoted(text)} is not a double: use 1 to 20, tops or bull.", "D16")
    return bed


def _is_score(score: int) -> bool:
    return isinstance(score, int) and 1 <= score <= MAX_SCORE
