"""Worker processes for heavy work, so that moves and look-ups never queue behind it.

Quick work needs none of this: it goes to `asyncio.to_thread`.
"""

import asyncio
import logging
import multiprocessing
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import partial
from multiprocessing.process import BaseProcess
from typing import TypeVar, TypeVarTuple

from bot.errors import TryAgain
from bot.worker_process import become_worker
from core.darts.checkout.strategy import solve_strategy
from core.fifteen import solver

log = logging.getLogger(__name__)

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")

MAX_JOBS = 8
JOB_SECONDS = 60
"""Jobs budget their own work, so this only ends a worker that hangs."""


class Lane:
    """One worker process and a short queue, in which each user has one place.

    Without `keep_worker`, the worker ends when the queue is empty, and gives its memory back.
    """

    def __init__(self, *, keep_worker: bool = True, job_seconds: float = JOB_SECONDS) -> None:
        self._keep_worker = keep_worker
        self._job_seconds = job_seconds
        self._executor: ProcessPoolExecutor | None = None
        self._workers: set[BaseProcess] = set()
        self._users: list[int | None] = []
        self._turn = asyncio.Lock()
        self._closed = False

    def warm_up(self, prepare: Callable[[], object]) -> None:
        """Start the worker on `prepare`, without waiting for it."""
        self._started().submit(prepare)

    async def run(
        self, user_id: int | None, job: Callable[[*Arguments], Result], *arguments: *Arguments
    ) -> Result:
        """Run `job` for a user, or for the bot itself, or raise `TryAgain` at once."""
        if user_id is not None and user_id in self._users:
            raise TryAgain("I am still working on your last one. Try again when it is done.")
        if len(self._users) >= MAX_JOBS:
            raise TryAgain("I am busy with other hard questions. Try again in a few seconds.")
        self._users.append(user_id)
        try:
            async with self._turn, asyncio.timeout(self._job_seconds):
                if not all(worker.is_alive() for worker in self._workers):
                    self._kill()  # it died while idle, which need not cost this job
                loop = asyncio.get_running_loop()
                return await loop.run_in_executor(self._started(), job, *arguments)
        except (BrokenExecutor, TimeoutError) as error:
            log.warning("A worker stopped or hung; the next job starts another: %r", error)
            self._kill()
            raise TryAgain("That work was cut short, and nothing changed. Try again.") from error
        finally:
            self._users.remove(user_id)
            if not (self._users or self._keep_worker):
                self._kill()

    def close(self) -> None:
        self._closed = True
        self._kill()

    def _started(self) -> ProcessPoolExecutor:
        if self._closed:
            raise TryAgain("I am restarting. Try again in a moment.")
        if self._executor is None:
            others = set(multiprocessing.active_children())
            self._executor = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"))
            self._executor.submit(become_worker)
            self._workers = set(multiprocessing.active_children()) - others
        return self._executor

    def _kill(self) -> None:
        for worker in self._workers:
            worker.kill()
        if self._executor:
            self._executor.shutdown(wait=False)
        self._executor, self._workers = None, set()


@dataclass(frozen=True)
class Lanes:
    """A lane for each game, so that a darts player never waits for a bead count."""

    solver: Lane
    beads: Lane
    darts: Lane

    def close(self) -> None:
        for lane in (self.solver, self.beads, self.darts):
            lane.close()


@contextmanager
def open_lanes() -> Iterator[Lanes]:
    with closing(Lanes(solver=Lane(), beads=Lane(keep_worker=False), darts=Lane())) as lanes:
        lanes.solver.warm_up(solver.prepare)
        lanes.darts.warm_up(partial(solve_strategy, None, "double"))
        yield lanes
