"""One player's visit at /checkout: whose level it is for, and what each dart leads to."""

from dataclasses import dataclass, replace

from core.darts.board import BEDS, Bed, Rule
from core.darts.checkout.advice import Advice, answer, best_first
from core.darts.checkout.question import Opponent, Question, opponents_on, parse_double
from core.darts.checkout.routes import Route
from core.darts.checkout.strategy import Strategies
from core.darts.countdown import DARTS_PER_VISIT, Countdown
from core.darts.visits import Darts, parse_darts


@dataclass(frozen=True, slots=True)
class Thrower:
    """What is known without being typed. Outside a match there is no `score`."""

    name: str
    average: float | None
    double: Bed | None
    score: int | None = None
    out: Rule = "double"
    opponents: tuple[Opponent, ...] = ()


@dataclass(frozen=True, slots=True)
class Options:
    """What was typed, with None for what was left out."""

    score: int
    darts: int
    out: Rule | None
    double: str | None
    average: float | None
    opponent: int | None
    opponent_average: float | None

    def question_for(self, thrower: Thrower) -> Question:
        return Question(
            self.score,
            self.darts,
            self.out or thrower.out,
            thrower.average if self.average is None else self.average,
            thrower.double if self.double is None else parse_double(self.double),
            opponents=self._opponents(thrower),
        )

    def borrows_from(self, thrower: Thrower) -> bool:
        """Whether the thrower's profile fills anything in, so that the answer should name them."""
        return bool(
            (self.average is None and thrower.average) or (self.double is None and thrower.double)
        )

    def _opponents(self, thrower: Thrower) -> tuple[Opponent, ...]:
        if self.opponent is not None or not thrower.opponents or not self._is_the_visit_of(thrower):
            return opponents_on(self.opponent, self.opponent_average)
        if self.opponent_average is None:
            return thrower.opponents
        return tuple(replace(other, average=self.opponent_average) for other in thrower.opponents)

    def _is_the_visit_of(self, thrower: Thrower) -> bool:
        """Someone who waits may well ask about their own score, which has other opponents."""
        if thrower.score is None or self.out not in (None, thrower.out):
            return False
        started = self.darts < DARTS_PER_VISIT and self.score < thrower.score
        return started or self.score == thrower.score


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
    """`next` is without the opponents, who will have thrown by then."""

    thrown: Darts
    countdown: Countdown
    next: Question | None


@dataclass(frozen=True, slots=True)
class Unclear:
    """Typed darts that can be read in several ways, and how the visit would stand after each."""

    readings: dict[Darts, Countdown]


Outcome = Advised | Listed | Ended | Unclear


def consult(start: Question, thrown: Darts, strategies: Strategies) -> Advised | Ended:
    countdown = _after(start, thrown)
    if countdown.stage == "throwing":
        question = _asked_at(start, countdown)
        return Advised(thrown, question, answer(question, strategies))
    if countdown.stage == "finished":
        return Ended(thrown, countdown, None)
    fresh = Question(countdown.left, DARTS_PER_VISIT, start.out, start.average, start.double)
    return Ended(thrown, countdown, fresh)


def consult_typed(
    start: Question, thrown: Darts, text: str, strategies: Strategies
) -> Advised | Ended | Unclear:
    countdown = _after(start, thrown)
    # On 16, a typed 16 may be the single that busts or the double that wins.
    winners = [bed for bed in BEDS if bed.value == countdown.left and bed.satisfies(start.out)]
    typed = parse_darts(text, example="S20", likely=winners)
    readings = typed.choices(lambda reading: countdown.after(reading.beds))
    if len(readings) == 1:
        return consult(start, thrown + readings[0].beds, strategies)
    return Unclear({reading.beds: countdown.after(reading.beds) for reading in readings})


def list_routes(start: Question, thrown: Darts, strategies: Strategies) -> Listed | Advised | Ended:
    countdown = _after(start, thrown)
    if countdown.stage != "throwing":
        return consult(start, thrown, strategies)
    question = _asked_at(start, countdown)
    return Listed(question, best_first(question, strategies))


def _after(start: Question, thrown: Darts) -> Countdown:
    return Countdown(start.bust_score, start.score, start.darts, start.out).after(thrown)


def _asked_at(start: Question, countdown: Countdown) -> Question:
    return replace(start, score=countdown.left, darts=countdown.darts, visit_start=countdown.start)
