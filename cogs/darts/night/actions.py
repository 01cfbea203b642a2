"""What the buttons and forms of /darts night ask for."""

from typing import Any, Literal, Self

from bot.ui.actions import Action, Natural
from core.darts.night import commands
from core.darts.night.schedule import Presence

Origin = Literal["card", "result", "question"]
"""The kind of message that a button is on, which decides where its answer goes."""
View = Literal["card", "more", "repost"]


class OnNight(Action):
    """There is no revision: many press one card at once, and each press says all that it means."""

    night: Natural
    origin: Origin = "card"


class Look(OnNight, route="night:1:look"):
    view: View = "card"


class Join(OnNight, route="night:1:join"):
    as_guest: bool | None = None


class AskGuests(OnNight, route="night:1:askguests"):
    pass


class TypedGuests(OnNight, route="night:1:guests"):
    pass


class Invite(OnNight, route="night:1:invite"):
    player: Natural | None = None


class Mark(OnNight, route="night:1:mark"):
    presence: Presence
    player: Natural | None = None


class Lock(OnNight, route="night:1:lock"):
    locked: bool


class Playing(OnNight):
    """A call of two players to a board. With no players it is for everyone."""

    board: Natural = 0
    """0 stands for the start of the night."""
    first: Natural | None = None
    second: Natural | None = None

    @classmethod
    def of(cls, command: commands.Start | commands.Call, **arguments: Any) -> Self:
        if isinstance(command, commands.Start):
            return cls(**arguments)
        first, second = command.players or (None, None)
        return cls(board=command.board, first=first, second=second, **arguments)

    @property
    def command(self) -> commands.Start | commands.Call:
        players = tuple(filter(None, (self.first, self.second)))
        return commands.Call(self.board, players) if self.board else commands.Start()


class Play(Playing, route="night:1:play"):
    pass


class Rate(Playing, route="night:1:rate"):
    """A level for a handicap, and the play that waits for it."""

    player: Natural
    average: Natural


class Watch(Action, route="night:1:watch"):
    match: Natural


class End(OnNight, route="night:1:end"):
    pass


class Answer(Action, route="night:1:answer"):
    """To a question about typed names."""

    request: Natural
    option: Natural
