"""The demo's server and members, and the evening that is under way when the page opens."""

import time
from typing import Any

import discord
import simcord

from bot.client import Pubnight
from bot.demo.pasted import read_command
from bot.ui.markdown import escape
from core.errors import InputError
from core.fifteen import Board, coach
from core.fifteen.deals import daily

NAMES = ("Ann", "Bo", "Flo", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lou", "Max")
SHARED_BOARD = Board.parse("1 11 8 3/13 2 7 5/15 14 10 6/12 9 4 0")
DETOUR = "uuulllddrrullddrrr"
"""The shared board's first solve begins badly, so that a newcomer can shorten its route."""
WELCOME = (
    "**This is the real bot, and you are Ann.** Press any button, or scroll up for more games. "
    "Send `/help` with the arrow. **Viewing as** switches member."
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
        guild.add_member(user, roles=[landlord] if name in ("Ann", "Hal") else [])
        members.append(Member(env, guild, user))
    ann, bo, flo, gus, hal, *_ = members

    back_room = guild.create_text_channel("back-room")  # for replies that need not be seen

    catch_up(env, minutes_ago=24 * 60 + 30)
    for member in (bo, hal):
        await member.send(back_room, "/fifteen daily")
        await member.send(back_room, f"/fifteen move moves:{_coached(daily(bot.now()).board)}")
    league = await _play_league(members[:6], back_room)
    catch_up(env, minutes_ago=30)
    await hal.send(channel, league)
    await flo.send(channel, f"/fifteen new board:{SHARED_BOARD} together:True")
    await flo.send(channel, f"/fifteen move moves:{DETOUR}")
    await gus.send(channel, f"/fifteen move moves:{_coached(SHARED_BOARD.play(DETOUR))}")
    await hal.send(channel, "/fifteen announce")
    await hal.send(channel, "/beads counts:pink 9, gold 6, teal 6, white 3 ring:True window:2")
    await ann.press(await ann.send(channel, "/fifteen new size:3"), "Teach me")

    start = f"/darts start players:{flo.mention}, {gus.mention} game:cricket"
    await flo.score(
        await flo.send(channel, start), "T20 20 19", "D19 19 18", "T18 miss 17", "T19 20 miss"
    )

    await bo.send(back_room, "/darts profile average:50")
    for options in ("average:55", "average:45 guest:Cy", "average:40 guest:Di"):
        await ann.send(back_room, f"/darts profile {options}")
    players = f"{bo.mention}, {ann.mention}, Cy, Di"
    card = await ann.send(channel, f"/darts night players:{players} points:301")
    scoreboard = await ann.press(card, "Start")
    catch_up(env, minutes_ago=5)
    await ann.score(scoreboard, "45", "100", "60", "60", "26", "101", "81", "20 D10")
    await ann.score(await ann.press(scoreboard, "Next: Ann v Cy"), "100", "85", "81", "140")
    await ann.press(card, "Refresh")

    catch_up(env)
    await _say(bot, channel, WELCOME)
    return channel, members


async def _play_league(members: list[Member], channel: simcord.ChannelHandle) -> str:
    """Start a league and enter some results. Return the command that brings its card back."""
    ann, bo, flo, gus, hal, ivy = members
    command, players = "/darts league name:Pub League", ", ".join(each.mention for each in members)
    await hal.press(await hal.send(channel, f"{command} players:{players} days:7 legs:3"), "Start")
    for winner, loser, legs in ((ann, ivy, 1), (hal, bo, 2), (flo, gus, 0), (flo, hal, 2)):
        result = f"players:me, {loser.mention} score:3-{legs} competition:Pub League"
        await winner.send(channel, f"/darts result {result}")
    return command


def _coached(board: Board) -> str:
    """Return the moves of someone who follows the coach."""
    moves = ""
    while step := coach(board).moves:
        board, moves = board.play(step), moves + step
    return moves


async def _say(bot: Pubnight, channel: simcord.ChannelHandle, text: str) -> discord.Message:
    return await bot.get_partial_messageable(channel.id).send(text)


def _last_message(result: simcord.InteractionResult) -> simcord.ResponseMessage:
    return [message for message in (result.response, *result.followups) if message][-1]
