"""What a player can ask of a board."""

from dataclasses import dataclass, field
from typing import Self

from core.fifteen.deals import Deal, Order
from core.fifteen.game import Game, Plan
from core.fifteen.review import Review


@dataclass(frozen=True, slots=True)
class Command:
    """The base class of the commands below."""


@dataclass(frozen=True, slots=True)
class Seen:
    """One revision of one game, as a message showed it."""

    game: int
    revision: int

    @classmethod
    def of(cls, game: Game) -> Self:
        return cls(game.id, game.revision)


@dataclass(frozen=True, slots=True)
class Request:
    """A command, the revision that it was pressed on, and the results of any slow work so far."""

    command: Command
    on: Seen | None = None
    confirmed: bool = False
    """It is the answer to a question, which is not to be asked again."""
    plan: Plan | None = None
    scrambled: Deal | None = None
    review: Review | None = None


class Open(Command):
    """Post the game in play or its open route, or deal one. The daily is always today's."""


@dataclass(frozen=True, slots=True)
class Enter(Command):
    """Show one's entry in a challenge, or begin it."""

    deal: Deal


@dataclass(frozen=True, slots=True)
class Try(Command):
    """Begin a try at a route, from its checkpoint with so many finished rows."""

    rows: int


@dataclass(frozen=True, slots=True)
class Start(Command):
    """Replace the game in play with `deal`, or else with what `order` asks for."""

    order: Order = field(default_factory=Order)
    deal: Deal | None = None


class New(Command):
    """Deal another game like the pressed one. In a contest, that is another try."""


class Retry(Command):
    """Deal the pressed game's start again."""


@dataclass(frozen=True, slots=True)
class Tap(Command):
    tile: int


@dataclass(frozen=True, slots=True)
class Move(Command):
    text: str


class Undo(Command):
    """Take back the last tap or typed sequence."""


class Show(Command):
    """Show the board as it is."""


class Hint(Command):
    """Light the best tile after every move."""


class Teach(Command):
    """Light the coach's tile after every move."""


class GuideOff(Command):
    """Switch off the hints or the coach."""


@dataclass(frozen=True, slots=True)
class Solve(Command):
    position: str | None = None


class Export(Command):
    """Give the position as HTML and as one line."""


@dataclass(frozen=True, slots=True)
class SetPrivate(Command):
    """Choose whether one's own boards are shown in private, this one included."""

    private: bool


@dataclass(frozen=True, slots=True)
class Manage(Command):
    """Show what a shared board's starter can do about its latest movers, or about one of them."""

    user_id: int | None = None


class BackToBest(Command):
    """Put a shared board back to where it was nearest to solved."""


@dataclass(frozen=True, slots=True)
class TakeBack(Command):
    """Put a shared board back to before the move that `user_id` made `after` so many moves."""

    after: int
    user_id: int | None = None
    shut_out: bool = False


@dataclass(frozen=True, slots=True)
class LetIn(Command):
    user_id: int


@dataclass(frozen=True, slots=True)
class Redraw(Command):
    """Show a game again, with what the solver has found since it was shown with `note`."""

    note: str | None
