"""Backups of the database: on request, once a day, and before an upgrade."""

import logging
import re
import sqlite3
from contextlib import closing
from datetime import UTC, date, datetime
from pathlib import Path

from bot.db.files import connect_existing, copy, schema_version
from bot.errors import SetupError

log = logging.getLogger(__name__)

DAYS_KEPT = 7


def back_up(path: Path, destination: Path) -> Path:
    """Copy the database to a new file, or to a dated file in a folder, and return that file."""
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


def back_up_daily(path: Path, folder: Path, today: date) -> None:
    """Make today's backup unless it exists, then delete all but the last seven days' backups.

    A failure is logged and deletes nothing, so a damaged database never costs its good copies.
    """
    destination = folder / f"{path.stem}-auto-{today}.sqlite3"
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not destination.exists():
            log.info("Backed up the database to %s", back_up(path, destination))
        days = _automatic_backups(path, folder)
        past = sorted({day for day in days.values() if day <= today.isoformat()})
        for file, day in days.items():
            if day in past[:-DAYS_KEPT]:
                file.unlink()
    except (SetupError, OSError) as error:
        log.error("The daily backup failed, and will be tried again: %s", error)


def before_upgrade(
    source: sqlite3.Connection, path: Path, version: int, folder: Path | None
) -> Path:
    """Copy the database into `folder`, or beside itself if that is None or fails."""
    if folder:
        kept = folder / f"{path.stem}-auto-{datetime.now(UTC).date()}-v{version}.sqlite3"
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            copy(source, kept)
            return kept
        except (sqlite3.Error, OSError) as error:
            log.error("Cannot back up to %s before the upgrade: %s", folder, error)
    kept = Path(f"{path}.v{version}.bak")
    copy(source, kept)
    return kept


def latest(path: Path, folder: Path) -> Path | None:
    complete = (file for file in _automatic_backups(path, folder) if file.suffix == ".sqlite3")
    return max(complete, key=lambda file: file.stat().st_mtime, default=None)


def _automatic_backups(path: Path, folder: Path) -> dict[Path, str]:
    """Return the files that the bot itself wrote to `folder`, each with its ISO date."""
    name = re.compile(rf"{re.escape(path.stem)}-auto-([-\d]{{10}})(-v\d+)?\.sqlite3(\.partial.*)?")
    return {file: found[1] for file in folder.glob("*") if (found := name.fullmatch(file.name))}
