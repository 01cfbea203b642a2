"""A night's say in each of its matches: who may score, and what follows the result."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.db.database import Database
from bot.ui.screens import Button
from cogs.darts.night import screens, store
from core.darts.match import Match
from core.darts.night import render
from core.darts.night.night import Night


@dataclass(frozen=True, slots=True)
class NightCompetition:
    night: Night

    def may_score(self, user_id: int) -> bool:
        return self.night.may_score(user_id)

    def warning(self, before: Match, after: Match) -> str | None:
        """A plain sentence to confirm before this finished match's result is changed."""
        return render.warning(self.night, before.id)

    def footer(self, match: Match) -> tuple[str, Sequence[Button]]:
        """Markdown for the foot of the scoreboard, and buttons to take the place of Rematch."""
        return screens.footer(self.night.seeing(match), match)


async def find(database: Database, match_id: int) -> NightCompetition | None:
    night = await store.of_match(database, match_id)
    return NightCompetition(night) if night else None
