"""Who is asking."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Actor:
    user_id: int
    name: str
    moderator: bool = False
    """Whether they may manage messages here, or own the DM."""
    unconfirmed: Mapping[str, int] = field(default_factory=dict)
    """The receipts of this channel's recent entries whose reply was lost, with who typed each.

    People type again when they see no reply, so a game asks before counting such an entry again.
    """
