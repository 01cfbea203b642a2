"""Challenges. Their entries are games like any other."""

from bot.db.database import Database
from cogs.fifteen.store import games
from core.errors import Outdated
from core.fifteen.contests import Contest
from core.fifteen.records import Challenge


async def open_for(
    database: Database, game_id: int, place_id: int, *, now: float, closes_at: float
) -> int:
    """Return the id of this place's open challenge to beat a game, after making one if need be."""
    rows = await database.read(
        "SELECT id FROM puzzle_challenges WHERE game_id = ? AND place_id = ? AND closes_at > ?",
        [game_id, place_id, now],
    ) or await database.write(
        "INSERT INTO puzzle_challenges (game_id, place_id, closes_at) VALUES (?, ?, ?)"
        " RETURNING id",
        [game_id, place_id, closes_at],
    )
    return int(rows[0]["id"])


async def by_id(database: Database, place_id: int, challenge_id: int) -> Challenge:
    rows = await database.read(
        "SELECT game_id, closes_at FROM puzzle_challenges WHERE id = ? AND place_id = ?",
        [challenge_id, place_id],
    )
    if rows and (game := await games.by_id(database, rows[0]["game_id"])):
        return Challenge(Contest(rows[0]["closes_at"], challenge=challenge_id), game)
    raise Outdated
