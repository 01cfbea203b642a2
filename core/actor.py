"""Who is asking."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Actor:
    user_id: int
    name: str
    moderator: bool = False
    """May manage messages here, or owns the DM."""
    unanswered: str | None = None
    """The receipt of what they entered here a moment ago, if they never saw it confirmed.

    People type again when no reply comes, so the same entry is to be queried, not counted.
    """
