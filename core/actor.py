"""Who is asking."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Actor:
    user_id: int
    name: str
    moderator: bool = False
    """Whether they may manage messages here, or own the DM."""
