"""The subcommands that start and score a match."""

from typing import Any

from discord import app_commands

from bot.client import Interaction, Pubnight
from bot.interactions import context
from cogs.darts.game_options import game_options, given
from cogs.darts.group import competition_names, darts
from cogs.darts.match.buttons import MatchButtons
from cogs.darts.match.feature import FEATURE
from cogs.darts.match.flow import MatchFlow, StartFlow
from cogs.darts.people import suggestions
from cogs.darts.store import competitions
from core.darts.competitions.competition import FRIENDLY
from core.darts.games import format_for
from core.darts.match.commands import AskEnd, Post, Request, Score, Undo
from core.darts.match.opening import Start, StartRequest


@darts.command(
    extras={
        "examples": [
            "players:Ann, Bo legs:2",
            "players:Ann + Bo vs Cy + Di",
            "players:Ann, bot 55 points:301",
            "players:Cy, Di best_of:6 rounds:15",
            "players:Cy 301, Di 501",
            "players:Cy, Di handicap:True",
            "players:Cy, Di game:cricket",
            "players:Cy, Di, Ed game:killer beds:any",
            "players:me game:121",
        ]
    }
)
@game_options(practice=True)
@app_commands.autocomplete(players=suggestions.lineups, competition=competition_names)
@app_commands.describe(
    players="Names or mentions, with commas between sides and + in teams; bot 55 is a computer",
    handicap="Pick starts that make a leg even",
    competition="The league or the cup that it counts in; a friendly, if left out",
)
async def start(
    interaction: Interaction,
    players: str,
    *,
    handicap: bool = False,
    competition: str | None = None,
    **match: Any,
) -> None:
    """Start a match in this channel"""
    bot, place = interaction.client, context.place_id(interaction)
    if own := await competitions.by_name(bot.database, place, competition or FRIENDLY):
        match = {**own.with_options(given(**match), bot.now()).settings.match}
    names = await suggestions.typed_names(interaction, players)
    format_ = format_for(**match, handicap=handicap)
    wanted = Start(names, format_, handicap, competition=own.id if own else None)
    await StartFlow(interaction).run(StartRequest(wanted))


@darts.command(extras={"examples": ["visit:60", "visit:T20 5 1"]})
@app_commands.describe(visit="A total, the darts, bust, or what is left (left 40)")
async def score(interaction: Interaction, visit: str) -> None:
    """Enter the thrower's visit"""
    await MatchFlow(interaction).run(Request(Score(visit, typed=True)))


@darts.command()
async def undo(interaction: Interaction) -> None:
    """Take back the last visit"""
    await MatchFlow(interaction).run(Request(Undo()))


@darts.command()
async def show(interaction: Interaction) -> None:
    """Post the scoreboard again"""
    await MatchFlow(interaction).run(Request(Post()))


@darts.command()
async def end(interaction: Interaction) -> None:
    """Abandon the match"""
    await MatchFlow(interaction).run(Request(AskEnd()))


async def setup(bot: Pubnight) -> None:
    bot.register(FEATURE)
    bot.router.way_back["darts"] = "`/darts show` for a match, or `/darts table` for the records"
    await bot.add_cog(MatchButtons())
