import asyncio
import sqlite3
import sys

import pytest

from bot.db.database import Conflict, open_database
from bot.errors import SetupError, TryAgain
from cogs.darts.match import store
from cogs.fifteen.store import games
from core.darts.format import Format
from core.darts.lineup import read_lineup
from core.darts.match.match import Match
from core.darts.visits import Visit
from core.fifteen.deals import Order, deal
from core.fifteen.game import Game

ADD = "INSERT INTO servers VALUES (?, NULL)"


@pytest.fixture
async def database(tmp_path):
    async with open_database(tmp_path / "pubnight.sqlite3") as database:
        yield database


async def stored(database):
    return [place for (place,) in await database.read("SELECT place_id FROM servers")]


async def test_one_tasks_commit_does_not_save_half_of_anothers_work(database):
    async def fail_halfway():
        async with database.transaction() as connection:
            await connection.run(ADD, [1])
            await asyncio.sleep(0.05)
            raise RuntimeError

    await asyncio.gather(fail_halfway(), database.write(ADD, [2]), return_exceptions=True)
    assert await stored(database) == [2]


async def test_a_full_database_writes_nothing_and_recovers(database):
    await database.write("PRAGMA max_page_count = 1")

    async def fill():
        async with database.transaction() as connection:
            await connection.run_many(ADD, [[place] for place in range(10_000)])

    with pytest.raises(TryAgain, match="disk may be full"):
        await fill()
    assert await stored(database) == []
    await database.write("PRAGMA max_page_count = 100000")
    await fill()
    assert len(await stored(database)) == 10_000


@pytest.mark.parametrize("slot", ["own", "shared"])
async def test_of_two_moves_from_one_revision_the_second_is_refused(database, slot):
    game = await games.create(database, Game(0, slot, 1, deal(Order())), place_id=1)
    await games.save(database, game, first := game.play("u", 1, 0))
    with pytest.raises(Conflict):
        await games.save(database, game, game.play("l", 2, 0))
    assert await games.current(database, slot, 1) == first


async def test_of_two_visits_from_one_revision_the_second_is_refused(database):
    sides = read_lineup("Ann + Bo, Cy", {})
    match = await store.create(
        database, Match.open(Format(), sides, starter=1, now=0, seed=""), place_id=1, channel_id=1
    )
    await store.save(database, match, first := match.enter(match.read("T20 5"), 1.5))
    with pytest.raises(Conflict):
        await store.save(database, match, match.enter(Visit(26), 2))
    assert await store.by_id(database, 1, match.id) == first


async def test_a_transaction_inside_another_is_undone_with_it(database):
    async def fail_after_both():
        async with database.transaction():
            await database.write(ADD, [1])
            async with database.transaction() as connection:
                await connection.run(ADD, [2])
            raise RuntimeError

    with pytest.raises(RuntimeError):
        await fail_after_both()
    assert await stored(database) == []


async def test_sqlite_syncs_each_commit(database):
    [(level,)] = await database.write("PRAGMA synchronous")
    assert level == 2  # FULL


@pytest.mark.skipif(sys.platform == "win32", reason="Windows does not remove an open file")
@pytest.mark.parametrize("suffix", ["", "-wal"])
async def test_nothing_is_saved_to_a_file_that_has_gone(database, suffix):
    async def in_a_transaction():
        async with database.transaction() as connection:
            await connection.run(ADD, [1])

    database.path.with_name(database.path.name + suffix).unlink()
    for attempt in in_a_transaction(), database.write(ADD, [2]), anext(database.stream("SELECT 1")):
        with pytest.raises(TryAgain, match="missing or damaged"):
            await attempt
    assert await stored(database) == []
    assert database.path.exists() == bool(suffix)


async def test_an_old_sqlite_is_named_as_the_cause(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(SetupError, match=r"needs SQLite 3\.37"):
        async with open_database(tmp_path / "pubnight.sqlite3"):
            pass
