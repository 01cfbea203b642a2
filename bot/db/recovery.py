"""Refusing to start on a database that was lost, and putting a backup in its place."""

import logging
import sqlite3
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path

from bot.db import files, schema
from bot.db.backups import Backups
from bot.errors import SetupError

log = logging.getLogger(__name__)


def is_expected(backups: Backups) -> bool:
    """Return whether there has been a database at this path."""
    return backups.record.exists() or bool(backups.newest_first(datetime.now(UTC).date()))


def prepare(backups: Backups) -> None:
    """Check and upgrade the database. Create one only where there has never been any."""
    path = backups.path
    with files.opening(path):
        fault = files.fault(path)
        if fault and (fault not in ("missing", "empty") or is_expected(backups)):
            raise SetupError(files.advice(path, fault))
        schema.prepare(path, backups=backups.folder)
        backups.record_use()


def restore(backups: Backups, file: Path | None, *, empty: bool) -> tuple[Path | None, Path | None]:
    """Replace the database with `file`, the newest good backup, or an empty one.

    Return the backup that was used, and where the replaced database is kept, if there was one.
    """
    path, now = backups.path.resolve(), datetime.now(UTC)
    new = files.beside(path, "restored")
    with closing(files.claim(path)), files.opening(path):
        with (
            suppress(sqlite3.Error),  # it is missing or damaged, which a restore mends
            closing(files.connect_existing(path, "mode=ro&immutable=1")) as connection,
        ):
            # This refuses another program's database, which would expire among the backups.
            files.schema_version(connection, path)
        try:
            if not (file or empty):
                file = _newest_good(backups, now)
            if file:
                _require_good(file)
                files.copy(file, new)
            else:
                schema.prepare(new)
                files.copy(new, new)  # as a backup, so that ids start above those of old buttons
            kept = backups.reserve(now, "replaced")
            files.move_database(path, kept)
            new.replace(path)
        finally:
            files.remove_database(new)
    return file, kept if kept.exists() else None


def _newest_good(backups: Backups, now: datetime) -> Path:
    for file in backups.newest_first(now.date()):
        try:
            _require_good(file)
            return file
        except SetupError as error:
            log.warning("%s", error)
    raise SetupError(
        f"There is no good backup in {backups.folders[0]}. Name one, as in "
        "`pubnight restore FILE`, or start afresh with `pubnight restore --empty`."
    )


def _require_good(file: Path) -> None:
    try:
        if fault := files.fault(file):
            raise SetupError(f"Cannot restore {file}: it is {fault}.")
        with closing(files.connect_existing(file)) as connection:
            version = files.schema_version(connection, file)
            [page_size] = connection.execute("PRAGMA page_size").fetchone()
        if file.stat().st_size % page_size:  # SQLite would read the missing end as zeros
            raise SetupError(f"Cannot restore {file}: it is damaged (cut short).")
    except files.Foreign:
        raise SetupError(f"Cannot restore {file}: it is not a Pubnight database.") from None
    except (sqlite3.Error, OSError) as error:
        raise SetupError(f"Cannot read {file}: {error}.") from error
    if version > len(schema.migrations()):
        raise SetupError(f"Cannot restore {file}: it is from a newer Pubnight.")
