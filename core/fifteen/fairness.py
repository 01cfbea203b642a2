"""Keeping the bot's help out of the rankings.

Help marks the games of whoever asked for it, and there is none for today's daily. Every solve ends
on the same few positions, so other people's attempts guard only those that are far from solved.
"""

from collections.abc import Iterable

from core.errors import InputError
from core.fifteen import deals
from core.fifteen.board import Board
from core.fifteen.contests import day_of
from core.fifteen.deals import Deal
from core.fifteen.distance import far_positions, neighbourhood
from core.fifteen.game import Game

GUARDED = "That position is from today's daily board: no help with it until midnight UTC."


class Guarded(InputError):
    def __init__(self) -> None:
        super().__init__(GUARDED)


def helped_starts(board: Board, open_games: Iterable[Game], now: float) -> set[Board]:
    """Return `board`, and the start of each of the asker's open games that has been there."""
    reached = [game.deal for game in open_games if board in game.deal.board.walk(game.moves)]
    if any(deal.day == day_of(now) for deal in reached):
        raise Guarded
    return {board, *(deal.board for deal in reached)}


def guard(board: Board, moves: str, now: float) -> list[Board]:
    """Refuse help with `moves` from `board` if they come near the start of today's daily.

    Return their far positions, for the caller to compare with the stored attempts at the daily.
    """
    far = far_positions(board, moves)
    if not neighbourhood(deals.daily(now).board).isdisjoint(far):
        raise Guarded
    return far


def guard_review(game: Game, now: float) -> list[Board]:
    """Like `guard`, for the review of a whole game."""
    if game.deal.day == day_of(now):
        raise InputError(
            "The review of today's daily waits until midnight UTC. "
            "Then you will find it on yesterday's leaderboard."
        )
    far = guard(game.deal.board, game.moves, now)
    return [board for board in far if not is_own_endgame(game.deal, board)]


def is_own_endgame(deal: Deal, board: Board) -> bool:
    """Return whether a game that was not loaded has only its last two rows left.

    All who solve row by row meet the same positions there, so it is by chance if one of them is
    also on an attempt at the daily.
    """
    upper_cells = range(len(board.tiles) - 2 * board.size)
    return not deal.loaded and all(map(board.is_in_place, upper_cells))
