"""A database that vanishes, is emptied or goes bad, and `pubnight restore`."""

import shutil
import stat
import sys
from datetime import date

import pytest

from bot.db.backups import Backups
from bot.db.files import beside
from bot.db.schema import migrations, prepare
from tests.support.loopback.process import connected, hurried, launch, run
from tests.support.sql import overwrite_page, query
from tests.support.wire import ANN, is_private, press, say, text, until


def spoil_index(database):
    """Leave every page well formed, but an index without its table's row."""
    query(database, "CREATE TABLE scores AS SELECT 180 AS score")
    query(database, "CREATE INDEX by_score ON scores (score)")
    query(database, "UPDATE scores SET score = 'ninety'")
    database.write_bytes(database.read_bytes().replace(b"ninety", b"eighty", 1))


LOSSES = {
    "missing": lambda database: database.unlink(),
    "empty": lambda database: database.write_bytes(b""),
    "damaged": lambda database: overwrite_page(database, "dart_visits"),
}


def contents(folder):
    return {file: file.read_bytes() for file in folder.rglob("*.sqlite3")}


@pytest.mark.parametrize("loss", LOSSES)
async def test_a_lost_database_stops_the_start_and_is_restored_as_the_error_says(
    loopback, database, loss
):
    async with connected(loopback, database) as bot:
        await say(loopback, ANN, "darts start", players="Ann")
        await say(loopback, ANN, "darts score", visit="60")
        await until(lambda: "Backed up" in bot.log)
        await run(loopback, database, "backup", database.parent / "backups")
        bot.process.terminate()
        await bot.exit_code()
    LOSSES[loss](database)
    before = contents(database.parent)
    code, message = await run(loopback, database, "run")
    [line] = message.splitlines()
    assert (code, contents(database.parent)) == (78, before)
    assert f"{database} is {loss}" in line
    assert "`pubnight restore`" in line
    assert "`pubnight restore --empty` to start afresh" in line
    assert f"is {loss}" in (await run(loopback, database, "status"))[1]

    assert (await run(loopback, database, "restore"))[0] == 0
    kept = [file.read_bytes() for file in database.parent.glob("backups/*-replaced-*.sqlite3")]
    assert kept == ([] if loss == "missing" else [before[database]])
    assert stat.S_IMODE(database.stat().st_mode) == 0o600
    async with connected(loopback, database):
        assert "441" in text(await say(loopback, ANN, "darts show"))


async def test_with_no_backup_the_way_on_is_to_start_afresh(loopback, database):
    off = {"PUBNIGHT_BACKUPS": "off"}
    async with connected(loopback, database, **off):
        old = await say(loopback, ANN, "darts start", players="Ann")
    database.unlink()  # the killed bot's log stays, and must not get into the new database
    assert (await run(loopback, database, "run", **off))[0] == 78
    code, message = await run(loopback, database, "restore", **off)
    assert (code, "no good backup" in message, "--empty" in message) == (78, True, True)
    assert (await run(loopback, database, "restore", "--empty", **off))[0] == 0
    async with connected(loopback, database, **off):
        await say(loopback, ANN, "darts start", players="Bo")
        assert "out of date" in text(await press(loopback, ANN, old, 60))
    assert query(database, "SELECT count(*) FROM dart_matches") == [(1,)]


async def test_backups_on_another_disk_show_that_a_whole_folder_was_lost(loopback, tmp_path):
    database, elsewhere = tmp_path / "data" / "pubnight.sqlite3", tmp_path / "elsewhere"
    prepare(database)
    Backups(database, elsewhere).make(date(2026, 1, 1))
    shutil.rmtree(database.parent)
    settings = {"PUBNIGHT_DATABASE": str(database), "PUBNIGHT_BACKUPS": str(elsewhere)}
    assert (await run(loopback, tmp_path / "cwd", "run", **settings))[0] == 78
    assert (await run(loopback, tmp_path / "cwd", "restore", **settings))[0] == 0
    assert query(database, "PRAGMA integrity_check") == [("ok",)]


async def test_restore_passes_over_bad_backups_and_refuses_one_that_is_named(loopback, database):
    prepare(database)
    copies = []
    for day in range(1, 8):
        query(database, "INSERT INTO servers (place_id) VALUES (?)", day)
        copies.append(Backups(database).make(date(2026, 1, day)))
    *_, newer, emptied, damaged, misindexed, cut = copies
    spoil_index(misindexed)
    cut.write_bytes(cut.read_bytes()[:-1])
    query(newer, "PRAGMA user_version = 999")
    emptied.write_bytes(b"")
    overwrite_page(damaged, "servers")
    query(foreign := database.with_name("recipes.sqlite3"), "CREATE TABLE recipes (x)")
    before = contents(database.parent)
    for file, cause in [
        (newer, "newer Pubnight"),
        (emptied, "empty"),
        (damaged, "damaged"),
        (misindexed, f"Cannot restore {misindexed}: it is damaged"),
        (cut, "damaged"),
        (foreign, "it is not a Pubnight database"),
        (database.with_name("typo"), "missing"),
        (database.parent, "Cannot read"),
    ]:
        code, message = await run(loopback, database, "restore", file)
        assert (code, cause in message, contents(database.parent)) == (78, True, before), message
    code, message = await run(loopback, database, "restore")
    assert (code, message.count("Cannot restore")) == (0, 5)
    assert query(database, "SELECT max(place_id) FROM servers") == [(2,)]


async def test_a_wrong_index_is_damage_too(loopback, database):
    prepare(database)
    spoil_index(database)
    for command in ("run", "status"):
        assert "is damaged (" in (await run(loopback, database, command))[1]


async def test_restore_leaves_another_programs_database_alone(loopback, database):
    query(database, "CREATE TABLE recipes (x)")
    before = contents(database.parent)
    code, message = await run(loopback, database, "restore", "--empty")
    assert (code, "not a Pubnight" in message, contents(database.parent)) == (78, True, before)


async def test_an_earlier_versions_bak_file_is_a_backup(loopback, database):
    prepare(bak := database.with_name(f"{database.name}.v8.bak"), migrations()[:8])
    assert (await run(loopback, database, "run"))[0] == 78
    assert f"a copy of {bak}" in (await run(loopback, database, "restore"))[1]


async def test_restore_waits_for_the_bot_to_stop_and_can_be_undone(loopback, database):
    async with connected(loopback, database) as bot:
        await until(lambda: "Backed up" in bot.log)
        await say(loopback, ANN, "darts start", players="Ann")
        code, message = await run(loopback, database, "restore")
        assert (code, "Stop that one first" in message) == (78, True)
    await run(loopback, database, "restore")  # the match is only in the killed bot's log
    assert query(database, "SELECT count(*) FROM dart_matches") == [(0,)]
    [replaced] = database.parent.glob("backups/*-replaced-*.sqlite3")
    await run(loopback, database, "restore", replaced)
    assert query(database, "SELECT count(*) FROM dart_matches") == [(1,)]


@pytest.mark.parametrize("loss", ["missing", "empty", "replaced"])
async def test_a_running_bot_confirms_nothing_once_its_database_has_gone(loopback, database, loss):
    mark = beside(database, "connected")
    async with connected(loopback, database, hurried()) as bot:
        await until(lambda: "Backed up" in bot.log)
        board = await say(loopback, ANN, "darts start", players="Ann")
        if loss == "replaced":
            next(database.parent.glob("backups/*")).replace(database)
        else:
            LOSSES[loss](database)
        for refusal in [
            await press(loopback, ANN, board, 60),
            await say(loopback, ANN, "mydata export"),
        ]:
            assert is_private(refusal)
            assert "missing or damaged" in text(refusal)
        await until(lambda: mark.exists() and mark.read_text())
        code, status = await run(loopback, database, "status")
        assert (code, "`pubnight restore`" in status) == (1, True)
    assert "Traceback" not in bot.log
    assert database.exists() == (loss != "missing")


@pytest.mark.parametrize("lost", ["file", "log", "folder"])
async def test_a_database_that_is_removed_while_open_is_restored_whole(loopback, tmp_path, lost):
    database = tmp_path / "data" / "pubnight.sqlite3"
    place, settings = tmp_path / "cwd", {"PUBNIGHT_DATABASE": str(database)}
    async with connected(loopback, place, hurried(), **settings) as bot:
        await until(lambda: "Backed up" in bot.log)
        await say(loopback, ANN, "darts start", players="Ann")
        await say(loopback, ANN, "darts score", visit="60")
        if lost == "folder":
            shutil.rmtree(database.parent)
        else:
            database.with_name(database.name + "-wal" * (lost == "log")).unlink()
        await until(lambda: "still had open" in bot.log)
        assert (await run(loopback, place, "status", **settings))[0] == 1
    assert (await run(loopback, place, "restore", **settings))[0] == 0
    async with connected(loopback, place, **settings):
        assert "441" in text(await say(loopback, ANN, "darts show"))


async def test_a_page_that_goes_bad_while_the_bot_runs_fails_the_status(loopback, bot, database):
    await until(lambda: "Backed up" in bot.log)
    board = await say(loopback, ANN, "darts start", players="Ann")
    assert (await run(loopback, database, "status"))[0] == 0
    overwrite_page(database, "dart_visits")
    code, status = await run(loopback, database, "status")
    assert (code, "is damaged (" in status) == (1, True)
    assert "missing or damaged" in text(await press(loopback, ANN, board, 60))


@pytest.mark.parametrize("stop", ["kill", "terminate"])
@pytest.mark.parametrize("room", [0, 4096])
async def test_a_start_on_a_full_disk_gives_one_line(loopback, database, stop, room):
    async with connected(loopback, database) as bot:
        await say(loopback, ANN, "darts start", players="Ann")
        getattr(bot.process, stop)()
        await bot.exit_code()
    script = f"""
import resource, bot.cli, bot.main
resource.setrlimit(resource.RLIMIT_FSIZE, ({room}, -1))
bot.cli.main(["run"])
"""
    async with launch(loopback, database, (sys.executable, "-c", script)) as bot:
        assert await bot.exit_code() == 78
    [line] = bot.log.splitlines()
    assert f"The disk that holds {database} is full" in line
    assert query(database, "SELECT count(*) FROM dart_matches") == [(1,)]
