"""The solves that can be reviewed: a finished game, or a pasted board and moves."""

import asyncio
from dataclasses import dataclass

from bot.client import Interaction
from bot.interactions import context
from cogs.fifteen.screens import FORMER_PLAYER
from cogs.fifteen.store import games, players, positions, results
from core.errors import InputError, Outdated
from core.fifteen import Board, deals, fairness
from core.fifteen.moves import Letters, read_moves


@dataclass(frozen=True, slots=True)
class Solve:
    board: Board
    moves: str
    letters: Letters
    movers: tuple[str, ...] = ()
    """The name of whoever made each move, on a shared board."""
    game_id: int | None = None


async def stored(interaction: Interaction, game_id: int | None) -> Solve:
    """A finished game, or with None the user's last."""
    bot, user = interaction.client, interaction.user.id
    if game_id is None and (game_id := await results.last_finished(bot.database, user)) is None:
        raise InputError("You have not finished a board yet. Solve one first.", "/fifteen play")
    game = await games.by_id(bot.database, game_id)
    if not (game and game.finished):
        raise Outdated
    fairness.require_not_todays(game, bot.now())
    await _allow(interaction, game.deal.board, game.moves, pasted=False)
    names = await players.names(bot.database, context.place_id(interaction), game.movers)
    turns = zip(game.movers, game.turns, strict=False)  # only a shared game has movers
    movers = tuple(names.get(mover, FORMER_PLAYER) for mover, turn in turns for _ in turn)
    letters = await players.letters(bot.database, user)
    return Solve(game.deal.board, game.moves, letters, movers, game.id)


async def pasted(interaction: Interaction, board: str, moves: str) -> Solve:
    letters = await players.letters(interaction.client.database, interaction.user.id)
    solve = await asyncio.to_thread(_read, board, moves, letters)
    await _allow(interaction, solve.board, solve.moves, pasted=True)
    return solve


def _read(position: str, moves: str, letters: Letters) -> Solve:
    board = deals.read_position(position)
    return Solve(board, read_moves(moves, board, letters), letters)


async def _allow(interaction: Interaction, board: Board, moves: str, *, pasted: bool) -> None:
    database, now = interaction.client.database, interaction.client.now()
    help_ = await asyncio.to_thread(fairness.for_review, board, moves, now, pasted=pasted)
    if await positions.any_attempted(database, help_.day, help_.asked):
        raise fairness.Guarded
    if help_.given:
        await positions.add_given(database, help_.given, now)
