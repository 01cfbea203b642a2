"""The visits in which darts may have been thrown at a double."""

import json
from collections.abc import Collection

from bot.db.database import Database
from core.darts.games import GAMES
from core.darts.games.x01 import CountdownRules
from core.darts.records.doubles import FinishingVisit, Visits
from core.darts.records.periods import Span

_VISITS = """
    SELECT remaining, visit.beds, visit.points, darts, bust, count(*) FROM dart_visits AS visit
    JOIN dart_matches ON id = match_id JOIN dart_sides USING (match_id, side)
    WHERE player_id IN (SELECT value FROM json_each(?)) AND scoring = 0 AND NOT void
        AND game IN (SELECT value FROM json_each(?)) AND at >= ? AND at < ?
        AND out_rule = 'double' AND (in_rule = 'straight' OR remaining != start)
    GROUP BY remaining, visit.beds, visit.points, darts, bust
"""


async def visits(
    database: Database, player_ids: list[int], games: Collection[str], span: Span
) -> Visits:
    countdowns = [game for game in games if issubclass(GAMES[game], CountdownRules)]
    values = [json.dumps(player_ids), json.dumps(countdowns), span.start, span.end]
    rows = await database.report(_VISITS, values)
    return {FinishingVisit(*visit): times for *visit, times in rows}
