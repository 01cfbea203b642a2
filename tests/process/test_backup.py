import asyncio
import re
import stat

from bot.db.schema import prepare
from tests.support.loopback.process import PUBNIGHT, connected, launch
from tests.support.sql import query
from tests.support.wire import ANN, press, say, text, until


async def back_up(loopback, database, destination):
    async with launch(loopback, database, (PUBNIGHT, "backup", str(destination))) as command:
        return await command.exit_code(), command.log.strip()


async def restore(loopback, copy, database):
    async with launch(loopback, database, (PUBNIGHT, "restore", str(copy))) as command:
        assert await command.exit_code() == 0, command.log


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
    [(page, size)] = query(
        database,
        "SELECT rootpage, page_size FROM sqlite_schema, pragma_page_size WHERE name = ?",
        "servers",
    )
    with database.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)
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
    async with launch(loopback, database, (PUBNIGHT, "status"), **folder) as status:
        await status.exit_code()
    assert re.search(rf"Last backup: [-\d]+ [:\d]+ UTC, {re.escape(str(copy))}", status.log)

    await restore(loopback, copy, database)
    async with connected(loopback, database):
        assert "441" in text(await say(loopback, ANN, "darts show"))


async def test_a_backup_that_fails_stops_nothing(loopback, database, tmp_path):
    (tmp_path / "backups").touch()
    async with connected(loopback, database) as bot:
        await until(lambda: "daily backup failed" in bot.log)
        assert "501" in text(await say(loopback, ANN, "darts start", players="Ann"))
    assert "Traceback" not in bot.log
