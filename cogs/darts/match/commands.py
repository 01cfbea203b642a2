"""The subcommands of /darts."""

import asyncio
from functools import partial

from discord import app_commands
from discord.ext import commands

from bot.client import Interaction
from bot.interactions import context, replies
from bot.ui.markdown import escape, small, stack
from bot.ui.screens import Screen
from cogs.darts.match import scoring, starting
from cogs.darts.match.actions import Period
from cogs.darts.records import levels, reports
from cogs.darts.records import players as stored_players
from core import names
from core.darts import lineup
from core.darts.board import Rule
from core.darts.rules import Format


class Darts(commands.GroupCog, name="darts", description="Keep score for a darts night"):
    @app_commands.command(
        extras={
            "examples": [
                "players:Ann, Bo legs:2",
                "players:Ann + Bo vs Cy + Di",
                "players:Ann, bot 55 points:301",
            ]
        }
    )
    @app_commands.rename(in_="in")
    @app_commands.describe(
        players="Names or mentions, with commas between sides and + in teams; bot 55 is a computer",
        points="2 to 1001; 501 if left out",
        legs="First to this many legs",
        sets="First to this many sets",
        out="What the last dart must be; a double, if left out",
        in_="What the first dart must be; anything, if left out",
    )
    async def start(
        self,
        interaction: Interaction,
        players: str,
        points: int = 501,
        legs: int = 1,
        sets: int = 1,
        out: Rule = "double",
        in_: Rule = "straight",
    ) -> None:
        """Start a match in this channel"""
        await starting.start(interaction, players, Format(points, legs, sets, out, in_))

    @app_commands.command(extras={"examples": ["visit:60", "visit:T20 5 1"]})
    @app_commands.describe(visit="A total, the darts, bust, or what is left (left 40)")
    async def score(self, interaction: Interaction, visit: str) -> None:
        """Enter the thrower's visit"""
        await scoring.act(interaction, partial(scoring.enter_text, interaction, text=visit))

    @app_commands.command()
    async def undo(self, interaction: Interaction) -> None:
        """Take back the last visit"""
        await scoring.act(interaction, partial(scoring.undo, interaction))

    @app_commands.command()
    async def show(self, interaction: Interaction) -> None:
        """Post the scoreboard again"""
        await scoring.post_latest(interaction)

    @app_commands.command()
    async def end(self, interaction: Interaction) -> None:
        """Abandon the match"""
        match = await scoring.require_latest(interaction)
        match.require_running()
        scoring.require_scorer(interaction, match)
        await replies.send(interaction, scoring.ask_before_ending(match))

    @app_commands.command(extras={"examples": ["period:all"]})
    @app_commands.describe(
        player="A mention or a guest's name; everyone, if left out",
        period="Tonight (since the last six-hour break) or all time",
    )
    async def stats(
        self, interaction: Interaction, player: str | None = None, period: Period | None = None
    ) -> None:
        """Averages, bests and a chart"""
        player_id = None if player is None else await reports.find_player(interaction, player)
        await replies.send(interaction, await reports.stats_screen(interaction, period, player_id))

    @stats.autocomplete("player")
    async def known_players(
        self, interaction: Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        database, place = interaction.client.database, context.place_id(interaction)
        wanted = names.fold(typed[: lineup.MAX_NAME])
        return [
            app_commands.Choice(
                name=player.name, value=f"<@{player.user_id}>" if player.user_id else player.name
            )
            for player in await stored_players.in_place(database, place)
            if wanted in names.fold(player.name) and player.kind != "former"
        ][:25]

    @app_commands.command(extras={"examples": ["average:45 double:16", "average:30 guest:Ann"]})
    @app_commands.describe(
        average="Three-dart match average, 15 to 120; 0 clears it",
        double="A favourite: 16, D16, tops or bull; none clears it",
        guest="Set this guest's profile instead of your own",
    )
    async def profile(
        self,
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
            await stored_players.set_profile(database, place, player, new)
        text = stack(
            f"**{escape(player.name)}**: {str(new) or 'no profile'}",
            small("`/checkout` and the scoreboard advise by it."),
        )
        await replies.send(interaction, Screen(text, private=True))
