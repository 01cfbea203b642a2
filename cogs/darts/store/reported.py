"""Reading the figures that were reported with typed and imported results."""

from collections import defaultdict

from bot.db.database import Database
from core.darts.reported import Figures


async def by_match(database: Database, place_id: int) -> dict[int, tuple[Figures, Figures]]:
    """Return both sides' figures, for each of a place's matches that has any."""
    rows = await database.report(
        """
        SELECT match_id, side, reported_average, reported_maximums, reported_finish
        FROM dart_sides CROSS JOIN dart_matches ON id = match_id
        WHERE coalesce(reported_average, reported_maximums, reported_finish) IS NOT NULL
            AND place_id = ?
        """,
        [place_id],
    )
    found: defaultdict[int, list[Figures]] = defaultdict(lambda: [Figures(), Figures()])
    for match_id, side, *figures in rows:
        found[match_id][side] = Figures(*figures)
    return {match_id: (first, second) for match_id, (first, second) in found.items()}
