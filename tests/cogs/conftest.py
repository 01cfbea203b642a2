import logging

import pytest
import simcord

from bot.errors import TryAgain
from bot.workers import JOB_SECONDS, Workers
from core.errors import InputError
from tests.support.pub import Pub


@pytest.fixture(scope="session")
def workers():
    with Workers() as workers:
        yield workers


@pytest.fixture
async def pub(tmp_path, workers, caplog):
    pub = Pub(tmp_path / "pubnight.sqlite3", workers)
    async with pub.resources:
        env = simcord.Env(await pub.new_bot(), settle_timeout=JOB_SECONDS)
        await env.start()
        pub.open(env)
        yield pub
        await env.shutdown()
    assert all(isinstance(error.__cause__, InputError | TryAgain) for error in env.errors)
    # The bot apologises for a crash and goes on, so only the log would tell.
    assert not [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
