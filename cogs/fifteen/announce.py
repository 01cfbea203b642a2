"""/fifteen announce: switch the daily post on or off."""

from functools import partial

import discord

from bot.client import Interaction, Pubnight
from bot.db.feature import Feature
from bot.errors import TryAgain
from bot.interactions import context, replies
from bot.ui.markdown import small, stack
from bot.ui.screens import Screen
from cogs.fifteen.daily_post import post_if_due, upkeep
from cogs.fifteen.store import daily_posts
from core.errors import InputError
from core.fifteen import daily_post
from core.fifteen.daily_post import QUIET_DAYS, Schedule

_STOPS = {
    "no permission": "The daily post stopped, because Discord did not let me post in <#{}>.",
    "no channel": "The daily post stopped, because its channel was deleted.",
    "locked": "The daily post stopped, because the thread <#{}> is locked or archived.",
    "no text": "The daily post stopped, because <#{}> does not take text messages.",
    "refused": "The daily post stopped, because Discord refused it. My host's log has the reason.",
    "nobody played": f"The daily post paused, because nobody played for {QUIET_DAYS} days.",
}


def setup(bot: Pubnight) -> None:
    bot.register(Feature("daily post", upkeep=partial(upkeep, bot)))


async def command(interaction: Interaction, hour: int | None, off: bool) -> None:
    replies.expect_private(interaction)
    if not interaction.guild_id:
        raise InputError("The daily post is for a server's channel. Here, use /fifteen daily.")
    if not context.is_moderator(interaction):
        raise InputError("Only a moderator, who has Manage Messages, can set the daily post.")
    old = await daily_posts.load(interaction.client.database, interaction.guild_id)
    if off:
        if old:
            await _save(interaction, old, daily_post.stop(old, "off"))
        text = "The daily post is off."
    else:
        text = stack(
            _why_stopped(old), _obstacle(interaction) or await _start(interaction, old, hour)
        )
    await replies.send(interaction, Screen(text, private=True))


async def _start(interaction: Interaction, old: Schedule | None, hour: int | None) -> str:
    bot, place_id = interaction.client, context.place_id(interaction)
    new = daily_post.switch_on(old, context.channel_id(interaction), hour, bot.now())
    await _save(interaction, old, new)
    await post_if_due(bot, place_id)
    new = await daily_posts.load(bot.database, place_id) or new
    if new.due_at is None:
        return stack(_why_stopped(new), "Check that I can see this channel and post in it.")
    has_moved = old and not old.stopped and old.channel_id != new.channel_id
    return stack(
        f"### The daily post {'has moved here' if has_moved else 'is on'}",
        f"It comes to this channel every day at {new.hour:02}:00 UTC.",
        f"The next is due <t:{int(new.due_at)}:f>, your time.",
        small("To stop it: `/fifteen announce off:True`"),
    )


async def _save(interaction: Interaction, old: Schedule | None, new: Schedule) -> None:
    place_id = context.place_id(interaction)
    if not await daily_posts.save(interaction.client.database, place_id, old, new):
        raise TryAgain("The daily post was busy just then, and nothing changed. Try again.")


def _why_stopped(schedule: Schedule | None) -> str | None:
    return _STOPS.get(schedule.stopped or "", "").format(schedule.channel_id) if schedule else None


def _obstacle(interaction: Interaction) -> str | None:
    """Return what keeps the bot from posting in this channel, and how to put it right."""
    is_users_own = interaction.is_user_integration() and not interaction.is_guild_integration()
    if is_users_own or not interaction.client.get_guild(context.place_id(interaction)):
        return (
            "I am not a member of this server, so I can only answer commands, and cannot post by "
            "myself. Someone with Manage Server can add me: open my profile, and choose Add App."
        )
    granted = interaction.app_permissions
    needed = {"View Channel": granted.view_channel}
    if isinstance(interaction.channel, discord.Thread):
        needed["Send Messages in Threads"] = granted.send_messages_in_threads
    else:
        needed["Send Messages"] = granted.send_messages
    if missing := [f"**{name}**" for name, has in needed.items() if not has]:
        return (
            f"To post here I need {' and '.join(missing)}. Grant that to me under Edit Channel, "
            "Permissions, and then run `/fifteen announce` again."
        )
    return None
