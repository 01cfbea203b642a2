"""The buttons under a question, whichever command asked it."""

import json

from discord.ext import commands

from bot import pending, questions
from bot.client import Interaction, Pubnight
from bot.interactions import replies
from bot.interactions.router import handles
from bot.ui.markdown import escape
from bot.ui.screens import Screen
from core.errors import Outdated


class Questions(commands.Cog):
    @handles(questions.Choose)
    async def choose(self, interaction: Interaction, press: questions.Choose) -> None:
        """Run the chosen answer's action."""
        stored = await pending.recall(interaction, questions.REQUEST_KIND, press.request)
        answers = json.loads(stored.body)
        if stored.user_id != interaction.user.id or press.answer >= len(answers):
            raise Outdated
        label, route, arguments = answers[press.answer]
        replies.mark_as_answer(interaction, Screen(f"You chose **{escape(label)}**."))
        await interaction.client.router.dispatch_stored(interaction, route, arguments)

    @handles(questions.Cancel)
    async def cancel(self, interaction: Interaction, _: questions.Cancel) -> None:
        await replies.update(interaction, Screen("Nothing changed."))


async def setup(bot: Pubnight) -> None:
    await bot.add_cog(Questions())
