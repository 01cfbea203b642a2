"""Whose level advice is for."""

import asyncio

from bot.client import Interaction
from bot.interactions import context
from cogs.darts.records import players
from core import names
from core.darts.lineup import Player
from core.darts.records.profiles import Profile


def asker(interaction: Interaction) -> Player:
    return Player("member", names.tidy(interaction.user.display_name), interaction.user.id)


async def stated(interaction: Interaction, player: Player) -> Profile:
    return await players.profile(interaction.client.database, context.place_id(interaction), player)


async def in_play(interaction: Interaction, player: Player) -> Profile:
    """A thrower's profile, or else their measured scoring."""
    profile = await stated(interaction, player)
    scoring = await players.recent_scoring(interaction.client.database, player.id)
    return await asyncio.to_thread(profile.or_measured, scoring)
