"""The subcommands of /fifteen."""

from discord import app_commands
from discord.ext import commands

from bot.client import Interaction
from bot.interactions import context, replies
from bot.ui.markdown import small, stack
from bot.ui.screens import Screen
from cogs.fifteen import announce, leaderboards, review
from cogs.fifteen.actions import Kind
from cogs.fifteen.flow import BoardFlow
from cogs.fifteen.store import players
from cogs.fifteen.topics import TOPICS
from core.errors import InputError
from core.fifteen.commands import Command, Export, Hint, Move, Open, Request, Solve, Start, Undo
from core.fifteen.deals import Order
from core.fifteen.moves import Letters, meaning

TOGETHER = "The channel's shared board, which anyone may move"
PRIVATE = "Show your own boards only to you, from now on"
POSITION = "A position, such as 1 2 3 4/5 6 7 8/9 10 11 0/13 14 15 12"


class Fifteen(
    commands.GroupCog,
    name="fifteen",
    description="Slide the tiles into order",
    group_extras={"topics": TOPICS},
):
    @app_commands.command(extras={"examples": ["together:True", "private:True"]})
    @app_commands.describe(together=TOGETHER, private=PRIVATE)
    async def play(
        self, interaction: Interaction, together: bool = False, private: bool | None = None
    ) -> None:
        """Show your board, or deal one"""
        await _run_on(interaction, Open(), together, private)

    @app_commands.command(extras={"examples": ["size:3", "moves:8", "relay:True"]})
    @app_commands.describe(
        size="3, 4 or 5 tiles wide",
        in_place="At least this many start in place, for a shorter game",
        board=POSITION,
        together=TOGETHER,
        moves="Exactly this many moves from solved, from 1 to 30",
        relay="A shared board on which nobody moves twice running",
        private=PRIVATE,
    )
    async def new(
        self,
        interaction: Interaction,
        size: int | None = None,
        in_place: int | None = None,
        board: str | None = None,
        together: bool = False,
        moves: int | None = None,
        relay: bool = False,
        private: bool | None = None,
    ) -> None:
        """Deal a new board, or load one"""
        if relay and interaction.context.dm_channel:
            cause = "A relay needs a second player, and nobody else is here. Start it in a server."
            raise InputError(cause, "/fifteen new")
        start = Start(Order(size, in_place, board, moves, relay))
        await _run_on(interaction, start, together or relay, private)

    @app_commands.command(extras={"examples": ["moves:L U2 R"]})
    @app_commands.describe(moves="Letters (luur), words, arrows, or tiles (12 11 7)")
    async def move(self, interaction: Interaction, moves: str) -> None:
        """Make several moves at once"""
        await _run_typed(interaction, Move(moves))

    @app_commands.command()
    async def undo(self, interaction: Interaction) -> None:
        """Take back your last tap or typed moves"""
        await _run_typed(interaction, Undo())

    @app_commands.command()
    async def hint(self, interaction: Interaction) -> None:
        """Light the best tile to slide, move after move"""
        await _run_typed(interaction, Hint())

    @app_commands.command(extras={"examples": ["board:1 2 3/4 0 6/7 5 8"]})
    @app_commands.describe(board=POSITION)
    async def solve(self, interaction: Interaction, board: str | None = None) -> None:
        """Give the whole solution, behind a spoiler"""
        if board is None:
            await _run_typed(interaction, Solve())
        else:
            replies.expect_private(interaction)
            await BoardFlow(interaction, "own").run(Request(Solve(board)))

    @app_commands.command(extras={"examples": ["board:1 2 3/4 0 6/7 5 8 moves:L R D R"]})
    @app_commands.describe(
        board="Where a game from elsewhere started", moves="The moves that were played on it"
    )
    async def review(
        self, interaction: Interaction, board: str | None = None, moves: str | None = None
    ) -> None:
        """See where your last finished game lost its moves"""
        if board is None and moves is None:
            await review.show_last(interaction)
        else:
            await review.show_pasted(interaction, board, moves)

    @app_commands.command()
    async def export(self, interaction: Interaction) -> None:
        """Give the board as an HTML table and as one line"""
        await _run_typed(interaction, Export())

    @app_commands.command()
    async def daily(self, interaction: Interaction) -> None:
        """Play today's board in private: fewest moves wins"""
        await BoardFlow(interaction, "daily").run(Request(Open()))

    @app_commands.command(extras={"examples": ["hour:18", "off:True"]})
    @app_commands.describe(hour="The hour in UTC, from 0 to 23", off="Stop the daily post")
    async def announce(
        self, interaction: Interaction, hour: int | None = None, off: bool = False
    ) -> None:
        """Moderators: post the daily in this channel once a day"""
        await announce.command(interaction, hour, off)

    @app_commands.command(extras={"examples": ["kind:daily", "kind:week"]})
    @app_commands.describe(kind="Today's daily, yesterday's, the week's, shuffles or shared solves")
    async def leaderboard(self, interaction: Interaction, kind: Kind | None = None) -> None:
        """Rank this server's players"""
        await replies.send(interaction, await leaderboards.leaderboard(interaction, kind))

    @app_commands.command()
    @app_commands.describe(player="A mention or a name; you, if left out")
    async def stats(self, interaction: Interaction, player: str | None = None) -> None:
        """Show a player's personal bests and streak"""
        await replies.send(interaction, await leaderboards.stats(interaction, player))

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


async def _run_on(
    interaction: Interaction, command: Command, together: bool, private: bool | None
) -> None:
    """Run a command on the channel's board or the user's own, and remember their privacy."""
    if together and private:
        raise InputError("A shared board cannot be private.", "/fifteen play private:True")
    await BoardFlow(interaction, "shared" if together else "own", private).run(Request(command))
    if private is not None and not together:  # only now, since a refused command changes nothing
        await players.set_private(interaction.client.database, interaction.user.id, private)


async def _run_typed(interaction: Interaction, command: Command) -> None:
    """Run a command that does not say which board it is for."""
    database, channel_id = interaction.client.database, context.channel_id(interaction)
    slot = await players.slot_meant(database, interaction.user.id, channel_id)
    if slot is None:
        raise InputError("You have no board yet. Deal one first.", "/fifteen play")
    await BoardFlow(interaction, slot).run(Request(command))
