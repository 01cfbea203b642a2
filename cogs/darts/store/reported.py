"""Reading the figures that were reported with typed and imported results."""

import json
from collections import defaultdict
from collections.abc import Collection

from bot.db.database import Database
from core.darts.records.periods import Span
from core.darts.reported import Figures, Summary

_ANY = "coalesce(reported_average, reported_maximums, reported_finish) IS NOT NULL"
_BY_PERSON = f"""
    WITH singles AS (
        SELECT person_id, reported_average, reported_maximums, reported_finish, iif(
            reported_average, (SELECT sum(legs) FROM dart_sides WHERE match_id = dart_matches.id), 0
        ) AS weight
        FROM dart_sides CROSS JOIN dart_matches ON dart_matches.id = match_id
        CROSS JOIN dart_seats USING (match_id, side)
        CROSS JOIN dart_people ON dart_people.id = player_id
        WHERE {_ANY} AND {{}} AND result IS NOT NULL AND NOT void AND NOT removed AND (
            SELECT count(*) = 2 AND count(DISTINCT person_id) = 2
            FROM dart_seats JOIN dart_people ON id = player_id WHERE match_id = dart_matches.id
        )
    )
    SELECT person_id, count(*), sum(reported_average * weight) / sum(weight), sum(weight),
        sum(reported_maximums), max(reported_finish)
    FROM singles GROUP BY person_id
"""


async def by_match(database: Database, place_id: int) -> dict[int, tuple[Figures, Figures]]:
    """Return both sides' figures, for each of a place's matches that has any."""
    rows = await database.report(
        f"""
        SELECT match_id, side, reported_average, reported_maximums, reported_finish
        FROM dart_sides CROSS JOIN dart_matches ON id = match_id
        WHERE {_ANY} AND place_id = ?
        """,
        [place_id],
    )
    found: defaultdict[int, list[Figures]] = defaultdict(lambda: [Figures(), Figures()])
    for match_id, side, *figures in rows:
        found[match_id][side] = Figures(*figures)
    return {match_id: (first, second) for match_id, (first, second) in found.items()}


async def in_period(database: Database, place_id: int, span: Span) -> dict[int, Summary]:
    """Sum up each person's figures."""
    chosen = "dart_matches.place_id = ? AND decided_at >= ? AND decided_at < ? AND NOT set_aside"
    rows = await database.report(_BY_PERSON.format(chosen), [place_id, span.start, span.end])
    return {person: Summary(*figures) for person, *figures in rows}


async def in_matches(database: Database, match_ids: Collection[int]) -> dict[int, Summary]:
    chosen = "match_id IN (SELECT value FROM json_each(?))"
    rows = await database.read(_BY_PERSON.format(chosen), [json.dumps(list(match_ids))])
    return {person: Summary(*figures) for person, *figures in rows}
