"""Who plays the puzzle where, on which board, and with which letters."""

from bot.db.database import Database
from core.fifteen.game import Slot
from core.fifteen.moves import Letters


async def focus(database: Database, user_id: int, channel_id: int) -> Slot | None:
    """The board that the user last opened or touched in this channel."""
    rows = await database.read(
        "SELECT slot FROM puzzle_players WHERE user_id = ? AND channel_id = ?",
        [user_id, channel_id],
    )
    return rows[0]["slot"] if rows else None


async def set_focus(
    database: Database, user_id: int, channel_id: int, place_id: int, name: str, slot: Slot
) -> None:
    async with database.transaction() as connection:
        await connection.run(
            "REPLACE INTO puzzle_players VALUES (?, ?, ?, ?, ?)",
            [user_id, channel_id, place_id, name, slot],
        )
        await connection.run(
            "UPDATE puzzle_players SET name = ? WHERE user_id = ? AND place_id = ?",
            [name, user_id, place_id],
        )


async def names(database: Database, place_id: int) -> dict[int, str]:
    rows = await database.report(
        "SELECT user_id, name FROM puzzle_players WHERE place_id = ?", [place_id]
    )
    return {row["user_id"]: row["name"] for row in rows}


async def letters(database: Database, user_id: int) -> Letters:
    rows = await database.read("SELECT letters FROM puzzle_settings WHERE user_id = ?", [user_id])
    return rows[0]["letters"] if rows else "gap"


async def set_letters(database: Database, user_id: int, letters: Letters) -> None:
    await database.write("REPLACE INTO puzzle_settings VALUES (?, ?)", [user_id, letters])
