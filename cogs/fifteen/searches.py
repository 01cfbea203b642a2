"""The puzzle's slow work: what it asks of the solver's process, and its upkeep."""

import asyncio
import logging
from collections.abc import Iterable
from dataclasses import replace

from bot.client import Pubnight
from bot.db.database import Database
from bot.workers import Worker
from cogs.fifteen.store import games, results
from core.fifteen import Board, records, solve
from core.fifteen.game import Game
from core.fifteen.quick import quick_solve
from core.fifteen.solver import Solution

log = logging.getLogger(__name__)

WORKER = Worker("solver", large=True)
GAMES_AT_ONCE = 500


async def solution(bot: Pubnight, board: Board, user_id: int | None) -> Solution:
    """Solve a board for a user or, with None, for the bot itself."""
    if quick := await asyncio.to_thread(quick_solve, board):
        return quick
    if user_id is not None:
        return await bot.workers.run(WORKER, user_id, solve, board)
    async with bot.locks["fifteen", "optimum"]:  # so that these never fill the queue
        return await bot.workers.run(WORKER, None, solve, board)


async def measure(bot: Pubnight, game: Game) -> None:
    """Find and store a game's optimum."""
    found = await solution(bot, game.deal.board, None)
    optimum = len(found.moves) if found.optimal else None
    shortest = found.moves if found.optimal and game.deal.day else None
    async with bot.database.transaction():
        # The game may have been finished, or deleted, during the search.
        if latest := await games.by_id(bot.database, game.id):
            game = replace(latest, searched=True, optimum=optimum)
            await games.save_optimum(bot.database, game, shortest)
            if game.finished:
                await results.save(bot.database, records.results(game))


async def upkeep(bot: Pubnight) -> None:
    # These finished while the solver was busy, and are not ranked until it has seen them.
    while game := await games.unsearched(bot.database):
        await measure(bot, game)


async def fill_results(database: Database) -> None:
    """Work out the results that are missing, as they are for games of the first release."""
    ids = await results.missing(database)
    if ids:
        log.info("Working out the results of %d finished puzzles", len(ids))
    for start in range(0, len(ids), GAMES_AT_ONCE):
        batch = await games.by_ids(database, ids[start : start + GAMES_AT_ONCE])
        await results.save(database, await asyncio.to_thread(_results_of, batch.values()))


def _results_of(finished: Iterable[Game]) -> list[records.Result]:
    return [result for game in finished for result in records.results(game)]
