"""Registers the slash commands with Discord."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import discord
from discord import app_commands

from bot.db.database import Database
from bot.errors import SetupError

log = logging.getLogger(__name__)

NO_ACCESS = (10004, 50001)
"""Discord's codes for a server that does not exist, and for one that the bot is not in."""


async def sync_commands(
    tree: app_commands.CommandTree[Any], database: Database, guild_id: int | None
) -> dict[str, int]:
    """Sync to one server, or globally. Return the id of each command, by its full name."""
    application_id = tree.client.application_id
    guild = discord.Object(guild_id) if guild_id else None
    if guild:
        tree.copy_global_to(guild=guild)
    # Another version or checkout may have registered since the last start. Discord's daily limit
    # counts only commands that are new.
    with _explaining_refusals(application_id):
        registered = await tree.sync(guild=guild)
    last = await database.read(
        "SELECT guild_id FROM command_syncs WHERE application_id = ?", [application_id]
    )
    if last and last[0]["guild_id"] != guild_id:
        await _withdraw(tree, last[0]["guild_id"])
    await database.write("REPLACE INTO command_syncs VALUES (?, ?)", [application_id, guild_id])
    ids = {command.name: command.id for command in registered}
    return {
        command.qualified_name: ids[(command.root_parent or command).name]
        for command in tree.walk_commands()
        if isinstance(command, app_commands.Command)
    }


@contextmanager
def _explaining_refusals(application_id: int) -> Iterator[None]:
    try:
        yield
    except (discord.Forbidden, discord.NotFound) as error:
        if error.code not in NO_ACCESS:  # it may pass
            raise
        raise SetupError(
            f"Discord refused the commands ({error.text}). If PUBNIGHT_GUILD is set, check it and "
            f"add the bot to that server first: {invite_link(application_id)}"
        ) from error
    except app_commands.CommandSyncFailure as error:
        cause = " ".join(str(error).split())
        raise SetupError(f"Discord refused the commands. Report this as a bug: {cause}") from error


async def _withdraw(tree: app_commands.CommandTree[Any], guild_id: int | None) -> None:
    """Remove the commands from where they were registered before, or they would show twice."""
    guild = discord.Object(guild_id) if guild_id else None
    commands = tree.get_commands(guild=guild)
    tree.clear_commands(guild=guild)
    try:
        await tree.sync(guild=guild)
    except (discord.Forbidden, discord.NotFound) as error:
        if error.code not in NO_ACCESS:
            raise
        log.info("The bot has left server %s, and its commands there went with it", guild_id)
    for command in commands:  # /help reads them
        tree.add_command(command, guild=guild)


def invite_link(application_id: int) -> str:
    """Return the link that adds the bot. It asks for no permission, since replies need none."""
    return discord.utils.oauth_url(
        application_id,
        permissions=discord.Permissions.none(),
        scopes=("bot", "applications.commands"),
    )
