"""The positions that fair rankings look at: those attempted in a daily, and those given as help."""

import json
from collections.abc import Iterable
from datetime import date

from bot.db.database import Database
from cogs.fifteen.store.games import as_text
from core.fifteen.board import Board

_LISTED = "position IN (SELECT value FROM json_each(?))"


async def add_attempted(database: Database, day: date, boards: Iterable[Board]) -> None:
    await database.write(
        "INSERT OR IGNORE INTO puzzle_attempted (day, position) SELECT ?, value FROM json_each(?)",
        [day.isoformat(), _listed(boards)],
    )


async def any_attempted(database: Database, day: date, boards: Iterable[Board]) -> bool:
    sql = f"SELECT 1 FROM puzzle_attempted WHERE day = ? AND {_LISTED} LIMIT 1"
    return bool(await database.read(sql, [day.isoformat(), _listed(boards)]))


async def add_given(database: Database, boards: Iterable[Board], now: float) -> None:
    await database.write(
        "REPLACE INTO puzzle_given (position, given_at) SELECT value, ? FROM json_each(?)",
        [now, _listed(boards)],
    )


async def any_given(database: Database, boards: Iterable[Board], since: float) -> bool:
    sql = f"SELECT 1 FROM puzzle_given WHERE given_at >= ? AND {_LISTED} LIMIT 1"
    return bool(await database.read(sql, [since, _listed(boards)]))


async def discard(database: Database, *, attempted_before: date, given_before: float) -> None:
    await database.write(
        "DELETE FROM puzzle_attempted WHERE day < ?", [attempted_before.isoformat()]
    )
    await database.write("DELETE FROM puzzle_given WHERE given_at < ?", [given_before])


def _listed(boards: Iterable[Board]) -> str:
    return json.dumps([as_text(board) for board in boards])
