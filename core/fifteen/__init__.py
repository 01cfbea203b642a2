"""The sliding puzzle, at sizes 3, 4 and 5."""

from core.fifteen.board import Board
from core.fifteen.coach import coach
from core.fifteen.review import review
from core.fifteen.shuffles import shuffle
from core.fifteen.solver import solve

__all__ = ["Board", "coach", "review", "shuffle", "solve"]
