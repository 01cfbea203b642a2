"""Players' profiles and recent scoring."""

import json
from collections.abc import Iterable

from bot.db.database import Database
from cogs.darts.people import players
from core.darts.board import parse_bed
from core.darts.people.profiles import RECENT_VISITS, KnownLevels, Profile, key_of
from core.darts.players import Player

_LEVELS = """
    WITH asked AS (
        SELECT value AS key, iif(type = 'integer', value, NULL) AS user_id, iif(
            type = 'integer',
            (SELECT id FROM dart_players WHERE user_id = value AND place_id = :place),
            (
                SELECT coalesce(merged_into, id) FROM dart_players
                WHERE place_id = :place AND kind = 'guest' AND folded_name = value
            )
        ) AS person_id
        FROM json_each(:keys)
    )
    SELECT key,
        coalesce(profile.average, person.average) AS average,
        coalesce(profile.favourite, person.favourite) AS favourite, (
            SELECT json_group_array(points) FROM (
                SELECT points FROM dart_visits
                WHERE scoring = 1 AND player_id IN (
                    SELECT id FROM dart_players WHERE id = person_id OR merged_into = person_id
                ) AND NOT (SELECT void FROM dart_matches WHERE id = match_id)
                ORDER BY match_id DESC, number DESC LIMIT :recent
            )
        ) AS scoring
    FROM asked
    LEFT JOIN dart_players AS person ON person.id = person_id
    LEFT JOIN dart_profiles AS profile ON profile.user_id = coalesce(asked.user_id, person.user_id)
"""


async def load(database: Database, place_id: int, wanted: Iterable[Player]) -> KnownLevels:
    """Return the players' profiles and recent scoring. They need not be stored in this place."""
    keys = json.dumps(list(filter(None, map(key_of, wanted))))
    rows = await database.read(_LEVELS, {"place": place_id, "keys": keys, "recent": RECENT_VISITS})
    return KnownLevels(
        profiles={
            key: Profile(average, parse_bed(favourite) if favourite else None)
            for key, average, favourite, _ in rows
        },
        scoring={row["key"]: json.loads(row["scoring"]) for row in rows},
    )


async def set_profile(database: Database, place_id: int, player: Player, new: Profile) -> None:
    values = new.average, new.double and str(new.double)
    async with database.transaction() as connection:
        if player.user_id:
            await connection.run(
                "REPLACE INTO dart_profiles (user_id, average, favourite) VALUES (?, ?, ?)",
                [player.user_id, *values],
            )
        else:
            guest = await players.enrol(connection, place_id, player)
            await connection.run(
                "UPDATE dart_players SET average = ?, favourite = ? WHERE id = ?",
                [*values, guest.id],
            )
