"""The subcommands of /fifteen."""

import asyncio

from discord import app_commands
from discord.ext import commands

from bot.client import Interaction
from bot.interactions import replies
from bot.ui.markdown import small, stack
from bot.ui.screens import Screen
from cogs.fifteen import helping, optima, playing, seating, standings
from cogs.fifteen.screens import export_screen
from cogs.fifteen.store import games, players
from core.fifteen import deals
from core.fifteen.game import Slot
from core.fifteen.moves import Letters, meaning
from core.text import plural

TOGETHER = "The channel's shared board, which anyone may move"
POSITION = "A position, such as 1 2 3 4/5 6 7 8/9 10 11 0/13 14 15 12"


class Fifteen(commands.GroupCog, name="fifteen", description="Slide the tiles into order"):
    @app_commands.command(extras={"examples": ["together:True"]})
    @app_commands.describe(together=TOGETHER)
    async def play(self, interaction: Interaction, together: bool = False) -> None:
        """Show your board, or deal one"""
        slot: Slot = "shared" if together else "own"
        async with seating.turn_at(interaction, slot):
            game = await seating.in_slot(interaction, slot)
            if game and not game.finished:
                await seating.touch(interaction, slot)
            else:
                deal = await asyncio.to_thread(deals.deal, game.board.size if game else None)
                game = await playing.start(interaction, slot, deal)
        await playing.show(interaction, game)

    @app_commands.command(extras={"examples": ["size:3", "in_place:10"]})
    @app_commands.describe(
        size="3, 4 or 5 tiles wide",
        in_place="At least this many start in place, for a shorter game",
        board=POSITION,
        together=TOGETHER,
    )
    async def new(
        self,
        interaction: Interaction,
        size: int | None = None,
        in_place: int | None = None,
        board: str | None = None,
        together: bool = False,
    ) -> None:
        """Deal a new board, or load one"""
        slot: Slot = "shared" if together else "own"
        deal = await asyncio.to_thread(deals.deal, size, in_place, board)
        async with seating.turn_at(interaction, slot):
            game = await seating.in_slot(interaction, slot)
            if not (game and game.in_progress):
                game = await playing.start(interaction, slot, deal)
        if game.in_progress:
            await replies.send(interaction, playing.ask_before_replacing(interaction, game, deal))
        else:
            await playing.show(interaction, game)

    @app_commands.command(extras={"examples": ["moves:L U2 R"]})
    @app_commands.describe(moves="Letters (luur), words, arrows, or tiles (12 11 7)")
    async def move(self, interaction: Interaction, moves: str) -> None:
        """Make several moves at once"""
        bot, user = interaction.client, interaction.user.id
        letters = await players.letters(bot.database, user)
        async with seating.typed_at(interaction) as game:
            game = await asyncio.to_thread(game.type_moves, moves, letters, user, bot.now())
            await seating.touch(interaction, game.slot)
            await games.save(bot.database, game)
        await playing.show(interaction, game)

    @app_commands.command()
    async def undo(self, interaction: Interaction) -> None:
        """Take back your last tap or typed moves"""
        async with seating.typed_at(interaction) as before:
            game = await asyncio.to_thread(before.undo, interaction.user.id)
            await seating.touch(interaction, game.slot)
            await games.save(interaction.client.database, game)
        await playing.show(interaction, game, f"Undid {plural(len(before.turns[-1]), 'move')}.")

    @app_commands.command()
    async def hint(self, interaction: Interaction) -> None:
        """Name the best tile to slide"""
        await helping.hint(interaction, await seating.in_focus(interaction))

    @app_commands.command(extras={"examples": ["board:1 2 3/4 0 6/7 5 8"]})
    @app_commands.describe(board=POSITION)
    async def solve(self, interaction: Interaction, board: str | None = None) -> None:
        """Give the whole solution, behind a spoiler"""
        if board is None:
            await helping.solve_game(interaction, await seating.in_focus(interaction))
        else:
            await helping.solve_position(interaction, board)

    @app_commands.command()
    async def export(self, interaction: Interaction) -> None:
        """Give the board as an HTML table and as one line"""
        game = await seating.in_focus(interaction)
        await replies.send(interaction, await asyncio.to_thread(export_screen, game))

    @app_commands.command()
    async def daily(self, interaction: Interaction) -> None:
        """Play today's board in private: fewest moves wins"""
        deal = await asyncio.to_thread(deals.daily, interaction.client.now())
        async with seating.turn_at(interaction, "daily"):
            game = await seating.in_slot(interaction, "daily")
            if game and game.deal.day == deal.day:
                await seating.touch(interaction, "daily")
            else:
                game = await playing.start(interaction, "daily", deal)
        game = await optima.for_daily(interaction.client, game, interaction.user.id)
        await playing.show(interaction, game)

    @app_commands.command(extras={"examples": ["kind:daily"]})
    @app_commands.describe(kind="Today's daily, or closeness to the optimum on shuffles")
    async def leaderboard(
        self, interaction: Interaction, kind: standings.Kind | None = None
    ) -> None:
        """Rank this server's players"""
        await replies.send(interaction, await standings.leaderboard(interaction, kind))

    @app_commands.command()
    @app_commands.describe(player="A mention or a name; you, if left out")
    async def stats(self, interaction: Interaction, player: str | None = None) -> None:
        """Show a player's personal bests"""
        await replies.send(interaction, await standings.stats(interaction, player))

    @app_commands.command(extras={"examples": ["letters:tile"]})
    @app_commands.describe(letters="Whether u, d, l and r say where the gap or the tile goes")
    async def settings(self, interaction: Interaction, letters: Letters | None = None) -> None:
        """Choose what letters mean for you"""
        database, user = interaction.client.database, interaction.user.id
        if letters:
            await players.set_letters(database, user, letters)
        letters = await players.letters(database, user)
        other = "tile" if letters == "gap" else "gap"
        text = stack(meaning(letters), small(f"To switch: `/fifteen settings letters:{other}`"))
        await replies.send(interaction, Screen(text, private=True))
