"""A game is its start and its turns. Everything else follows from those."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, TypeAlias

from core.errors import InputError
from core.fifteen.board import Board, opposite
from core.fifteen.deals import Deal
from core.fifteen.hints import Plan
from core.fifteen.solver import Solution

Slot: TypeAlias = str
"""Where a holder keeps one game in play: "own", "shared", or a contest's slot."""

Guide = Literal["hints", "coach"]
"""What lights the next tile after every move, until it is switched off."""

MAX_MOVES = 10_000
REMEMBERED_TAPS = 64


def is_private(slot: Slot) -> bool:
    return slot not in ("own", "shared")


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
    """The latest buttons that counted, each as the revision that it showed and its tile."""
    started_at: float | None = None
    moved_at: float | None = None
    finished_at: float | None = None
    clock_stepped_back: bool = False
    helped: bool = False
    guide: Guide | None = None
    plan: Plan | None = None
    searched: bool = False
    optimum: int | None = None

    @cached_property
    def board(self) -> Board:
        return self.deal.board.play(self.moves)

    @property
    def moves(self) -> str:
        return "".join(self.turns)

    @property
    def move_count(self) -> int:
        return len(self.moves)

    @property
    def finished(self) -> bool:
        return self.finished_at is not None

    @property
    def in_progress(self) -> bool:
        return bool(self.turns) and not self.finished

    @property
    def seconds(self) -> float | None:
        """From the first move to the last, if the game is finished and the clock can tell."""
        if self.finished_at is None or self.started_at is None or self.clock_stepped_back:
            return None
        return self.finished_at - self.started_at if self.finished_at > self.started_at else None

    @property
    def marks(self) -> tuple[str, ...]:
        """Why the game is not ranked, if it is not."""
        contest, end = self.deal.contest, self.finished_at
        flags = {
            "loaded": self.deal.loaded and not contest,  # its entrants all have the same start
            "eased": self.deal.eased,
            "retried": self.deal.retry,
            "helped": self.helped,
            "late": contest and end is not None and contest.is_over(end),
        }
        return tuple(mark for mark, applies in flags.items() if applies)

    @property
    def players(self) -> list[int | None]:
        return list(dict.fromkeys(self.movers or [self.holder]))

    def credits(self) -> list[tuple[int | None, int]]:
        """Each player of a shared game with their moves, the busiest first."""
        moves: Counter[int | None] = Counter()
        for mover, turn in zip(self.movers, self.turns, strict=True):
            moves[mover] += len(turn)
        return moves.most_common()

    def tap(self, tile: int, seen: int, user: int, now: float) -> Game:
        """Slide `tile`, pressed on the picture of revision `seen`. Returns self if it is void."""
        moves = self.board.moves_to_slide(tile)
        if self.finished or not moves or not self._counts(tile, moves, seen, user):
            return self
        taps = (*self.taps, f"{seen}.{tile}")[-REMEMBERED_TAPS:]
        return self._after(moves, user, now, taps)

    def play(self, moves: str, user: int, now: float) -> Game:
        """Make `moves` as one turn."""
        self.require_unfinished()
        if self.deal.relay and len(set(moves)) > 1:
            raise InputError("A turn in a relay is one slide. Tap a tile, or give just one.")
        return self._after(moves, user, now, self.taps)

    def undo(self, user: int) -> Game:
        self.require_unfinished()
        if not self.turns:
            raise InputError("There is no move to undo.")
        if self.slot == "shared" and self.movers[-1] != user:
            raise InputError("The last move was someone else's, and you may undo only your own.")
        return replace(
            self, revision=self.revision + 1, turns=self.turns[:-1], movers=self.movers[:-1]
        )

    def measured(self, solution: Solution) -> Game:
        """With what the solver found from its start."""
        optimum = len(solution.moves) if solution.optimal else None
        return replace(self, searched=True, optimum=optimum)

    def require_unfinished(self) -> None:
        if self.finished:
            raise InputError("That board is solved. Deal another.", "/fifteen new")

    def _counts(self, tile: int, moves: str, seen: int, user: int) -> bool:
        """People tap faster than pictures are redrawn, so a tap on an older one usually counts."""
        behind = self.revision - seen
        if behind <= 0:
            return behind == 0
        # Players who had not seen each other's moves would undo one another's work.
        if self.slot == "shared" and (self.deal.relay or set(self.movers[-behind:]) != {user}):
            return False
        # A tile comes round again in many solutions, but never to go straight back.
        again = f"{seen}.{tile}" in self.taps or any(t.endswith(f".{tile}") for t in self.taps[-1:])
        return not (again and self.moves.endswith(opposite(moves[0])))

    def _after(self, moves: str, user: int, now: float, taps: tuple[str, ...]) -> Game:
        if self.deal.relay and self.movers[-1:] == (user,):
            raise InputError("This is a relay: someone else must move before you move again.")
        if self.move_count + len(moves) > MAX_MOVES:
            raise InputError(f"A game holds {MAX_MOVES:,} moves. Undo some, or start a new one.")
        return replace(
            self,
            revision=self.revision + 1,
            turns=(*self.turns, moves),
            movers=(*self.movers, user) if self.slot == "shared" else (),
            taps=taps,
            started_at=now if self.started_at is None else self.started_at,
            moved_at=now,
            finished_at=now if self.board.play(moves).solved else None,
            clock_stepped_back=self.clock_stepped_back or now < (self.moved_at or now),
        )
