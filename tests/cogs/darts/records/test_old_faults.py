"""A database that the last release filled, in which its faults have happened.

Rosa beat Rose, and Rose beat Tom. The first match was voided, the two were merged, and it was
restored. "@Ivy" became a guest, and beat Tom. In a knockout Cy beat Flo, Di beat Ed, and Cy beat
Di. The first was then mended to a win for Flo, who lost a new final to Di. At the next night, Gus
was removed from a called match before any dart.
"""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.db.schema import migrations, prepare


@pytest.fixture
def tmp_path(tmp_path):
    prepare(tmp_path / "pubnight.sqlite3", migrations()[:8])
    with closing(sqlite3.connect(tmp_path / "pubnight.sqlite3")) as connection:
        connection.executescript(Path(__file__).with_name("old_faults.sql").read_text("utf-8"))
    return tmp_path


async def test_it_opens_and_shows_a_sensible_table(pub):
    pub.now += 2 * 86_400
    with closing(sqlite3.connect(pub.path)) as connection, connection:
        for table in ("dart_players", "dart_matches", "dart_stints", "dart_nights"):
            connection.execute(f"UPDATE {table} SET place_id = ?", [pub.guild.id])
    assert [" ".join(row) for row in (await pub.ann.type("darts table")).table] == [
        "2 2 0 0 +2 4 Di",
        "1 1 0 0 +1 2 @Ivy",
        "1 1 0 0 +1 2 Rosa",
        "2 1 0 1 0 2 Flo",
        "1 0 0 1 -1 0 Cy",
        "1 0 0 1 -1 0 Ed",
        "2 0 0 2 -2 0 Tom",
    ]
    card = await pub.ann.type("darts stats", player="Rosa", period="all")
    assert "Played 1: won 1, drawn 0, lost 0" in card.text
    history = (await pub.ann.type("darts history")).text
    assert "Rosa beat Rosa" not in history
    assert history.count("not counted") == 3
    assert "5 results" in (await pub.ann.type("darts export")).text
