"""The real bot, cogs and database on simcord's local imitation of Discord."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import simcord
from simcord.preview import Preview

from bot.client import Pubnight
from bot.db.database import open_database
from bot.demo.evening import catch_up, set_the_scene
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
        bot.now = lambda: env.now().timestamp()
        channel, members = await set_the_scene(env, bot)
        preview = env.preview(channel, viewers=members, layout="channel", port=port)
        _keep_real_time(env)
        _scroll_to_new_messages(preview)
        try:
            await stack.enter_async_context(preview)
        except simcord.SetupError as error:
            raise SetupError(f"Cannot serve the demo ({error}). Try another --port.") from None
        yield preview


# simcord has no public way to do the next two things, so they use the pinned version's internals.


def _keep_real_time(env: simcord.Env) -> None:
    """Set simcord's clock, which stands still, to the real time before each action on the page."""
    begin = env._begin_operation

    def begin_now(label: str) -> None:
        if env._operation_task is None:  # within an action, a jump could time out the reply
            catch_up(env)
        begin(label)

    env._begin_operation = begin_now  # type: ignore[method-assign]


def _scroll_to_new_messages(preview: Preview) -> None:
    """Bring each new reply into view, from its top if it is taller than the page.

    simcord follows only from the very bottom, and a long reply leaves the page short of it.
    """
    publish = preview._publish
    newest: dict[str, int | None] = {}

    def publish_at_newest(page: Any, **options: Any) -> None:
        message_id = preview._initial_target(page.viewer, page.channel_id)
        if newest.setdefault(page.id, message_id) != message_id:
            newest[page.id] = page.target_id = page.window_end_id = message_id
        publish(page, **options)

    preview._publish = publish_at_newest  # type: ignore[method-assign]
