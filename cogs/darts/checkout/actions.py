"""What the checkout's buttons ask for. Each holds the whole visit, so nothing is stored."""

from typing import Any, Self

from bot.interactions.actions import Action, Natural
from bot.ui.limits import shorten
from core.darts.board import Bed, Rule, parse_bed, read_written, written
from core.darts.checkout.question import Question
from core.darts.throwing import Progress, follow

WHOSE_LENGTH = 12
"""Even in percent signs, this much of a name fits in an id."""


class InVisit(Action):
    score: int
    darts: int
    out: Rule
    average: float | None = None
    double: str = ""
    whose: str = ""
    """Whose profile the average and the double are from."""
    thrown: str = ""

    @classmethod
    def start(cls, question: Question, whose: str) -> Self:
        return cls(
            score=question.score,
            darts=question.darts,
            out=question.out,
            average=question.average and round(question.average, 1),
            double=str(question.double or ""),
            whose=shorten(whose, WHOSE_LENGTH),
        )

    @classmethod
    def of(cls, visit: "InVisit", beds: tuple[Bed, ...] | None = None, **more: Any) -> Self:
        """This action on the same visit, perhaps with other darts thrown."""
        thrown = visit.thrown if beds is None else written(beds)
        return cls.model_validate(vars(visit) | {"thrown": thrown} | more)

    @property
    def beds(self) -> tuple[Bed, ...]:
        return read_written(self.thrown)

    def progress(self) -> Progress:
        double = parse_bed(self.double) if self.double else None
        return follow(Question(self.score, self.darts, self.out, self.average, double), self.beds)


class Advise(InVisit, route="checkout:1:advise"):
    pass


class Back(InVisit, route="checkout:1:back"):
    pass


class AskBed(InVisit, route="checkout:1:ask"):
    pass


class TypedBed(InVisit, route="checkout:1:typed"):
    pass


class Picture(InVisit, route="checkout:1:picture"):
    pass


class Routes(InVisit, route="checkout:1:routes"):
    page: Natural = 0
