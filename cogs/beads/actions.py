"""What the buttons under a count ask for. Each holds the whole question."""

from typing import Self

from bot.ui.actions import Action, Natural

SEEDS = 100_000


class Asked(Action):
    window: int
    ring: bool
    counts: str = ""
    request: Natural | None = None
    """Where `counts` is stored, if it is too long for an id."""
    length: int | None = None
    seed: Natural | None = None
    """That of the arrangement on the screen."""

    @classmethod
    def like(cls, other: "Asked", **changes: object) -> Self:
        return cls.model_validate(other.model_dump() | changes)


class Another(Asked, route="beads:1:another"):
    pass


class Instead(Asked, route="beads:1:instead"):
    """A question that was offered in place of the one asked."""


class ListAll(Asked, route="beads:1:list"):
    pass


class FullText(Asked, route="beads:1:text"):
    pass
