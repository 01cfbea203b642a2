"""Hints that follow one solution.

Searching afresh after each move could go round in circles where solutions are not proven
shortest. Following a single solution always reaches the goal, and costs only one search.
"""

from __future__ import annotations

from dataclasses import dataclass

from core.fifteen.board import Board


@dataclass(frozen=True, slots=True)
class Plan:
    """Moves that solve `board`."""

    board: Board
    moves: str
    optimal: bool

    @property
    def next_tile(self) -> int:
        return self.board.tiles_moved(self.moves[0])[0]

    def rest_from(self, board: Board) -> Plan | None:
        """What is left of the plan at `board`, or None if the plan does not pass through it."""
        rest, position = None, self.board
        for done, move in enumerate(self.moves):
            if position == board:  # the last such point, in case the plan loops
                rest = Plan(board, self.moves[done:], self.optimal)
            position = position.play(move)
        return rest
