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
        "league:1:close": commands.Close,
        "league:1:reopen": commands.Reopen,
        "league:1:delete": commands.Delete,
        "league:1:next": commands.NextSeason,
        "league:1:exchange": commands.Exchange,
    },
):
    competition: Natural | None
    """None for `Open`, which goes by the name."""
    command: commands.Pressed


class Join(Action, route="league:1:join"):
    competition: Natural


class PickedMembers(Join, route="league:1:members"):
    pairs: bool = False


class TypedEntrants(Join, route="league:1:names"):
    pass


class ChosenSettings(Join, route="league:1:settings"):
    pass


class TypedName(Join, route="league:1:rename"):
    pass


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


class WhichResult(Action, route="league:1:which"):
    competition: Natural
    page: Natural = 0
    in_place: bool = False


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
