"""What the checkout's buttons ask for. Each holds the whole visit, so nothing is stored."""

from textwrap import wrap
from typing import Annotated, Literal, Self

from pydantic import Field

from bot.ui.actions import Action, Natural
from bot.ui.limits import shorten
from core.darts.board import Rule, parse_bed, read_written, written
from core.darts.checkout.question import Opponent, Question
from core.darts.visits import Darts

NAME_LENGTH = 12

Step = Literal["aim", "back", "ask", "typed", "routes"]


class VisitAction(Action, route="checkout:2:at"):
    step: Step = "aim"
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
    board: bool | None = None
    """Whether the picture of the board is open."""
    visit_start: int | None = None
    visits_left: Natural | None = None
    extra_visits: Annotated[str, Field(pattern="^[01]*$")] = ""
    """With a round limit, a digit for each opponent: 1 if they are yet to throw in this round."""

    @classmethod
    def start(cls, question: Question, whose: str, board: bool | None = None) -> Self:
        """Begin a visit. To fit an id, names are cut, and then the furthest opponents dropped."""
        opponents = sorted(question.opponents, key=lambda opponent: opponent.score)
        nearest, room = opponents[0].name if opponents else "", NAME_LENGTH
        limit = question.visits_left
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
                board=board,
                visit_start=question.visit_start,
                visits_left=limit,
                extra_visits="".join(
                    str(int(o.visits_left != limit)) for o in opponents if limit is not None
                ),
            )
            if visit.then("aim", read_written("BULL BULL BULL"), board=True).fits:
                return visit
            if room:
                room -= 4
            else:
                opponents.pop()

    def then(self, step: Step, beds: Darts | None = None, page: int = 0, **changes: object) -> Self:
        """Return another step of the same visit, perhaps with other darts thrown."""
        thrown = self.thrown if beds is None else written(beds)
        return self.but(step=step, thrown=thrown, page=page, **changes)

    @property
    def beds(self) -> Darts:
        return read_written(self.thrown)

    @property
    def question(self) -> Question:
        """The question as it was before any of `beds` was thrown."""
        double = parse_bed(self.double) if self.double else None
        limit, extra = self.visits_left, self.extra_visits
        opponents = tuple(
            Opponent(
                score=int(digits[:3], 16),
                average=int(digits[3:], 16) or None,
                name="" if n else self.nearest,
                visits_left=None if limit is None else limit + (extra[n : n + 1] == "1"),
            )
            for n, digits in enumerate(wrap(self.opponents, 5))
        )
        options = self.score, self.darts, self.out, self.average, double
        return Question(*options, self.visit_start, opponents, limit)
