"""Presses and forms on a night's card, its results and its questions."""

from discord.ext.commands import Cog

from bot.client import Interaction
from bot.interactions import context
from bot.interactions.router import handles
from bot.ui.screens import typed_text
from cogs.darts.match import store as match_store
from cogs.darts.night import actions, answers
from core.darts.night import commands
from core.errors import Outdated


class NightButtons(Cog):
    @handles(actions.Look)
    async def look(self, interaction: Interaction, press: actions.Look) -> None:
        await answers.run(interaction, commands.Look(), press.night, press.origin, press.view)

    @handles(actions.Join)
    async def join(self, interaction: Interaction, press: actions.Join) -> None:
        await _run(interaction, press, commands.Join(press.as_guest))

    @handles(actions.AskGuests)
    async def ask_guests(self, interaction: Interaction, press: actions.AskGuests) -> None:
        await _run(interaction, press, commands.Add())

    @handles(actions.TypedGuests)
    async def add_guests(self, interaction: Interaction, form: actions.TypedGuests) -> None:
        names = await answers.names_in(interaction, typed_text(interaction))
        await _run(interaction, form, commands.Add(names))

    @handles(actions.Answer)
    async def answer(self, interaction: Interaction, press: actions.Answer) -> None:
        await answers.resume(interaction, press)

    @handles(actions.Invite)
    async def invite(self, interaction: Interaction, press: actions.Invite) -> None:
        await _run(interaction, press, commands.Invite(press.player))

    @handles(actions.Mark)
    async def mark(self, interaction: Interaction, press: actions.Mark) -> None:
        await _run(interaction, press, commands.Mark(press.presence, press.player))

    @handles(actions.Lock)
    async def lock(self, interaction: Interaction, press: actions.Lock) -> None:
        await _run(interaction, press, commands.Lock(press.locked))

    @handles(actions.Play)
    async def play(self, interaction: Interaction, press: actions.Play) -> None:
        await _run(interaction, press, press.command)

    @handles(actions.Rate)
    async def rate(self, interaction: Interaction, press: actions.Rate) -> None:
        await _run(interaction, press, commands.Rate(press.player, press.average, press.command))

    @handles(actions.Watch)
    async def watch(self, interaction: Interaction, press: actions.Watch) -> None:
        database, place = interaction.client.database, context.place_id(interaction)
        if not (match := await match_store.by_id(database, place, press.match)):
            raise Outdated
        await answers.post_scoreboard(interaction, match)

    @handles(actions.End)
    async def end(self, interaction: Interaction, press: actions.End) -> None:
        await _run(interaction, press, commands.End(sure=press.origin == "question"))


async def _run(interaction: Interaction, press: actions.OnNight, command: commands.Command) -> None:
    await answers.run(interaction, command, press.night, press.origin)
