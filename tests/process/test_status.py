import asyncio
import os
import signal
import time
from importlib.metadata import version

from bot.db.files import beside
from bot.db.schema import migrations
from tests.support.loopback.process import connected, run
from tests.support.wire import until


async def status(loopback, database):
    return await run(loopback, database, "status", DISCORD_TOKEN="")


async def test_the_status_is_good_only_while_the_bot_is_connected(loopback, database, monkeypatch):
    def files():
        return {file: file.read_bytes() for file in database.parent.rglob("*") if file.is_file()}

    code, report = await status(loopback, database)
    assert (code, files()) == (1, {})
    assert "not created yet" in report

    mark = beside(database, "connected")
    async with connected(loopback, database) as bot:
        await until(lambda: mark.exists() and "Backed up" in bot.log)
        code, report = await status(loopback, database)
        assert code == 0
        for fact in (version("pubnight"), str(database), f"MB, version {len(migrations())}"):
            assert fact in report

        outage_over, receive = asyncio.Event(), loopback.gateway._receive

        async def receive_after_the_outage(*frame):
            await outage_over.wait()
            await receive(*frame)

        monkeypatch.setattr(loopback.gateway, "_receive", receive_after_the_outage)
        await loopback.gateway.drop()
        await until(lambda: not mark.exists())
        code, report = await status(loopback, database)
        assert (code, "running, but not connected" in report) == (1, True)
        outage_over.set()
        await until(mark.exists)

        bot.process.send_signal(signal.SIGSTOP)
        os.utime(mark, (0, time.time() - 61))
        code, report = await status(loopback, database)
        assert (code, "unresponsive" in report) == (1, True)
        mark.touch()

    before = files()  # as a killed bot leaves them
    code, report = await status(loopback, database)
    assert (code, "not running" in report, files()) == (1, True, before)
