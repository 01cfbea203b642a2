"""/mydata: see or remove what is stored about you."""

import asyncio

from discord import ButtonStyle, app_commands
from discord.ext import commands

from bot import privacy
from bot.client import Interaction, Pubnight
from bot.db import userdata
from bot.interactions import replies
from bot.interactions.router import handles
from bot.questions import Cancel
from bot.ui.actions import Action, Natural
from bot.ui.downloads import download
from bot.ui.markdown import small, stack
from bot.ui.screens import Button, Screen
from bot.ui.topics import Topic
from core.errors import Outdated

NOT_YET_ERASED = (
    "Your data is deleted, but the database was too busy to erase an old copy. "
    "Run `/mydata delete` again in a minute."
)
TOPIC = Topic(
    "See or delete my data",
    "I store your games, your settings and your display name, and I read no messages.\n"
    "`/mydata export` sends you all of it as a file.\n"
    "`/mydata delete` removes it, after asking.",
    ["mydata export", "mydata delete"],
    order=90,
)


class Delete(Action, route="mydata:1:delete"):
    user: Natural


class MyData(
    commands.GroupCog,
    name="mydata",
    description="See or delete what is stored about you",
    group_extras={"topics": [TOPIC]},
):
    @app_commands.command()
    async def export(self, interaction: Interaction) -> None:
        """Get all that is stored about you, as a file"""
        replies.expect_private(interaction)
        bot, user_id = interaction.client, interaction.user.id
        async with bot.reports.turn(user_id):
            pieces = userdata.export(bot.database, bot.features.values(), user_id)
            file = await download("pubnight-data.json", pieces, interaction.filesize_limit)
        screen = Screen("All that I store about you:", [[privacy.BUTTON]], file, private=True)
        await replies.send(interaction, screen)

    @app_commands.command()
    async def delete(self, interaction: Interaction) -> None:
        """Delete all that is stored about you"""
        question = stack(
            "Delete your boards, results, profile and settings for good?",
            _what_stays(interaction.client),
        )
        # A plain button and no stored question, so that asking stores nothing more about them.
        yes = Button("Yes, delete", Delete(user=interaction.user.id), ButtonStyle.danger)
        rows = [[yes, Button("Keep my data", Cancel())], [privacy.BUTTON]]
        await replies.send(interaction, Screen(question, rows, private=True))

    @handles(privacy.ShowPolicy)
    async def policy(self, interaction: Interaction, press: privacy.ShowPolicy) -> None:
        url = interaction.client.privacy_url
        screen = await asyncio.to_thread(privacy.policy_screen, url, press.section)
        # The policy opens in a new message, so that the export or the question stays.
        await (replies.update if press.section else replies.send)(interaction, screen)

    @handles(Delete)
    async def confirmed(self, interaction: Interaction, yes: Delete) -> None:
        if yes.user != interaction.user.id:
            raise Outdated
        bot = interaction.client
        # Wait for the user's other interactions, which could write their id back afterwards.
        async with bot.admission.alone(yes.user):
            await userdata.forget(bot.database, bot.features.values(), yes.user, bot.now())
        erased = await bot.database.erase_log()
        done = "Your data is deleted." if erased else NOT_YET_ERASED
        await replies.update(interaction, Screen(stack(done, _what_stays(bot))))


def _what_stays(bot: Pubnight) -> str:
    return stack(*(small(feature.stays) for feature in bot.features.values() if feature.stays))


async def setup(bot: Pubnight) -> None:
    await bot.add_cog(MyData())
