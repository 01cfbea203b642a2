"""Connections to the one SQLite file."""

import asyncio
import logging
import os
import sqlite3
import sys
import threading
import time
from collections.abc import (
    AsyncGenerator,
    AsyncIterator,
    Awaitable,
    Callable,
    Iterable,
    Iterator,
    Mapping,
    Sequence,
)
from contextlib import AsyncExitStack, asynccontextmanager, closing, contextmanager
from pathlib import Path
from typing import Any

import aiosqlite

from bot.db.files import FULL_SYNC, claim, is_disk_full
from bot.db.schema import prepare
from bot.errors import TryAgain

log = logging.getLogger(__name__)

Row = sqlite3.Row
Parameters = Sequence[Any] | Mapping[str, Any]

BATCH_ROWS = 1000
ERASE_TRIES = 300
FLUSH_SECONDS = 0.5
WAIT_SECONDS = 1.5
"""How long to wait for another process to let go of the file."""


class Locked(TryAgain):
    def __init__(self) -> None:
        super().__init__("The database is busy, and nothing changed. Try again in a moment.")


class Conflict(TryAgain):
    """The game's revision changed between reading it and saving it."""

    def __init__(self) -> None:
        super().__init__("The game changed just then, so that did not count. Try again.")


class Connection:
    """Runs SQL, and raises `TryAgain` for a locked database or a full disk."""

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def run(self, sql: str, parameters: Parameters = ()) -> list[Row]:
        with _temporary_errors():
            return list(await self._connection.execute_fetchall(sql, parameters))

    async def run_many(self, sql: str, rows: Iterable[Parameters]) -> None:
        with _temporary_errors():
            await self._connection.executemany(sql, rows)

    async def roll_back(self) -> None:
        await self._connection.rollback()


class Flusher:
    """Syncs the write-ahead log soon after each commit, so that it survives a power cut.

    SQLite itself either syncs at every commit, which limits the rate of presses on a slow disk,
    or only at the next checkpoint, which may be hours away.
    """

    def __init__(self, database: Path) -> None:
        self._log = Path(f"{database.resolve()}-wal")
        self._timer: threading.Timer | None = None
        self._due = False

    def soon(self) -> None:
        if not self._due:
            self._due = True
            self._timer = threading.Timer(FLUSH_SECONDS, self._flush)
            self._timer.start()

    def close(self) -> None:
        """Cancel any sync that is due. Closing the connections syncs what is left."""
        if self._timer:
            self._timer.cancel()
            self._timer.join()

    def _flush(self) -> None:
        self._due = False
        try:
            # Closing a file drops the process's locks on it, but SQLite has none on this one.
            with self._log.open("r+b") as file:
                if sys.platform == "darwin":  # where `fsync` stops at the drive's cache
                    import fcntl

                    fcntl.fcntl(file, fcntl.F_FULLFSYNC)
                else:
                    os.fsync(file.fileno())
        except OSError as error:
            log.error("Cannot sync the database's log: %s", error)


class Database:
    """One writer and two readers: in WAL mode, neither a write nor a report delays a look-up.

    Each read is one statement, and so sees one consistent state.
    """

    def __init__(
        self, path: Path, writer: Connection, reader: Connection, reporter: Connection
    ) -> None:
        self.path = path
        self.flusher = Flusher(path)
        self._writer = writer
        self._transaction_task: asyncio.Task[Any] | None = None
        self._transaction_lock = asyncio.Lock()
        self.read = reader.run
        self.report = reporter.run
        """Like `read`, for queries that may take long."""

    async def write(self, sql: str, parameters: Parameters = ()) -> list[Row]:
        """Run one statement, and commit it unless this task has a transaction open."""
        if self._transaction_task is asyncio.current_task():
            return await self._writer.run(sql, parameters)

        async def attempt() -> list[Row]:
            # Wait for any open transaction to end. The writer runs statements in order, so the
            # lock need not be held while this one runs, and presses can overlap.
            async with self._transaction_lock:
                pass
            return await self._writer.run(sql, parameters)

        rows = await _retry_while_locked(attempt, time.monotonic())
        self.flusher.soon()
        return rows

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Connection]:
        """Commit all of the block's writes, or none. A nested transaction joins the outer one."""
        if self._transaction_task is asyncio.current_task():
            yield self._writer
            return
        asked = time.monotonic()
        # Tasks share the writer, so without the lock one's commit would save half of another's.
        async with self._transaction_lock:
            self._transaction_task = asyncio.current_task()
            try:
                await _retry_while_locked(lambda: self._writer.run("BEGIN IMMEDIATE"), asked)
                yield self._writer
                await self._writer.run("COMMIT")
                self.flusher.soon()
            except BaseException:
                await self._writer.roll_back()
                raise
            finally:
                self._transaction_task = None

    async def erase_log(self) -> bool:
        """Empty the `-wal` file, which holds old rows. Return False if a reader prevents it."""
        for _ in range(ERASE_TRIES):
            [(busy, *_pages)] = await self.write("PRAGMA wal_checkpoint(TRUNCATE)")
            if not busy:
                return True
            await asyncio.sleep(0.1)
        return False

    async def stream(
        self, sql: str, parameters: Parameters = ()
    ) -> AsyncGenerator[list[Row], None]:
        """Yield a large query's rows in batches. Use it inside `contextlib.aclosing`."""
        # An open cursor holds its connection to one snapshot, so it gets a connection to itself.
        async with aiosqlite.connect(self.path, timeout=WAIT_SECONDS) as connection:
            connection.row_factory = Row
            with _temporary_errors():
                cursor = await connection.execute(sql, parameters)
                while rows := list(await cursor.fetchmany(BATCH_ROWS)):
                    yield rows


async def _retry_while_locked(
    attempt: Callable[[], Awaitable[list[Row]]], asked: float
) -> list[Row]:
    """Retry here and not in SQLite, where the waits of all queued writes would add up."""
    while True:
        try:
            return await attempt()
        except Locked:
            if time.monotonic() - asked > WAIT_SECONDS:
                raise
        await asyncio.sleep(0.05)


@asynccontextmanager
async def open_database(path: Path, backups: Path | None = None) -> AsyncIterator[Database]:
    """Create or upgrade the file, and connect to it. An upgrade leaves a copy in `backups`."""
    async with AsyncExitStack() as stack:
        stack.enter_context(closing(claim(path)))
        await asyncio.to_thread(prepare, path, backups=backups)

        async def connect(wait: float) -> Connection:
            connection = await stack.enter_async_context(
                aiosqlite.connect(path, timeout=wait, isolation_level=None)
            )
            connection.row_factory = Row
            # NORMAL survives a killed process. The flusher covers a power cut.
            await connection.executescript(
                "PRAGMA foreign_keys = ON; PRAGMA synchronous = NORMAL; PRAGMA secure_delete = ON;"
                + FULL_SYNC
            )
            return Connection(connection)

        database = Database(
            path, await connect(0), await connect(WAIT_SECONDS), await connect(WAIT_SECONDS)
        )
        with closing(database.flusher):
            yield database


@contextmanager
def _temporary_errors() -> Iterator[None]:
    try:
        yield
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode & 0xFF in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            raise Locked from error
        if is_disk_full(error):
            log.error("Cannot write to the database: %s", error)
            raise TryAgain(
                "I could not save that, and nothing changed: my disk may be full. Try again later."
            ) from error
        raise
