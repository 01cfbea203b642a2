"""Which commands Discord was last given, and for where."""

from typing import NamedTuple

from bot.db.database import Database


class Sync(NamedTuple):
    guild_id: int | None
    digest: str


async def last(database: Database, application_id: int) -> Sync | None:
    rows = await database.read(
        "SELECT guild_id, digest FROM command_syncs WHERE application_id = ?", [application_id]
    )
    return Sync(*rows[0]) if rows else None


async def record(database: Database, application_id: int, sync: Sync) -> None:
    await database.write(
        "REPLACE INTO command_syncs (application_id, guild_id, digest) VALUES (?, ?, ?)",
        [application_id, *sync],
    )
