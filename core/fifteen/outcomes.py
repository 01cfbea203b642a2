"""What can come of a command."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from core.fifteen.board import Board
from core.fifteen.coach import Step
from core.fifteen.commands import Start
from core.fifteen.deals import Scramble
from core.fifteen.fairness import Help
from core.fifteen.game import Game
from core.fifteen.hints import Plan
from core.fifteen.moves import Letters


@dataclass(frozen=True, slots=True)
class Shown:
    """A board to show, and how it came to be so."""

    game: Game
    change: Literal["dealt", "turn", "guide"] | None = None
    note: str | None = None
    advice: Plan | Step | None = None
    progress: str | None = None
    """The coach's word on a goal just reached or broken."""
    help: Help | None = None
    asked_for_help: bool = False
    attempted: Sequence[Board] = ()
    """Positions for the daily to guard."""
    passed: Sequence[Board] = ()
    """Every position of a game that has just finished, to compare with the help given."""
    closed: bool = False
    """Its contest is over."""
    apart: bool = False
    """It needs a message of its own, since the pressed one holds a result."""
    confirmed: bool = False
    receipt: str | None = None

    @property
    def given(self) -> Sequence[Board]:
        return self.help.given if self.help else ()

    @property
    def wants_optimum(self) -> bool:
        """A daily shows its optimum from the start, and other games at the end."""
        opened = self.game.deal.day is not None and self.change != "turn"
        return not self.game.searched and (self.game.finished or opened)

    @property
    def wants_plan(self) -> bool:
        """Hints are on, and the player has left the solution that they followed."""
        return self.game.guide == "hints" and self.help is not None and self.advice is None


@dataclass(frozen=True, slots=True)
class AskToReplace:
    game: Game
    start: Start
    confirmed: bool
    """It was asked before, but the game has moved since."""


@dataclass(frozen=True, slots=True)
class AlreadyReplaced:
    pass


@dataclass(frozen=True, slots=True)
class Unplanned:
    """The solver must be asked first."""

    board: Board
    help: Help


@dataclass(frozen=True, slots=True)
class Solved:
    plan: Plan
    letters: Letters
    help: Help
    game: Game | None
    """The game that this helps, if any."""
    pasted: bool


@dataclass(frozen=True, slots=True)
class Exported:
    game: Game


@dataclass(frozen=True, slots=True)
class Dared:
    game: Game
    closes_at: float


Outcome = Shown | AskToReplace | AlreadyReplaced | Unplanned | Scramble | Solved | Exported | Dared
