"""What a player can ask of a board."""

from dataclasses import dataclass

from core.fifteen.deals import Deal, Order


@dataclass(frozen=True, slots=True)
class Picture:
    """One revision of one game, as a message showed it."""

    game: int
    revision: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Command:
    on: Picture | None = None
    """What was pressed, or None for a typed command."""


@dataclass(frozen=True, slots=True)
class Open(Command):
    """Show the game in play, or deal one. In the daily's slot that is today's."""

    apart: bool = False
    """Asked from a message that is not a board, and must stay."""


@dataclass(frozen=True, slots=True)
class Enter(Command):
    """Show one's entry in a challenge, or begin it."""

    deal: Deal


@dataclass(frozen=True, slots=True)
class Start(Command):
    """Deal as ordered, or the start of game `retry` again, or else another like the last."""

    order: Order | None = None
    retry: int | None = None
    confirmed: bool = False


@dataclass(frozen=True, slots=True)
class Tap(Command):
    tile: int


@dataclass(frozen=True, slots=True)
class Move(Command):
    text: str


@dataclass(frozen=True, slots=True)
class Undo(Command):
    pass


@dataclass(frozen=True, slots=True)
class Hint(Command):
    pass


@dataclass(frozen=True, slots=True)
class Teach(Command):
    pass


@dataclass(frozen=True, slots=True)
class GuideOff(Command):
    pass


@dataclass(frozen=True, slots=True)
class Solve(Command):
    position: str | None = None


@dataclass(frozen=True, slots=True)
class Export(Command):
    pass


@dataclass(frozen=True, slots=True)
class Dare(Command):
    """Challenge others to beat a finished game."""


@dataclass(frozen=True, slots=True)
class Redraw(Command):
    """Show a game again, with what the solver has found since."""

    note: str | None = None
    """What the picture that it replaces had to say."""
