"""Challenges. Their entries are games like any other."""

from datetime import date

from bot.db.database import Database
from cogs.fifteen.store.games import as_board
from core.errors import Outdated
from core.fifteen.challenges import Challenge
from core.fifteen.contests import DAY_SECONDS, Contest
from core.fifteen.deals import Deal
from core.fifteen.game import Game


async def find_or_create(database: Database, game: Game, place_id: int, now: float) -> int:
    """Return the id of this place's open challenge to beat a game, after making one if need be."""
    day, helped = game.deal.day, "helped" in game.marks
    closes_at = Contest.daily(day).closes_at if day else now + DAY_SECONDS
    async with database.transaction():
        rows = await database.write(
            "SELECT id FROM puzzle_challenges"
            " WHERE game_id = ? AND place_id = ? AND (closes_at > ? OR day IS NOT NULL)",
            [game.id, place_id, now],
        ) or await database.write(
            "INSERT INTO puzzle_challenges (game_id, place_id, closes_at, start, loaded, to_beat,"
            " helped, day) SELECT id, ?, ?, start, loaded, ?, ?, day FROM puzzle_games"
            " WHERE id = ? RETURNING id",
            [place_id, closes_at, game.move_count, helped, game.id],
        )
    if not rows:  # its player has just deleted their data
        raise Outdated
    return int(rows[0]["id"])


async def by_id(database: Database, place_id: int, challenge_id: int) -> Challenge:
    rows = await database.read(
        "SELECT challenge.*, user_id, channel_id FROM puzzle_challenges AS challenge"
        " LEFT JOIN puzzle_games AS game ON game.id = game_id"
        " WHERE challenge.id = ? AND challenge.place_id = ?",
        [challenge_id, place_id],
    )
    if not rows:
        raise Outdated
    [row] = rows
    day = row["day"] and date.fromisoformat(row["day"])
    contest = Contest.daily(day) if day else Contest(row["closes_at"], challenge=challenge_id)
    start, to_beat, channel_id = as_board(row["start"]), row["to_beat"], row["channel_id"]
    deal = Deal(start, loaded=bool(row["loaded"]), contest=contest, to_beat=to_beat)
    challenger, helped = row["user_id"] or channel_id, bool(row["helped"])
    return Challenge(challenge_id, contest, deal, to_beat, helped, challenger, bool(channel_id))
