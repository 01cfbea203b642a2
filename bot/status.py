"""What `pubnight status` reports, and the file through which the bot says that it is connected."""

import sqlite3
import time
from contextlib import closing
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path

from bot.db import backups, files
from bot.errors import SetupError
from bot.settings import Settings

FRESH_SECONDS = 60
"""The bot renews its mark more often than this, so an older mark means that it has hung."""
CONNECTED = "connected to Discord"


def mark_connected(database: Path, connected: bool) -> None:
    mark = files.beside(database, "connected")
    if connected:
        mark.touch(files.OWNER_ONLY)
    else:
        mark.unlink(missing_ok=True)


def report(settings: Settings) -> dict[str, str]:
    """Return each line of the status by its label, without writing to any file."""
    path = settings.database.resolve()
    running = files.is_claimed(path)
    return {
        "Version": version("pubnight"),
        "Database": f"{path} ({_describe(path, running)})",
        "Last backup": _last_backup(settings),
        "Bot": _connection(path) if running else "not running",
    }


def _describe(path: Path, running: bool) -> str:
    # Even a read-only connection creates the log's files, unless the database is called immutable.
    options = "mode=ro" if running else "mode=ro&immutable=1"
    try:
        size = path.stat().st_size
        with closing(files.connect_existing(path, options)) as connection:
            return f"{size / 1e6:.1f} MB, version {files.schema_version(connection, path)}"
    except FileNotFoundError:
        return "not created yet"
    except (OSError, sqlite3.Error, SetupError) as error:
        return f"unreadable: {error}"


def _last_backup(settings: Settings) -> str:
    if settings.backups is None:
        return "none, since PUBNIGHT_BACKUPS is not set"
    if file := backups.latest(settings.database, settings.backups):
        return f"{datetime.fromtimestamp(file.stat().st_mtime, UTC):%Y-%m-%d %H:%M} UTC, {file}"
    return f"none yet in {settings.backups}"


def _connection(path: Path) -> str:
    try:
        age = time.time() - files.beside(path, "connected").stat().st_mtime
    except FileNotFoundError:
        return "running, but not connected to Discord"
    return CONNECTED if age < FRESH_SECONDS else f"running, but unresponsive for {age:.0f} s"
