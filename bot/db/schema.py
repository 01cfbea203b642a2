"""Brings the database file up to the schema that this version expects."""

import logging
import sqlite3
import time
from collections.abc import Sequence
from contextlib import closing
from importlib.resources import files
from pathlib import Path

from bot.db.files import (
    APPLICATION_ID,
    OWNER_ONLY,
    connect_existing,
    copy,
    create,
    opening,
    schema_version,
)
from bot.errors import SetupError

log = logging.getLogger(__name__)


def migrations() -> list[str]:
    """Return the SQL scripts in order. The schema's version is how many of them have run."""
    scripts = (file for file in files("migrations").iterdir() if file.name.endswith(".sql"))
    return [file.read_text("utf-8") for file in sorted(scripts, key=lambda file: file.name)]


def prepare(path: Path, scripts: Sequence[str] | None = None) -> None:
    """Create or upgrade the database at `path`."""
    scripts = migrations() if scripts is None else scripts
    with opening(path):
        create(path)
        with closing(connect_existing(path)) as connection:
            version = schema_version(connection, path)
            if version > len(scripts):
                raise SetupError(
                    f"{path} is from a newer Pubnight. Upgrade Pubnight, or restore a backup."
                )
            path.chmod(OWNER_ONLY)
            if version < len(scripts):
                _upgrade(connection, path, version, scripts)
            # Backups are not in WAL mode, so a database that is not was restored from one.
            if version and connection.execute("PRAGMA journal_mode").fetchone() != ("wal",):
                _skip_lost_ids(connection)
            connection.execute("PRAGMA journal_mode = WAL")


def _skip_lost_ids(connection: sqlite3.Connection) -> None:
    """Make new ids start above those given out since the backup, which old buttons still name.

    The time in milliseconds is larger than every id so far, even after an earlier restore.
    """
    connection.executescript(
        f"""
        BEGIN IMMEDIATE;
        INSERT INTO sqlite_sequence (name, seq) SELECT name, 0 FROM sqlite_schema
        WHERE sql LIKE '%PRIMARY KEY AUTOINCREMENT%'
            AND name NOT IN (SELECT name FROM sqlite_sequence);
        UPDATE sqlite_sequence SET seq = max(seq, {int(time.time() * 1000)});
        COMMIT;
        """
    )


def _upgrade(
    connection: sqlite3.Connection, path: Path, version: int, scripts: Sequence[str]
) -> None:
    if version:
        kept = path.with_name(f"{path.name}.v{version}.bak")
        copy(connection, kept)
        log.info("Upgrading the database, and keeping a copy as %s", kept)
    pending = "\n".join(scripts[version:])
    try:
        # One transaction, so that the version before still opens the file if any script fails.
        connection.executescript(
            f"BEGIN IMMEDIATE;\n{pending}\nPRAGMA application_id = {APPLICATION_ID};"
            f" PRAGMA user_version = {len(scripts)}; COMMIT;"
        )
    except sqlite3.Error as error:
        connection.rollback()
        raise SetupError(
            f"Upgrading {path} failed ({error}), and it is unchanged. "
            "Check the disk, or go back to the version of Pubnight that you had."
        ) from error
