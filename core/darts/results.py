"""What tables, queues and brackets know of a match: who played, the score, and when."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from core.darts.format import DEFAULT_GAME
from core.darts.players import Player
from core.errors import InputError
from core.text import clean, quoted

SCORE = re.compile(r"'?([0-9]{1,3}) *(?:[-:/ ]|to) *([0-9]{1,3})")
WALKOVER = re.compile(r"w[/. ]?o\.?|walk[- ]?over", re.IGNORECASE)
SAME_RESULT_SECONDS = 86_400
"""An equal result decided within this time may be the same one, sent again."""

SideIds = tuple[int, ...]
"""A side, as the sorted ids of its persons."""


class Result(NamedTuple):
    sides: tuple[SideIds, ...]
    legs: tuple[int, ...]
    """The legs that each side won in the whole match."""
    winner: int | None
    """The winning side, or None for a draw. With sets or drop-outs, the legs do not tell."""
    decided_at: float = 0.0
    """When the match was first decided. Mending its score never changes this."""
    game: str = DEFAULT_GAME
    match_id: int = 0


def ids_of(side: Iterable[Player]) -> SideIds:
    return tuple(sorted(player.id for player in side))


def count_equal(results: Iterable[Result], sides: Iterable[SideIds], legs: Iterable[int]) -> int:
    """Count the results that have these sides and legs, whichever side is named first."""
    score = set(zip(sides, legs, strict=True))
    return sum(set(zip(result.sides, result.legs, strict=True)) == score for result in results)


def most_legs(legs: tuple[int, ...]) -> int | None:
    """Return the side that won the most legs, or None for a draw."""
    return legs.index(max(legs)) if legs.count(max(legs)) == 1 else None


def read_score(text: str) -> tuple[int, int]:
    """Read the legs that two sides won: `3-1`, `3:1`, `3 1` or `3 to 1`."""
    if not (score := SCORE.fullmatch(clean(text, example="3-1"))):
        raise InputError(f"{quoted(text)} is not a score. Give the legs that each side won.", "3-1")
    return int(score[1]), int(score[2])
