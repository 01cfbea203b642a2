"""Who has had help in which contest, and in which their moves would still count."""

import json
from collections.abc import Sequence

from bot.db.database import Database
from cogs.fifteen.store.games import CONTEST_NAME, as_board
from core.fifteen.fairness import Running


async def running(
    database: Database, user_id: int, channel_id: int, place_id: int, now: float
) -> list[Running]:
    """Return what still runs for a user, in this place and their others, and is not yet marked."""
    rows = await database.read(
        f"""
        WITH places AS (
            SELECT :place UNION SELECT place_id FROM puzzle_players WHERE user_id = :user
        ),
        own AS (
            SELECT {CONTEST_NAME} AS contest, * FROM puzzle_games AS game
            WHERE id IN (SELECT max(id) FROM puzzle_games WHERE user_id = :user GROUP BY slot)
        ),
        shared AS (
            SELECT * FROM puzzle_games WHERE finished_at IS NULL AND NOT helped AND id IN (
                SELECT (SELECT max(id) FROM puzzle_games WHERE channel_id = player.channel_id)
                FROM puzzle_players AS player WHERE place_id IN places
                UNION SELECT max(id) FROM puzzle_games WHERE channel_id = :channel
            )
            UNION ALL
            SELECT game.* FROM puzzle_routes AS route
            CROSS JOIN puzzle_games AS game ON id = game_id
            WHERE route.closes_at > :now AND moves IS NOT optimum AND place_id IN places
        )
        SELECT contest, start, max(opened) FROM (
            SELECT contest, start, 1 AS opened FROM own
            WHERE (closes_at > :now AND route IS NULL) OR (
                slot = 'own' AND finished_at IS NULL
                AND NOT (helped OR loaded OR retry OR in_place > 1 OR distance IS NOT NULL)
            )
            UNION ALL
            SELECT 'challenge-' || id, start, 0 FROM puzzle_challenges
            WHERE closes_at > :now AND day IS NULL AND place_id IN places
            UNION ALL
            SELECT 'route-' || id, start,
                id IN (SELECT route FROM own WHERE route IS NOT NULL)
                OR EXISTS (SELECT 1 FROM puzzle_movers WHERE game_id = id AND +user_id = :user)
                OR EXISTS (
                    SELECT 1 FROM puzzle_players
                    WHERE user_id = :user AND channel_id = shared.channel_id AND slot = 'shared'
                )
            FROM shared
        )
        WHERE contest NOT IN (SELECT contest FROM puzzle_help WHERE user_id = :user)
        GROUP BY contest
        """,
        {"user": user_id, "channel": channel_id, "place": place_id, "now": now},
    )
    return [Running(name, as_board(start), bool(opened)) for name, start, opened in rows]


async def add(database: Database, user_id: int, contests: Sequence[str]) -> None:
    if contests:
        await database.write(
            "INSERT OR IGNORE INTO puzzle_help (user_id, contest)"
            " SELECT ?, value FROM json_each(?)",
            [user_id, json.dumps(contests)],
        )
