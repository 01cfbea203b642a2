"""The subcommands that start and score a match."""

from typing import Any

from discord import app_commands

from bot.client import Interaction, Pubnight
from bot.interactions import context
from cogs.darts.games import game_choices
from cogs.darts.group import competition_names, darts
from cogs.darts.match.buttons import MatchButtons
from cogs.darts.match.feature import FEATURE
from cogs.darts.match.flow import MatchFlow, StartFlow
from cogs.darts.people import suggestions
from cogs.darts.store import competitions
from core.darts.board import Rule
from core.darts.competitions.competition import FRIENDLY
from core.darts.format import Beds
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
@app_commands.choices(game=game_choices())
@app_commands.rename(in_="in")
@app_commands.autocomplete(players=suggestions.lineups, competition=competition_names)
@app_commands.describe(
    players="Names or mentions, with commas between sides and + in teams; bot 55 is a computer",
    points="2 to 1001; 501 if left out",
    legs="First to this many legs",
    sets="First to this many sets",
    out="What the last dart must be; a double, if left out",
    in_="What the first dart must be; anything, if left out",
    game="x01 (501 and the like), if left out",
    beds="Killer: any bed counts as the double. Clock: doubles only",
    best_of="Play this many legs at most; an even number allows a draw",
    rounds="How many rounds or attempts; in x01, the bull then decides the leg",
    handicap="Pick starts that make a leg even",
    competition="The league or the cup that it counts in; a friendly, if left out",
)
async def start(
    interaction: Interaction,
    players: str,
    points: int | None = None,
    legs: int | None = None,
    sets: int | None = None,
    out: Rule | None = None,
    in_: Rule | None = None,
    game: str | None = None,
    beds: Beds | None = None,
    best_of: int | None = None,
    rounds: int | None = None,
    handicap: bool = False,
    competition: str | None = None,
) -> None:
    """Start a match in this channel"""
    options: dict[str, Any] = {"game": game, "points": points, "out": out, "in_": in_, "beds": beds}
    options |= {"legs": legs, "sets": sets, "best_of": best_of, "rounds": rounds}
    given = {option: value for option, value in options.items() if value is not None}
    bot, place = interaction.client, context.place_id(interaction)
    if own := await competitions.by_name(bot.database, place, competition or FRIENDLY):
        given = {**own.with_options(given, bot.now()).settings.match}
    names = await suggestions.typed_names(interaction, players)
    format_ = format_for(**given, handicap=handicap)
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
