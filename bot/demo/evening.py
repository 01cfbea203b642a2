"""The demo's server and members, and the evening that is under way when the page opens."""

import time
from typing import Any

import discord
import simcord

from bot.client import Pubnight
from bot.demo.pasted import read_command
from bot.ui.markdown import escape
from core.errors import InputError

NAMES = ("Ann", "Bo", "Flo", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lou", "Max")
WELCOME = (
    "**This is the real bot, and you are Ann.** Press any button. Scroll up for Cricket, a coached "
    "puzzle and a bracelet.\n"
    "Type `/` for a command and send it with the arrow, or paste a whole one, such as `/help`. "
    "**Viewing as** switches to another member."
)


def catch_up(env: simcord.Env, minutes_ago: float = 0) -> None:
    """Move simcord's clock forward to the real time, or to some minutes before it."""
    env.backend.clock.advance(max(0, time.time() - minutes_ago * 60 - env.now().timestamp()))


class Member(simcord.MemberActor):
    """A member whose pasted commands are run, as they are on Discord."""

    def __init__(
        self, env: simcord.Env, guild: simcord.GuildHandle, user: simcord.UserHandle
    ) -> None:
        super().__init__(env, guild, user)
        self.env = env

    async def send(self, channel: simcord.ChannelHandle, content: str = "", **options: Any) -> Any:
        if not content.lstrip("` ").startswith("/"):
            return await super().send(channel, content, **options)
        bot: Any = self.env.bot
        try:
            name, given = read_command(bot.tree, content)
        except InputError as error:
            return await _say(bot, channel, escape(str(error)))
        return _last_message(await self.slash(channel, name, **given))

    async def press(self, message: simcord.ResponseMessage, label: str) -> simcord.ResponseMessage:
        return _last_message(await self.click(message, label=label))

    async def score(self, scoreboard: simcord.ResponseMessage, *visits: str) -> None:
        for visit in visits:
            form = await self.click(scoreboard, label="Enter score")
            await self.submit_modal(form, {"text": visit})


async def set_the_scene(
    env: simcord.Env, bot: Pubnight
) -> tuple[simcord.ChannelHandle, list[Member]]:
    assert bot.user is not None
    await bot.user.edit(username="Pubnight")
    guild = env.create_guild("The Pub")
    channel = guild.create_text_channel("pubnight")
    landlord = guild.create_role("Landlord", permissions=discord.Permissions(manage_messages=True))
    members: list[Member] = []
    for name in NAMES:
        user = env.create_user(name)
        guild.add_member(user, roles=[] if members else [landlord])
        members.append(Member(env, guild, user))
    ann, bo, flo, gus, hal, *_ = members

    catch_up(env, 30)
    await hal.send(channel, "/beads counts:pink 9, gold 6, teal 6, white 3 ring:True window:2")
    await ann.press(await ann.send(channel, "/fifteen new size:3"), "Teach me")

    start = f"/darts start players:{flo.mention}, {gus.mention} game:cricket"
    await flo.score(
        await flo.send(channel, start), "T20 20 19", "D19 19 18", "T18 miss 17", "T19 20 miss"
    )

    back_room = guild.create_text_channel("back-room")  # for replies that need not be seen
    await bo.send(back_room, "/darts profile average:50")
    for options in ("average:55", "average:45 guest:Cy", "average:40 guest:Di"):
        await ann.send(back_room, f"/darts profile {options}")
    card = await ann.send(
        channel, f"/darts night players:{ann.mention}, {bo.mention}, Cy, Di points:301"
    )
    await ann.score(await ann.press(card, "Start"), "100", "85", "81", "140")

    catch_up(env)
    await _say(bot, channel, WELCOME)
    return channel, members


async def _say(bot: Pubnight, channel: simcord.ChannelHandle, text: str) -> discord.Message:
    return await bot.get_partial_messageable(channel.id).send(text)


def _last_message(result: simcord.InteractionResult) -> simcord.ResponseMessage:
    return [message for message in (result.response, *result.followups) if message][-1]
