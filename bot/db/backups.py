"""Copies of the database: on request, once a day and before an upgrade, and their expiry."""

import logging
import os
import re
import sqlite3
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, date, datetime
from pathlib import Path

from bot.db import files
from bot.errors import SetupError

log = logging.getLogger(__name__)

DAYS_KEPT = 7


def back_up(path: Path, destination: Path) -> Path:
    """Copy the database to a new file, or to a dated file in a folder, and return that file."""
    if destination.is_dir():
        destination /= f"{path.stem}-{datetime.now(UTC):%Y%m%d-%H%M%S}.sqlite3"
    if not path.is_file():
        raise SetupError(f"There is no database at {path}. Set PUBNIGHT_DATABASE to the bot's.")
    if destination.exists():
        raise SetupError(f"{destination} exists already. Name a new file.")
    try:
        files.copy(path, destination)
    except (sqlite3.Error, OSError) as error:
        raise SetupError(f"Cannot copy {path} to {destination}: {error}.") from error
    return destination


@dataclass(frozen=True)
class Backups:
    """The copies of the database at `path`.

    They are in the host's `folder`, or in `backups` beside the database if that is not set or
    cannot be written.
    """

    path: Path
    folder: Path | None = None
    daily: bool = True

    @property
    def folders(self) -> list[Path]:
        return [*filter(None, [self.folder]), self.path.resolve().parent / "backups"]

    @property
    def record(self) -> Path:
        """The file that shows that a bot has run here, and lists the folders that it was given."""
        return files.beside(self.path, "used")

    def record_use(self) -> None:
        """Note the folder, so that its copies still expire after the setting has changed."""
        files.create(self.record)
        if self.folder and self.folder.resolve() not in self._recorded_folders():
            with self.record.open("ab") as record:
                record.write(bytes(self.folder.resolve()) + b"\n")

    def make(self, day: date, label: str = "") -> Path:
        """Write a copy that will expire, and return it."""
        name = self._name(day, label)
        *chosen, beside = self.folders
        for folder in chosen:
            try:
                files.copy(self.path, folder / name)
                return folder / name
            except (sqlite3.Error, OSError) as error:
                log.error("Cannot back up to %s, so %s is tried: %s", folder, beside, error)
        files.copy(self.path, beside / name)
        return beside / name

    def reserve(self, now: datetime, label: str) -> Path:
        """Return a new name beside the database, for a copy that will expire."""
        self.folders[-1].mkdir(mode=0o700, parents=True, exist_ok=True)
        return self.folders[-1] / self._name(now.date(), f"-{label}-{now:%H%M%S%f}")

    def keep_up(self, today: date) -> None:
        """Make today's backup unless it exists or backups are off, and delete expired copies.

        A failure is logged and deletes nothing, so a damaged database never costs its good copies.
        """
        try:
            if self.daily and today not in self._dailies().values():
                log.info("Backed up the database to %s", self.make(today))
            if (expired := self._expired(today)) and not files.fault(self.path):
                for file in expired:
                    file.unlink()
        except (SetupError, OSError, sqlite3.Error) as error:
            log.error("The daily backup failed, and will be tried again: %s", error)

    def newest_first(self, today: date) -> dict[Path, date]:
        """Return the backups with their days. Any from a clock that was ahead come last."""
        days = self._named(r"(?:auto-)?([-\d]{10}|\d{8})(?:-v\d+|-\d{6}|-rescued-\d+)?\.sqlite3")
        days |= self._bak_files()
        order = sorted(days, key=lambda file: (days[file] <= today, days[file], _written(file)))
        return {file: days[file] for file in reversed(order)}

    def _expired(self, today: date) -> list[Path]:
        """Return the copies that are a week old, and the daily ones that seven have replaced."""
        copies = self._named(r"auto-([-\d]{10})(?:-v\d+|-[a-z]+-\d+)?\.sqlite3(?:[-.][-a-z]+)?")
        copies |= self._bak_files()
        dailies = self._dailies() if self.daily else {}
        old = [f for f in copies.keys() - dailies if abs(today - copies[f]).days >= DAYS_KEPT]
        kept = sorted(day for day in set(dailies.values()) if day <= today)[-DAYS_KEPT:]
        if len(kept) == DAYS_KEPT:  # this also removes any that a wrong clock dated in the future
            old += [file for file, day in dailies.items() if day not in kept]
        return old

    def _dailies(self) -> dict[Path, date]:
        return self._named(r"auto-([-\d]{10})\.sqlite3")

    def _bak_files(self) -> dict[Path, date]:
        """Return the copies that versions before 0.4 left beside the database."""
        name = re.compile(rf"{re.escape(self.path.name)}\.v\d+\.bak")
        found = self.path.parent.glob("*.bak")
        return {file: _written(file).date() for file in found if name.fullmatch(file.name)}

    def _recorded_folders(self) -> list[Path]:
        with suppress(OSError):
            return [Path(os.fsdecode(line)) for line in self.record.read_bytes().splitlines()]
        return []

    def _name(self, day: date, label: str) -> str:
        return f"{self.path.stem}-auto-{day}{label}.sqlite3"

    def _named(self, pattern: str) -> dict[Path, date]:
        """Return the files whose names match, each with the day in the pattern's group."""
        name, days = re.compile(f"{re.escape(self.path.stem)}-{pattern}"), {}
        for folder in self.folders + self._recorded_folders():
            with suppress(OSError):  # such as a folder that is not there yet
                for file in folder.resolve().iterdir():
                    if found := name.fullmatch(file.name):
                        with suppress(ValueError):
                            days[file] = date.fromisoformat(found[1])
        return days


def _written(file: Path) -> datetime:
    return datetime.fromtimestamp(file.stat().st_mtime, UTC)
