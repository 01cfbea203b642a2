"""The servers that the bot has joined, and forgetting those that removed it.

A server where only a user's own install is used is never listed, and so never forgotten.
"""

import json
from collections.abc import Iterable

from bot.db.database import Database

GRACE_DAYS = 30

# Users' own installs may still play there, so games played since the removal stay.
_FORGET = (
    "DELETE FROM requests WHERE place_id = :place",
    "DELETE FROM puzzle_players WHERE place_id = :place",
    "DELETE FROM puzzle_games WHERE place_id = :place AND dealt_at <= :removed_at",
    "DELETE FROM dart_matches WHERE place_id = :place AND started_at <= :removed_at",
    "DELETE FROM dart_players WHERE place_id = :place"
    " AND NOT EXISTS (SELECT 1 FROM dart_seats WHERE player_id = dart_players.id)",
    "DELETE FROM servers WHERE place_id = :place",
)


async def joined(database: Database, guild_id: int) -> None:
    await database.write("REPLACE INTO servers VALUES (?, NULL)", [guild_id])


async def removed(database: Database, guild_id: int, now: float) -> None:
    await database.write("REPLACE INTO servers VALUES (?, ?)", [guild_id, now])


async def reconcile(database: Database, guild_ids: Iterable[int], now: float) -> None:
    """Catch up with joins and removals that happened while the bot was away."""
    present = json.dumps(list(guild_ids))
    async with database.transaction() as connection:
        await connection.run("UPDATE servers SET removed_at = ? WHERE removed_at IS NULL", [now])
        await connection.run("REPLACE INTO servers SELECT value, NULL FROM json_each(?)", [present])


async def forget_removed(database: Database, now: float) -> None:
    due = await database.read(
        "SELECT place_id AS place, removed_at FROM servers WHERE removed_at <= ?",
        [now - GRACE_DAYS * 86_400],
    )
    for server in due:
        async with database.transaction() as connection:
            for statement in _FORGET:
                await connection.run(statement, dict(server))
