"""Where a game's start comes from: a shuffle, a pasted position, an earlier game, or a contest."""

import random
from dataclasses import dataclass
from datetime import date
from functools import lru_cache

from core.errors import InputError
from core.fifteen.board import Board
from core.fifteen.contests import Contest, day_of
from core.fifteen.distance import manhattan
from core.fifteen.notation import BOARD_EXAMPLE, check_size
from core.fifteen.shuffles import check_scramble, scramble, shuffle

DAILY_MOST_DISTANCE = 36
"""The daily's greatest Manhattan distance. Just under the mean, it keeps the proof quick."""


@dataclass(frozen=True)
class Deal:
    board: Board
    in_place: int = 0
    """How many tiles were asked to be in place."""
    loaded: bool = False
    """Someone chose this start, so it may be a copy of another game's position."""
    distance: int | None = None
    """How many moves from solved it was asked to be."""
    retry: bool = False
    relay: bool = False
    """Nobody may move twice running."""
    contest: Contest | None = None
    to_beat: int | None = None
    """The moves of the game that a challenge was made of."""
    moves_before: int = 0
    """For a try at a route, the moves from the route's start to this one."""
    dealt_at: float = 0.0
    """When its game was dealt."""

    @property
    def eased(self) -> bool:
        return self.in_place > 1 or self.distance is not None  # every shuffle has the gap in place

    @property
    def day(self) -> date | None:
        return self.contest.day if self.contest else None

    @property
    def route(self) -> int | None:
        return self.contest.route if self.contest else None

    def is_entry(self, now: float) -> bool:
        """Return whether this is a daily or a challenge that still runs, and so gets no help."""
        return self.contest is not None and not (self.route or self.is_closed(now))

    def is_closed(self, now: float) -> bool:
        return self.contest is not None and self.contest.is_over(now)


@dataclass(frozen=True, slots=True)
class Order:
    """What someone asks to be dealt."""

    size: int | None = None
    in_place: int | None = None
    position: str | None = None
    distance: int | None = None
    relay: bool = False

    def __post_init__(self) -> None:
        asked = {"board": self.position, "in_place": self.in_place, "moves": self.distance}
        ways = [name for name, value in asked.items() if value is not None]
        if len(ways) > 1:
            raise InputError(f"Give {ways[0]} or {ways[1]}, not both.", "/fifteen new moves:8")
        if self.size is not None:
            check_size(self.size)
        if self.distance is not None:
            check_scramble(self.distance)


def deal(order: Order) -> Deal:
    """Deal what `order` asks for. A distance must be proven, so that runs the solver."""
    size, in_place = order.size or 4, order.in_place or 0
    if order.distance:
        return Deal(scramble(order.distance, size=size), distance=order.distance, relay=order.relay)
    if order.position is None:
        return Deal(shuffle(size=size, in_place=in_place), in_place, relay=order.relay)
    board = read_position(order.position)
    if order.size not in (None, board.size):
        cause = f"That board is {board.size} wide, not {order.size}. Leave size out."
        raise InputError(cause, str(board))
    return Deal(board, loaded=True, relay=order.relay)


def another_like(old: Deal) -> Order:
    return Order(old.board.size, old.in_place or None, distance=old.distance, relay=old.relay)


def read_position(text: str) -> Board:
    """Read a board, and refuse one that is unsolvable or solved already."""
    board = Board.parse(text)
    board.require_solvable()
    if board.solved:
        raise InputError("That board is solved already.", BOARD_EXAMPLE)
    return board


def daily(now: float) -> Deal:
    return daily_of(day_of(now))


@lru_cache(maxsize=2)
def daily_of(day: date) -> Deal:
    rng = random.Random(f"pubnight daily {day}")
    while manhattan(board := shuffle(rng=rng)) > DAILY_MOST_DISTANCE:
        pass
    return Deal(board, contest=Contest.daily(day))
