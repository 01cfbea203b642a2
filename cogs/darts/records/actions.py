"""The buttons of the statistics, the table and the history."""

from typing import Literal

from bot.ui.actions import Action, Natural
from core.darts.records.periods import Period


class Stats(Action, route="darts:1:stats"):
    period: Period
    player: Natural | None = None
    page: Natural = 0
    game: str | None = None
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
    pairs: bool = False


class TablePicture(Table, route="darts:1:tablepicture"):
    pass


class Export(Action, route="darts:2:export"):
    what: Literal["results", "table"]
    period: Period = "season"
    season: Natural | None = None
    competition: Natural | None = None
    """None for all matches, and `NOWHERE` for the friendlies."""


class TakeBack(Action, route="darts:1:unimport"):
    import_id: Natural
    sure: bool = False


class NewSeason(Action, route="darts:1:season"):
    number: Natural
    sure: bool = False


class ReopenSeason(Action, route="darts:1:reopenseason"):
    number: Natural
    how: Literal["recount", "carry on"] | None = None


class History(Action, route="darts:1:history"):
    player: Natural | None = None
    up_to: Natural | None = None
    """The newest match to list."""


class PastMatch(History, route="darts:1:past"):
    """One match, and the page of the history to go back to."""

    match: Natural
