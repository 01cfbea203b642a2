"""What a match is a part of: a night, a fixture, both or neither."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace
from typing import Protocol, cast

from discord.ext import commands

from bot.client import Pubnight
from bot.db.database import Database
from bot.ui.limits import shorten
from bot.ui.markdown import escape, small
from bot.ui.screens import Button
from cogs.darts.match.actions import CountIn
from cogs.darts.store import competitions, seasons
from core.darts.competitions import counting
from core.darts.competitions.competition import Competition
from core.darts.competitions.rights import Rights
from core.darts.match.match import Match

MOST_OFFERS = 4


class Night(Protocol):
    """How a night takes part in its matches, without a match knowing about nights."""

    @property
    def allows_draws(self) -> bool: ...

    def warning(self, before: Match, after: Match) -> str | None: ...

    def rights(self, match: Match) -> Rights:
        """Return who may score it and change its result on the night's account."""

    def footer(self, match: Match) -> tuple[str, Sequence[Button]]:
        """Return markdown for the scoreboard, and for a result the buttons that replace Rematch."""


class Nights(commands.Cog):
    """Whoever runs nights adds this cog, with a function from a match's id and the time to one."""

    def __init__(self, find: Callable[[Database, int, float], Awaitable[Night | None]]) -> None:
        self.find = find


@dataclass(frozen=True, slots=True)
class Occasion:
    night: Night | None
    competition: Competition | None
    """The one that gave it a fixture."""
    others: Sequence[Competition]
    closed_season: int | None
    now: float

    @property
    def arranged(self) -> bool:
        return bool(self.night or self.competition)

    @property
    def allows_draws(self) -> bool:
        return all(part.allows_draws for part in (self.night, self.competition) if part)

    def warning(self, before: Match, after: Match) -> str | None:
        in_draw = self.competition and counting.warning(self.competition, after)
        return in_draw or (self.night.warning(before, after) if self.night else None)

    def rights(self, match: Match) -> Rights:
        rights = self.night.rights(match) if self.night else Rights()
        if own := self.competition:
            return replace(
                counting.rights_in(own, rights), closed=own.title if own.closed else None
            )
        return replace(
            rights, closed=f"Season {self.closed_season}" if self.closed_season else None
        )

    def footer(self, match: Match) -> tuple[str | None, Sequence[Button]]:
        return self.night.footer(match) if self.night else (None, ())

    def where_it_counts(self, match: Match) -> tuple[str | None, list[Button]]:
        """Return a line of markdown, and for a friendly's result the offers to count it."""
        own = self.competition and self.competition.with_match(match)
        if own and (fixture := own.fixture_of(match.id)):
            where = escape(f"{own.title}, {own.round_title(fixture.round).lower()}")
            return (f"Counts in {where}." if match.result else small(where)), []
        if not (match.result and (own or self.others)):
            return None, []
        if self.night:  # which would have called the fixture, if it were playing for one
            return "A friendly.", []
        offers = [
            Button(
                shorten(f"Count in {each.title}", 80), CountIn(match=match.id, competition=each.id)
            )
            for each in counting.could_count(match, self.others, self.now)
        ]
        return "A friendly.", offers[:MOST_OFFERS]


async def of_match(bot: Pubnight, place_id: int, match: Match) -> Occasion:
    night = await cast(Nights, bot.get_cog("Nights")).find(bot.database, match.id, bot.now())
    found = await competitions.around(bot.database, place_id, match)
    own = next((each for each in found if each.gave_fixture_to(match.id)), None)
    decided = match.decided_at
    closed = await seasons.closed_at(bot.database, place_id, decided) if decided else None
    return Occasion(night, own, [each for each in found if each.under_way], closed, bot.now())
