"""The buttons under a question, whichever command asked it."""

from discord.ext import commands

from bot import questions
from bot.client import Interaction, Pubnight
from bot.interactions import replies
from bot.interactions.router import handles
from bot.ui.screens import Screen


class Questions(commands.Cog):
    @handles(questions.Choose)
    async def choose(self, interaction: Interaction, press: questions.Choose) -> None:
        await questions.resume(interaction, press)

    @handles(questions.Cancel)
    async def cancel(self, interaction: Interaction, _: questions.Cancel) -> None:
        await replies.update(interaction, Screen("Nothing changed."))


async def setup(bot: Pubnight) -> None:
    await bot.add_cog(Questions())
