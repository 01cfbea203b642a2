"""Where a game lost its moves: how far from solved each of its positions was.

A move changes the distance by exactly one. So, going backwards from the end, a position is
either one further out than the next or one nearer, and a search of a single length tells which.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby, pairwise
from typing import Literal

from core.errors import InputError
from core.fifteen.board import Board, opposite
from core.fifteen.coach import coach
from core.fifteen.solver import DEFAULT_BUDGET, allowance, solve

Verdict = Literal["best", "slip", "coach", "not proven"]
Page = Literal["summary", "slip", "moves", "replay"]

_ESTIMATES = 8
_ESTIMATE_WIDTH = 2000
"""Where proofs run out, this many positions get a beam search of this width."""


@dataclass(frozen=True, slots=True)
class Slip:
    """A mistake: the first of a run of moves that are proven to lead away from the goal."""

    number: int
    """Which move it was, counting from 1."""
    board: Board
    """The position before it."""
    played: int
    better: int
    """The tile that was moved, and one that starts a shortest solution."""
    cost: int
    """Two for each move of the run: one to go, and one to come back."""


@dataclass(frozen=True, slots=True)
class Review:
    board: Board
    moves: str
    distances: tuple[int, ...]
    """The fewest moves left at the start, and after each move."""
    proven: tuple[bool, ...]
    """For each distance, whether it is certain. If not, it is the shortest way found."""
    slips: tuple[Slip, ...]
    """The costliest first."""
    excused: frozenset[int] = frozenset()
    """The moves, counted from 0, that were not the best but were the coach's. They are no slips."""

    @property
    def exact(self) -> bool:
        return all(self.proven)

    @property
    def lost(self) -> int:
        """The moves that best play would have saved, or at least as many if not proven."""
        return len(self.moves) + self.distances[-1] - self.distances[0]

    @property
    def best(self) -> tuple[bool | None, ...]:
        """For each move, whether it was on a shortest way, or None if that is not proven."""
        steps = zip(pairwise(self.distances), pairwise(self.proven), strict=True)
        return tuple(after < before if all(certain) else None for (before, after), certain in steps)

    @property
    def verdicts(self) -> list[Verdict]:
        """Like `best`, but in words, and with "coach" for the excused moves."""
        words: dict[bool | None, Verdict] = {True: "best", False: "slip", None: "not proven"}
        return ["coach" if n in self.excused else words[best] for n, best in enumerate(self.best)]


@dataclass(slots=True)
class _Bounds:
    """What is known of one position's distance."""

    at_least: int
    at_most: int
    move: str
    """The first move of a solution that takes `at_most`."""

    @property
    def proven(self) -> bool:
        return self.at_least == self.at_most

    def offer(self, solution: str) -> None:
        if len(solution) < self.at_most:
            self.at_most, self.move = len(solution), solution[0]

    def learn_from(self, neighbour: "_Bounds", move: str) -> None:
        self.at_least = max(self.at_least, neighbour.at_least - 1)
        if neighbour.at_most + 1 < self.at_most:
            self.at_most, self.move = neighbour.at_most + 1, move


def review(
    board: Board, moves: str, *, budget: int | None = DEFAULT_BUDGET, coached: bool = False
) -> Review:
    """Judge the gap's `moves`, in letters of "udlr", from `board`. They need not solve it.

    The proofs of all the positions share one `budget`, which is counted as in `solve`.
    In a game that was `coached`, only moves that left the coach's method can be slips.
    """
    moves = moves.lower()
    positions = board.walk(moves)
    for number, (before, after) in enumerate(pairwise(positions), 1):
        if before == after:
            raise InputError(f"Move {number} would take the gap off the board.")
    bounds = _prove(positions, moves, budget)
    _estimate(positions, moves, bounds)
    distances = tuple(each.at_most for each in bounds)
    proven = tuple(each.proven for each in bounds)
    found = Review(board, moves, distances, proven, slips=())
    if coached:
        others = (number for number, best in enumerate(found.best) if not best)
        excused = frozenset(n for n in others if is_coachs(positions[n], moves[n]))
        found = replace(found, excused=excused)
    slips = sorted(_slips(positions, moves, bounds, found.verdicts), key=lambda slip: -slip.cost)
    return replace(found, slips=tuple(slips))


def is_coachs(board: Board, move: str) -> bool:
    """Return whether the coach would make `move` on `board`."""
    return coach(board).moves.startswith(move)


def _prove(positions: list[Board], moves: str, budget: int | None) -> list[_Bounds]:
    """Find each position's bounds. A position that is passed twice gets the same object twice."""
    end = solve(positions[-1], budget=budget)
    length = len(end.moves)
    later = _Bounds(length if end.optimal else length % 2, length, end.moves[:1])
    known, left = {positions[-1]: later}, allowance(positions[0], budget)

    from core.fifteen.solver import ida_star

    for board, move in zip(positions[-2::-1], reversed(moves), strict=True):
        if board not in known:
            here = known[board] = _Bounds(abs(later.at_least - 1), later.at_most + 1, move)
            outcome = ida_star.search(board, left, at_least=here.at_least, at_most=here.at_most - 2)
            left = None if left is None else max(left - outcome.spent, 0)
            here.at_least = outcome.at_least
            if outcome.moves is not None:
                here.at_most, here.move = len(outcome.moves), outcome.moves[:1]
        later = known[board]
    return [known[board] for board in positions]


def _estimate(positions: list[Board], moves: str, bounds: list[_Bounds]) -> None:
    """Look for short ways from a few unproven positions, and let their neighbours use them."""
    from core.fifteen.solver import beam

    unproven = [index for index, each in enumerate(bounds) if not each.proven]
    for index in unproven[:: len(unproven) // _ESTIMATES + 1]:
        bounds[index].offer(beam.search(positions[index], _ESTIMATE_WIDTH))
    links = list(zip(bounds, bounds[1:], moves, strict=False))
    stale = bool(unproven)
    while stale:  # more than once only if the game comes back to a position
        were = [(each.at_least, each.at_most) for each in bounds]
        for before, after, move in links + links[::-1]:
            after.learn_from(before, opposite(move))
            before.learn_from(after, move)
        stale = were != [(each.at_least, each.at_most) for each in bounds]


def _slips(
    positions: list[Board], moves: str, bounds: list[_Bounds], verdicts: list[Verdict]
) -> Iterator[Slip]:
    for verdict, run in groupby(range(len(moves)), key=verdicts.__getitem__):
        first, *rest = run
        board = positions[first]
        if verdict == "slip" and not board.solved:
            [played], [better] = map(board.tiles_moved, (moves[first], bounds[first].move))
            yield Slip(first + 1, board, played, better, cost=2 * (1 + len(rest)))
