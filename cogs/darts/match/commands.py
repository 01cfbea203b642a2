"""The subcommands that start and score a match, or enter its result."""

from typing import Any

from discord import app_commands

from bot.client import Interaction, Pubnight
from bot.interactions import context
from cogs.darts.game_options import game_options, given
from cogs.darts.games import game_choices
from cogs.darts.group import competition_names, darts
from cogs.darts.match.buttons import MatchButtons
from cogs.darts.match.entering import ResultFlow
from cogs.darts.match.feature import FEATURE
from cogs.darts.match.flow import MatchFlow, StartFlow
from cogs.darts.people import suggestions
from cogs.darts.store import competitions
from core.darts import reported
from core.darts.competitions.place import FRIENDLY
from core.darts.entering import EnterResult
from core.darts.games import format_for
from core.darts.match.commands import End, Post, Request, Score, Undo
from core.darts.match.opening import Start, StartRequest
from core.darts.match.replay import GivenScore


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


@darts.command(
    extras={
        "examples": [
            "players:me, Bo score:3-1",
            "players:Cy, Di score:3-2 averages:58.3, 51.2 180s:1, 0",
        ]
    }
)
@app_commands.describe(
    players="The two sides: Ann, Bo. A pair is Ann + Bo",
    score="In legs, in the order of the players: 3-1. Or w/o, a walkover for the first",
    game="x01, if left out",
    played="The day, such as yesterday or 14 March; today, if left out",
    averages="Each side's three-dart average: 58.3, 51.2",
    maximums="How many 180s each side threw: 1, 0",
    finishes="Each side's highest finish: 120, 76",
    competition="The league or the cup that it counts in, or friendly",
)
@app_commands.rename(maximums="180s")
@app_commands.choices(game=game_choices(practice=False))
@app_commands.autocomplete(players=suggestions.lineups, competition=competition_names)
async def result(
    interaction: Interaction,
    players: str,
    score: str,
    game: str | None = None,
    played: str | None = None,
    averages: str = "",
    maximums: str = "",
    finishes: str = "",
    competition: str | None = None,
) -> None:
    """Enter the result of a match that was scored elsewhere"""
    names = await suggestions.typed_names(interaction, players)
    legs = GivenScore.read(score, reported.read_both(averages, maximums, finishes))
    database, place = interaction.client.database, context.place_id(interaction)
    where = await competitions.id_of(database, place, competition)
    command = EnterResult(names, legs, game, played, competition=where)
    await ResultFlow(interaction).run(command)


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
    await MatchFlow(interaction).run(Request(End()))


async def setup(bot: Pubnight) -> None:
    bot.register(FEATURE)
    bot.router.way_back["darts"] = "`/darts show` for a match, or `/darts table` for the records"
    await bot.add_cog(MatchButtons())
