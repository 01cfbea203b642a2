"""A game is its start and its turns. Everything else follows from those."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import accumulate
from typing import Literal, TypeAlias

from core.errors import InputError
from core.fifteen.board import Board, opposite
from core.fifteen.contests import route_slot
from core.fifteen.deals import Deal

Slot: TypeAlias = str
"""Where a holder keeps one game in play: "own", "shared", or a contest's slot."""

Guide = Literal["hints", "coach"]
"""What lights the next tile after every move, until it is switched off."""

Names = Mapping[int | None, str]
"""Players' names by user id. The id is None once a player has deleted their data."""

MAX_MOVES = 10_000
REMEMBERED_TAPS = 64


@dataclass(frozen=True, slots=True)
class Plan:
    """The solution of `board` that hints follow.

    A new search after each move could go round in circles where solutions are not proven shortest.
    """

    board: Board
    moves: str
    optimal: bool

    @property
    def next_tile(self) -> int:
        return self.board.tiles_moved(self.moves[0])[0]

    def rest_from(self, board: Board) -> Plan | None:
        """Return what is left of the plan where it last passes `board`, if it ever does."""
        positions = self.board.walk(self.moves)[:-1]
        passes = [done for done, position in enumerate(positions) if position == board]
        return Plan(board, self.moves[passes[-1] :], self.optimal) if passes else None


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
    taps: tuple[str, ...] = ()
    """The latest taps that counted, each as "revision.tile", with the revision that was shown."""
    started_at: float | None = None
    moved_at: float | None = None
    finished_at: float | None = None
    clock_stepped_back: bool = False
    helped: bool = False
    guide: Guide | None = None
    plan: Plan | None = None
    searched: bool = False
    """The solver has looked for the optimum, which is still None if it could not be proven."""
    optimum: int | None = None
    coached: bool = False
    """The coach has been on at some time."""

    # Only a shared game has these.
    starter: int | None = None
    movers: tuple[int | None, ...] = ()
    """Who made each turn."""
    shut_out: frozenset[int] = frozenset()
    names: Names = field(default_factory=dict)
    """The names of those who have moved or are shut out."""
    helped_from: int | None = None
    """How many moves came before the first by someone who had had help in private."""
    rewound: int = 0
    """The revision at which it was last put back. Taps on earlier revisions are void."""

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
    def over(self) -> int | None:
        """The moves over the optimum, if that is proven."""
        return None if self.optimum is None else self.move_count - self.optimum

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
        flags = {
            "loaded": self.deal.loaded and not self.deal.contest,  # all entrants have that start
            "eased": self.deal.eased,
            "retried": self.deal.retry,
            "helped": self.helped or self.helped_from is not None,
            "late": self.finished_at is not None and self.deal.is_closed(self.finished_at),
        }
        return tuple(mark for mark, applies in flags.items() if applies)

    @property
    def contest_name(self) -> str:
        """The name under which a player's help with it is stored. Tries share their board's."""
        if self.deal.contest:
            return self.deal.contest.ranking
        return route_slot(self.id) if self.slot == "shared" else f"{self.slot}-{self.id}"

    @property
    def players(self) -> list[int | None]:
        return list(dict.fromkeys(self.movers or [self.holder]))

    @property
    def mover_of_each_move(self) -> list[int | None]:
        return [mover for mover, turn in zip(self.movers, self.turns, strict=False) for _ in turn]

    @cached_property
    def rest_of_plan(self) -> Plan | None:
        return self.plan.rest_from(self.board) if self.plan else None

    @property
    def hint(self) -> Plan | None:
        return self.rest_of_plan if self.guide == "hints" else None

    @property
    def wants_plan(self) -> bool:
        """Hints are on, and the player has left the solution that they followed."""
        return self.guide == "hints" and not (self.finished or self.rest_of_plan)

    @property
    def wants_optimum(self) -> bool:
        """A daily shows its optimum from the start, and other games at the end."""
        is_new_daily = self.deal.day is not None and not self.turns
        return not self.searched and (self.finished or is_new_daily)

    def following(self, plan: Plan | None) -> Game:
        """Take up a plan that has just been found, unless the board has left it meanwhile."""
        return replace(self, plan=plan) if plan and plan.rest_from(self.board) else self

    def credits(self) -> list[tuple[int | None, int]]:
        """Return who made a shared game's moves, and how many, the most first."""
        return Counter(self.mover_of_each_move).most_common()

    def tap(self, tile: int, seen: int, user: int, now: float) -> Game:
        """Slide `tile`, pressed on revision `seen`. Return self if it is void."""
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
            raise InputError(
                "The last move was someone else's, and you may undo only your own. "
                "The board's starter or a moderator can take it back with Manage."
            )
        return self._cut_to(self.move_count - len(self.turns[-1]))

    def rewind(self, moves: int, now: float) -> Game:
        """Put a shared game back to where it was after its first `moves`."""
        started_at = self.started_at if moves else None
        cut = self._cut_to(moves)
        return replace(cut, rewound=cut.revision, started_at=started_at, moved_at=now)

    def require_unfinished(self) -> None:
        if self.finished:
            raise InputError("That board is solved. Deal another.", "/fifteen new")

    def _counts(self, tile: int, moves: str, seen: int, user: int) -> bool:
        """Return whether a tap on revision `seen` counts.

        People tap faster than the board is redrawn, so a tap on an older revision usually does.
        """
        behind = self.revision - seen
        if behind <= 0:
            return behind == 0
        # Players who had not seen each other's moves would undo one another's work.
        if self.slot == "shared" and (
            self.deal.relay or seen < self.rewound or set(self.movers[-behind:]) != {user}
        ):
            return False
        # The same tile again, if it would only slide straight back, is a double tap.
        again = f"{seen}.{tile}" in self.taps or any(t.endswith(f".{tile}") for t in self.taps[-1:])
        return not (again and self.moves.endswith(opposite(moves[0])))

    def _cut_to(self, moves: int) -> Game:
        starts = accumulate(map(len, self.turns), initial=0)
        cut = (
            turn[: moves - at] for turn, at in zip(self.turns, starts, strict=False) if at < moves
        )
        turns, still_helped = tuple(cut), self.helped_from is not None and self.helped_from < moves
        return replace(
            self,
            revision=self.revision + 1,
            turns=turns,
            movers=self.movers[: len(turns)],
            helped_from=self.helped_from if still_helped else None,
        )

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
