"""The database as a file: creating it, locking it, checking it and copying it."""

import errno
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from bot.errors import SetupError, TryAgain

APPLICATION_ID = int.from_bytes(b"Pubn")
OWNER_ONLY = 0o600
FULL_SYNC = "PRAGMA fullfsync = ON"
"""Without this, a sync on macOS stops at the drive's cache. Other systems ignore it."""
SUFFIXES = ("", "-journal", "-wal", "-shm")
"""The endings of the files that make up one database."""


class Foreign(SetupError):
    """The file is another program's database."""


def connect_existing(path: Path, options: str = "mode=rw") -> sqlite3.Connection:
    uri = f"{path.resolve().as_uri()}?{options}"
    return sqlite3.connect(uri, uri=True, isolation_level=None)


def create(path: Path) -> None:
    if not path.exists():
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        path.touch(OWNER_ONLY)


def beside(path: Path, suffix: str) -> Path:
    """Return the path of a hidden file that belongs to the database."""
    return path.resolve().with_name(f".{path.resolve().name}.{suffix}")


def is_disk_full(error: Exception) -> bool:
    """Return whether a write found no room. SQLite reports some of these as I/O errors."""
    if isinstance(error, OSError):
        return error.errno in (errno.ENOSPC, errno.EDQUOT)
    return _code(error) in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)


def is_locked(error: Exception) -> bool:
    return _code(error) in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED)


def is_damage(error: Exception) -> bool:
    return _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def _code(error: Exception) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


@contextmanager
def opening(path: Path) -> Iterator[None]:
    """Turn a failure to open the database into one line for the host."""
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        if is_locked(error):
            raise TryAgain(f"Another program has locked the database {path}.") from error
        if is_disk_full(error):
            raise SetupError(
                f"The disk that holds {path} is full, or failing ({error}). "
                "The database is unchanged. Make room, and start again."
            ) from error
        raise SetupError(
            f"Cannot open the database {path}: {error}. "
            "Set PUBNIGHT_DATABASE to a file that the bot may write."
        ) from error


def claim(path: Path) -> sqlite3.Connection:
    """Lock out other bots until the returned connection is closed, or this process dies.

    Two bots would each answer every interaction. The lock is SQLite's own, on an empty file,
    because that works on every platform.
    """
    with opening(path):
        if path.is_dir():
            raise IsADirectoryError("it is a folder")
        create(lock := beside(path, "lock"))
        holder = sqlite3.connect(lock, timeout=0.5, isolation_level=None)  # outwaits `is_claimed`
    try:
        holder.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE;")
    except sqlite3.OperationalError:
        holder.close()
        raise SetupError(f"Another Pubnight is running on {path}. Stop that one first.") from None
    beside(path, "connected").unlink(missing_ok=True)  # a killed bot leaves it behind
    return holder


def is_claimed(path: Path) -> bool:
    """Return whether a bot is running on the database."""
    try:
        with closing(connect_existing(beside(path, "lock"), "mode=ro")) as connection:
            connection.executescript("PRAGMA busy_timeout = 0; PRAGMA user_version;")
    except sqlite3.OperationalError as error:
        return is_locked(error)
    return False


def schema_version(connection: sqlite3.Connection, path: Path) -> int:
    """Return the schema's version, or 0 for an empty file. Refuse another program's database."""
    if sqlite3.sqlite_version_info < (3, 37):  # for STRICT tables
        raise SetupError(
            f"Pubnight needs SQLite 3.37 or later, and this Python has {sqlite3.sqlite_version}. "
            "Use a Python that brings its own, such as one from uv or conda-forge."
        )
    application_id, version, tables = connection.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_schema)"
        " FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if application_id != APPLICATION_ID and (application_id or version or tables):
        raise Foreign(f"{path} is not a Pubnight database. Set PUBNIGHT_DATABASE to another.")
    return int(version)


def fault(path: Path, options: str = "mode=rw") -> str | None:
    """Read the whole database, and return what is wrong: "missing", "empty" or "damaged (...)"."""
    if not path.exists():
        return "missing"
    if not path.stat().st_size:  # SQLite would delete the log of an empty file that it opens
        return "empty"
    try:
        with closing(connect_existing(path, options)) as connection:
            if not schema_version(connection, path):
                return "empty"
            [verdict] = connection.execute("PRAGMA integrity_check(1)").fetchone()
    except sqlite3.DatabaseError as error:
        if not is_damage(error):
            raise
        verdict = str(error)
    return None if verdict == "ok" else f"damaged ({' '.join(verdict.split())})"


def advice(path: Path, fault: str) -> str:
    """Tell the host what to do about a database that is lost."""
    return (
        f"The database {path} is {fault}. With the bot stopped, run `pubnight restore` to go back "
        "to the newest backup, or `pubnight restore --empty` to start afresh."
    )


def copy(source: Path, destination: Path) -> None:
    """Write and check a copy of a database. It gets its name only once it is complete."""
    partial = Path(f"{destination}.partial")
    try:
        # SQLite's backup copies damaged pages without noticing.
        if found := fault(source):
            raise sqlite3.DatabaseError(f"it is {found}")
        remove_database(partial)
        create(partial)
        with (
            closing(connect_existing(source)) as original,
            closing(sqlite3.connect(partial)) as target,
        ):
            target.execute(FULL_SYNC)
            original.backup(target)
            target.execute("PRAGMA journal_mode = DELETE")  # one file, with no log beside it
            if target.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
                raise sqlite3.DatabaseError("it is damaged")
        partial.replace(destination)
    finally:
        remove_database(partial)


def move_database(path: Path, destination: Path) -> None:
    for suffix in SUFFIXES:
        with suppress(FileNotFoundError):
            shutil.move(f"{path}{suffix}", f"{destination}{suffix}")


def remove_database(path: Path) -> None:
    for suffix in SUFFIXES:
        with suppress(FileNotFoundError, NotADirectoryError):
            Path(f"{path}{suffix}").unlink()
