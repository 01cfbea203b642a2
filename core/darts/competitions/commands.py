"""What can be asked of a league or a cup, what deciding needs to know, and what comes of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from core.darts.competitions.competition import Competition, Kind
from core.darts.competitions.honours import Honour
from core.darts.people.decisions import ThatIsMe
from core.darts.people.roster import Roster
from core.darts.people.typed_names import TypedNames


@dataclass(frozen=True, slots=True)
class Edit:
    """Change its options, enter sides, or rename it."""

    options: Mapping[str, Any] = field(default_factory=dict)
    names: TypedNames | None = None
    new_name: str | None = None
    namesakes_differ: bool = False
    """Whether members are to be entered beside guests who have their names."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Open(Edit):
    """Edit the competition of that name, or else a new one."""

    kind: Kind
    name: str


@dataclass(frozen=True, slots=True)
class Look:
    view: Literal["card", "page", "more", "names", "partner", "settings", "rename"] = "card"
    page: int = 0


@dataclass(frozen=True, slots=True)
class Start:
    shuffle: bool | None = None
    """Whether a cup is drawn at random, or seeded in the order of its list."""


@dataclass(frozen=True, slots=True)
class Withdraw:
    entrant: int
    status: Literal["withdrawn", "struck out"] | None = None


@dataclass(frozen=True, slots=True)
class Manage:
    step: Literal["close", "reopen", "delete", "next season"]
    sure: bool = False


@dataclass(frozen=True, slots=True)
class Exchange:
    """For next season, swap the bottom `count` of one closed league with the top of another."""

    other: int
    other_is_lower: bool
    count: int | None = None


Pressed = Edit | Look | Start | Withdraw | Manage | Exchange | Open
Command = Pressed | ThatIsMe
"""`ThatIsMe` is only ever an answer, which leads to `/darts players`."""


@dataclass(frozen=True, slots=True)
class CompetitionContext:
    competition: Competition | None
    """None if `Open` names a new one."""
    listed: Sequence[Competition]
    """All of the place's, without their entrants and fixtures."""
    roster: Roster
    related: Sequence[Competition] = ()
    """The other league of an exchange, and any next season of it or of this one."""
    honours: Sequence[Honour] = ()
    """Loaded only to close it."""


@dataclass(frozen=True, slots=True)
class Changed:
    competitions: Sequence[Competition]
    """Those to store and show."""
    note: str = ""
    deleted: bool = False
