"""What `pubnight status` reports, and the file through which the bot says how it is doing."""

import sqlite3
import time
from contextlib import closing, suppress
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

from bot.db import files, recovery
from bot.db.backups import Backups
from bot.errors import SetupError

FRESH_SECONDS = 60
"""The bot renews its mark more often than this, so an older mark means that it has hung."""


class Line(NamedTuple):
    text: str
    healthy: bool = False


def mark_connected(database: Path, connected: bool) -> None:
    mark = files.beside(database, "connected")
    if connected:
        mark.touch(files.OWNER_ONLY)
        mark.write_text("")
    else:
        mark.unlink(missing_ok=True)


def mark_unusable(database: Path, advice: str) -> None:
    with suppress(OSError):  # the folder may have gone too, and the status shows that by itself
        files.beside(database, "connected").write_text(advice, "utf-8")


def report(backups: Backups) -> dict[str, Line]:
    """Return each line of the status by its label, without writing to any file."""
    path = backups.path.resolve()
    running = files.is_claimed(path)
    try:
        database = _database(backups, path, running)
    except (OSError, sqlite3.Error, SetupError) as error:
        database = Line(f"{path} (unreadable: {error})")
    return {
        "Version": Line(version("pubnight"), True),
        "Database": database,
        "Last backup": _last_backup(backups),
        "Bot": _connection(path) if running else Line("not running"),
    }


def _database(backups: Backups, path: Path, running: bool) -> Line:
    if not path.exists() and not recovery.is_expected(backups):
        return Line(f"{path} (not created yet)")
    # Even a read-only connection creates the log's files, unless the database is called immutable.
    options = "mode=ro" if running else "mode=ro&immutable=1"
    # That ignores a killed bot's log, without which a sound file may look damaged.
    can_check = running or not path.exists() or not Path(f"{path}-wal").exists()
    if can_check and (fault := files.fault(path, options)):
        return Line(files.advice(path, fault))
    with closing(files.connect_existing(path, options)) as connection:
        schema = files.schema_version(connection, path)
    return Line(f"{path} ({path.stat().st_size / 1e6:.1f} MB, version {schema})", True)


def _last_backup(backups: Backups) -> Line:
    if not backups.daily:
        return Line("none, since PUBNIGHT_BACKUPS is off", True)
    today = datetime.now(UTC).date()
    for file, day in backups.newest_first(today).items():
        made = f"{datetime.fromtimestamp(file.stat().st_mtime, UTC):%Y-%m-%d %H:%M} UTC, {file}"
        return Line(made, True) if (today - day).days <= 1 else Line(f"{made} (overdue)")
    return Line(f"none yet in {backups.folders[0]}")


def _connection(path: Path) -> Line:
    mark = files.beside(path, "connected")
    try:
        age, advice = time.time() - mark.stat().st_mtime, mark.read_text("utf-8")
    except FileNotFoundError:
        return Line("running, but not connected to Discord")
    if age >= FRESH_SECONDS:
        return Line(f"running, but unresponsive for {age:.0f} s")
    if advice:
        return Line(f"running, but saving nothing. {advice}")
    return Line("connected to Discord", True)
