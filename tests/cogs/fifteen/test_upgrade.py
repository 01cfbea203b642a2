import sqlite3
from contextlib import closing
from datetime import UTC, datetime

from bot.db.database import open_database
from cogs.fifteen.searches import fill_results
from cogs.fifteen.store import challenges, games, results
from core.fifteen import deals
from core.fifteen.game import Game
from tests.support.solving import DAY, solution
from tests.support.sql import load_version, query


async def test_released_games_get_their_results_and_no_id_is_used_again(tmp_path):
    path = tmp_path / "pubnight.sqlite3"
    load_version(path, 3)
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


async def test_a_stored_challenge_keeps_its_game_and_a_shared_board_gets_a_starter(tmp_path):
    path = tmp_path / "pubnight.sqlite3"
    load_version(path, 8)
    [(challenge_id, game_id, place_id)] = query(
        path, "SELECT id, game_id, place_id FROM puzzle_challenges"
    )
    async with open_database(path) as database:
        game = await games.by_id(database, game_id)
        await database.write("DELETE FROM puzzle_games WHERE id = ?", [game_id])
        challenge = await challenges.by_id(database, place_id, challenge_id)
        shared = await games.current(database, "shared", 700)
    assert (challenge.deal.board, challenge.to_beat) == (game.deal.board, game.move_count)
    assert shared.starter == shared.movers[0]


async def test_released_solves_are_on_the_new_leaderboards(pub, tmp_path):
    pub.path, pub.now = (
        tmp_path / "released.sqlite3",
        datetime(2026, 12, 25, 20, tzinfo=UTC).timestamp(),
    )
    start = deals.daily(pub.now).board
    moves = "ud" + await solution(pub, start)
    load_version(pub.path, 3)
    with closing(sqlite3.connect(pub.path)) as connection, connection:
        connection.execute("UPDATE puzzle_players SET place_id = ?", [pub.guild.id])
        solved = "UPDATE puzzle_games SET turns = ?, loaded = 0, finished_at = dealt_at + 60"
        connection.execute(f"{solved}, place_id = ? WHERE id = 2", ["r rr", pub.guild.id])
        connection.execute(f"{solved} WHERE id = 3", [moves])
        connection.execute(f"{solved} WHERE id = 4", ["r r"])
    assert pub.query("SELECT start FROM puzzle_games WHERE id = 3") == [(games.as_text(start),)]
    await pub.restart()

    async def top(kind):
        return (await pub.ann.type("fifteen leaderboard", kind=kind)).table

    assert await top("daily") == [["1", "52", "user102"]]
    assert await top("shuffles") == [["1", "+0", "user102"]]
    together = (await pub.ann.type("fifteen leaderboard", kind="together")).text
    assert "4x4     3    - user101, " in together.partition("Records from before routes")[2]
    pub.now += DAY
    assert await top("yesterday") == [["1", "52", "user102"]]
    assert await top("week") == [["1", "1", "+2", "user102"]]


async def test_hints_go_off_in_a_challenge_entry_and_stay_on_elsewhere(tmp_path):
    path = tmp_path / "pubnight.sqlite3"
    load_version(path, 15)
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("UPDATE puzzle_games SET guide = 'hints'")
        connection.execute(
            "UPDATE puzzle_games SET slot = 'challenge-1', challenge = 1, day = NULL"
            " WHERE slot = 'daily'"
        )
    async with open_database(path):
        guides = query(path, "SELECT DISTINCT slot GLOB 'challenge-*', guide FROM puzzle_games")
    assert set(guides) == {(True, None), (False, "hints")}


async def test_games_that_help_had_marked_by_position_stay_marked(tmp_path):
    path = tmp_path / "pubnight.sqlite3"
    load_version(path, 15)
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("UPDATE puzzle_games SET helped = 0, finished_at = NULL")
        connection.execute(
            "INSERT OR IGNORE INTO puzzle_helped SELECT 101, start FROM puzzle_games"
            " UNION SELECT 101, start FROM puzzle_challenges"
        )
    [(challenge_id, place_id)] = query(path, "SELECT id, place_id FROM puzzle_challenges LIMIT 1")
    async with open_database(path) as database:
        assert (await games.current(database, "own", 101)).helped
        assert not (await games.current(database, "daily", 102)).helped
        deal = (await challenges.by_id(database, place_id, challenge_id)).deal
        for user, marked in ((101, True), (999, False)):
            shared = await games.context(database, "shared", 700, user, 700, "Ann")
            entry = await games.create(database, Game(0, deal.contest.slot, user, deal), place_id)
            assert (shared.had_help, entry.helped) == (marked, marked)
