"""What the puzzle stores about a user and a place, and its background work."""

import asyncio
import logging
from collections.abc import Iterable

from bot.client import Pubnight
from bot.db.database import Database
from bot.db.feature import Feature
from cogs.fifteen import searches
from cogs.fifteen.store import games, positions, results
from core.fifteen import contests, fairness, records
from core.fifteen.game import Game

log = logging.getLogger(__name__)

GAMES_AT_ONCE = 500


async def fill_results(database: Database) -> None:
    """Work out the results that are missing, as they are for games from before they were kept."""
    ids = await results.missing(database)
    if ids:
        log.info("Working out the results of %d finished puzzles", len(ids))
    for start in range(0, len(ids), GAMES_AT_ONCE):
        batch = await games.by_ids(database, ids[start : start + GAMES_AT_ONCE])
        await results.save(database, await asyncio.to_thread(_results_of, batch.values()))


def _results_of(finished: Iterable[Game]) -> list[records.Result]:
    return [result for game in finished for result in records.results(game)]


async def upkeep(bot: Pubnight) -> None:
    await positions.discard(
        bot.database,
        attempted_before=contests.day_of(bot.now()),
        given_before=bot.now() - fairness.REMEMBERED_SECONDS,
    )
    # These finished while the solver was busy, and are not ranked until it has seen them.
    while game := await games.unsearched(bot.database):
        await searches.measure(bot, game, None)


FEATURE = Feature(
    "fifteen",
    export_user=dict.fromkeys(
        ("puzzle_games", "puzzle_movers", "puzzle_results", "puzzle_players", "puzzle_settings"),
        "user_id = :user",
    ),
    forget_user=[
        "DELETE FROM puzzle_games WHERE user_id = :user",
        "UPDATE puzzle_movers SET user_id = NULL WHERE user_id = :user",
        "UPDATE puzzle_results SET user_id = NULL WHERE user_id = :user",
        "DELETE FROM puzzle_players WHERE user_id = :user",
        "DELETE FROM puzzle_settings WHERE user_id = :user",
    ],
    # Users' own installs may still play there, so games played since the removal stay.
    forget_place=[
        "DELETE FROM puzzle_players WHERE place_id = :place",
        "DELETE FROM puzzle_challenges WHERE place_id = :place",
        "DELETE FROM puzzle_games WHERE place_id = :place AND dealt_at <= :removed_at",
    ],
    stays="Your moves on shared puzzle boards stay, without your name.",
    upkeep=upkeep,
)
