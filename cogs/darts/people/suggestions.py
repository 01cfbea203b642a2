"""The options that name players: completing them, and looking up their mentions."""

import asyncio

from discord.app_commands import Choice

from bot.client import Interaction
from bot.interactions import context
from cogs.darts.people import players
from core.darts import lineup
from core.darts.people.typed_names import TypedNames, complete_lineup, complete_player


async def typed_names(interaction: Interaction, text: str) -> TypedNames:
    return TypedNames(text, await context.display_names(interaction, lineup.mentions(text)))


async def one_player(interaction: Interaction, typed: str) -> list[Choice[str]]:
    roster = await players.roster(interaction.client.database, context.place_id(interaction))
    offers = await asyncio.to_thread(complete_player, typed, roster)
    return [Choice(name=shown, value=sent) for shown, sent in offers]


async def lineups(interaction: Interaction, typed: str) -> list[Choice[str]]:
    roster = await players.roster(interaction.client.database, context.place_id(interaction))
    offers = await asyncio.to_thread(complete_lineup, typed, roster, context.actor(interaction))
    return [Choice(name=shown, value=sent) for shown, sent in offers]
