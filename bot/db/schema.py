"""Brings the database file up to the schema that this version expects."""

import logging
import sqlite3
import time
from collections.abc import Sequence
from contextlib import closing
from datetime import UTC, datetime
from importlib import resources
from pathlib import Path

from bot.db import files
from bot.db.backups import Backups
from bot.errors import SetupError

log = logging.getLogger(__name__)


def migrations() -> list[str]:
    """Return the SQL scripts in order. The schema's version is how many of them have run."""
    scripts = (
        file for file in resources.files("migrations").iterdir() if file.name.endswith(".sql")
    )
    return [file.read_text("utf-8") for file in sorted(scripts, key=lambda file: file.name)]


def prepare(
    path: Path, scripts: Sequence[str] | None = None, *, backups: Path | None = None
) -> None:
    """Create or upgrade the database at `path`."""
    scripts = migrations() if scripts is None else scripts
    with files.opening(path):
        files.create(path)
        with closing(files.connect_existing(path)) as connection:
            version = files.schema_version(connection, path)
            if version > len(scripts):
                raise SetupError(
                    f"{path} is from a newer Pubnight. Upgrade Pubnight, or restore a backup."
                )
            path.chmod(files.OWNER_ONLY)
            if version < len(scripts):
                _upgrade(connection, path, version, scripts, backups)
            # Backups are not in WAL mode, so a database that is not was restored from one.
            if version and connection.execute("PRAGMA journal_mode").fetchone() != ("wal",):
                _skip_lost_ids(connection)
            connection.execute("PRAGMA journal_mode = WAL")
            connection.execute(f"PRAGMA user_version = {len(scripts)}")  # fails on a full disk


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
    connection: sqlite3.Connection,
    path: Path,
    version: int,
    scripts: Sequence[str],
    backups: Path | None,
) -> None:
    today = datetime.now(UTC).date()
    kept = Backups(path, backups).make(today, f"-v{version}") if version else None
    pending = "\n".join(scripts[version:])
    try:
        # One transaction, so that the older Pubnight still opens the file if any script fails.
        connection.executescript(
            f"{files.FULL_SYNC}; BEGIN IMMEDIATE;\n{pending}\n"
            f"PRAGMA application_id = {files.APPLICATION_ID};"
            f" PRAGMA user_version = {len(scripts)}; COMMIT;"
        )
    except sqlite3.Error as error:
        connection.rollback()
        if files.is_disk_full(error):
            if kept:  # the database is unchanged, and the disk needs the room
                kept.unlink()
            raise
        raise SetupError(
            f"Upgrading {path} failed ({error}), and it is unchanged. "
            "Go back to the version of Pubnight that you had, and report this."
        ) from error
    if kept:
        log.info("Upgraded the database from version %d, and kept a copy as %s", version, kept)
