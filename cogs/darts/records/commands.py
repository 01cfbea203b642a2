"""The subcommands about players and their results."""

from discord import app_commands

from bot.client import Interaction, Pubnight
from bot.interactions import context, replies
from bot.ui.markdown import escape, small, stack
from bot.ui.screens import Screen
from cogs.darts.group import competition_names, darts
from cogs.darts.people import levels, players, suggestions
from cogs.darts.people.actions import Players
from cogs.darts.records import (
    actions,
    history,
    progress,
    reports,
    season,
    stats,
    tables,
    who_is_who,
)
from cogs.darts.records.buttons import RecordsButtons
from cogs.darts.records.feature import FEATURE
from cogs.darts.store import seasons
from core.darts.people.profiles import whose_profile
from core.darts.records.periods import Period

PLAYER = "A mention or a name; everyone, if left out"


@darts.command(name="stats", extras={"examples": ["period:all"]})
@app_commands.describe(
    player=PLAYER, period="Tonight (since the last six-hour break), the season or all time"
)
@app_commands.autocomplete(player=suggestions.one_player)
async def show_stats(
    interaction: Interaction, player: str | None = None, period: Period | None = None
) -> None:
    """Averages, bests and a chart"""
    if player is None and interaction.context.dm_channel:
        await progress.show(interaction, period or "all")
        return

    async def make(report: reports.Report) -> Screen:
        asked = actions.Stats(period=period or "tonight", player=report.find(player))
        return await stats.screen(report, asked, or_all_time=period is None)

    await reports.show(interaction, make)


@darts.command(extras={"examples": ["period:tonight"]})
@app_commands.describe(
    period="The table of all matches: tonight's, the season's or all time's",
    competition="A league or a cup; your own league, if left out",
)
@app_commands.autocomplete(competition=competition_names)
async def table(
    interaction: Interaction, period: Period | None = None, competition: str | None = None
) -> None:
    """Your league's table, another's, or that of all matches"""
    await reports.show(
        interaction, lambda report: tables.opening_table(report, period, competition)
    )


@darts.command(extras={"examples": ["win:3 draw:1 meetings:2"]})
@app_commands.describe(
    win="Points for a win",
    draw="Points for a draw",
    meetings="How often each two sides meet in this server's league; makes one if need be",
)
async def settings(
    interaction: Interaction,
    win: int | None = None,
    draw: int | None = None,
    meetings: int | None = None,
) -> None:
    """Show the points for a win and a draw, or set them and meetings (moderators)"""
    await season.settings(interaction, win=win, draw=draw, meetings=meetings)


@darts.command(name="history", extras={"examples": ["player:Cy"]})
@app_commands.describe(player=PLAYER)
@app_commands.autocomplete(player=suggestions.one_player)
async def show_history(interaction: Interaction, player: str | None = None) -> None:
    """Past matches, to look at, reopen, void or restore"""
    await reports.show(
        interaction, lambda r: history.listing(r, actions.History(player=r.find(player)))
    )


@darts.command(name="players")
async def list_players(interaction: Interaction) -> None:
    """Who has played here: claim a guest, or rename, merge, link and remove players"""
    await who_is_who.show_list(interaction, Players(new_message=True))


@darts.command(extras={"examples": ["average:45 double:16", "average:30 guest:Cy"]})
@app_commands.describe(
    average="Three-dart match average, 15 to 120; 0 clears it",
    double="A favourite: 16, D16, tops or bull; none clears it",
    guest="Set this guest's profile instead of your own",
)
async def profile(
    interaction: Interaction,
    average: float | None = None,
    double: str | None = None,
    guest: str | None = None,
) -> None:
    """Store the average and the double that advice is for"""
    database, place = interaction.client.database, context.place_id(interaction)
    player = whose_profile(guest, await players.roster(database, place), context.actor(interaction))
    old = (await levels.load(database, place, [player])).stated(player)
    new = old.edited(average, double)
    if new != old:
        await levels.set_profile(database, place, player, new)
    text = stack(
        f"**{escape(player.name)}**: {str(new) or 'no profile'}",
        small("`/checkout` and the scoreboard advise by it."),
    )
    await replies.send(interaction, Screen(text, private=True))


async def setup(bot: Pubnight) -> None:
    await seasons.finish_upgrade(bot.database, bot.now())
    bot.register(FEATURE)
    await bot.add_cog(RecordsButtons())
    await bot.add_cog(progress.ProgressButtons())
    await bot.add_cog(who_is_who.PlayerButtons())
