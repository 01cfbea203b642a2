"""Presses on a board. One that cannot apply changes nothing, and shows the present board."""

import asyncio

from discord.ext import commands

from bot.client import Interaction
from bot.interactions import replies
from bot.interactions.router import handles
from bot.ui.screens import Screen
from cogs.fifteen import helping, optima, playing, seating
from cogs.fifteen.actions import Hint, New, Replace, Tap, Undo
from cogs.fifteen.screens import board_screen
from cogs.fifteen.store import games
from core.fifteen import deals
from core.fifteen.game import Game


class FifteenButtons(commands.Cog):
    @handles(Tap)
    async def tap(self, interaction: Interaction, tap: Tap) -> None:
        bot, note = interaction.client, None
        async with seating.pressed(interaction, tap.slot, tap.game) as game:
            if game.id == tap.game:
                after = await asyncio.to_thread(
                    game.tap, tap.tile, tap.revision, interaction.user.id, bot.now()
                )
                if after is not game:
                    await games.save(bot.database, game := after)
                elif tap.shows(game) and not game.finished:
                    note = f"{tap.tile} is not in line with the gap."
        await playing.show(interaction, game, note)

    @handles(Undo)
    async def undo(self, interaction: Interaction, undo: Undo) -> None:
        async with seating.pressed(interaction, undo.slot, undo.game) as game:
            if undo.shows(game):
                game = await asyncio.to_thread(game.undo, interaction.user.id)
                await games.save(interaction.client.database, game)
        await playing.show(interaction, game)

    @handles(Hint)
    async def hint(self, interaction: Interaction, hint: Hint) -> None:
        async with seating.pressed(interaction, hint.slot, hint.game) as game:
            wanted = game.id == hint.game and not game.finished
        await (helping.hint if wanted else playing.show)(interaction, game)

    @handles(New)
    async def new(self, interaction: Interaction, new: New) -> None:
        question = None
        async with seating.pressed(interaction, new.slot, new.game) as game:
            if game.id == new.game:
                deal = await _deal(interaction, game, game.board.size, game.deal.in_place)
                if game.in_progress:
                    question = playing.ask_before_replacing(interaction, game, deal)
                else:
                    game = await playing.start(interaction, game.slot, deal)
        if question:
            await replies.send(interaction, question)
            return
        game = await optima.for_daily(interaction.client, game, interaction.user.id)
        await playing.show(interaction, game)

    @handles(Replace)
    async def replace(self, interaction: Interaction, yes: Replace) -> None:
        async with seating.pressed(interaction, yes.slot, yes.game) as game:
            deal = await _deal(interaction, game, yes.size, yes.in_place, yes.position)
            if game.id != yes.game:
                answer, new = Screen("That game has been replaced already."), None
            elif game.in_progress and not yes.shows(game):
                answer, new = playing.ask_before_replacing(interaction, game, deal), None
            else:
                playing.require_may_replace(interaction, game)
                answer = Screen("New board dealt.")
                new = await playing.start(interaction, game.slot, deal)
        await replies.update(interaction, answer)
        if new:
            new = await optima.for_daily(interaction.client, new, interaction.user.id)
            await replies.send(interaction, board_screen(new))


async def _deal(
    interaction: Interaction,
    old: Game,
    size: int | None,
    in_place: int | None,
    position: str | None = None,
) -> deals.Deal:
    if old.slot == "daily":
        return await asyncio.to_thread(deals.daily, interaction.client.now())
    return await asyncio.to_thread(deals.deal, size, in_place, position)
