"""The real bot, cogs and database on simcord's local imitation of Discord."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import simcord
from simcord.preview import Preview

from bot.client import Pubnight
from bot.db.database import open_database
from bot.demo.evening import set_the_scene
from bot.errors import SetupError
from bot.workers import JOB_SECONDS, Workers


@asynccontextmanager
async def open_demo(port: int | None = None) -> AsyncIterator[Preview]:
    """Serve a page on loopback, with a database that lasts as long as the demo does."""
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory(prefix="pubnight-demo-")))
        database = await stack.enter_async_context(open_database(folder / "demo.sqlite3"))
        bot = Pubnight(database, stack.enter_context(Workers()), shard_count=1)
        env = await stack.enter_async_context(
            simcord.run(bot, settle_timeout=JOB_SECONDS, check_errors=False)
        )
        channel, members = await set_the_scene(env, bot)
        preview = env.preview(channel, viewers=members, layout="channel", port=port)
        try:
            await stack.enter_async_context(preview)
        except simcord.SetupError as error:
            raise SetupError(f"Cannot serve the demo ({error}). Try another --port.") from None
        yield preview
