"""What the buttons and forms of /darts night ask for."""

from typing import Literal

from bot.ui.actions import Action, CommandAction, Natural
from core.darts.night import commands

Origin = Literal["card", "more", "result", "question"]
"""The kind of message that a button is on, which decides where its answer goes."""


class OnNight(
    CommandAction,
    commands={
        "night:1:open": commands.Open,
        "night:1:look": commands.Look,
        "night:2:join": commands.Join,
        "night:1:side": commands.MakeSide,
        "night:1:who": commands.WhoIsWho,
        "night:1:limit": commands.LimitMatches,
        "night:1:switch": commands.SetSwitch,
        "night:2:level": commands.SetLevel,
        "night:1:invite": commands.Invite,
        "night:1:mark": commands.Mark,
        "night:1:play": commands.Call,
        "night:1:end": commands.End,
    },
):
    night: Natural | None
    """None means the channel's open night, or else a new one."""
    origin: Origin = "card"
    command: commands.Pressed


class TypedGuests(Action, route="night:1:guests"):
    night: Natural
    origin: Origin = "card"


class PickedMembers(TypedGuests, route="night:1:members"):
    pass


class ChosenSettings(Action, route="night:1:settings"):
    night: Natural
