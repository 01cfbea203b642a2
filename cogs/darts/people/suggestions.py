"""Autocomplete for the options that name players."""

import asyncio

from discord.app_commands import Choice

from bot.client import Interaction
from bot.interactions import context
from cogs.darts.people import players
from core.darts.people import completions


async def one_player(interaction: Interaction, typed: str) -> list[Choice[str]]:
    roster = await players.roster(interaction.client.database, context.place_id(interaction))
    offers = await asyncio.to_thread(completions.of_player, typed, roster)
    return [Choice(name=shown, value=sent) for shown, sent in offers]


async def lineups(interaction: Interaction, typed: str) -> list[Choice[str]]:
    roster = await players.roster(interaction.client.database, context.place_id(interaction))
    actor = context.actor(interaction)
    offers = await asyncio.to_thread(completions.of_lineup, typed, roster, actor)
    return [Choice(name=shown, value=sent) for shown, sent in offers]
