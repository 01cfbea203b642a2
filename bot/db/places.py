"""A place's settings: one row, in which each feature has columns of its own."""

from typing import Any

from bot.db.database import Database
from bot.db.feature import Feature

FEATURE = Feature("places", forget_place=["DELETE FROM place_settings WHERE place_id = :place"])


async def settings(database: Database, place_id: int) -> dict[str, Any]:
    """Return the settings that have been set, by column."""
    rows = await database.read("SELECT * FROM place_settings WHERE place_id = ?", [place_id])
    return {name: value for row in rows for name, value in dict(row).items() if value is not None}


async def update(database: Database, place_id: int, **columns: object) -> None:
    """Set these columns, and leave the others as they are."""
    await database.write(
        f"INSERT INTO place_settings (place_id, {', '.join(columns)})"
        f" VALUES (:place_id, {', '.join(f':{name}' for name in columns)})"
        f" ON CONFLICT DO UPDATE SET {', '.join(f'{name} = :{name}' for name in columns)}",
        {"place_id": place_id, **columns},
    )
