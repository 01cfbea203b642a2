"""The table of stored requests: what buttons need that does not fit in their ids."""

from typing import NamedTuple

from bot.db.database import Database
from bot.db.feature import Feature

FEATURE = Feature(
    "requests",
    export_user={
        "requests": "SELECT id, kind, body, user_id, place_id, expires_at FROM requests"
        " WHERE user_id = :user"
    },
    # Someone else's request may mention the user.
    forget_user=["DELETE FROM requests WHERE user_id = :user OR instr(body, :user)"],
    forget_place=["DELETE FROM requests WHERE place_id = :place"],
)


class Stored(NamedTuple):
    user_id: int
    body: str


async def store(
    database: Database, kind: str, body: str, *, user_id: int, place_id: int, expires_at: float
) -> int:
    [(request_id,)] = await database.write(
        "INSERT INTO requests (kind, body, user_id, place_id, expires_at) VALUES (?, ?, ?, ?, ?)"
        " RETURNING id",
        [kind, body, user_id, place_id, expires_at],
    )
    return int(request_id)


async def load(
    database: Database, kind: str, request_id: int, *, place_id: int, now: float
) -> Stored | None:
    """Return the request, if it was made in this place and has not expired."""
    rows = await database.read(
        "SELECT user_id, body FROM requests"
        " WHERE id = ? AND kind = ? AND place_id = ? AND expires_at > ?",
        [request_id, kind, place_id, now],
    )
    return Stored(*rows[0]) if rows else None


async def discard_expired(database: Database, now: float) -> None:
    await database.write("DELETE FROM requests WHERE expires_at <= ?", [now])
