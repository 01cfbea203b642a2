"""What happens when a button of the statistics, the table or the history is pressed."""

from discord.ext import commands

from bot.client import Interaction
from bot.interactions.router import handles
from cogs.darts.competitions.actions import Picture, Standings
from cogs.darts.match.actions import MatchCsv
from cogs.darts.records import actions, history, reports, season, stats, tables


class RecordsButtons(commands.Cog):
    @handles(actions.Stats)
    async def stats(self, interaction: Interaction, press: actions.Stats) -> None:
        await reports.show(interaction, lambda report: stats.screen(report, press))

    @handles(actions.StatsCsv)
    async def stats_csv(self, interaction: Interaction, press: actions.StatsCsv) -> None:
        await reports.send_private(interaction, lambda report: history.period_csv(report, press))

    @handles(MatchCsv)
    async def match_csv(self, interaction: Interaction, press: MatchCsv) -> None:
        await reports.send_private(interaction, lambda report: history.match_csv(report, press))

    @handles(actions.HeadToHead)
    async def head_to_head(self, interaction: Interaction, press: actions.HeadToHead) -> None:
        await reports.show(interaction, lambda report: stats.head_to_head(report, press))

    @handles(actions.Table)
    async def table(self, interaction: Interaction, press: actions.Table) -> None:
        await reports.show(interaction, lambda report: tables.table(report, press))

    @handles(Standings)
    async def standings(self, interaction: Interaction, press: Standings) -> None:
        await reports.show(interaction, lambda report: tables.competition_table(report, press))

    @handles(actions.TablePicture)
    async def table_picture(self, interaction: Interaction, press: actions.TablePicture) -> None:
        await reports.post(interaction, lambda report: tables.table_picture(report, press))

    @handles(Picture)
    async def picture(self, interaction: Interaction, press: Picture) -> None:
        await reports.post(interaction, lambda report: tables.competition_picture(report, press))

    @handles(actions.History)
    async def history(self, interaction: Interaction, press: actions.History) -> None:
        await reports.show(interaction, lambda report: history.listing(report, press))

    @handles(actions.PastMatch)
    async def past_match(self, interaction: Interaction, press: actions.PastMatch) -> None:
        await reports.show(interaction, lambda report: history.past_match(report, press))

    @handles(actions.NewSeason)
    async def new_season(self, interaction: Interaction, press: actions.NewSeason) -> None:
        await season.new_season(interaction, press)

    @handles(actions.ReopenSeason)
    async def reopen_season(self, interaction: Interaction, press: actions.ReopenSeason) -> None:
        await season.reopen(interaction, press)
