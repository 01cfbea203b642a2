"""Looking into a database file from outside the bot."""

import sqlite3
from contextlib import closing


def query(database, sql, *values):
    with closing(sqlite3.connect(database)) as connection, connection:
        return connection.execute(sql, values).fetchall()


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
