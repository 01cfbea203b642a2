"""`schemas/N.sql` is a filled database as version N stored it. Never edit one: add the next."""

import sqlite3
import stat
import sys
from contextlib import closing

import pytest

from bot.db.database import open_database
from bot.db.schema import migrations, prepare
from bot.errors import SetupError
from cogs.darts.match import store
from cogs.darts.store import summaries
from cogs.fifteen.store import games
from core.darts.records import stats
from tests.support.sql import SCHEMAS, execute, load_version, query

VERSIONS = sorted(int(file.stem) for file in SCHEMAS.glob("*.sql"))
RENAMED = {"dropouts": "rulings"}
DROPPED = {"puzzle_given", "puzzle_helped", "puzzle_attempted"}
"""Positions that were kept to guard the rankings. The marks that they gave are kept."""
DROPPED_COLUMNS = {
    ("dart_stints", "double_darts"),
    ("dart_stints", "double_hits"),
    *(("dart_matches", name) for name in ("amendment", "amender_user_id", "amender_name")),
    ("command_syncs", "digest"),
}


@pytest.fixture
def path(tmp_path):
    return tmp_path / "pubnight.sqlite3"


def fill(path, version):
    load_version(path, version)
    execute(path, "PRAGMA journal_mode = WAL")  # as the bot leaves it


def contents(path):
    with closing(sqlite3.connect(path)) as connection:
        return {*connection.iterdump(), *connection.execute("PRAGMA user_version")}


def schema(path):
    return {line for line in contents(path) if not str(line).startswith(("INSERT", "DELETE"))}


def columns(path):
    tables = query(path, "SELECT name FROM sqlite_schema WHERE type = 'table'")
    names = "SELECT name FROM pragma_table_info(?)"
    return {table: [name for (name,) in query(path, names, table)] for (table,) in tables}


def rows(path, columns):
    return {
        (table, row)
        for table, names in columns.items()
        for row in query(path, f"SELECT {', '.join(names)} FROM {table}")
    }


def test_the_present_version_has_a_filled_database():
    assert VERSIONS[-1] == len(migrations())


@pytest.mark.parametrize("version", VERSIONS)
def test_each_version_upgrades_whole_to_the_present_schema(path, tmp_path, version):
    fill(path, version)
    before = contents(path)
    old_columns = {
        table: [name for name in names if (table, name) not in DROPPED_COLUMNS]
        for table, names in columns(path).items()
        if table not in DROPPED
    }
    old_rows = rows(path, old_columns)
    prepare(path)
    prepare(fresh := tmp_path / "fresh")
    assert old_rows
    renamed = {table: [RENAMED.get(n, n) for n in names] for table, names in old_columns.items()}
    counters = {row for row in rows(path, renamed) - old_rows if row[0] == "sqlite_sequence"}
    assert rows(path, renamed) - counters == old_rows
    assert all(count == 0 or table not in old_columns for _, (table, count) in counters)
    assert query(path, "PRAGMA foreign_key_check") == []
    assert schema(path) == schema(fresh)
    assert stat.S_IMODE(path.stat().st_mode) == 0o600 or sys.platform == "win32"
    kept = [contents(copy) for copy in tmp_path.glob("backups/*")]
    assert kept == ([before] if version < len(migrations()) else [])


@pytest.mark.parametrize("version", VERSIONS[1:])
async def test_stored_puzzles_play_on(path, version):
    fill(path, version)
    async with open_database(path) as database:
        own = await games.current(database, "own", 101)
        shared = await games.current(database, "shared", 700)
    assert (str(own.board), own.helped, own.plan.moves) == ("1 2 3/4 5 6/7 0 8", True, "r")
    assert shared.credits() == [(102, 2), (101, 1)]


@pytest.mark.parametrize("version", VERSIONS[2:])
async def test_stored_matches_play_on_and_agree_with_their_statistics(path, version):
    fill(path, version)
    async with open_database(path) as database:
        *_, match = await store.in_channel(database, 700)
        assert await summaries.of_matches(database, [match.id]) == stats.match_tallies(match)
    lines = [
        (line.legs, left, line.playing)
        for line, left in zip(match.state.standings, match.state.position, strict=True)
    ]
    assert lines == [(1, 301, True), (0, 235, True), (0, 301, False)]


def test_a_migration_that_fails_leaves_the_old_database_whole(path):
    fill(path, 1)
    before = contents(path)
    with pytest.raises(SetupError, match="it is unchanged"):
        prepare(path, [*migrations(), "DELETE FROM servers; CREATE TABLE half (x); NONSENSE;"])
    assert contents(path) == before


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: (fill(path, 1), execute(path, "PRAGMA user_version = 99")), "newer Pubnight"),
        (lambda path: execute(path, "CREATE TABLE recipes (x)"), "not a Pubnight database"),
        (lambda path: path.write_text("a shopping list"), "not a database"),
    ],
)
def test_a_newer_or_foreign_file_is_refused_untouched(path, make, cause):
    make(path)
    before = path.read_bytes(), path.stat().st_mode
    with pytest.raises(SetupError, match=cause):
        prepare(path)
    assert (path.read_bytes(), path.stat().st_mode) == before
    assert list(path.parent.iterdir()) == [path]


async def test_who_last_changed_a_result_begins_its_history(path):
    fill(path, 15)
    changed = "void = 1, amendment = 'voided', amender_user_id = 5, amender_name = 'Vic'"
    execute(path, f"UPDATE dart_matches SET {changed} WHERE id IN (7, 8)")  # typed, and imported
    prepare(path)
    [(place,)] = query(path, "SELECT place_id FROM dart_matches WHERE id = 7")
    async with open_database(path) as database:
        for match_id in (7, 8):
            match = await store.by_id(database, place, match_id)
            assert match.void
            assert [each[:4] for each in match.amendments] == [("voided", 5, "Vic", None)]
