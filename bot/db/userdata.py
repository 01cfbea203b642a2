"""Exporting and deleting everything that is stored about one user."""

import asyncio
import json
from collections.abc import AsyncGenerator, Collection, Iterable
from contextlib import aclosing
from typing import Any

from bot.db.database import Database, Row
from bot.db.feature import Feature


async def export(
    database: Database, features: Iterable[Feature], user_id: int
) -> AsyncGenerator[bytes, None]:
    """Yield a JSON object in pieces. It has a list of the user's rows for each table."""
    tables = {table: sql for feature in features for table, sql in feature.export_user.items()}
    for number, (table, select) in enumerate(tables.items()):
        yield f'{"," if number else "{"}\n"{table}": ['.encode()
        batches = database.stream(select, {"user": user_id})
        async with aclosing(batches):
            separator = b"\n"
            async for rows in batches:
                yield separator + await asyncio.to_thread(_json_lines, rows, user_id)
                separator = b",\n"
        yield b"]"
    yield b"\n}\n"


async def forget(
    database: Database, features: Collection[Feature], user_id: int, now: float
) -> None:
    async with database.transaction() as connection:
        for feature in features:
            for statement in feature.forget_user:
                await connection.run(statement, {"user": user_id, "now": now})
    for feature in features:
        if feature.after_forget_user:
            await feature.after_forget_user(database)


def _json_lines(rows: list[Row], user_id: int) -> bytes:
    lines = (json.dumps(_exported(dict(row), user_id), ensure_ascii=False) for row in rows)
    return ",\n".join(lines).encode()


def _exported(row: dict[str, Any], user_id: int) -> dict[str, Any]:
    """Blank out other users' ids, and write ids as text, since many JSON readers round them."""
    for column, value in row.items():
        if column.endswith("user_id") and value != user_id:
            row[column] = None
        elif column.endswith(("user_id", "place_id", "channel_id")) and value is not None:
            row[column] = str(value)
    return row
