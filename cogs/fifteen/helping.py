"""Hints and solutions."""

import asyncio

from bot.client import Interaction
from bot.interactions import replies
from cogs.fifteen import optima, playing, seating
from cogs.fifteen.screens import board_screen, solution_screen
from cogs.fifteen.store import games, players
from core.fifteen import Board, deals, solve
from core.fifteen.game import Game
from core.fifteen.hints import Plan

SEARCHES_PER_HINT = 2


async def hint(interaction: Interaction, game: Game) -> None:
    game.require_unfinished()
    for _ in range(SEARCHES_PER_HINT):
        plan = await _plan_for(interaction, game)
        # The search took time, and the hint must be for the board that is shown with it.
        async with seating.turn_at(interaction, game.slot):
            asked, game = game, await seating.latest(interaction, game.slot)
            if game.id != asked.id or game.finished:
                break
            if rest := await asyncio.to_thread(plan.rest_from, game.board):
                await games.record_help(interaction.client.database, game.id, rest)
                game = await seating.latest(interaction, game.slot)
        if rest:
            await replies.show(interaction, board_screen(game, hint=rest))
            return
    await playing.show(interaction, game, "The board changed while I searched. Ask again.")


async def solve_game(interaction: Interaction, game: Game) -> None:
    game.require_unfinished()
    plan = await _plan_for(interaction, game)
    await games.record_help(interaction.client.database, game.id, plan)
    await _send_solution(interaction, plan, game)


async def solve_position(interaction: Interaction, text: str) -> None:
    board = await asyncio.to_thread(deals.read_position, text)
    await asyncio.to_thread(deals.require_not_daily, interaction.client.now(), board)
    plan = await _search(interaction, board)
    own = await seating.in_slot(interaction, "own")
    if own and board in (own.deal.board, own.board):
        await games.record_help(interaction.client.database, own.id, plan)
    await _send_solution(interaction, plan)


async def _plan_for(interaction: Interaction, game: Game) -> Plan:
    now = interaction.client.now()
    await asyncio.to_thread(deals.require_not_daily, now, game.deal.board, game.board)
    known = game.plan and await asyncio.to_thread(game.plan.rest_from, game.board)
    return known or await _search(interaction, game.board)


async def _search(interaction: Interaction, board: Board) -> Plan:
    solution = await interaction.client.workers.run(
        optima.SOLVER, interaction.user.id, solve, board
    )
    return Plan(board, solution.moves, solution.optimal)


async def _send_solution(interaction: Interaction, plan: Plan, game: Game | None = None) -> None:
    letters = await players.letters(interaction.client.database, interaction.user.id)
    await replies.send(interaction, await asyncio.to_thread(solution_screen, plan, letters, game))
