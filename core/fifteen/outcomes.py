"""What can come of a command."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from core.fifteen.coach import Step
from core.fifteen.game import Game, Plan
from core.fifteen.route import Route, Saving
from core.fifteen.shared import Run


@dataclass(frozen=True, slots=True)
class Shown:
    """A board to show, and what has changed in its game."""

    game: Game
    change: Literal["dealt", "turn", "undo", "guide", "private", "public"] | None = None
    note: str | None = None
    advice: Plan | Step | None = None
    progress: str | None = None
    """The coach's remark on a goal just reached or broken."""
    marked: Sequence[str] = ()
    """The contests in which the asker's moves now count as helped."""
    route: Route | None = None
    """That of a solved shared game, or the one that a try belongs to."""
    saving: Saving | None = None
    """What this turn of a try has gained."""
    row_done: bool = False
    """This turn of a try has finished a row."""
    harmers: Sequence[int] = ()
    """Those whose moves a manager has just taken back as harmful."""
    wants_plan: bool = False
    """Hints are on, and the player has left the solution that they followed."""
    closed: bool = False
    """The game's contest is over."""
    new_message: bool = False
    """The board is posted, and does not take the place of the pressed message."""
    closing: str | None = None
    """What the pressed message is to say, if the board is posted below it."""

    @property
    def wants_optimum(self) -> bool:
        """A daily shows its optimum from the start, and other games at the end."""
        opened = self.game.deal.day is not None and self.change not in ("turn", "undo")
        return not self.game.searched and (self.game.finished or opened)


@dataclass(frozen=True, slots=True)
class Solved:
    plan: Plan
    marked: Sequence[str]
    game: Game | None = None
    """The game that the solution was asked on, or None for a pasted position."""
    private: bool = True


@dataclass(frozen=True, slots=True)
class Managing:
    """A shared game, and the runs of moves that may be taken back."""

    game: Game
    runs: Sequence[Run]
    moved_on: bool = False
    """Others moved after the pressed screen was drawn, so nothing was taken back."""


@dataclass(frozen=True, slots=True)
class Exported:
    game: Game


@dataclass(frozen=True, slots=True)
class ChallengeSet:
    game: Game
    closes_at: float
    id: int = 0
    """The challenge's, once it is stored."""


Outcome = Shown | Solved | Managing | Exported | ChallengeSet
