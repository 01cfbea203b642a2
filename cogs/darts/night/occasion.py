"""What a night adds to each of its matches: who may score, and what follows the result."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.db.database import Database
from bot.ui.screens import Button
from cogs.darts.night import screens
from cogs.darts.store import nights
from core.darts.competitions.rights import Rights
from core.darts.match.match import Match
from core.darts.night import render, scorers
from core.darts.night.night import Night


@dataclass(frozen=True, slots=True)
class NightOccasion:
    night: Night
    match_id: int
    now: float

    @property
    def allows_draws(self) -> bool:
        stage = next(event.stage for event in self.night.log if event.match == self.match_id)
        return self.night.allows_draws(stage)

    def rights(self, match: Match) -> Rights:
        return scorers.rights_at(self.night, match, self.now)

    def warning(self, before: Match, after: Match) -> str | None:
        return render.warning(self.night, before, after)

    def footer(self, match: Match) -> tuple[str, Sequence[Button]]:
        return screens.footer(self.night.with_match(match), match, self.now)


async def find(database: Database, match_id: int, now: float) -> NightOccasion | None:
    if night := await nights.of_match(database, match_id):
        return NightOccasion(night, match_id, now)
    return None
