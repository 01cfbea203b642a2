"""What happens when a button of the statistics, the table or the history is pressed."""

from discord.ext import commands

from bot import questions
from bot.client import Interaction
from bot.interactions import context, replies
from bot.interactions.router import handles
from bot.ui.screens import Screen
from cogs.darts.match.actions import MatchCsv
from cogs.darts.records import actions, reports
from cogs.darts.tables import results
from core.outcomes import Answer, Ask


class RecordsButtons(commands.Cog):
    @handles(actions.Stats)
    async def stats(self, interaction: Interaction, press: actions.Stats) -> None:
        await reports.show(interaction, lambda report: report.stats(press))

    @handles(actions.StatsCsv)
    async def stats_csv(self, interaction: Interaction, press: actions.StatsCsv) -> None:
        await reports.send_file(interaction, lambda report: report.csv(press))

    @handles(MatchCsv)
    async def match_csv(self, interaction: Interaction, press: MatchCsv) -> None:
        await reports.send_file(interaction, lambda report: report.match_csv(press.match))

    @handles(actions.HeadToHead)
    async def head_to_head(self, interaction: Interaction, press: actions.HeadToHead) -> None:
        await reports.show(interaction, lambda report: report.head_to_head(press))

    @handles(actions.Table)
    async def table(self, interaction: Interaction, press: actions.Table) -> None:
        await reports.show(interaction, lambda report: report.table(press))

    @handles(actions.History)
    async def history(self, interaction: Interaction, press: actions.History) -> None:
        await reports.show(interaction, lambda report: report.history(press))

    @handles(actions.PastMatch)
    async def past_match(self, interaction: Interaction, press: actions.PastMatch) -> None:
        await reports.show(interaction, lambda report: report.past_match(press))

    @handles(actions.NewSeason)
    async def new_season(self, interaction: Interaction, press: actions.NewSeason) -> None:
        bot, place = interaction.client, context.place_id(interaction)
        seasons = await results.seasons(bot.database, place)
        seasons.check_start(press.number, context.actor(interaction))
        if press.sure:
            await results.start_season(bot.database, place, press.number, bot.now())
            await replies.update(interaction, Screen(f"Season {press.number} has started."))
            return
        yes = Answer("Yes, start", actions.NewSeason(number=press.number, sure=True))
        question = f"Start season {press.number} with an empty table? The old one stays readable."
        await questions.ask(interaction, Ask(question, [yes], cancel="Not yet"))
