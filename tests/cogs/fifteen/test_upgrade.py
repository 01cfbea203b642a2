import sqlite3
from contextlib import closing
from pathlib import Path

from bot.db.database import open_database
from cogs.fifteen.feature import fill_results
from cogs.fifteen.store import games, results
from core.fifteen import deals
from core.fifteen.game import Game
from tests.support.sql import query

RELEASED = Path(__file__).parents[2] / "bot" / "db" / "schemas" / "3.sql"


async def test_released_games_get_their_results_and_no_id_is_used_again(tmp_path):
    path = tmp_path / "pubnight.sqlite3"
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(RELEASED.read_text("utf-8"))
    query(path, "UPDATE sqlite_sequence SET seq = 9 WHERE name = 'puzzle_games'")
    async with open_database(path) as database:
        await fill_results(database)
        await fill_results(database)
        [tally] = await results.tallies(database, 102)
        assert (tally.games, tally.fewest_moves, tally.ranked, tally.fastest) == (1, 2, False, None)
        daily = (await games.current(database, "daily", 102)).deal
        assert daily.contest == deals.daily(daily.dealt_at).contest
        assert (await games.current(database, "shared", 700)).movers == (102, 101)
        assert (await games.create(database, Game(0, "daily", 101, daily), 800)).id > 9
    assert query(path, "PRAGMA foreign_key_check") == []
