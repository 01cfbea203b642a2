"""Turns whatever a handler raises into a private answer, so that nothing goes unanswered."""

import logging
import re
from collections.abc import Iterable
from typing import Any

import aiohttp
import discord
from discord import app_commands

from bot.errors import TryAgain
from bot.interactions import replies
from bot.interactions.responder import DROPPED, Responder
from bot.ui.markdown import code, escape, stack
from bot.ui.screens import Screen
from core.errors import InputError, Outdated

log = logging.getLogger(__name__)

UNANSWERABLE = {10015, 10062, 40060, 50027}
"""Discord's codes for an interaction that has expired or was answered already."""
BLOCKED_BY_AUTOMOD = 200000


async def report(interaction: discord.Interaction, error: BaseException) -> None:
    if isinstance(error, app_commands.CommandInvokeError):
        error = error.original
    if isinstance(error, discord.HTTPException) and error.code in UNANSWERABLE:
        log.warning("Interaction %s can no longer be answered: %s", interaction.id, error)
        return
    try:
        await replies.send(interaction, Screen(_explain(interaction, error), private=True))
    except (discord.HTTPException, *DROPPED) as failure:
        log.warning("Could not answer interaction %s: %s", interaction.id, failure)


def _explain(interaction: discord.Interaction[Any], error: BaseException) -> str:
    if isinstance(error, Outdated):
        return str(interaction.client.router.out_of_date(interaction))
    if isinstance(error, InputError):
        cause = _with_commands_marked(escape(error.cause), Responder.of(interaction).command_ids)
        return stack(cause, error.example and f"Example: {code(error.example)}")
    if isinstance(error, TryAgain):
        return str(error)
    if isinstance(error, discord.HTTPException) and error.code == BLOCKED_BY_AUTOMOD:
        return (
            "This server's AutoMod blocked my reply, most likely for a name in it. Any change is "
            "saved. A moderator can rename a player under `/darts players`, or allow the word."
        )
    if isinstance(error, discord.DiscordServerError | aiohttp.ClientError):
        log.warning("The reply to interaction %s was lost: %r", interaction.id, error)
    else:
        log.error("Interaction %s failed", interaction.id, exc_info=error)
    if isinstance(error, discord.HTTPException | aiohttp.ClientError):
        return "Discord did not take my reply. Any change is saved: show the game again to check."
    return "Sorry, something went wrong on my side. It has been logged."


def _with_commands_marked(sentence: str, commands: Iterable[str]) -> str:
    """Put backticks round the commands that a plain sentence names, so that they can be tapped."""
    return re.sub(rf"(?<= )/(?:{'|'.join(commands)})\b(?! \w+:\S)", r"`\g<0>`", sentence)
