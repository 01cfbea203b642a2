"""What was counted for someone who has not yet been told so."""

from bot.db.database import Database
from bot.db.feature import Feature

LIFE_SECONDS = 300
"""Someone who sees no reply types again within this, even across a restart."""

FEATURE = Feature(
    "receipts",
    export_user={
        "receipts": "SELECT user_id, channel_id, entry, interaction_id, expires_at FROM receipts"
        " WHERE user_id = :user"
    },
    forget_user=["DELETE FROM receipts WHERE user_id = :user"],
)


async def issue(
    database: Database,
    entry: str,
    *,
    user_id: int,
    channel_id: int,
    interaction_id: int,
    now: float,
) -> None:
    await database.write(
        "REPLACE INTO receipts (user_id, channel_id, entry, interaction_id, expires_at)"
        " VALUES (?, ?, ?, ?, ?)",
        [user_id, channel_id, entry, interaction_id, now + LIFE_SECONDS],
    )


async def settle(database: Database, *, user_id: int, channel_id: int, interaction_id: int) -> None:
    await database.write(
        "DELETE FROM receipts WHERE user_id = ? AND channel_id = ? AND interaction_id = ?",
        [user_id, channel_id, interaction_id],
    )


async def unanswered(
    database: Database, *, user_id: int, channel_id: int, now: float
) -> str | None:
    rows = await database.read(
        "SELECT entry FROM receipts WHERE user_id = ? AND channel_id = ? AND expires_at > ?",
        [user_id, channel_id, now],
    )
    return rows[0]["entry"] if rows else None


async def discard_expired(database: Database, now: float) -> None:
    await database.write("DELETE FROM receipts WHERE expires_at <= ?", [now])
