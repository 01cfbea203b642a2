"""Finding the optimum that a game is compared with."""

import asyncio
from contextlib import suppress
from dataclasses import replace

from discord.ext import commands, tasks

from bot.client import Pubnight
from bot.errors import TryAgain
from bot.workers import Worker
from cogs.fifteen.store import games
from core.fifteen import solve
from core.fifteen.game import Game

SOLVER = Worker("solver", large=True)


async def search(bot: Pubnight, game: Game, user_id: int | None) -> Game:
    solution = await bot.workers.run(SOLVER, user_id, solve, game.deal.board)
    optimum = len(solution.moves) if solution.optimal else None
    await games.record_optimum(bot.database, game.id, optimum)
    return replace(game, searched=True, optimum=optimum)


async def for_daily(bot: Pubnight, game: Game, user_id: int) -> Game:
    """A daily shows its optimum from the start. If the solver is busy, it opens without."""
    if game.slot == "daily" and not game.searched:
        with suppress(TryAgain):
            return await search(bot, game, user_id)
    return game


class Optima(commands.Cog):
    """Comes back to games that finished while the solver was busy, so that they are ranked."""

    def __init__(self, bot: Pubnight) -> None:
        self.bot = bot

    async def cog_load(self) -> None:
        self.catch_up.start()

    async def cog_unload(self) -> None:
        self.catch_up.cancel()

    @tasks.loop(minutes=10)
    async def catch_up(self) -> None:
        with suppress(TryAgain):
            while game := await games.unsearched(self.bot.database):
                await search(self.bot, game, None)

    @catch_up.before_loop
    async def let_players_go_first(self) -> None:
        await asyncio.sleep(600)
