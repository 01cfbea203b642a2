"""Everything thrown and won in one place."""

import asyncio
from operator import attrgetter

from bot.db.database import Database
from core.darts.replay import Thrown


async def visits(database: Database, place_id: int) -> list[Thrown]:
    """In order of time."""
    rows = await database.report(
        """
        SELECT match_id, at, player_id, dart_matches.points, leg, round, remaining,
            dart_visits.points, darts, bust, dart_visits.beds, wins_leg, side, 0, scoring
        FROM dart_matches JOIN dart_visits ON match_id = id
        WHERE place_id = ? ORDER BY id, number
        """,
        [place_id],
    )
    # The index gives nearly this order, which Python's sort exploits and SQLite's does not.
    return await asyncio.to_thread(sorted, map(Thrown._make, rows), key=attrgetter("at"))


async def winners(database: Database, place_id: int) -> list[tuple[int, int]]:
    """Each won match with each player of its winning side. Practice alone is no win."""
    rows = await database.report(
        """
        SELECT id, player_id FROM dart_matches JOIN dart_seats ON match_id = id AND side = winner
        WHERE place_id = ? AND EXISTS (SELECT 1 FROM dart_seats WHERE match_id = id AND side = 1)
        """,
        [place_id],
    )
    return [(match_id, player_id) for match_id, player_id in rows]
