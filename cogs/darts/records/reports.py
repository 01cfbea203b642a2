"""What the screens that are read from many matches share: a turn, the roster and the periods."""

from collections.abc import Awaitable, Callable, Mapping

from bot.client import Interaction
from bot.interactions import context, replies
from bot.ui.markdown import escape
from bot.ui.screens import Button, Screen
from cogs.darts.people import players
from cogs.darts.records import actions
from cogs.darts.store import results, seasons
from core.darts.people.roster import Roster
from core.darts.records.periods import Period, Seasons, Span
from core.errors import Outdated

PERIODS: Mapping[Period, str] = {"tonight": "Tonight", "season": "Season", "all": "All time"}

Maker = Callable[["Report"], Awaitable[Screen]]


async def show(interaction: Interaction, make: Maker) -> None:
    await replies.show(interaction, await _made(interaction, make))


async def post(interaction: Interaction, make: Maker) -> None:
    await replies.send(interaction, await _made(interaction, make))


async def send_private(interaction: Interaction, make: Maker) -> None:
    replies.expect_private(interaction)
    await post(interaction, make)


async def _made(interaction: Interaction, make: Maker) -> Screen:
    """Make a screen while holding a turn at reports. It is sent afterwards: uploads are slow."""
    async with interaction.client.reports.turn(interaction.user.id):
        roster = await players.roster(interaction.client.database, context.place_id(interaction))
        return await make(Report(interaction, roster))


class Report:
    """A place's players and periods, for one interaction."""

    def __init__(self, interaction: Interaction, roster: Roster) -> None:
        self.interaction, self.roster = interaction, roster
        self.database = interaction.client.database
        self.place_id = context.place_id(interaction)
        self._seasons: Seasons | None = None

    def find(self, text: str | None) -> int | None:
        return None if text is None else self.roster.find(text, context.actor(self.interaction)).id

    async def seasons(self) -> Seasons:
        now = self.interaction.client.now()
        self._seasons = self._seasons or await seasons.load(self.database, self.place_id, now)
        return self._seasons

    async def span(self, period: Period, season: int | None) -> Span:
        if period == "tonight":
            now = self.interaction.client.now()
            return await results.tonight(self.database, self.place_id, now)
        return (await self.seasons()).span(season) if period == "season" else Span("all")

    def ids(self, player_id: int | None) -> list[int] | None:
        """Return every id that a person has played under, or None for everyone."""
        if player_id is None:
            return None
        if person := self.roster.person(player_id):
            return self.roster.player_ids(person)
        raise Outdated

    def title(self, player_id: int | None, subject: Span | str) -> str:
        return f"### {escape(self.roster.labels.get(player_id or 0, 'Darts'))} · {subject}"


def other_periods(span: Span, asked: actions.Stats | actions.Table) -> list[Button]:
    return [
        Button(label, asked.but(period=period, season=None, page=0))
        for period, label in PERIODS.items()
        if period != span.period
    ]
