"""The database as a file: creating it, locking it, checking it and copying it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path

from bot.errors import SetupError

APPLICATION_ID = int.from_bytes(b"Pubn")
OWNER_ONLY = 0o600


def connect_existing(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=rw", uri=True, isolation_level=None)


def create(path: Path) -> None:
    if not path.exists():
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        path.touch(OWNER_ONLY)


@contextmanager
def opening(path: Path) -> Iterator[None]:
    """Turn a failure to open the database into one line for the host."""
    try:
        yield
    except (sqlite3.Error, OSError) as error:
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
        create(lock := path.resolve().with_name(f".{path.resolve().name}.lock"))
        holder = sqlite3.connect(lock, timeout=0, isolation_level=None)
    try:
        holder.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE;")
    except sqlite3.OperationalError:
        holder.close()
        raise SetupError(f"Another Pubnight is running on {path}. Stop that one first.") from None
    return holder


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
    partial = destination.with_name(f"{destination.name}.partial")
    try:
        partial.unlink(missing_ok=True)
        partial.touch(OWNER_ONLY)
        with closing(sqlite3.connect(partial)) as target:
            source.backup(target)
            target.execute("PRAGMA journal_mode = DELETE")  # one file, with no log beside it
            _require_sound(target)
        partial.replace(destination)
    finally:
        partial.unlink(missing_ok=True)


def _require_sound(connection: sqlite3.Connection) -> None:
    """Raise if the database is damaged. SQLite's backup copies damaged pages without noticing."""
    try:
        [verdict] = connection.execute("PRAGMA integrity_check(1)").fetchone()
    except sqlite3.DatabaseError as error:
        verdict = str(error)
    if verdict != "ok":
        raise sqlite3.DatabaseError(f"it is damaged ({' '.join(verdict.split())})")


def back_up(path: Path, destination: Path) -> Path:
    if destination.is_dir():
        destination /= f"pubnight-{datetime.now(UTC):%Y%m%d-%H%M%S}.sqlite3"
    if not path.is_file():
        raise SetupError(f"There is no database at {path}. Set PUBNIGHT_DATABASE to the bot's.")
    if destination.exists():
        raise SetupError(f"{destination} exists already. Name a new file.")
    try:
        with closing(connect_existing(path)) as source:
            schema_version(source, path)
            copy(source, destination)
    except (sqlite3.Error, OSError) as error:
        raise SetupError(f"Cannot copy {path} to {destination}: {error}.") from error
    return destination
