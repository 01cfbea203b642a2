import asyncio
import os
import subprocess
import sys
import time

import psutil
import pytest

from bot.errors import TryAgain
from bot.workers import Worker, Workers
from core.errors import InputError
from core.fifteen import Board
from tests.support.wire import until

SMALL, LARGE, OTHER_LARGE = Worker("a"), Worker("b", large=True), Worker("c", large=True)


async def test_an_input_error_comes_back_whole():
    with Workers() as workers, pytest.raises(InputError) as caught:
        await workers.run(SMALL, 1, Board.goal, 9)
    assert (caught.value.cause, caught.value.example) == ("A board is 3, 4 or 5 tiles wide.", "4")


async def test_a_worker_that_hangs_is_killed_and_the_queue_goes_on():
    with Workers(job_seconds=3) as workers:
        first = psutil.Process(await workers.run(SMALL, 1, os.getpid))
        hung, second = await asyncio.gather(
            workers.run(SMALL, 1, time.sleep, 600),
            workers.run(SMALL, 2, os.getpid),
            return_exceptions=True,
        )
    assert isinstance(hung, TryAgain)
    assert isinstance(second, int)
    assert second != first.pid
    assert not first.is_running()


async def test_a_worker_serves_its_queue_and_ends_when_idle():
    with Workers(idle_seconds=0.5) as workers:
        [pid] = set(await asyncio.gather(*(workers.run(SMALL, user, os.getpid) for user in (1, 2))))
        await until(lambda: not psutil.pid_exists(pid))
        assert await workers.run(SMALL, 1, os.getpid) != pid


async def test_large_workers_take_turns_and_leave_a_small_one_alone():
    with Workers() as workers:
        small, large = [await workers.run(worker, 1, os.getpid) for worker in (SMALL, LARGE)]
        assert not await workers.run(OTHER_LARGE, 1, psutil.pid_exists, large)
        assert await workers.run(SMALL, 1, os.getpid) == small


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no niceness")
async def test_only_large_workers_give_way_to_presses():
    with Workers() as workers:
        small, large = [await workers.run(worker, 1, os.nice, 0) for worker in (SMALL, LARGE)]
    assert os.nice(0) == small < large


def test_a_worker_does_not_outlive_a_parent_that_dies_while_starting_it():
    script = """
import asyncio, multiprocessing, os
from bot.workers import Worker, Workers

start = multiprocessing.context.SpawnProcess.start
multiprocessing.context.SpawnProcess.start = lambda process: (start(process), os._exit(7))
asyncio.run(Workers().run(Worker("a"), 1, os.getpid))
"""
    # The output's pipe closes only once the worker has gone too.
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=30)
    assert run.returncode == 7
