"""Reading what a match's competition or season has to say about the rights over it."""

from dataclasses import replace

from bot.db.database import Database
from core.darts.competitions.rights import Rights
from core.darts.match.match import Match


async def load(database: Database, place_id: int, match: Match, at_night: Rights) -> Rights:
    """Add a match's competition, or else its season, to what its night allows."""
    for name, organiser, closed_at in await database.read(
        "SELECT name, organiser_user_id, closed_at FROM dart_fixtures"
        " JOIN dart_competitions ON id = competition_id WHERE match_id = ?",
        [match.id],
    ):
        closed = None if closed_at is None else name
        return replace(at_night, fixture=True, organiser=organiser, closed=closed)
    if match.decided_at is None:
        return at_night
    [(next_season,)] = await database.read(
        "SELECT min(number) FROM dart_seasons WHERE place_id = ? AND started_at > ?",
        [place_id, match.decided_at],
    )
    return replace(at_night, closed=next_season and f"Season {next_season - 1}")
