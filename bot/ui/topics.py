"""What a game tells `/help`."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Topic:
    """One phone screen on something that people want to do. List it in a command's `extras`."""

    wish: str
    """The label of its button: "Finish a leg"."""
    text: str
    """Markdown. Tests run each `/command` in it, and look for each **Button** in the game."""
    commands: Sequence[str]
    """The commands whose options it leads on to, as "darts start"."""
    order: int = 50
