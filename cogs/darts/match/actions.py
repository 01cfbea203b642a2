"""What the buttons and forms of /darts ask for."""

from typing import Any, Self

from bot.ui.actions import Action, Natural
from core.darts.board import Bed, read_written, written
from core.darts.match import Change, Match
from core.darts.scoring.decisions import View


class OnScoreboard(Action):
    """Pressed on the picture of one revision of one match."""

    match: Natural
    revision: Natural

    @classmethod
    def on(cls, match: Match, **arguments: Any) -> Self:
        return cls(match=match.id, revision=match.revision, **arguments)


class Enter(OnScoreboard, route="darts:1:enter"):
    visit: str
    darts: Natural | None = None
    number: Natural | None = None
    """The earlier visit that this corrects."""
    typed: bool | None = None
    """It was typed, so it may follow darts that were tapped."""


class AskVisit(OnScoreboard, route="darts:1:ask"):
    number: Natural | None = None


class TypedVisit(OnScoreboard, route="darts:1:typed"):
    number: Natural | None = None


class MidVisit(OnScoreboard):
    """It names all the darts thrown so far, so that two people's taps count once."""

    thrown: str = ""

    @classmethod
    def after(cls, match: Match, beds: tuple[Bed, ...]) -> Self:
        return cls.on(match, thrown=written(beds))

    @property
    def beds(self) -> tuple[Bed, ...]:
        return read_written(self.thrown)


class Throw(MidVisit, route="darts:1:throw"):
    pass


class AskBed(MidVisit, route="darts:1:bed"):
    pass


class TypedBed(MidVisit, route="darts:1:typedbed"):
    pass


class GameShot(MidVisit, route="darts:1:shot"):
    pass


class Undo(OnScoreboard, route="darts:1:undo"):
    pass


class ListVisits(OnScoreboard, route="darts:1:visits"):
    page: Natural = 0


class ListSides(OnScoreboard, route="darts:1:sides"):
    pass


class Drop(OnScoreboard, route="darts:1:drop"):
    side: Natural


class WinBull(OnScoreboard, route="darts:1:bull"):
    side: Natural


class Look(OnScoreboard, route="darts:1:look"):
    view: View = "board"


class OpenScoring(OnScoreboard, route="darts:1:open"):
    to_all: bool


class Amend(Action, route="darts:1:amend"):
    match: Natural
    change: Change
    sure: bool = False


class AskEnd(OnScoreboard, route="darts:1:askend"):
    pass


class Repost(OnScoreboard, route="darts:1:repost"):
    in_place: bool = False


class End(OnScoreboard, route="darts:1:end"):
    pass


class Rematch(OnScoreboard, route="darts:1:rematch"):
    pass


class MatchCsv(OnScoreboard, route="darts:1:matchcsv"):
    pass


class Start(Action, route="darts:1:start"):
    """An answer to a question that `/darts start` asked."""

    request: Natural
    latest: Natural
    """The channel's newest match when the question was asked, or 0."""
    several: bool | None = None
    abandon_at: Natural | None = None
    """The revision of a match, if the answer was to abandon it."""
    abandon: Natural | None = None
    """That match, if it is not the newest."""
    alongside: bool = False
    option: Natural | None = None
    """Which of the players offered a name means."""
    average: Natural | None = None

    @property
    def agreed_to_abandon(self) -> tuple[int, int] | None:
        return None if self.abandon_at is None else (self.abandon or self.latest, self.abandon_at)
