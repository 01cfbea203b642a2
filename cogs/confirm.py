"""The "no" of every confirmation."""

from discord.ext import commands

from bot.client import Interaction, Pubnight
from bot.interactions import replies
from bot.interactions.router import handles
from bot.ui.confirmation import Cancel
from bot.ui.screens import Screen


class Confirmations(commands.Cog):
    @handles(Cancel)
    async def cancel(self, interaction: Interaction, _: Cancel) -> None:
        await replies.update(interaction, Screen("Nothing changed."))


async def setup(bot: Pubnight) -> None:
    await bot.add_cog(Confirmations())
