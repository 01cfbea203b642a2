"""The question "are you sure?", which several commands ask."""

from discord import ButtonStyle
from discord.ext import commands

from bot import replies
from bot.actions import Action
from bot.client import Interaction, Pubnight
from bot.router import handles
from bot.screens import Button, Screen


class Cancel(Action, route="confirm:1:cancel"):
    pass


def confirmation(question: str, yes: str, action: Action, no: str) -> Screen:
    buttons = [Button(yes, action, ButtonStyle.danger), Button(no, Cancel())]
    return Screen(question, [buttons], private=True)


class Confirmations(commands.Cog):
    @handles(Cancel)
    async def cancel(self, interaction: Interaction, _: Cancel) -> None:
        await replies.update(interaction, Screen("Nothing changed."))


async def setup(bot: Pubnight) -> None:
    await bot.add_cog(Confirmations())
