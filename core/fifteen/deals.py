"""Where a game's start comes from: a shuffle, a pasted position, or the day."""

import random
from dataclasses import dataclass
from datetime import UTC, date, datetime

from core.errors import InputError
from core.fifteen.board import Board
from core.fifteen.notation import BOARD_EXAMPLE
from core.fifteen.shuffles import shuffle

DAILY_MOST_DISTANCE = 36
"""A little under a shuffle's mean distance, so that the daily's optimum is quick to prove."""


@dataclass(frozen=True, slots=True)
class Deal:
    board: Board
    in_place: int = 0
    """How many were asked to be in place."""
    loaded: bool = False
    day: date | None = None

    @property
    def eased(self) -> bool:
        return self.in_place > 1  # the gap is in place in every shuffle

    def is_over(self, now: float) -> bool:
        """Whether this is the daily of a day that has passed."""
        return self.day is not None and self.day < day_of(now)


def deal(size: int | None = None, in_place: int | None = None, position: str | None = None) -> Deal:
    if position is None:
        return Deal(
            shuffle(size=4 if size is None else size, in_place=in_place or 0), in_place or 0
        )
    board = read_position(position)
    if in_place is not None:
        raise InputError("Give a board to load or in_place for a shuffle, not both.", BOARD_EXAMPLE)
    if size not in (None, board.size):
        raise InputError(
            f"That board is {board.size} wide, not {size}. Leave size out.", str(board)
        )
    return Deal(board, loaded=True)


def read_position(text: str) -> Board:
    """A board that can be solved and is not solved yet."""
    board = Board.parse(text)
    board.require_solvable()
    if board.solved:
        raise InputError("That board is solved already.", BOARD_EXAMPLE)
    return board


def day_of(now: float) -> date:
    return datetime.fromtimestamp(now, UTC).date()


def daily(now: float) -> Deal:
    day = day_of(now)
    rng = random.Random(f"pubnight daily {day}")
    while _distance(board := shuffle(rng=rng)) > DAILY_MOST_DISTANCE:
        pass
    return Deal(board, day=day)


def require_not_daily(now: float, *boards: Board) -> None:
    if daily(now).board in boards:
        raise InputError("That is today's daily board: no hints or solutions until midnight UTC.")


def _distance(board: Board) -> int:
    """The rows and columns that the tiles are from home, in all."""
    size = board.size
    return sum(
        abs(cell // size - (tile - 1) // size) + abs(cell % size - (tile - 1) % size)
        for cell, tile in enumerate(board.tiles)
        if tile
    )
