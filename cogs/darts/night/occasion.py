"""A night's say in each of its matches: who may score, and what follows the result."""

from collections.abc import Sequence
from dataclasses import dataclass

from discord import ButtonStyle

from bot.db.database import Database
from bot.ui.markdown import escape, small, stack
from bot.ui.screens import Button
from cogs.darts.night import actions, screens, store
from core.darts.match import Match
from core.darts.night import render
from core.darts.night.night import Night


@dataclass(frozen=True, slots=True)
class NightOccasion:
    night: Night

    def may_score(self, user_id: int) -> bool:
        return self.night.may_score(user_id)

    def warning(self, match_id: int) -> str | None:
        return render.warning(self.night, match_id)

    def footer(self, match: Match) -> tuple[str, Sequence[Button]]:
        night = self.night.seeing(match)
        fixture, card = night.fixture(match.id), actions.Look(night=night.id, origin="result")
        if fixture in night.strays:
            return small("An earlier result has changed, so this no longer counts tonight."), ()
        if fixture and fixture.running:
            line = " · ".join(
                filter(None, [render.billing(night, fixture), render.after_that(night)])
            )
            return line and small(escape(line)), ()
        if night.is_over(match.active_at):
            summary = Button("Night's summary", card, ButtonStyle.primary)
            return f"**{escape(render.result(night))}.**", [summary]
        lines = [*render.up_next(night), render.after_that(night), render.hold_up(night)]
        if not night.programme.next:
            lines = [*render.now_playing(night), *lines]
        text = stack(*(line and escape(line) for line in lines))
        return text, [*screens.calls(night, "result"), Button("Night", card)]


async def find(database: Database, match_id: int) -> NightOccasion | None:
    night = await store.of_match(database, match_id)
    return NightOccasion(night) if night else None
