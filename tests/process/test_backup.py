import asyncio
import os
import re
import stat
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path

from bot.db.backups import Backups
from bot.db.schema import migrations, prepare
from tests.support.loopback.process import connected, hurried, run
from tests.support.sql import overwrite_page, query
from tests.support.wire import ANN, press, say, text, until


async def back_up(loopback, database, destination):
    return await run(loopback, database, "backup", destination)


async def restore(loopback, copy, database):
    code, message = await run(loopback, database, "restore", copy)
    assert code == 0, message


async def test_a_backup_taken_in_play_restores(loopback, database, tmp_path):
    folder = tmp_path / "by hand"
    folder.mkdir()
    async with connected(loopback, database):
        await say(loopback, ANN, "darts start", players="Ann")
        await say(loopback, ANN, "darts score", visit="60")
        backing_up = asyncio.create_task(back_up(loopback, database, folder))
        while not backing_up.done():
            await say(loopback, ANN, "darts score", visit="0")
        await say(loopback, ANN, "darts score", visit="100")
    [copy] = folder.iterdir()
    assert await backing_up == (0, str(copy))
    assert stat.S_IMODE(copy.stat().st_mode) == 0o600
    assert query(copy, "PRAGMA integrity_check") == [("ok",)]

    await restore(loopback, copy, database)
    async with connected(loopback, database):
        assert "Ann to throw: 441" in text(await say(loopback, ANN, "darts show"))


async def test_a_backup_overwrites_nothing_and_needs_a_database(loopback, database, tmp_path):
    precious = tmp_path / "precious"
    precious.write_text("keep")
    assert "no database" in (await back_up(loopback, database, precious))[1]
    async with connected(loopback, database):
        code, message = await back_up(loopback, database, precious)
        assert "no folder" in (await back_up(loopback, database, f"{tmp_path}/missing/"))[1]
    assert (code, precious.read_text()) == (78, "keep")
    assert "exists already" in message


async def test_a_button_from_after_the_backup_is_out_of_date_once_it_is_restored(
    loopback, database, tmp_path
):
    copy = tmp_path / "copy"
    async with connected(loopback, database):
        await back_up(loopback, database, copy)
        lost = await say(loopback, ANN, "darts start", players="Ann")
    for _ in range(2):
        await restore(loopback, copy, database)
        async with connected(loopback, database):
            board = await say(loopback, ANN, "darts start", players="Bo")
            assert "out of date" in text(await press(loopback, ANN, lost, 60))
            assert "Bo to throw: 501" in text(await say(loopback, ANN, "darts show"))
        lost = board


async def test_a_damaged_database_is_not_backed_up(loopback, database, tmp_path):
    prepare(database)
    overwrite_page(database, "servers")
    code, message = await back_up(loopback, database, tmp_path / "copy")
    assert (code, list(tmp_path.glob("copy*"))) == (78, [])
    assert "damaged" in message


async def test_the_daily_backup_restores_and_shows_in_the_status(loopback, database, tmp_path):
    folder = {"PUBNIGHT_BACKUPS": str(tmp_path / "new" / "backups")}
    async with connected(loopback, database, PUBNIGHT_BACKUPS="off"):
        await say(loopback, ANN, "darts start", players="Ann")
        await say(loopback, ANN, "darts score", visit="60")
    async with connected(loopback, database, **folder) as bot:
        await until(lambda: "Backed up" in bot.log)
        await say(loopback, ANN, "darts score", visit="100")
    [copy] = (tmp_path / "new" / "backups").iterdir()
    _, status = await run(loopback, database, "status", **folder)
    assert re.search(rf"Last backup: [-\d]+ [:\d]+ UTC, {re.escape(str(copy))}", status)

    await restore(loopback, copy, database)
    async with connected(loopback, database):
        assert "441" in text(await say(loopback, ANN, "darts show"))


async def test_a_backup_that_fails_stops_nothing(loopback, database, tmp_path):
    (tmp_path / "backups").touch()
    async with connected(loopback, database) as bot:
        await until(lambda: "daily backup failed" in bot.log)
        assert "501" in text(await say(loopback, ANN, "darts start", players="Ann"))
        code, status = await run(loopback, database, "status")
        assert (code, "Last backup: none yet" in status) == (1, True)
    assert "Traceback" not in bot.log


async def test_with_only_a_token_there_are_daily_backups(loopback, database, tmp_path):
    nothing_set = {"PUBNIGHT_DATABASE": "", "HOME": str(tmp_path), "XDG_DATA_HOME": ""}
    async with connected(loopback, database, **nothing_set) as bot:
        await until(lambda: "Backed up" in bot.log)
    [live] = tmp_path.rglob("pubnight.sqlite3")
    [copy] = (live.parent / "backups").iterdir()
    assert f"Daily backups go to {copy.parent}" in bot.log
    assert stat.S_IMODE(copy.parent.stat().st_mode) == 0o700


async def test_with_backups_off_the_copy_from_an_upgrade_still_expires(loopback, database):
    prepare(database, migrations()[:-1])
    (old := database.with_name(f"{database.name}.v8.bak")).touch()
    os.utime(old, (0, time.time() - 7 * 86_400))
    async with connected(loopback, database, PUBNIGHT_BACKUPS="off") as bot:
        await until(lambda: not old.exists())
        assert (await run(loopback, database, "status", PUBNIGHT_BACKUPS="OFF"))[0] == 0
    assert "Daily backups are off" in bot.log
    [copy] = (database.parent / "backups").iterdir()
    assert copy.name.endswith(f"-v{len(migrations()) - 1}.sqlite3")
    async with connected(loopback, database, hurried(days_ahead=7), PUBNIGHT_BACKUPS="off"):
        await until(lambda: not copy.exists())
    assert not any(copy.parent.iterdir())


async def test_a_backup_from_a_clock_a_year_ahead_is_not_the_newest_and_goes(loopback, database):
    async def start(days_ahead):
        async with connected(loopback, database, hurried(days_ahead)) as bot:
            await until(lambda: "Backed up" in bot.log)
            [copy] = re.findall(r"Backed up the database to (\S+)", bot.log)
            return Path(copy)

    wrong, right = await start(365), await start(0)
    assert f"a copy of {right}" in (await run(loopback, database, "restore"))[1]
    for days in range(1, 6):
        Backups(database).make(datetime.now(UTC).date() + timedelta(days))
    async with connected(loopback, database, hurried(days_ahead=6)):
        await until(lambda: not wrong.exists())
    assert right.exists()
