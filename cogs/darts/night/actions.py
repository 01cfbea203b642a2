"""What the buttons and forms of /darts night ask for."""

from typing import Any, Literal, Self

from bot.interactions.actions import Action, Natural
from core.darts.night import organiser
from core.darts.night.schedule import Presence

Origin = Literal["card", "result", "question"]
"""The kind of message that a button is on, which decides where its answer goes."""
View = Literal["card", "more", "repost", "guests"]


class OnNight(Action):
    """There is no revision: many press one card at once, and each press says all that it means."""

    night: Natural
    origin: Origin = "card"


class Look(OnNight, route="night:1:look"):
    view: View = "card"


class Join(OnNight, route="night:1:join"):
    as_guest: bool | None = None


class TypedGuests(OnNight, route="night:1:guests"):
    pass


class Invite(OnNight, route="night:1:invite"):
    player: Natural | None = None


class Mark(OnNight, route="night:1:mark"):
    presence: Presence
    player: Natural | None = None


class Lock(OnNight, route="night:1:lock"):
    locked: bool


class Start(OnNight, route="night:1:start"):
    pass


class Calling(OnNight):
    """With no players, it is for whoever is next."""

    board: Natural = 0
    first: Natural | None = None
    second: Natural | None = None

    @classmethod
    def of(cls, call: organiser.Call, **arguments: Any) -> Self:
        players: dict[str, Any] = dict(zip(("first", "second"), call.players, strict=False))
        return cls(board=call.board, **players, **arguments)

    @property
    def call(self) -> organiser.Call:
        return organiser.Call(self.board, tuple(filter(None, (self.first, self.second))))


class Call(Calling, route="night:1:call"):
    pass


class Rate(Calling, route="night:1:rate"):
    """A level for a handicap, and the call that waits for it. With no board, the start waits."""

    player: Natural
    average: Natural


class Watch(OnNight, route="night:1:watch"):
    match: Natural


class End(OnNight, route="night:1:end"):
    pass


class Answer(Action, route="night:1:answer"):
    """To a question about typed names."""

    request: Natural
    option: Natural
