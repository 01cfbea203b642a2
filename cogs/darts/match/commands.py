"""The subcommands that start and score a match."""

from functools import partial

from discord import app_commands

from bot.client import Interaction, Pubnight
from bot.interactions import replies
from cogs.darts.group import darts
from cogs.darts.match import scoring, starting
from cogs.darts.match.buttons import DartsButtons
from cogs.darts.match.feature import FEATURE
from core.darts.board import Rule
from core.darts.rules import Format


@darts.command(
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


@darts.command(extras={"examples": ["visit:60", "visit:T20 5 1"]})
@app_commands.describe(visit="A total, the darts, bust, or what is left (left 40)")
async def score(interaction: Interaction, visit: str) -> None:
    """Enter the thrower's visit"""
    await scoring.act(interaction, partial(scoring.enter_text, interaction, text=visit))


@darts.command()
async def undo(interaction: Interaction) -> None:
    """Take back the last visit"""
    await scoring.act(interaction, partial(scoring.undo, interaction))


@darts.command()
async def show(interaction: Interaction) -> None:
    """Post the scoreboard again"""
    await scoring.post_latest(interaction)


@darts.command()
async def end(interaction: Interaction) -> None:
    """Abandon the match"""
    match = await scoring.require_latest(interaction)
    match.require_running()
    scoring.require_scorer(interaction, match)
    await replies.send(interaction, scoring.ask_before_ending(match))


async def setup(bot: Pubnight) -> None:
    bot.register(FEATURE)
    await bot.add_cog(DartsButtons())
