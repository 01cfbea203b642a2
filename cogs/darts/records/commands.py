"""The subcommands about players and their results."""

import asyncio

from discord import app_commands

from bot.client import Interaction, Pubnight
from bot.interactions import context, replies
from bot.ui.markdown import escape, small, stack
from bot.ui.screens import Screen
from cogs.darts.group import darts
from cogs.darts.match.actions import Period
from cogs.darts.records import levels, reports
from cogs.darts.records import players as stored_players
from cogs.darts.records.feature import FEATURE
from core import names
from core.darts import lineup


@darts.command(extras={"examples": ["period:all"]})
@app_commands.describe(
    player="A mention or a guest's name; everyone, if left out",
    period="Tonight (since the last six-hour break) or all time",
)
async def stats(
    interaction: Interaction, player: str | None = None, period: Period | None = None
) -> None:
    """Averages, bests and a chart"""
    player_id = None if player is None else await reports.find_player(interaction, player)
    await replies.send(interaction, await reports.stats_screen(interaction, period, player_id))


@stats.autocomplete("player")
async def known_players(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    database, place = interaction.client.database, context.place_id(interaction)
    wanted = names.fold(typed[: lineup.MAX_NAME])
    return [
        app_commands.Choice(
            name=player.name, value=f"<@{player.user_id}>" if player.user_id else player.name
        )
        for player in await stored_players.in_place(database, place)
        if wanted in names.fold(player.name) and player.kind != "former"
    ][:25]


@darts.command(extras={"examples": ["average:45 double:16", "average:30 guest:Ann"]})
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
    player = levels.asker(interaction) if guest is None else lineup.guest(guest)
    old = await levels.stated(interaction, player)
    new = await asyncio.to_thread(old.edited, average, double)
    if new != old:
        database, place = interaction.client.database, context.place_id(interaction)
        await levels.set_profile(database, place, player, new)
    text = stack(
        f"**{escape(player.name)}**: {str(new) or 'no profile'}",
        small("`/checkout` and the scoreboard advise by it."),
    )
    await replies.send(interaction, Screen(text, private=True))


async def setup(bot: Pubnight) -> None:
    bot.register(FEATURE)
