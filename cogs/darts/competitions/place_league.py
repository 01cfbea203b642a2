"""The league that `meetings` or `format:league` made, which follows the place's own seasons."""

import asyncio
from collections.abc import Mapping

from bot.db.database import Database
from cogs.darts.competitions.flow import honours_of
from cogs.darts.people import players
from cogs.darts.store import competitions
from core.darts.competitions import next_season
from core.darts.competitions.competition import Competition


async def set_rules(
    database: Database, place_id: int, given: Mapping[str, int], now: float
) -> list[Competition]:
    """Give new points or meetings to the leagues that they apply to, and return those."""
    leagues = await competitions.automatic(database, place_id)
    if "meetings" in given and all(league.settings.pairs for league in leagues):
        leagues.append(await competitions.league_of(database, place_id, now))
    changed = await asyncio.to_thread(lambda: [each.with_options(given, now) for each in leagues])
    pairs = zip(leagues, changed, strict=True)
    return [await competitions.save(database, place_id, *pair) for pair in pairs]


async def start_season(database: Database, place_id: int, now: float) -> None:
    """Close the place's leagues, and start their next seasons."""
    for league in await competitions.automatic(database, place_id):
        honours = await honours_of(database, league, await players.roster(database, place_id))
        closed = await asyncio.to_thread(league.close, now, honours)
        new = await asyncio.to_thread(closed.next_season(now).start, now)
        await competitions.save(database, place_id, league, closed)
        await competitions.save(database, place_id, new, new)


async def carry_on(database: Database, place_id: int, closed_at: float, now: float) -> None:
    """Undo `start_season`. What has been played since fills the old season's open fixtures."""
    for later in await competitions.automatic(database, place_id):
        closed = await competitions.by_id(database, place_id, later.previous or 0)
        if closed and closed.closed_at == closed_at:
            reopened = closed.reopen(await players.roster(database, place_id))
            joined = await asyncio.to_thread(next_season.taken_back, reopened, later, now)
            await competitions.delete(database, later)
            await competitions.save(database, place_id, closed, joined)
