"""What the puzzle asks of the solver, which has a process of its own."""

from bot.client import Pubnight
from bot.workers import Worker
from cogs.fifteen.store import games, results
from core.fifteen import Board, records, solve
from core.fifteen.deals import Scramble
from core.fifteen.game import Game
from core.fifteen.hints import Plan

WORKER = Worker("solver", large=True)


async def plan(bot: Pubnight, board: Board, user_id: int) -> Plan:
    solution = await bot.workers.run(WORKER, user_id, solve, board)
    return Plan(board, solution.moves, solution.optimal)


async def scrambled(bot: Pubnight, wanted: Scramble, user_id: int) -> Board:
    return await bot.workers.run(WORKER, user_id, wanted.board)


async def measure(bot: Pubnight, game: Game, user_id: int | None) -> None:
    """Look for the optimum that a game is compared with."""
    solution = await bot.workers.run(WORKER, user_id, solve, game.deal.board)
    shortest = solution.moves if solution.optimal and game.deal.day else None
    async with bot.database.transaction():
        # It may have been finished, or deleted, during the search.
        if latest := await games.by_id(bot.database, game.id):
            game = latest.measured(solution)
            await games.save_optimum(bot.database, game, shortest)
            if game.finished:
                await results.save(bot.database, records.results(game))
