"""What can be reviewed: a finished game, or a pasted board and moves."""

import asyncio
from dataclasses import dataclass
from datetime import date

from bot import pending
from bot.client import Interaction, Pubnight
from cogs.fifteen.screens import FORMER_PLAYER
from cogs.fifteen.store import games, players, positions, results
from core.errors import InputError, Outdated
from core.fifteen import Board, deals, fairness
from core.fifteen.contests import Contest
from core.fifteen.deals import Deal
from core.fifteen.moves import Letters, example, read_moves
from core.fifteen.notation import BOARD_EXAMPLE

REQUEST_KIND = "review"
KEPT_DAYS = 1


@dataclass(frozen=True, slots=True)
class Mover:
    user_id: int | None
    name: str


@dataclass(frozen=True, slots=True)
class Playthrough:
    id: int
    """Of the game, or of the request that keeps what was pasted."""
    board: Board
    moves: str
    letters: Letters
    movers: tuple[Mover, ...] = ()
    """Who made each move, on a shared board."""
    pasted: bool = False
    borrowed: bool = False
    """The reader took no part in it, so its moves are a solution to them."""


async def last(interaction: Interaction) -> Playthrough:
    game_id = await results.last_finished(interaction.client.database, interaction.user.id)
    if game_id is None:
        raise InputError("You have not finished a board yet. Solve one first.", "/fifteen play")
    return await stored(interaction, game_id)


async def of_daily(interaction: Interaction, day: date) -> Playthrough:
    ranking = Contest.daily(day).ranking
    game_id = await results.best_game(interaction.client.database, interaction.user.id, ranking)
    if game_id is None:
        raise InputError(f"You did not solve the daily of {day}. Try today's.", "/fifteen daily")
    return await stored(interaction, game_id)


async def stored(interaction: Interaction, game_id: int) -> Playthrough:
    bot, user = interaction.client, interaction.user.id
    game = await games.by_id(bot.database, game_id)
    if not (game and game.finished):
        raise Outdated
    fairness.require_reviewable(game, bot.now())
    await _allow(interaction, game.deal, game.moves, pasted=False)
    names = await players.of_shared(bot.database, game)
    turns = zip(game.movers, game.turns, strict=False)  # only a shared game has movers
    movers = tuple(Mover(who, names.get(who, FORMER_PLAYER)) for who, turn in turns for _ in turn)
    letters = await players.letters(bot.database, user)
    borrowed = user not in game.players
    return Playthrough(game.id, game.deal.board, game.moves, letters, movers, borrowed=borrowed)


async def pasted(interaction: Interaction, position: str | None, text: str | None) -> Playthrough:
    letters = await players.letters(interaction.client.database, interaction.user.id)
    board, moves = await asyncio.to_thread(_read, position, text, letters)
    await _allow(interaction, Deal(board, loaded=True), moves, pasted=True)
    request = await pending.keep(interaction, REQUEST_KIND, f"{board}\n{moves}", days=KEPT_DAYS)
    return Playthrough(request, board, moves, letters, pasted=True)


async def recalled(interaction: Interaction, request: int) -> Playthrough:
    """What was pasted earlier, for another page of its review."""
    position, moves = (await pending.recall(interaction, REQUEST_KIND, request)).body.split("\n")
    board = Board.parse(position)
    await _allow(interaction, Deal(board, loaded=True), moves, pasted=True)
    letters = await players.letters(interaction.client.database, interaction.user.id)
    return Playthrough(request, board, moves, letters, pasted=True)


async def reveal(bot: Pubnight, start: Board, board: Board, moves: str) -> None:
    """A page about a game from `start` shows `board` and `moves` from it, which counts as help."""
    given = await asyncio.to_thread(fairness.telltale, start, board, moves)
    await positions.add_given(bot.database, given, bot.now())


def _read(position: str | None, text: str | None, letters: Letters) -> tuple[Board, str]:
    if position is None:
        raise InputError("Give the board that those moves start from, too.", BOARD_EXAMPLE)
    board = deals.read_position(position)
    if text is None:
        raise InputError("Give the moves that were played on it, too.", example(board, letters))
    return board, read_moves(text, board, letters)


async def _allow(interaction: Interaction, deal: Deal, moves: str, *, pasted: bool) -> None:
    database, now = interaction.client.database, interaction.client.now()
    help_ = await asyncio.to_thread(fairness.for_review, deal, moves, now, pasted=pasted)
    if await positions.any_attempted(database, help_.day, help_.asked):
        raise fairness.Guarded
    if help_.given:
        await positions.add_given(database, help_.given, now)
