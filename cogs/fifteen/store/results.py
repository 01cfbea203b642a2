"""The results of finished games, indexed so that a report reads only the rows that it shows."""

import json
from collections.abc import Iterable
from dataclasses import fields
from math import inf
from operator import attrgetter

from bot.db.database import Database, Row
from core.fifteen.records import Result, Tally

_COLUMNS = "game_id, user_id, ranking, ranked, cost, moves, moves_over, seconds, finished_at"
_VALUES = attrgetter(*(field.name for field in fields(Result)))
_SELECT = f"SELECT {_COLUMNS} FROM puzzle_results"
_BESTS = f"""
    {_SELECT} WHERE rowid IN (
        SELECT (
            SELECT rowid FROM puzzle_results
            WHERE user_id = player.user_id AND ranking = ? AND cost IS NOT NULL
                AND finished_at < ?
            ORDER BY ranked DESC, cost, finished_at LIMIT 1
        ) FROM (SELECT DISTINCT user_id FROM puzzle_players WHERE place_id = ?) AS player
    )
"""


async def save(database: Database, results: Iterable[Result]) -> None:
    """Store results in place of any that their games had."""
    rows = list(map(_VALUES, results))
    async with database.transaction() as connection:
        await connection.run(
            "DELETE FROM puzzle_results WHERE game_id IN (SELECT value FROM json_each(?))",
            [json.dumps([row[0] for row in rows])],
        )
        await connection.run_many(
            f"INSERT INTO puzzle_results ({_COLUMNS}, place_id)"
            " SELECT ?1, ?, ?, ?, ?, ?, ?, ?, ?, place_id FROM puzzle_games WHERE id = ?1",
            rows,
        )


async def missing(database: Database) -> list[int]:
    """Return the ids of the finished games that have no results."""
    rows = await database.report(
        "SELECT id FROM puzzle_games WHERE finished_at IS NOT NULL AND route IS NULL"
        " AND NOT EXISTS (SELECT 1 FROM puzzle_results WHERE game_id = puzzle_games.id)"
    )
    return [row["id"] for row in rows]


async def bests(
    database: Database, place_id: int, ranking: str, *, before: float = inf, report: bool = False
) -> list[Result]:
    """Return each player's best result in a ranking. A `report` reads on the slower connection."""
    query = database.report if report else database.read
    return [_result(row) for row in await query(_BESTS, [ranking, before, place_id])]


async def record_before_routes(database: Database, place_id: int, ranking: str) -> int | None:
    """Return the id of a place's shortest shared solve among those that have no route."""
    rows = await database.report(
        "SELECT game_id FROM puzzle_results WHERE place_id = ? AND ranking = ? AND ranked = 1"
        " AND game_id NOT IN (SELECT game_id FROM puzzle_routes)"
        " ORDER BY cost, finished_at LIMIT 1",
        [place_id, ranking],
    )
    return rows[0]["game_id"] if rows else None


async def latest_shared(database: Database, place_id: int, count: int) -> list[int]:
    rows = await database.report(
        "SELECT game_id FROM puzzle_results WHERE place_id = ?"
        " GROUP BY finished_at, game_id ORDER BY finished_at DESC, game_id DESC LIMIT ?",
        [place_id, count],
    )
    return [row["game_id"] for row in rows]


async def last_finished(database: Database, user_id: int) -> int | None:
    rows = await database.read(
        "SELECT game_id FROM puzzle_results WHERE user_id = ?"
        " ORDER BY finished_at DESC, rowid DESC LIMIT 1",
        [user_id],
    )
    return rows[0]["game_id"] if rows else None


async def best_game(database: Database, user_id: int, ranking: str) -> int | None:
    rows = await database.read(
        "SELECT game_id FROM puzzle_results WHERE user_id = ? AND ranking = ?"
        " ORDER BY ranked DESC, cost, finished_at LIMIT 1",
        [user_id, ranking],
    )
    return rows[0]["game_id"] if rows else None


async def tallies(database: Database, user_id: int) -> list[Tally]:
    rows = await database.report(
        "SELECT ranking, ranked, count(*), min(moves), min(moves_over), min(seconds)"
        " FROM puzzle_results WHERE user_id = ? GROUP BY ranking, ranked",
        [user_id],
    )
    return [Tally(ranking, bool(ranked), *figures) for ranking, ranked, *figures in rows]


def _result(row: Row) -> Result:
    game_id, user_id, ranking, ranked, *figures = row
    return Result(game_id, user_id, ranking, bool(ranked), *figures)
