"""What people can ask of a match. Buttons carry these."""

from dataclasses import dataclass
from typing import Literal

from core.darts.match.amendments import Change
from core.darts.match.replay import GivenScore


@dataclass(frozen=True, slots=True)
class Score:
    text: str
    darts: int | None = None
    number: int | None = None
    """The earlier visit that this corrects."""
    typed: bool = False
    """Typed text may follow the darts that were tapped. A button gives the whole visit."""


@dataclass(frozen=True, slots=True)
class Throw:
    """Set the darts of the visit so far: those in `thrown`, and then any that were typed."""

    thrown: str = ""
    typed: str | None = None


@dataclass(frozen=True, slots=True)
class GameShot:
    thrown: str = ""


@dataclass(frozen=True, slots=True)
class AskVisit:
    number: int | None = None


@dataclass(frozen=True, slots=True)
class AskBed:
    thrown: str = ""


@dataclass(frozen=True, slots=True)
class Undo:
    pass


@dataclass(frozen=True, slots=True)
class Drop:
    side: int


@dataclass(frozen=True, slots=True)
class WinBull:
    side: int


@dataclass(frozen=True, slots=True)
class OpenScoring:
    to_all: bool


@dataclass(frozen=True, slots=True)
class Look:
    view: Literal["board", "more", "sides", "bull", "rules", "statistics"] = "board"


@dataclass(frozen=True, slots=True)
class ListVisits:
    page: int = 0


@dataclass(frozen=True, slots=True)
class Post:
    in_place: bool = False
    """Whether to draw the scoreboard over the pressed message, and not in a new one."""


@dataclass(frozen=True, slots=True)
class End:
    """Abandon the match."""

    sure: bool = False


@dataclass(frozen=True, slots=True)
class Amend:
    change: Change
    sure: bool = False


@dataclass(frozen=True, slots=True)
class AskResult:
    """Open the form for a score in legs."""


@dataclass(frozen=True, slots=True)
class GiveResult:
    """Decide the match by a score in legs, or correct the score that was given."""

    score: GivenScore
    confirmed: tuple[str, ...] = ()
    """The names of the doubts about it that the user has answered."""


@dataclass(frozen=True, slots=True)
class Dispute:
    sure: bool = False


@dataclass(frozen=True, slots=True)
class Agree:
    """Say yes to the change that the other side has asked for."""

    sure: bool = False


@dataclass(frozen=True, slots=True)
class Decline:
    pass


@dataclass(frozen=True, slots=True)
class CountIn:
    """Count a friendly's result in a league or a cup after all, or with 0 make it a friendly."""

    competition: int
    sure: bool = False


FormCommand = AskVisit | AskBed | AskResult
OnResult = GiveResult | Dispute | Agree | Decline
Play = Score | Throw | GameShot | FormCommand | Undo | Drop | WinBull | OnResult
View = Look | ListVisits
Command = Play | View | OpenScoring | Post | End | Amend | CountIn


@dataclass(frozen=True, slots=True)
class Request:
    """A command, with the match and the revision that its button showed. Typed, it has neither."""

    command: Command
    match_id: int | None = None
    revision: int | None = None
