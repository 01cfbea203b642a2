"""What can come of a command."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Literal

from core.fifteen.board import Board
from core.fifteen.coach import Step
from core.fifteen.game import Game, Plan
from core.fifteen.records import Standings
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
    guarded: Sequence[Board] = ()
    """The advice must be withheld if an attempt at today's daily has reached one of these."""
    helped_starts: Collection[Board] = ()
    """If help was asked for, the starts from which the asker's games now count as helped."""
    attempted: Sequence[Board] = ()
    """The positions that this turn of a daily has reached."""
    wants_plan: bool = False
    """Hints are on, and the player has left the solution that they followed."""
    closed: bool = False
    """The game's contest is over."""
    new_message: bool = False
    """The board is posted, and does not take the place of the pressed message."""
    closing: str | None = None
    """What the pressed message is to say, if the board is posted below it."""
    record: int | None = None
    """For a shared game, the server's fewest moves before it."""

    @property
    def wants_optimum(self) -> bool:
        """A daily shows its optimum from the start, and other games at the end."""
        opened = self.game.deal.day is not None and self.change not in ("turn", "undo")
        return not self.game.searched and (self.game.finished or opened)


@dataclass(frozen=True, slots=True)
class Solved:
    plan: Plan
    helped_starts: Collection[Board]
    game: Game | None = None
    """The game that the solution was asked on, or None for a pasted position."""
    discreet: bool = False
    """It helps with an open game that stays as it is, so only the asker may see it."""


@dataclass(frozen=True, slots=True)
class Managing:
    """A shared game, and the runs of moves that may be taken back."""

    game: Game
    runs: Sequence[Run]
    moved_on: bool = False
    """Whether a press took nothing back, since it would have cost moves that its screen lacked."""


@dataclass(frozen=True, slots=True)
class Exported:
    game: Game


@dataclass(frozen=True, slots=True)
class ChallengeSet:
    game: Game
    closes_at: float
    standings: Standings | None = None
    """Filled in once the challenge is stored."""


Outcome = Shown | Solved | Managing | Exported | ChallengeSet
