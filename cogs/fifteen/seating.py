"""Which game an interaction is about, and holding that game while it changes."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.client import Interaction
from bot.interactions import context, replies
from bot.interactions.router import Outdated
from cogs.fifteen.store import games, players
from core import names
from core.errors import InputError
from core.fifteen.game import Game, Slot


def holder(interaction: Interaction, slot: Slot) -> int:
    return context.channel_id(interaction) if slot == "shared" else interaction.user.id


def turn_at(interaction: Interaction, slot: Slot) -> asyncio.Lock:
    """Held from reading a slot's game to saving it, but not while Discord is answered."""
    return interaction.client.locks["fifteen", slot, holder(interaction, slot)]


async def in_slot(interaction: Interaction, slot: Slot) -> Game | None:
    if slot == "daily":
        replies.expect_private(interaction)
    return await games.current(interaction.client.database, slot, holder(interaction, slot))


async def in_focus(interaction: Interaction) -> Game:
    """The board last opened or touched here, else the channel's, else the user's own."""
    database, channel = interaction.client.database, context.channel_id(interaction)
    focus = await players.focus(database, interaction.user.id, channel)
    for slot in (focus, "shared", "own"):
        if slot and (game := await in_slot(interaction, slot)):
            return game
    raise InputError("You have no board yet. Deal one first.", "/fifteen play")


async def touch(interaction: Interaction, slot: Slot) -> None:
    """Put `slot` in focus. Call it before saving a game, so that a failure changes no game."""
    await players.set_focus(
        interaction.client.database,
        interaction.user.id,
        context.channel_id(interaction),
        context.place_id(interaction),
        names.tidy(interaction.user.display_name),
        slot,
    )


@asynccontextmanager
async def typed_at(interaction: Interaction) -> AsyncIterator[Game]:
    """The game that a typed command acts on, held."""
    slot = (await in_focus(interaction)).slot
    async with turn_at(interaction, slot):
        yield await latest(interaction, slot)


@asynccontextmanager
async def pressed(interaction: Interaction, slot: Slot, game_id: int) -> AsyncIterator[Game]:
    """The game now in the slot of the board that was pressed, held. It may be a newer one."""
    async with turn_at(interaction, slot):
        game, focus = await games.current_with_focus(
            interaction.client.database,
            slot,
            holder(interaction, slot),
            user_id=interaction.user.id,
            channel_id=context.channel_id(interaction),
        )
        if not game or game.id != game_id:
            await _require_holder(interaction, slot, game_id)
        if not game:
            raise Outdated
        if focus != slot:
            await touch(interaction, slot)
        yield game


async def latest(interaction: Interaction, slot: Slot) -> Game:
    if game := await in_slot(interaction, slot):
        return game
    raise Outdated


async def _require_holder(interaction: Interaction, slot: Slot, game_id: int) -> None:
    game = await games.by_id(interaction.client.database, game_id)
    if game and game.slot == slot and game.holder == holder(interaction, slot):
        return
    if game and game.slot == slot != "shared":
        raise InputError("That board is someone else's. Start your own.", "/fifteen play")
    raise Outdated
