"""Who plays the puzzle where, on which board, and with which letters."""

from bot.db.database import Database
from core.fifteen.game import Slot
from core.fifteen.moves import Letters


async def slot_meant(database: Database, user_id: int, channel_id: int) -> Slot | None:
    """Choose a typed command's board: the last touched here, else the channel's, else one's own."""
    [row] = await database.read(
        """
        SELECT coalesce(
            (
                SELECT slot FROM puzzle_players AS player JOIN puzzle_games USING (user_id, slot)
                WHERE user_id = ?1 AND player.channel_id = ?2
            ),
            (SELECT slot FROM puzzle_games WHERE channel_id = ?2),
            (SELECT slot FROM puzzle_games WHERE user_id = ?1 AND slot = 'own')
        ) AS slot
        """,
        [user_id, channel_id],
    )
    return str(row["slot"]) if row["slot"] else None


async def set_focus(
    database: Database, user_id: int, channel_id: int, place_id: int, name: str, slot: Slot
) -> None:
    async with database.transaction():
        await database.write(
            "REPLACE INTO puzzle_players (user_id, channel_id, place_id, name, slot)"
            " VALUES (?, ?, ?, ?, ?)",
            [user_id, channel_id, place_id, name, slot],
        )
        await database.write(
            "UPDATE puzzle_players SET name = ? WHERE user_id = ? AND place_id = ?",
            [name, user_id, place_id],
        )


async def names(database: Database, place_id: int) -> dict[int | None, str]:
    rows = await database.read(
        "SELECT DISTINCT user_id, name FROM puzzle_players WHERE place_id = ?", [place_id]
    )
    return {row["user_id"]: row["name"] for row in rows}


async def letters(database: Database, user_id: int) -> Letters:
    rows = await database.read("SELECT letters FROM puzzle_settings WHERE user_id = ?", [user_id])
    return rows[0]["letters"] if rows else "gap"


async def set_letters(database: Database, user_id: int, letters: Letters) -> None:
    await database.write(
        "INSERT INTO puzzle_settings (user_id, letters) VALUES (?1, ?2)"
        " ON CONFLICT (user_id) DO UPDATE SET letters = ?2",
        [user_id, letters],
    )


async def set_private(database: Database, user_id: int, private: bool) -> None:
    await database.write(
        "INSERT INTO puzzle_settings (user_id, letters, private) VALUES (?1, 'gap', ?2)"
        " ON CONFLICT (user_id) DO UPDATE SET private = ?2",
        [user_id, private],
    )
