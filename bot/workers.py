"""Processes for heavy work, so that presses never queue behind it.

A worker starts with its first job and ends when it has been idle, so a quiet bot stays small.
"""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from typing import Self, TypeVar, TypeVarTuple

from bot.errors import Restarting, TryAgain
from bot.worker_process import become_worker

log = logging.getLogger(__name__)

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")

MAX_JOBS = 8
JOB_SECONDS = 60
"""Jobs budget their own work, so this only ends a worker that hangs."""
IDLE_SECONDS = 180
LARGE_NICENESS = 5
"""Long jobs give way to presses, but not so far that other programs could starve them."""

_KILL = getattr(signal, "SIGKILL", signal.SIGTERM)  # Windows has only the second


@dataclass(frozen=True)
class Worker:
    """A cog's own process and queue. A small host has room for one large worker at a time."""

    name: str
    large: bool = False


class Workers:
    def __init__(
        self, *, job_seconds: float = JOB_SECONDS, idle_seconds: float = IDLE_SECONDS
    ) -> None:
        self._job_seconds, self._idle_seconds = job_seconds, idle_seconds
        self._queues: defaultdict[Worker, list[int | None]] = defaultdict(list)
        # A berth holds one process. The large workers share the berth None.
        self._turns: defaultdict[str | None, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._processes: dict[str | None, _Process] = {}
        self._closed = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    async def run(
        self,
        worker: Worker,
        user_id: int | None,
        job: Callable[[*Arguments], Result],
        *arguments: *Arguments,
    ) -> Result:
        """Run `job` for a user, or for the bot itself, or raise `TryAgain` at once."""
        queue, berth = self._queues[worker], None if worker.large else worker.name
        if user_id is not None and user_id in queue:
            raise TryAgain("I am still working on your last one. Try again when it is done.")
        if len(queue) >= MAX_JOBS:
            raise TryAgain("I am busy with other hard questions. Try again in a few seconds.")
        queue.append(user_id)
        try:
            async with self._turns[berth]:
                process = await self._process(worker, berth)
                try:
                    answer = asyncio.wrap_future(process.executor.submit(job, *arguments))
                    return await asyncio.wait_for(answer, self._job_seconds)
                except (BrokenExecutor, TimeoutError) as error:
                    log.warning("A worker stopped or hung; the next job starts another: %r", error)
                    process.end()
                    raise TryAgain(
                        "That work was cut short, and nothing changed. Try again."
                    ) from error
                finally:
                    process.end_after(self._idle_seconds)
        finally:
            queue.remove(user_id)

    def close(self) -> None:
        self._closed = True
        for process in self._processes.values():
            process.end()

    async def _process(self, worker: Worker, berth: str | None) -> "_Process":
        if old := self._processes.get(berth):
            if old.worker == worker and await old.wake():
                return old
            old.end()
            await asyncio.to_thread(old.executor.shutdown)  # its memory is free before the next
        if self._closed:
            raise Restarting
        self._processes[berth] = _Process(worker)
        return self._processes[berth]


class _Process:
    def __init__(self, worker: Worker) -> None:
        self.worker = worker
        niceness = LARGE_NICENESS if worker.large else 0
        context = multiprocessing.get_context("spawn")
        self.executor = ProcessPoolExecutor(1, context, become_worker, (niceness,))
        self._pid = self.executor.submit(os.getpid)
        self._idle: threading.Timer | None = None
        self._ended = False

    async def wake(self) -> bool:
        """Whether it is still there to take a job: it may have ended, or been killed, idle."""
        if self._idle:
            self._idle.cancel()
            self._idle.join()
        try:
            return not self._ended and bool(
                await asyncio.wrap_future(self.executor.submit(os.getpid))
            )
        except BrokenExecutor:
            return False

    def end_after(self, seconds: float) -> None:
        self._idle = threading.Timer(seconds, self.end)
        self._idle.daemon = True
        self._idle.start()

    def end(self) -> None:
        if not self._ended:
            self._ended = True
            self._pid.add_done_callback(_kill)


def _kill(pid: Future[int]) -> None:
    with suppress(BrokenExecutor, OSError):  # it has gone already
        os.kill(pid.result(), _KILL)
