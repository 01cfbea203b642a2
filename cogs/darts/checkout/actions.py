"""What the checkout's buttons ask for. Each holds the whole visit, so nothing is stored."""

from textwrap import wrap
from typing import Annotated, Any, Self

from pydantic import Field

from bot.ui.actions import Action, Natural
from bot.ui.limits import shorten
from core.darts.board import Rule, parse_bed, read_written, written
from core.darts.checkout.question import Opponent, Question
from core.darts.visits import Darts

NAME_LENGTH = 12


class InVisit(Action):
    score: int
    darts: int
    out: Rule
    average: float | None = None
    double: str = ""
    whose: str = ""
    """Whose profile the average and the double are from."""
    thrown: str = ""
    page: Natural = 0
    opponents: Annotated[str, Field(pattern="^([0-9a-f]{5})*$")] = ""
    """Lowest score first. Each has three hex digits for the score and two for the average, or 0."""
    nearest: str = ""
    """The name of the first of them."""

    @classmethod
    def start(cls, question: Question, whose: str) -> Self:
        """Where an id would grow too long, names give way, and then the furthest opponents."""
        opponents = sorted(question.opponents, key=lambda opponent: opponent.score)
        nearest, room = opponents[0].name if opponents else "", NAME_LENGTH
        while True:
            visit = cls(
                score=question.score,
                darts=question.darts,
                out=question.out,
                average=question.average and round(question.average, 1),
                double=str(question.double or ""),
                whose=shorten(whose, room) if room else "",
                opponents="".join(f"{o.score:03x}{round(o.average or 0):02x}" for o in opponents),
                nearest=shorten(nearest, room) if room else "",
            )
            if Picture.of(visit, read_written("BULL BULL BULL")).fits:
                return visit
            if room:
                room -= 4
            else:
                opponents.pop()

    @classmethod
    def of(cls, visit: "InVisit", beds: Darts | None = None, **more: Any) -> Self:
        """This action on the same visit, perhaps with other darts thrown."""
        thrown = visit.thrown if beds is None else written(beds)
        return cls.model_validate(vars(visit) | {"thrown": thrown, "page": 0} | more)

    @property
    def beds(self) -> Darts:
        return read_written(self.thrown)

    @property
    def question(self) -> Question:
        """As it was before any of `beds` was thrown."""
        double = parse_bed(self.double) if self.double else None
        opponents = tuple(
            Opponent(int(digits[:3], 16), int(digits[3:], 16) or None, "" if n else self.nearest)
            for n, digits in enumerate(wrap(self.opponents, 5))
        )
        return Question(self.score, self.darts, self.out, self.average, double, None, opponents)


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
    pass
