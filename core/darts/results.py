"""What tables, queues and brackets know of a match: who played, the score, and when."""

from typing import NamedTuple


class Result(NamedTuple):
    sides: tuple[tuple[int, ...], ...]
    """Two or more sides, each as the ids of its persons."""
    legs: tuple[int, ...]
    """The legs that each side won in the whole match."""
    winner: int | None
    """The winning side, or None for a draw. With sets or drop-outs, the legs do not tell."""
    decided_at: float = 0.0
    """When the match was first decided. Mending its score never changes this."""
    game: str = "x01"
    match_id: int = 0
    walkover: bool = False
    """Whether it was forfeited before any dart. A bracket moves on; a season counts nothing."""
