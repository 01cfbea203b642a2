"""Connections to the one SQLite file."""

import asyncio
import logging
import os
import sqlite3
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

from bot.db import files, recovery
from bot.db.backups import Backups
from bot.errors import TryAgain

log = logging.getLogger(__name__)

Row = sqlite3.Row
Parameters = Sequence[Any] | Mapping[str, Any]

BATCH_ROWS = 1000
ERASE_TRIES = 300
WAIT_SECONDS = 1.5
"""How long to wait for another process to let go of the file."""


class Locked(TryAgain):
    def __init__(self) -> None:
        super().__init__("The database is busy, and nothing changed. Try again in a moment.")


class Conflict(TryAgain):
    """The game's revision changed between reading it and saving it."""

    def __init__(self) -> None:
        super().__init__("The game changed just then, so that did not count. Try again.")


class Unusable(TryAgain):
    """The disk is full, or the database is lost. `advice` tells the host what to do."""

    def __init__(self, message: str, advice: str) -> None:
        super().__init__(message)
        self.advice = advice


class Connection:
    """Runs SQL, and raises `TryAgain` for a database that is locked, full or damaged."""

    def __init__(self, connection: aiosqlite.Connection, path: Path) -> None:
        self._connection, self._path = connection, path

    async def run(self, sql: str, parameters: Parameters = ()) -> list[Row]:
        with _explaining_errors(self._path):
            return list(await self._connection.execute_fetchall(sql, parameters))

    async def run_many(self, sql: str, rows: Iterable[Parameters]) -> None:
        with _explaining_errors(self._path):
            await self._connection.executemany(sql, rows)

    async def roll_back(self) -> None:
        await self._connection.rollback()


class Database:
    """One writer and two readers: in WAL mode, neither a write nor a report delays a look-up.

    Each read is one statement, and so sees one consistent state.
    """

    def __init__(
        self, path: Path, writer: Connection, reader: Connection, reporter: Connection
    ) -> None:
        self.path = path
        self._files = [str(path), f"{path.resolve()}-wal"]
        self._inodes = _inodes(self._files)
        self._writer = writer
        self._transaction_task: asyncio.Task[Any] | None = None
        self._transaction_lock = asyncio.Lock()
        self.read = reader.run
        self.report = reporter.run
        """Like `read`, for queries that may take long."""

    def require_in_place(self) -> None:
        """Raise if the files were removed, emptied or replaced. SQLite would write on, in vain."""
        if _inodes(self._files) != self._inodes:
            raise _lost(self.path, "no longer the one that the bot opened")

    async def write(self, sql: str, parameters: Parameters = ()) -> list[Row]:
        """Run one statement, and commit it unless this task has a transaction open."""
        if self._transaction_task is asyncio.current_task():
            return await self._writer.run(sql, parameters)

        async def attempt() -> list[Row]:
            # Wait for any open transaction to end. The writer runs statements in order, so the
            # lock need not be held while this one runs, and presses can overlap.
            async with self._transaction_lock:
                self.require_in_place()
            return await self._writer.run(sql, parameters)

        return await _retry_while_locked(attempt, time.monotonic())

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
                self.require_in_place()
                await self._writer.run("COMMIT")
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
        self.require_in_place()
        # An open cursor holds its connection to one snapshot, so it gets a connection to itself.
        async with aiosqlite.connect(self.path, timeout=WAIT_SECONDS) as connection:
            connection.row_factory = Row
            with _explaining_errors(self.path):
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
    """Create or upgrade the file, and connect to it. `backups` is the host's folder for those."""
    async with AsyncExitStack() as stack:
        stack.enter_context(closing(files.claim(path)))
        await asyncio.to_thread(recovery.prepare, Backups(path, backups))

        async def connect(wait: float) -> Connection:
            connection = await stack.enter_async_context(
                aiosqlite.connect(path, timeout=wait, isolation_level=None)
            )
            connection.row_factory = Row
            # FULL syncs each commit, so that it survives a power cut.
            await connection.executescript(
                "PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON;"
                + files.FULL_SYNC
            )
            return Connection(connection, path)

        with files.opening(path):
            connections = [await connect(wait) for wait in (0, WAIT_SECONDS, WAIT_SECONDS)]
        yield Database(path, *connections)


def _inodes(paths: list[str]) -> tuple[int, int] | None:
    """Identify the database's file and its log, or return None if one is gone or it is empty."""
    try:
        database, wal = map(os.stat, paths)
    except OSError:
        return None
    return (database.st_ino, wal.st_ino) if database.st_size else None


def _lost(path: Path, fault: str) -> Unusable:
    log.error(advice := files.advice(path, fault))
    return Unusable(
        "My database is missing or damaged, so nothing changed. Tell whoever hosts me.", advice
    )


@contextmanager
def _explaining_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.DatabaseError as error:
        if files.is_locked(error):
            raise Locked from error
        if files.is_damage(error):
            raise _lost(path, f"damaged ({error})") from error
        if files.is_disk_full(error):
            log.error(advice := f"The disk that holds {path} is full, or failing ({error}).")
            raise Unusable(
                "I could not save that, and nothing changed: my disk may be full. Try again later.",
                advice,
            ) from error
        raise
