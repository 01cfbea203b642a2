"""The players and sides of a match."""

from dataclasses import dataclass
from typing import Literal

from core.errors import InputError

MIN_AVERAGE = 15
MAX_AVERAGE = 120


@dataclass(frozen=True, slots=True)
class Player:
    kind: Literal["member", "guest", "computer", "former"]
    """A former player is a member whose data has been deleted."""
    name: str
    user_id: int | None = None
    average: float | None = None
    """A computer's level."""
    id: int = 0
    """The id of the person, whatever names were merged into them. It is 0 until they are stored."""
    start: int | None = None
    """The start typed after the name in a line-up, as in `Cy 301`."""
    seated_id: int | None = None
    """The id in a match's stored log, if that is a guest who has since been merged into `id`."""


Side = tuple[Player, ...]


def check_average(average: float) -> None:
    """Refuse an average outside the model's range, NaN included."""
    if not isinstance(average, int | float) or not MIN_AVERAGE <= average <= MAX_AVERAGE:
        cause = f"The three-dart average must be from {MIN_AVERAGE} to {MAX_AVERAGE}."
        raise InputError(cause, "45")
