"""The positions that fair rankings look at: those attempted in a daily, and those helped with."""

import json
from collections.abc import Collection, Iterable
from datetime import date

from bot.db.database import Database
from cogs.fifteen.store.games import as_text
from core.fifteen.board import Board


async def add_attempted(database: Database, day: date, boards: Iterable[Board]) -> None:
    await database.write(
        "INSERT OR IGNORE INTO puzzle_attempted (day, position) SELECT ?, value FROM json_each(?)",
        [day.isoformat(), _listed(boards)],
    )


async def any_attempted(database: Database, day: date, boards: Collection[Board]) -> bool:
    sql = (
        "SELECT 1 FROM puzzle_attempted"
        " WHERE day = ? AND position IN (SELECT value FROM json_each(?)) LIMIT 1"
    )
    return bool(boards and await database.read(sql, [day.isoformat(), _listed(boards)]))


async def discard_attempted(database: Database, before: date) -> None:
    day = [before.isoformat()]
    if await database.read("SELECT 1 FROM puzzle_attempted WHERE day < ? LIMIT 1", day):
        await database.write("DELETE FROM puzzle_attempted WHERE day < ?", day)


async def add_helped(database: Database, user_id: int, starts: Iterable[Board]) -> None:
    await database.write(
        "INSERT OR IGNORE INTO puzzle_helped (user_id, start) SELECT ?, value FROM json_each(?)",
        [user_id, _listed(starts)],
    )


def _listed(boards: Iterable[Board]) -> str:
    return json.dumps([as_text(board) for board in boards])
