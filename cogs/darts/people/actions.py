"""The buttons of /darts players. Other parts of darts may show them too."""

from typing import Literal

from bot.ui.actions import Action, CommandAction, Natural
from core.darts.people.decisions import Command, Merge, Remove, SettleClaim, ThatIsMe, Unlink


class Players(Action, route="darts:1:players"):
    page: Natural = 0
    new_message: bool = False
    """Whether the list opens privately, and leaves the pressed message as it is."""


class OnePlayer(Action, route="darts:1:player"):
    player: Natural


class AskName(OnePlayer, route="darts:1:askname"):
    pass


class TypedName(OnePlayer, route="darts:1:rename"):
    pass


class AskMerge(OnePlayer, route="darts:1:askmerge"):
    kind: Literal["guest", "member"]
    page: Natural = 0


class ChangePlayer(
    CommandAction,
    commands={
        "darts:1:merge": Merge,
        "darts:1:unlink": Unlink,
        "darts:1:remove": Remove,
        "darts:1:claim": ThatIsMe,
        "darts:1:verdict": SettleClaim,
    },
):
    command: Command
