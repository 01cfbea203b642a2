import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import UTC, date, datetime, timedelta

import pytest

from bot.db import recovery
from bot.db.backups import Backups
from bot.db.schema import migrations, prepare
from tests.support.sql import query


@pytest.fixture
def path(tmp_path):
    """A database one version behind, with some data."""
    path = tmp_path / "data" / "pubnight.sqlite3"
    prepare(path, migrations()[:-1])
    query(path, "INSERT INTO servers (place_id) VALUES (7)")
    return path


def names(folder):
    return sorted(file.name for file in folder.iterdir())


def test_the_last_seven_days_are_kept_and_no_other_file_is_touched(path, tmp_path):
    folder = tmp_path / "backups"
    folder.mkdir()
    others = ["notes.txt", "other-auto-2026-01-01.sqlite3", "pubnight-20260101-080000.sqlite3"]
    own = ["pubnight-auto-2027-01-01-v8.sqlite3", "pubnight-auto-2026-12-31.sqlite3.partial"]
    for name in others + own:
        (folder / name).touch()
    for day in range(1, 11):
        for _ in range(2):
            query(path, "UPDATE servers SET place_id = place_id + 1")
            Backups(path, folder).keep_up(date(2027, 1, day))
    kept = [f"pubnight-auto-2027-01-{day:02}.sqlite3" for day in range(4, 11)]
    assert names(folder) == others + kept
    assert query(folder / kept[-1], "SELECT place_id FROM servers") == [(7 + 19,)]


def test_a_damaged_database_never_costs_its_good_copies(path, tmp_path, caplog):
    folder = tmp_path / "backups"
    Backups(path, folder).keep_up(date(2027, 1, 1))
    with path.open("r+b") as file:
        file.seek(4096)
        file.write(b"\xff" * 4096)
    for day in range(2, 11):
        Backups(path, folder).keep_up(date(2027, 1, day))
    assert names(folder) == ["pubnight-auto-2027-01-01.sqlite3"]
    assert caplog.text.count("daily backup failed") == 9


@pytest.mark.parametrize("daily", [True, False])
def test_every_other_copy_that_the_bot_made_goes_after_seven_days(path, daily):
    backups = Backups(path, daily=daily)
    old = path.with_name(f"{path.name}.v8.bak")
    old.touch()
    os.utime(old, (0, datetime(2027, 1, 1, 23, tzinfo=UTC).timestamp()))
    copies = [old, *(backups.make(date(2027, 1, 1), label) for label in ("-v9", "-replaced-1"))]
    if not daily:  # from before they were turned off
        copies.append(backups.make(date(2027, 1, 1)))
    backups.keep_up(date(2027, 1, 7))
    assert all(copy.exists() for copy in copies)
    backups.keep_up(date(2027, 1, 8))
    assert not any(copy.exists() for copy in copies)
    assert len(names(path.parent / "backups")) == 2 * daily


@pytest.mark.parametrize("daily", [True, False])
def test_copies_in_a_former_folder_still_expire(path, tmp_path, daily):
    former, today = Backups(path, tmp_path / "former"), datetime.now(UTC).date()
    recovery.prepare(former)
    former.keep_up(today)
    recovery.prepare(present := Backups(path, daily=daily))
    for days in range(1, 8):
        assert len(names(former.folder)) == 2
        present.keep_up(today + timedelta(days))
    assert not names(former.folder)


def test_with_backups_off_a_lost_database_still_keeps_its_last_copy(path):
    backups = Backups(path, daily=False)
    copy = backups.make(date(2027, 1, 1), "-v9")
    path.write_bytes(b"")
    backups.keep_up(date(2027, 2, 1))
    assert copy.exists()


@pytest.mark.parametrize("year", [1970, 2028])
def test_one_start_with_a_wrong_clock_costs_one_backup_at_most_and_leaves_none_behind(path, year):
    backups, week = Backups(path), [date(2027, 1, day) for day in range(1, 8)]
    for day in [*week, date(year, 1, 7)]:
        backups.keep_up(day)
    assert list(backups.newest_first(week[-1]).values())[:6] == week[:0:-1]
    backups.keep_up(today := date(2027, 1, 8))
    assert list(backups.newest_first(today).values()) == [today, *week[:0:-1]]


def test_an_upgrade_keeps_its_copy_with_the_backups(path, tmp_path):
    prepare(path, backups=tmp_path / "backups")
    [copy] = (tmp_path / "backups").iterdir()
    assert query(copy, "PRAGMA user_version") == [(len(migrations()) - 1,)]
    assert query(copy, "SELECT place_id FROM servers") == [(7,)]
    assert names(path.parent) == [path.name]


def test_an_upgrade_keeps_its_copy_beside_the_database_if_the_folder_fails(path, tmp_path, caplog):
    (taken := tmp_path / "a file").touch()
    prepare(path, backups=taken)
    [copy] = (path.parent / "backups").iterdir()
    assert query(copy, "PRAGMA user_version") == [(len(migrations()) - 1,)]
    assert query(path, "PRAGMA user_version") == [(len(migrations()),)]
    assert "Cannot back up" in caplog.text


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot limit the size of files")
@pytest.mark.parametrize("room", [0, 0.5, 1.5], ids=["none", "half a copy", "a copy only"])
def test_a_disk_that_fills_in_an_upgrade_is_named_and_nothing_is_left_or_lost(path, room):
    script = f"""
import pathlib, resource, sys
from bot.db.schema import migrations, prepare
from bot.errors import SetupError

resource.setrlimit(resource.RLIMIT_FSIZE, ({int(path.stat().st_size * room)}, -1))
try:
    large = "CREATE TABLE large AS SELECT zeroblob(5000000);"
    prepare(pathlib.Path(sys.argv[1]), [*migrations(), large])
except SetupError as error:
    print(error)
"""

    def contents():
        with closing(sqlite3.connect(path)) as connection:
            return list(connection.iterdump())

    before = contents()
    run = subprocess.run([sys.executable, "-c", script, path], capture_output=True, text=True)
    [line] = (run.stdout + run.stderr).splitlines()
    assert f"The disk that holds {path} is full" in line
    assert contents() == before
    assert [file for file in path.parent.rglob("*") if file.is_file()] == [path]
