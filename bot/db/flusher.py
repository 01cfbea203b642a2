"""Getting commits onto the disk soon, without making a press wait for it."""

import logging
import os
import threading
from pathlib import Path

log = logging.getLogger(__name__)

DELAY_SECONDS = 0.5


class Flusher:
    """A commit survives a killed process at once, and a power cut once its log has been synced.

    SQLite either syncs at every commit, which on a slow disk would cap the rate of presses, or
    leaves it to the next checkpoint, which may be an evening away.
    """

    def __init__(self, database: Path) -> None:
        database = database.resolve()
        self._log = database.with_name(f"{database.name}-wal")
        self._wanted, self._closed = threading.Event(), threading.Event()
        self._thread = threading.Thread(target=self._run, name="flusher")
        self._thread.start()

    def soon(self) -> None:
        self._wanted.set()

    def close(self) -> None:
        """Closing the database then syncs what is left."""
        self._closed.set()
        self._wanted.set()
        self._thread.join()

    def _run(self) -> None:
        while self._wanted.wait() and not self._closed.wait(DELAY_SECONDS):
            self._wanted.clear()
            try:
                # SQLite keeps no locks on this file, so closing it here lets none go.
                with self._log.open("r+b") as file:
                    os.fsync(file.fileno())
            except OSError as error:
                log.error("Cannot sync the database's log: %s", error)
            if self._closed.is_set():
                return
