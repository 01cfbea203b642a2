"""A bot process that talks to a loopback server, and to nothing else."""

import asyncio
import os
import sys
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import psutil

from tests.support.loopback.server import TOKEN, Loopback

PUBNIGHT = str(Path(sys.executable).with_name("pubnight"))


def hurried(days_ahead: int = 0) -> Sequence[str]:
    """`pubnight run` with its timed jobs close together, and perhaps with a wrong clock."""
    script = f"""
import time
true_time = time.time
time.time = lambda: true_time() + {days_ahead} * 86_400
import bot.cli, bot.status, bot.upkeep, core.fifteen.daily_post
bot.upkeep.FEATURE_SECONDS = bot.upkeep.HOUSEKEEPING_SECONDS = 0.2
bot.status.FRESH_SECONDS = core.fifteen.daily_post.RETRY_SECONDS = 1
bot.cli.main(["run"])
"""
    return sys.executable, "-c", script


class BotProcess:
    def __init__(self, process: asyncio.subprocess.Process) -> None:
        self.process = process
        self.log = ""
        self._reading = asyncio.create_task(self._read())

    def workers(self) -> list[psutil.Process]:
        children = psutil.Process(self.process.pid).children()
        return [child for child in children if "spawn_main" in " ".join(child.cmdline())]

    def kill(self) -> None:
        """SIGKILL, and for the workers too, which would otherwise finish their step first."""
        main = psutil.Process(self.process.pid)
        for process in (main, *main.children()):
            process.kill()

    def megabytes(self) -> float:
        """With the workers', as summed PSS: a page that several share counts once in all."""
        main, total = psutil.Process(self.process.pid), 0
        for process in (main, *main.children()):
            with suppress(psutil.NoSuchProcess, psutil.AccessDenied):
                memory = process.memory_full_info()
                total += getattr(memory, "pss", memory.rss)  # only Linux reports it
        return total / 1e6

    async def exit_code(self) -> int:
        async with asyncio.timeout(30):
            await asyncio.shield(self._reading)
            return await self.process.wait()

    async def _read(self) -> None:
        assert self.process.stdout is not None
        while chunk := await self.process.stdout.read(2**16):
            self.log += chunk.decode(errors="replace")


@asynccontextmanager
async def launch(
    loopback: Loopback, database: Path, command: Sequence[str] = (PUBNIGHT, "run"), **settings: str
) -> AsyncIterator[BotProcess]:
    inherited = {k: v for k, v in os.environ.items() if not k.startswith("PUBNIGHT_")}
    own = {"DISCORD_TOKEN": TOKEN, "PUBNIGHT_DATABASE": str(database)}
    hosts = {"PUBNIGHT_API_URL": loopback.api_url, "PUBNIGHT_GATEWAY_URL": loopback.gateway.url}
    process = await asyncio.create_subprocess_exec(
        *command,
        env=inherited | own | hosts | settings,
        cwd=database.parent,  # away from a developer's .env
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
    )
    bot = BotProcess(process)
    try:
        yield bot
    finally:
        if process.returncode is None:
            with suppress(psutil.NoSuchProcess):
                bot.kill()
        await bot.exit_code()


async def run(
    loopback: Loopback, database: Path, *arguments: object, **settings: str
) -> tuple[int, str]:
    """Run `pubnight` to its end, and return its exit status and what it printed."""
    async with launch(loopback, database, (PUBNIGHT, *map(str, arguments)), **settings) as command:
        return await command.exit_code(), command.log.strip()


@asynccontextmanager
async def connected(
    loopback: Loopback, database: Path, command: Sequence[str] = (PUBNIGHT, "run"), **settings: str
) -> AsyncIterator[BotProcess]:
    loopback.gateway.connected.clear()
    async with launch(loopback, database, command, **settings) as bot:
        try:
            await asyncio.wait_for(loopback.gateway.connected.wait(), 60)
        except TimeoutError:
            raise RuntimeError(f"The bot did not connect:\n{bot.log}") from None
        yield bot
