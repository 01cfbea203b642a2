"""The servers that the bot has joined, and forgetting those that removed it.

A server where only a user's own install is used is never listed, and so never forgotten.
"""

import json
from collections.abc import Iterable

from bot.db.database import Database
from bot.db.feature import Feature

GRACE_DAYS = 30


async def reconcile(database: Database, guild_ids: Iterable[int], now: float) -> None:
    """Record that the bot is in these servers, and has been removed from any others."""
    present = json.dumps(list(guild_ids))
    async with database.transaction() as connection:
        await connection.run("UPDATE servers SET removed_at = ? WHERE removed_at IS NULL", [now])
        await connection.run(
            "INSERT INTO servers (place_id) SELECT value FROM json_each(?) WHERE true"
            " ON CONFLICT DO UPDATE SET removed_at = NULL",
            [present],
        )


async def forget_removed(database: Database, features: Iterable[Feature], now: float) -> None:
    statements = [statement for feature in features for statement in feature.forget_place]
    statements.append("DELETE FROM servers WHERE place_id = :place")
    due = await database.read(
        "SELECT place_id AS place, removed_at FROM servers WHERE removed_at <= ?",
        [now - GRACE_DAYS * 86_400],
    )
    for server in due:
        async with database.transaction() as connection:
            for statement in statements:
                await connection.run(statement, dict(server))
