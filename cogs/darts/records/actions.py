"""What the buttons of the statistics, the table, the history and the players ask for."""

from typing import Literal

from bot.ui.actions import Action, Natural
from core.darts.format import Game
from core.darts.records.periods import Period


class Stats(Action, route="darts:1:stats"):
    period: Period
    player: Natural | None = None
    page: Natural = 0
    game: Game | None = None
    season: Natural | None = None


class StatsCsv(Action, route="darts:1:statscsv"):
    period: Period
    player: Natural | None = None
    season: Natural | None = None


class HeadToHead(Action, route="darts:1:versus"):
    period: Period
    player: Natural
    page: Natural = 0
    season: Natural | None = None


class Table(Action, route="darts:1:table"):
    period: Period
    page: Natural = 0
    season: Natural | None = None


class NewSeason(Action, route="darts:1:season"):
    number: Natural
    sure: bool = False


class History(Action, route="darts:1:history"):
    player: Natural | None = None
    up_to: Natural | None = None
    """The newest match to list."""


class PastMatch(History, route="darts:1:past"):
    """One match, and the page of the history to go back to."""

    match: Natural


class Players(Action, route="darts:1:players"):
    page: Natural = 0


class OnPlayer(Action):
    player: Natural


class OnePlayer(OnPlayer, route="darts:1:player"):
    pass


class AskName(OnPlayer, route="darts:1:askname"):
    pass


class Rename(OnPlayer, route="darts:1:rename"):
    pass


class AskMerge(OnPlayer, route="darts:1:askmerge"):
    kind: Literal["guest", "member"]
    page: Natural = 0


class Merge(OnPlayer, route="darts:1:merge"):
    into: Natural


class Unlink(OnPlayer, route="darts:1:unlink"):
    pass


class Remove(OnPlayer, route="darts:1:remove"):
    sure: bool = False


class ThatIsMe(OnPlayer, route="darts:1:claim"):
    pass


class Verdict(OnPlayer, route="darts:1:verdict"):
    claim: Natural
    yes: bool
