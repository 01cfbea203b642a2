"""Processes for heavy work, so that presses never queue behind it.

A worker's process starts with its first job and ends when idle, so a quiet bot uses little memory.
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
"""Jobs limit their own work, so this timeout only ends a worker that hangs."""
IDLE_SECONDS = 180
LARGE_NICENESS = 5
"""Large workers run at a lower priority than presses, but not so low that they could starve."""

_KILL = getattr(signal, "SIGKILL", signal.SIGTERM)  # Windows has only the second


@dataclass(frozen=True)
class Worker:
    """A named queue of jobs. To save memory, only one large worker has a process at a time."""

    name: str
    large: bool = False


class Workers:
    def __init__(
        self, *, job_seconds: float = JOB_SECONDS, idle_seconds: float = IDLE_SECONDS
    ) -> None:
        self._job_seconds, self._idle_seconds = job_seconds, idle_seconds
        self._queues: defaultdict[Worker, list[int | None]] = defaultdict(list)
        # Each slot holds one process. A small worker's slot is its name; large ones share None.
        self._locks: defaultdict[str | None, asyncio.Lock] = defaultdict(asyncio.Lock)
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
        """Run `job` in the worker's process. `user_id` is None for the bot's own jobs.

        Raise `TryAgain` at once if the queue is full, or already holds a job of this user's.
        """
        queue, slot = self._queues[worker], None if worker.large else worker.name
        if user_id is not None and user_id in queue:
            raise TryAgain("I am still working on your last one. Try again when it is done.")
        if len(queue) >= MAX_JOBS:
            raise TryAgain("I am busy with other hard questions. Try again in a few seconds.")
        queue.append(user_id)
        try:
            async with self._locks[slot]:
                process = await self._process(worker, slot)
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

    async def _process(self, worker: Worker, slot: str | None) -> "_Process":
        if old := self._processes.get(slot):
            if old.worker == worker and await old.wake():
                return old
            old.end()
            await asyncio.to_thread(old.executor.shutdown)  # wait for its memory to be freed
        if self._closed:
            raise Restarting
        self._processes[slot] = _Process(worker)
        return self._processes[slot]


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
        """Stop the idle timer, and return whether the process is still alive to take a job."""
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
        self._idle = threading.Timer(seconds, self.end)  # simcord would wait for a loop's timer
        self._idle.daemon = True
        self._idle.start()

    def end(self) -> None:
        if not self._ended:
            self._ended = True
            self._pid.add_done_callback(_kill)


def _kill(pid: Future[int]) -> None:
    with suppress(BrokenExecutor, OSError):  # it has gone already
        os.kill(pid.result(), _KILL)
