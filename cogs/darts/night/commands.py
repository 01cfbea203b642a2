"""The subcommand that opens a night."""

from discord import app_commands

from bot.client import Interaction, Pubnight
from cogs.darts.group import darts
from cogs.darts.night import answers
from cogs.darts.night.buttons import NightButtons
from cogs.darts.night.feature import FEATURE
from cogs.darts.people import suggestions
from core.darts.format import Game
from core.darts.night.commands import Open
from core.darts.night.settings import Style


@darts.command(
    extras={
        "examples": [
            "",
            "players:Cy, Di, Ed format:knockout legs:2",
            "format:round-robin boards:2 points:301 rounds:15",
            "game:cricket",
            "handicap:True",
        ]
    }
)
@app_commands.rename(style="format")
@app_commands.describe(
    players="Names or mentions, with commas between; others can join later",
    style="Winner stays on, if left out",
    boards="1 to 4 matches side by side",
    game="x01 (501 and the like), if left out",
    points="2 to 1001; 501 if left out",
    legs="Each match is first to this many legs",
    rounds="After this many rounds the bull decides a leg. Shanghai: how many numbers",
    handicap="Pick starts that make each leg even",
)
async def night(
    interaction: Interaction,
    players: str | None = None,
    style: Style | None = None,
    boards: int | None = None,
    game: Game | None = None,
    points: int | None = None,
    legs: int | None = None,
    rounds: int | None = None,
    handicap: bool | None = None,
) -> None:
    """Run the whole evening from one card"""
    options = {
        "style": style,
        "boards": boards,
        "game": game,
        "points": points,
        "legs": legs,
        "rounds": rounds,
        "handicap": handicap,
    }
    given = {option: value for option, value in options.items() if value is not None}
    names = await answers.names_in(interaction, players) if players else None
    await answers.run(interaction, Open(given, names))


night.autocomplete("players")(suggestions.lineups)


async def setup(bot: Pubnight) -> None:
    bot.register(FEATURE)
    await bot.add_cog(NightButtons())
