"""Looking into a database file from outside the bot."""

import sqlite3
from contextlib import closing
from pathlib import Path

SCHEMAS = Path(__file__).parents[1] / "bot" / "db" / "schemas"


def query(database, sql, *values):
    with closing(sqlite3.connect(database)) as connection, connection:
        return connection.execute(sql, values).fetchall()


def execute(database, script):
    with closing(sqlite3.connect(database)) as connection:
        connection.executescript(script)


def load_version(database, version):
    """Write a filled database, as that version of the schema stored it."""
    execute(database, (SCHEMAS / f"{version}.sql").read_text("utf-8"))


def overwrite_page(database, table):
    """Damage the file as a bad disk would, in the first page of one table."""
    query(database, "PRAGMA wal_checkpoint(TRUNCATE)")
    [(page, size)] = query(
        database,
        "SELECT rootpage, page_size FROM sqlite_schema, pragma_page_size WHERE name = ?",
        table,
    )
    with database.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)
