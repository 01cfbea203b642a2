"""The sliding puzzle, at sizes 3, 4 and 5."""

from core.fifteen.board import Board
from core.fifteen.shuffles import shuffle
from core.fifteen.solver import solve

__all__ = ["Board", "shuffle", "solve"]
