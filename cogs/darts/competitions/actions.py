"""What the buttons and forms of a league or a cup ask for."""

from typing import Literal

from bot.ui.actions import Action, CommandAction, Natural
from core.darts.competitions import commands


class OnCompetition(
    CommandAction,
    commands={
        "league:1:open": commands.Open,
        "league:1:edit": commands.Edit,
        "league:1:look": commands.Look,
        "league:1:start": commands.Start,
        "league:1:withdraw": commands.Withdraw,
        "league:1:manage": commands.Manage,
        "league:1:exchange": commands.Exchange,
    },
):
    competition: Natural | None
    """None for `Open`, which goes by the name."""
    command: commands.Pressed


class Submit(Action, route="league:1:submit"):
    """An edit that is read from the interaction: who pressed, whom they picked, or a form."""

    competition: Natural
    what: Literal["join", "members", "pair", "names", "settings", "rename"]


class Standings(Action, route="league:1:table"):
    """A competition's table or bracket as `/darts table` shows it, with the others in a menu."""

    competition: Natural
    page: Natural = 0


class Picture(Action, route="league:1:picture"):
    competition: Natural


class Fixtures(Action, route="league:1:fixtures"):
    competition: Natural | None = None
    """None means all that are under way."""
    whose: Literal["mine", "player", "all"] = "mine"
    player: Natural | None = None
    page: Natural = 0
    in_place: bool = False


class WhichResult(Fixtures, route="league:1:which"):
    """The same fixtures, as a button for each result that can be entered."""


class OfFixture(Action):
    """It names the two entrants by number, since a cup's fixture may come to have others."""

    competition: Natural
    first: Natural
    second: Natural


class Play(OfFixture, route="league:1:play"):
    pass


class AskResult(OfFixture, route="league:1:askresult"):
    pass


class TypedResult(OfFixture, route="league:1:result"):
    pass
