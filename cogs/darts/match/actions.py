"""The forms and buttons of a match, beside those of its scoreboard in `games.actions`."""

from bot.ui.actions import Action, CommandAction, Natural
from core.darts.entering import EnterResult
from core.darts.match.commands import Amend, AskResult, CountIn
from core.darts.match.opening import Start


class OnMatch(
    CommandAction,
    commands={"darts:1:amend": Amend, "darts:1:askresult": AskResult, "darts:1:countin": CountIn},
):
    """A command that holds for any revision, so that history and nights can offer it too."""

    match: Natural
    command: Amend | AskResult | CountIn


class StartMatch(CommandAction, commands={"darts:3:start": Start}):
    """An answer to a question of `/darts start`. It is stored, being too long for an id."""

    command: Start


class ResultAnswer(CommandAction, commands={"darts:2:newresult": EnterResult}):
    """An answer to a question of `/darts result`, which is stored likewise."""

    command: EnterResult


class _AtRevision(Action):
    match: Natural
    revision: Natural


class TypedVisit(_AtRevision, route="darts:1:typed"):
    number: Natural | None = None


class TypedBed(_AtRevision, route="darts:1:typedbed"):
    thrown: str = ""


class TypedResult(_AtRevision, route="darts:1:typedresult"):
    pass


class ShowResult(Action, route="darts:1:showresult"):
    """Post a result as a new message, and leave the pressed one as it is."""

    match: Natural


class Practise(Action, route="darts:1:practise"):
    """Start a game alone, for whoever presses."""

    game: str


class Rematch(_AtRevision, route="darts:1:rematch"):
    pass


class MatchCsv(_AtRevision, route="darts:1:matchcsv"):
    pass
