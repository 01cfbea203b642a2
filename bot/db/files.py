"""The database as a file: creating it, locking it, checking it and copying it."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from bot.errors import SetupError

APPLICATION_ID = int.from_bytes(b"Pubn")
OWNER_ONLY = 0o600
FULL_SYNC = "PRAGMA fullfsync = ON"
"""Without this, a sync on macOS stops at the drive's cache. Other systems ignore it."""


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
    code: int = getattr(error, "sqlite_errorcode", 0)
    return code & 0xFF in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)


@contextmanager
def opening(path: Path) -> Iterator[None]:
    """Turn a failure to open the database into one line for the host."""
    try:
        yield
    except (sqlite3.Error, OSError) as error:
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
        create(path)
        connect_existing(path).close()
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
        return error.sqlite_errorcode == sqlite3.SQLITE_BUSY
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
        raise SetupError(f"{path} is not a Pubnight database. Set PUBNIGHT_DATABASE to another.")
    return int(version)


def copy(source: sqlite3.Connection, destination: Path) -> None:
    """Write and check a copy of the database. It gets its name only once it is complete."""
    partial = Path(f"{destination}.partial")
    try:
        _remove_database(partial)
        partial.touch(OWNER_ONLY)
        with closing(sqlite3.connect(partial)) as target:
            target.execute(FULL_SYNC)
            source.backup(target)
            target.execute("PRAGMA journal_mode = DELETE")  # one file, with no log beside it
            _require_sound(target)
        partial.replace(destination)
    finally:
        _remove_database(partial)


def _remove_database(path: Path) -> None:
    for suffix in ("", "-journal", "-wal", "-shm"):
        Path(f"{path}{suffix}").unlink(missing_ok=True)


def _require_sound(connection: sqlite3.Connection) -> None:
    """Raise if the database is damaged. SQLite's backup copies damaged pages without noticing."""
    try:
        [verdict] = connection.execute("PRAGMA integrity_check(1)").fetchone()
    except sqlite3.DatabaseError as error:
        verdict = str(error)
    if verdict != "ok":
        raise sqlite3.DatabaseError(f"it is damaged ({' '.join(verdict.split())})")
