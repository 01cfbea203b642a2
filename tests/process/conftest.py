import sys

import pytest

from tests.support.loopback.process import connected
from tests.support.loopback.server import open_loopback

collect_ignore_glob = ["*.py"] if sys.platform == "win32" else []  # these need POSIX signals


@pytest.fixture
async def loopback():
    async with open_loopback() as loopback:
        yield loopback


@pytest.fixture
def database(tmp_path):
    return tmp_path / "pubnight.sqlite3"


@pytest.fixture
async def bot(loopback, database):
    """The real `pubnight run` process, which must get through the test without a crash."""
    async with connected(loopback, database) as bot:
        yield bot
    assert "Traceback" not in bot.log
