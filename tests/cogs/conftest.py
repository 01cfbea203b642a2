import logging
import shutil

import pytest
import simcord

from bot.db.schema import prepare
from bot.errors import TryAgain
from bot.workers import JOB_SECONDS, Workers
from core.errors import InputError
from tests.support import escaping
from tests.support.pub import Pub


@pytest.fixture(scope="session")
def workers():
    with Workers() as workers:
        yield workers


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    """Copying this is far quicker than running every migration for each test."""
    path = tmp_path_factory.mktemp("empty") / "pubnight.sqlite3"
    prepare(path)
    return path


@pytest.fixture
def unescaped_names():
    with pytest.MonkeyPatch.context() as monkeypatch:
        leaks = escaping.watch(monkeypatch)
        yield leaks
    assert not leaks, "A name did not go through `escape`"


@pytest.fixture
async def pub(tmp_path, empty_database, workers, caplog, unescaped_names):
    pub = Pub(tmp_path / empty_database.name, workers)
    if not pub.path.exists():  # a test may bring a database of its own
        shutil.copy(empty_database, pub.path)
    async with pub.resources:
        env = simcord.Env(await pub.new_bot(), settle_timeout=JOB_SECONDS)
        await env.start()
        pub.open(env)
        yield pub
        await env.shutdown()
    assert all(isinstance(error.__cause__, InputError | TryAgain) for error in env.errors)
    # The bot apologises for a crash and goes on, so only the log would tell.
    assert not [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
