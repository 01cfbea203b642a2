import asyncio
import os
import signal
import subprocess
import time
from importlib.metadata import version
from pathlib import Path

from bot.db.files import beside
from bot.db.schema import migrations
from tests.support.loopback.process import PUBNIGHT, connected, launch
from tests.support.wire import until


async def status(loopback, database):
    async with launch(loopback, database, (PUBNIGHT, "status"), DISCORD_TOKEN="") as command:
        return await command.exit_code(), command.log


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


def test_a_container_that_restarts_waits_out_two_minutes(tmp_path):
    for name in ("pubnight", "sleep"):
        (tmp_path / name).write_text(f'#!/bin/sh\necho {name} "$@"\n')
        (tmp_path / name).chmod(0o700)

    def start():
        script = Path(__file__).parents[2] / "deploy" / "start.sh"
        env = {"PATH": f"{tmp_path}:{os.environ['PATH']}", "TMPDIR": str(tmp_path)}
        return subprocess.check_output(["sh", script], env=env, text=True).splitlines()

    def start_after(seconds):
        os.utime(tmp_path / "pubnight-started", (0, time.time() - seconds))
        return start()

    assert start() == ["pubnight run"]
    _, sleep, run = start_after(20)
    assert 90 <= int(sleep.removeprefix("sleep ")) <= 100
    assert run == "pubnight run"
    assert start_after(121) == start_after(-3600) == ["pubnight run"]
