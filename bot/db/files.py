"""The database as a file: whose it is, who may read it, and copies of it."""

import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from bot.errors import SetupError

APPLICATION_ID = int.from_bytes(b"Pubn")
OWNER_ONLY = 0o600


def connect_existing(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=rw", uri=True, isolation_level=None)


def schema_version(connection: sqlite3.Connection, path: Path) -> int:
    """The schema's version, or 0 for an empty file. Anyone else's file is refused."""
    application_id, version, tables = connection.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_schema)"
        " FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if application_id != APPLICATION_ID and (application_id or version or tables):
        raise SetupError(f"{path} is not a Pubnight database. Set PUBNIGHT_DATABASE to another.")
    return int(version)


def copy(source: sqlite3.Connection, destination: Path) -> None:
    """Write a consistent copy, which takes its name only once it is whole."""
    partial = destination.with_name(f"{destination.name}.partial")
    try:
        partial.unlink(missing_ok=True)
        partial.touch(OWNER_ONLY)
        with closing(sqlite3.connect(partial)) as target:
            source.backup(target)
            target.execute("PRAGMA journal_mode = DELETE")  # one file, with no log beside it
        partial.replace(destination)
    finally:
        partial.unlink(missing_ok=True)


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
