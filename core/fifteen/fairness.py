"""Keeping the bot's own help out of the rankings.

Every solve ends on the same few positions, so these rules look only at those far from solved.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from functools import lru_cache

from core.errors import InputError
from core.fifteen import deals
from core.fifteen.board import Board
from core.fifteen.contests import DAY_SECONDS, day_of
from core.fifteen.deals import Deal
from core.fifteen.distance import far_positions, is_far, neighbourhood
from core.fifteen.game import Game

REMEMBERED_SECONDS = 90 * DAY_SECONDS
"""How long a position counts as one that help was given for."""

GUARDED = "That position is from today's daily board: no help with it until midnight UTC."


class Guarded(InputError):
    def __init__(self) -> None:
        super().__init__(GUARDED)


@dataclass(frozen=True, slots=True)
class Help:
    """Help that may be given, unless one of `asked` is on an attempt at the daily of `day`."""

    day: date
    asked: Sequence[Board]
    given: Sequence[Board] = ()
    """Games that pass through one of these count as helped from now on."""


def for_position(board: Board, now: float, moves: str = "") -> Help:
    """A tile lit for the first of `moves`, which marks only those who go on to slide it."""
    asked = [board] if is_far(board) else []
    _require_away_from_daily(asked, now)
    after = board.play(moves[:1])
    return Help(day_of(now), asked, [after] if moves and is_far(after) else [])


def for_solution(board: Board, moves: str, now: float) -> Help:
    # A solution that ran through the daily's start would mark every attempt at it as helped.
    far = far_positions(board, moves)
    _require_away_from_daily(far, now)
    return Help(day_of(now), [board], far)


def for_review(deal: Deal, moves: str, now: float, *, pasted: bool) -> Help:
    """A game finished here is over, so its chart marks nobody who takes up its challenge."""
    far = far_positions(deal.board, moves)
    _require_away_from_daily(far, now)
    asked = [position for position in far if not is_common_ground(deal, position)]
    return Help(day_of(now), asked, far if pasted else ())


def telltale(start: Board, board: Board, moves: str) -> list[Board]:
    """Where `moves` go from `board` that another game from `start` would hardly go by chance."""
    opening = neighbourhood(start)
    far = far_positions(board, moves)
    return [position for position in far if position not in opening and not _is_endgame(position)]


def require_not_todays(game: Game, now: float) -> None:
    if game.deal.day == day_of(now):
        raise InputError("That is today's daily board: no hints or solutions until midnight UTC.")


def require_reviewable(game: Game, now: float) -> None:
    if game.deal.day == day_of(now):
        raise InputError(
            "The review of today's daily waits until midnight UTC. "
            "Then you will find it on yesterday's leaderboard."
        )


def is_common_ground(deal: Deal, board: Board) -> bool:
    """Whether a game got by itself to the last two rows, where all who solve by rows meet."""
    return not deal.loaded and _is_endgame(board)


def attempted(before: Game, after: Game) -> Sequence[Board]:
    """The positions that a turn adds to those which a daily guards. Undo takes none away."""
    if not after.deal.day or len(after.turns) <= len(before.turns):
        return ()
    return far_positions(before.board, after.turns[-1])


def _is_endgame(board: Board) -> bool:
    return all(map(board.is_in_place, range(len(board.tiles) - 2 * board.size)))


def _require_away_from_daily(far: Iterable[Board], now: float) -> None:
    if not _around(deals.daily(now).board).isdisjoint(far):
        raise Guarded


@lru_cache(maxsize=1)
def _around(start: Board) -> frozenset[Board]:
    return frozenset(neighbourhood(start))
