"""Where an interaction comes from, and whom it names."""

import asyncio
from collections.abc import Collection
from typing import Any

import aiohttp
import discord

from bot.errors import TryAgain
from core import names
from core.actor import Actor
from core.errors import InputError


def channel_id(interaction: discord.Interaction) -> int:
    assert interaction.channel_id is not None  # only pings come without a channel
    return interaction.channel_id


def place_id(interaction: discord.Interaction) -> int:
    """Return the server, or the channel where there is none. Guests and tables belong to it."""
    return interaction.guild_id or channel_id(interaction)


def is_moderator(interaction: discord.Interaction) -> bool:
    """Return whether the user may manage messages here or, outside a server, owns the DM."""
    if interaction.guild_id:
        return interaction.permissions.manage_messages
    if isinstance(interaction.channel, discord.GroupChannel):
        return interaction.channel.owner_id == interaction.user.id
    return True


def actor(interaction: discord.Interaction) -> Actor:
    name = names.tidy(interaction.user.display_name) or interaction.user.name
    return Actor(interaction.user.id, name, is_moderator(interaction))


async def display_names(
    interaction: discord.Interaction, user_ids: Collection[int]
) -> dict[int, str]:
    """Return the names of mentioned users, since a mention does not render in a code block."""
    found = await asyncio.gather(*(_display_name(interaction, id_) for id_ in user_ids))
    return dict(zip(user_ids, found, strict=True))


def picked_members(interaction: discord.Interaction) -> dict[int, str]:
    """Return the names of the people chosen in a `UserPicker`, by id. Bots are left out."""
    users = _resolved(interaction).get("users", {})
    people = (int(user_id) for user_id, user in users.items() if not user.get("bot"))
    return {user_id: name for user_id in people if (name := _resolved_name(interaction, user_id))}


async def _display_name(interaction: discord.Interaction, user_id: int) -> str:
    if user_id == interaction.user.id:
        return interaction.user.display_name
    if name := _resolved_name(interaction, user_id):
        return name
    try:
        return (await interaction.client.fetch_user(user_id)).display_name
    except discord.NotFound:
        raise InputError(
            "That mention is of nobody on Discord. Pick from the @ list.", "@Ann"
        ) from None
    except (discord.HTTPException, aiohttp.ClientError) as error:
        raise TryAgain("Discord did not tell me who that is. Try again.") from error


def _resolved(interaction: discord.Interaction) -> Any:
    return dict(interaction.data or {}).get("resolved", {})


def _resolved_name(interaction: discord.Interaction, user_id: int) -> str | None:
    resolved = _resolved(interaction)
    if not (user := resolved.get("users", {}).get(str(user_id))):
        return None
    member = resolved.get("members", {}).get(str(user_id), {})
    return str(member.get("nick") or user.get("global_name") or user["username"])
