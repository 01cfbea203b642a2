import asyncio
import os
import time
from contextlib import closing

import psutil
import pytest

from bot.errors import TryAgain
from bot.workers import Lane
from core.darts import parse_visit
from core.errors import InputError


async def test_an_input_error_comes_back_whole():
    with closing(Lane()) as lane, pytest.raises(InputError) as caught:
        await lane.run(1, parse_visit, "179")
    assert (caught.value.cause, caught.value.example) == ("Three darts cannot score 179.", "60")


async def test_a_worker_that_hangs_is_killed_and_the_queue_goes_on():
    with closing(Lane(job_seconds=3)) as lane:
        first = psutil.Process(await lane.run(1, os.getpid))
        hung, second = await asyncio.gather(
            lane.run(1, time.sleep, 600), lane.run(2, os.getpid), return_exceptions=True
        )
    assert isinstance(hung, TryAgain)
    assert isinstance(second, int)
    assert second != first.pid
    assert not first.is_running()


async def test_a_worker_that_is_not_kept_serves_one_queue():
    with closing(Lane(keep_worker=False)) as lane:
        together = set(await asyncio.gather(lane.run(1, os.getpid), lane.run(2, os.getpid)))
        assert len(together) == 1
        assert await lane.run(1, os.getpid) not in together
