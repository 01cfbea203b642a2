"""A game is its start and its turns. Everything else follows from those."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from core.errors import InputError
from core.fifteen.board import Board
from core.fifteen.deals import Deal
from core.fifteen.hints import Plan
from core.fifteen.moves import Letters, read_moves

Slot = Literal["own", "daily", "shared"]

MAX_MOVES = 10_000
REMEMBERED_TAPS = 64


@dataclass(frozen=True)
class Game:
    id: int
    slot: Slot
    holder: int
    """The user whose game it is, or the channel of a shared one."""
    deal: Deal
    revision: int = 0
    turns: tuple[str, ...] = ()
    """The gap's moves for each tap or typed sequence, which is what Undo takes back."""
    movers: tuple[int | None, ...] = ()
    """Who made each turn of a shared game."""
    taps: tuple[str, ...] = ()
    started_at: float | None = None
    finished_at: float | None = None
    helped: bool = False
    plan: Plan | None = None
    searched: bool = False
    optimum: int | None = None

    @cached_property
    def board(self) -> Board:
        return self.deal.board.play("".join(self.turns))

    @property
    def move_count(self) -> int:
        return sum(map(len, self.turns))

    @property
    def finished(self) -> bool:
        return self.finished_at is not None

    @property
    def in_progress(self) -> bool:
        return bool(self.turns) and not self.finished

    @property
    def seconds(self) -> float:
        """From the first move to the last, once finished."""
        return (self.finished_at or 0) - (self.started_at or 0)

    @property
    def marks(self) -> tuple[str, ...]:
        """Why a game of one's own is not ranked, if it is not."""
        late = self.finished_at is not None and self.deal.is_over(self.finished_at)
        flags = {
            "loaded": self.deal.loaded,
            "eased": self.deal.eased,
            "helped": self.helped,
            "late": late,
        }
        return tuple(mark for mark, applies in flags.items() if applies)

    def credits(self) -> list[tuple[int | None, int]]:
        """Each player of a shared game with their moves, the busiest first."""
        moves: Counter[int | None] = Counter()
        for mover, turn in zip(self.movers, self.turns, strict=True):
            moves[mover] += len(turn)
        return moves.most_common()

    def tap(self, tile: int, seen: int, user: int, now: float) -> Game:
        """Slide `tile`, pressed on the picture of revision `seen`. Returns self if it is void.

        People tap faster than a picture is redrawn, so one player's taps on older pictures count,
        once each. Among several players that would undo one another's work.
        """
        tap = f"{seen}.{tile}"
        stale = seen != self.revision if self.slot == "shared" else seen > self.revision
        moves = self.board.moves_to_slide(tile)
        if self.finished or stale or tap in self.taps or not moves:
            return self
        return self._after(moves, user, now, taps=(*self.taps, tap)[-REMEMBERED_TAPS:])

    def type_moves(self, text: str, letters: Letters, user: int, now: float) -> Game:
        self.require_unfinished()
        return self._after(read_moves(text, self.board, letters), user, now, taps=self.taps)

    def undo(self, user: int) -> Game:
        self.require_unfinished()
        if not self.turns:
            raise InputError("There is no move to undo.")
        if self.slot == "shared" and self.movers[-1] != user:
            raise InputError("The last move was someone else's, and you may undo only your own.")
        return replace(
            self, revision=self.revision + 1, turns=self.turns[:-1], movers=self.movers[:-1]
        )

    def require_unfinished(self) -> None:
        if self.finished:
            raise InputError("That board is solved. Deal another.", "/fifteen new")

    def _after(self, moves: str, user: int, now: float, *, taps: tuple[str, ...]) -> Game:
        if self.move_count + len(moves) > MAX_MOVES:
            raise InputError(f"A game holds {MAX_MOVES:,} moves. Undo some, or start a new one.")
        board = self.board.play(moves)
        after = replace(
            self,
            revision=self.revision + 1,
            turns=(*self.turns, moves),
            movers=(*self.movers, user) if self.slot == "shared" else (),
            taps=taps,
            started_at=now if self.started_at is None else self.started_at,
            finished_at=now if board.solved else None,
        )
        vars(after)["board"] = board  # fills the cached property, which saves a replay
        return after
