"""How something that a match is part of, such as a night, has its say in it."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Protocol

from bot.db.database import Database
from bot.ui.screens import Button
from core.darts.match import Match


class Occasion(Protocol):
    def may_score(self, user_id: int) -> bool: ...

    def warning(self, match_id: int) -> str | None:
        """A plain sentence to confirm before this finished match's result is changed."""

    def footer(self, match: Match) -> tuple[str, Sequence[Button]]:
        """Markdown for the foot of the scoreboard, and buttons to take the place of Rematch."""


FINDERS: dict[str, Callable[[Database, int], Awaitable[Occasion | None]]] = {}
"""Each finds its kind of occasion by a match's id. A feature adds its own in `setup`."""


async def find(database: Database, match_id: int) -> Occasion | None:
    for finder in FINDERS.values():
        if occasion := await finder(database, match_id):
            return occasion
    return None
