"""One visit at /checkout: what is being asked, and what each dart leads to."""

from dataclasses import dataclass, replace

from core.darts.board import BEDS, Rule
from core.darts.checkout.advice import Advice, answer, best_first
from core.darts.checkout.question import Question, opponents_on, parse_double
from core.darts.checkout.routes import Route, check_rules
from core.darts.checkout.strategy import Strategies
from core.darts.countdown import DARTS_PER_VISIT, Countdown, totals
from core.darts.visits import Darts, parse_darts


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


@dataclass(frozen=True, slots=True)
class Advised:
    thrown: Darts
    question: Question
    advice: Advice


@dataclass(frozen=True, slots=True)
class Listed:
    question: Question
    routes: tuple[Route, ...]


@dataclass(frozen=True, slots=True)
class Ended:
    """`left` is None after a bust in a visit whose starting score is not known."""

    thrown: Darts
    bust: bool
    left: int | None


@dataclass(frozen=True, slots=True)
class Unclear:
    """Typed darts that can be read in several ways, and how the visit would stand after each."""

    readings: dict[Darts, Countdown]


Outcome = Advised | Listed | Ended | Unclear


def decide(
    start: Question, thrown: Darts, typed: str | None, strategies: Strategies, *, list_all: bool
) -> Outcome:
    """Return how a visit stands after the darts `thrown`, and then any that were `typed`."""
    countdown = Countdown(start.bust_score, start.score, start.darts, start.out).after(thrown)
    if typed is not None:
        readings = _readings(typed, countdown)
        if len(readings) > 1:
            return Unclear(readings)
        [(beds, countdown)] = readings.items()
        thrown += beds
    if countdown.stage != "throwing":
        bust = countdown.stage == "bust"
        start_is_known = start.darts == DARTS_PER_VISIT or start.visit_start is not None
        return Ended(thrown, bust, countdown.left if start_is_known or not bust else None)
    question = replace(
        start, score=countdown.left, darts=countdown.darts, visit_start=countdown.start
    )
    if list_all:
        return Listed(question, best_first(question, strategies))
    return Advised(thrown, question, answer(question, strategies))


def _readings(text: str, countdown: Countdown) -> dict[Darts, Countdown]:
    # On 16, a typed 16 may be the single that busts or the double that wins.
    winners = [bed for bed in BEDS if bed.value == countdown.left and bed.satisfies(countdown.out)]
    visit = parse_darts(text, example="S20", likely=winners)
    choices = visit.choices(lambda reading: countdown.after(reading.beds))
    return {reading.beds: countdown.after(reading.beds) for reading in choices}
