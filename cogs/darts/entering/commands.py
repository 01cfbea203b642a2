"""/darts result, the answers to its questions, and the form of a competition's card."""

from discord import app_commands
from discord.ext.commands import Cog

from bot.client import Interaction, Pubnight
from bot.interactions import context
from bot.interactions.router import handles
from cogs.darts.competitions import fixtures
from cogs.darts.competitions.actions import TypedResult
from cogs.darts.entering.flow import ResultAnswer, ResultFlow
from cogs.darts.games import game_choices
from cogs.darts.group import competition_names, darts
from cogs.darts.match.results import typed_score
from cogs.darts.people import suggestions
from cogs.darts.store import competitions
from core.darts import reported
from core.darts.entering.decisions import EnterResult
from core.darts.match.replay import GivenScore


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
    given = GivenScore.read(score, reported.read_both(averages, maximums, finishes))
    database, place = interaction.client.database, context.place_id(interaction)
    where = await competitions.id_of(database, place, competition)
    command = EnterResult(names, given, game, played, competition=where)
    await ResultFlow(interaction).run(command)


class ResultButtons(Cog):
    @handles(ResultAnswer)
    async def result(self, interaction: Interaction, press: ResultAnswer) -> None:
        await ResultFlow(interaction).run(press.command)

    @handles(TypedResult)
    async def from_card(self, interaction: Interaction, form: TypedResult) -> None:
        _, sides = await fixtures.sides_of(interaction, form)
        command = EnterResult(sides, typed_score(interaction), competition=form.competition)
        await ResultFlow(interaction).run(command)


async def setup(bot: Pubnight) -> None:
    await bot.add_cog(ResultButtons())
