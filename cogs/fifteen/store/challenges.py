"""Challenges. Their entries are games like any other."""

from bot.db.database import Database
from cogs.fifteen.store import games
from core.errors import Outdated
from core.fifteen.contests import Contest
from core.fifteen.deals import Deal
from core.fifteen.game import Game
from core.fifteen.records import Challenge


async def find_or_create(
    database: Database, game: Game, place_id: int, *, now: float, closes_at: float
) -> int:
    """Return the id of this place's open challenge to beat a game, after making one if need be."""
    start, helped = games.as_text(game.deal.board), "helped" in game.marks
    rows = await database.read(
        "SELECT id FROM puzzle_challenges WHERE game_id = ? AND place_id = ? AND closes_at > ?",
        [game.id, place_id, now],
    ) or await database.write(
        "INSERT INTO puzzle_challenges (game_id, place_id, closes_at, start, loaded, to_beat,"
        " helped) VALUES (?, ?, ?, ?, ?, ?, ?) RETURNING id",
        [game.id, place_id, closes_at, start, game.deal.loaded, game.move_count, helped],
    )
    return int(rows[0]["id"])


async def by_id(database: Database, place_id: int, challenge_id: int) -> Challenge:
    rows = await database.read(
        "SELECT game_id, closes_at, start, loaded, to_beat, helped FROM puzzle_challenges"
        " WHERE id = ? AND place_id = ?",
        [challenge_id, place_id],
    )
    if not rows:
        raise Outdated
    [(game_id, closes_at, start, loaded, to_beat, helped)] = rows
    contest, game = Contest(closes_at, challenge=challenge_id), await games.by_id(database, game_id)
    deal = Deal(games.as_board(start), loaded=bool(loaded))
    return Challenge(contest, deal, to_beat, bool(helped), game)
