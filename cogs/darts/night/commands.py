"""/darts night and its buttons."""

from typing import Any

from discord import app_commands
from discord.ext.commands import Cog

from bot.client import Interaction, Pubnight
from bot.interactions import context
from bot.interactions.router import handles
from bot.ui.screens import form_values, typed_text
from cogs.darts.game_options import game_options, given
from cogs.darts.group import competition_names, darts
from cogs.darts.night import actions
from cogs.darts.night.feature import FEATURE
from cogs.darts.night.flow import NightFlow
from cogs.darts.people import suggestions
from cogs.darts.store import nights
from core.darts.night.commands import Open
from core.darts.night.settings import Pairs, Style, options_from


@darts.command(
    extras={
        "examples": [
            "",
            "players:Cy, Di, Ed format:knockout legs:2",
            "format:round-robin boards:2 points:301 rounds:15",
            "format:league best_of:4",
            "format:league matches:3",
            "players:Cy, Di, Ed, Flo pairs:drawn",
            "game:cricket",
            "handicap:True",
        ]
    }
)
@game_options()
@app_commands.rename(style="format")
@app_commands.autocomplete(players=suggestions.lineups, competition=competition_names)
@app_commands.describe(
    players="Names or mentions, with commas between; others can join later",
    style="As last time, if left out; at first, winner stays on",
    competition="A league or a cup: the night calls its fixtures among those who came",
    matches="At most this many of its fixtures for each side; 0 for no limit",
    boards="1 to 4 matches side by side",
    handicap="Pick starts that make each leg even",
    pairs="Play in pairs: given as Ann + Bo, or drawn at the start",
)
async def night(
    interaction: Interaction,
    players: str | None = None,
    style: Style | None = None,
    competition: str | None = None,
    matches: int | None = None,
    boards: int | None = None,
    *,
    handicap: bool | None = None,
    pairs: Pairs | None = None,
    **match: Any,
) -> None:
    """Run the whole evening from one card"""
    options = given(style=style, competition=competition, most_matches=matches, boards=boards)
    options |= given(handicap=handicap, pairs=pairs, **match)
    names = await suggestions.typed_names(interaction, players) if players else None
    await NightFlow(interaction).run(Open(options, names))


class NightButtons(Cog):
    @handles(actions.OnNight)
    async def press(self, interaction: Interaction, press: actions.OnNight) -> None:
        await NightFlow(interaction, press.night, press.origin).run(press.command)

    @handles(actions.TypedGuests)
    async def add_guests(self, interaction: Interaction, form: actions.TypedGuests) -> None:
        names = await suggestions.typed_names(interaction, typed_text(interaction))
        await NightFlow(interaction, form.night, form.origin).run(Open(names=names))

    @handles(actions.PickedMembers)
    async def add_members(self, interaction: Interaction, pick: actions.PickedMembers) -> None:
        command = Open(members=context.picked_members(interaction))
        await NightFlow(interaction, pick.night, pick.origin).run(command)

    @handles(actions.ChosenSettings)
    async def change_settings(self, interaction: Interaction, form: actions.ChosenSettings) -> None:
        await NightFlow(interaction, form.night).run(Open(options_from(form_values(interaction))))


async def setup(bot: Pubnight) -> None:
    bot.router.way_back["night"] = "`/darts night`"
    await nights.settle(bot.database)
    bot.register(FEATURE)
    await bot.add_cog(NightButtons())
