"""What can come of a command."""

from collections.abc import Sequence
from dataclasses import dataclass

from core.fifteen.coach import Step
from core.fifteen.game import Game, Plan
from core.fifteen.route import Route, Saving


@dataclass(frozen=True, slots=True)
class Shown:
    """A board to show. Its game is new if its id is 0, and may have changed otherwise."""

    game: Game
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
    closed: bool = False
    """The game's contest is over."""
    private: bool = False
    switched: bool = False
    """The actor has just changed whether their own boards are private."""
    new_message: bool = False
    """The board is posted, and does not take the place of the pressed message."""
    closing: str | None = None
    """What the pressed message is to say, if the board is posted below it."""


@dataclass(frozen=True, slots=True)
class Solved:
    plan: Plan
    marked: Sequence[str]
    game: Game | None = None
    """The game that the solution was asked on, or None for a pasted position."""
    private: bool = True


@dataclass(frozen=True, slots=True)
class Run:
    """Moves that one person made in a row."""

    user_id: int | None
    """None for those who have deleted their data."""
    after: int
    """How many moves the game had before them."""
    moves: int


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


Outcome = Shown | Solved | Managing | Exported
