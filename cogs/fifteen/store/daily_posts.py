"""Each server's schedule for the daily post, and the figures that the post needs."""

from dataclasses import asdict, astuple, fields
from datetime import date

from bot.db import places
from bot.db.database import Database
from core.fifteen.daily_post import Schedule

_COLUMNS = ", ".join(f"post_{field.name}" for field in fields(Schedule))


async def load(database: Database, place_id: int) -> Schedule | None:
    rows = await database.read(
        f"SELECT {_COLUMNS} FROM place_settings WHERE place_id = ? AND post_hour IS NOT NULL",
        [place_id],
    )
    return Schedule(*rows[0]) if rows else None


async def save(database: Database, place_id: int, old: Schedule | None, new: Schedule) -> bool:
    """Replace `old` with `new`, or return False if the schedule has changed since it was read."""
    if old is None:
        await places.update(database, place_id, post_stopped=None)  # so that the row exists
    marks = ", ".join("?" * len(asdict(new)))
    rows = await database.write(
        f"UPDATE place_settings SET ({_COLUMNS}) = ({marks})"
        f" WHERE place_id = ? AND ({_COLUMNS}) IS ({marks}) RETURNING place_id",
        [*astuple(new), place_id, *(astuple(old) if old else [None] * len(asdict(new)))],
    )
    return bool(rows)


async def due_by(database: Database, time: float) -> list[tuple[int, float]]:
    """Return each place that has something to do by `time`, and when, the earliest first."""
    rows = await database.read(
        "SELECT place_id, post_due_at FROM place_settings WHERE post_due_at <= ?"
        " ORDER BY post_due_at",
        [time],
    )
    return [(place_id, due_at) for place_id, due_at in rows]


async def set_after(database: Database, time: float) -> list[int]:
    """Return the places whose schedules hold a time later than `time`."""
    rows = await database.read(
        "SELECT place_id FROM place_settings"
        " WHERE post_due_at > ?1 OR post_tried_at > ?1 OR post_since > ?1",
        [time],
    )
    return [place_id for (place_id,) in rows]


async def streak(database: Database, place_id: int, last_day: date) -> int:
    """Count the days in a row, up to `last_day`, on which a player here has a ranked daily."""
    [(days,)] = await database.read(
        """
        WITH RECURSIVE days (day) AS (
            SELECT :day
            UNION ALL
            SELECT date(day, '-1 day') FROM days WHERE EXISTS (
                SELECT 1 FROM puzzle_players CROSS JOIN puzzle_results USING (user_id)
                WHERE puzzle_players.place_id = :place AND ranking = 'daily-' || day AND ranked = 1
            )
        )
        SELECT count(*) - 1 FROM days
        """,
        {"place": place_id, "day": last_day.isoformat()},
    )
    return int(days)


async def last_played(database: Database, place_id: int) -> date | None:
    """Return the latest day on which a player here opened the daily, or a shared board moved."""
    [(day,)] = await database.read(
        """
        SELECT max(max(
            ifnull((
                SELECT day FROM puzzle_games
                WHERE user_id = player.user_id AND slot = 'daily' ORDER BY id DESC LIMIT 1
            ), ''),
            ifnull((
                SELECT date(ifnull(moved_at, dealt_at), 'unixepoch') FROM puzzle_games
                WHERE channel_id = player.channel_id ORDER BY id DESC LIMIT 1
            ), '')
        )) FROM puzzle_players AS player WHERE place_id = ?
        """,
        [place_id],
    )
    return date.fromisoformat(day) if day else None
