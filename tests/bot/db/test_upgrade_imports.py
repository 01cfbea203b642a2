"""Version 15 wrote an import in batches of void matches, and could be stopped halfway."""

from bot.db.schema import prepare
from tests.bot.db.test_schema import execute, fill
from tests.support.sql import query


def test_half_imported_rows_go_with_their_guests_and_a_voided_result_stays(tmp_path):
    fill(path := tmp_path / "pubnight.sqlite3", 15)
    execute(
        path,
        """
        UPDATE dart_matches SET void = 1, amendment = 'voided' WHERE id = 8;
        UPDATE dart_matches SET void = 1 WHERE id = 9;
        INSERT INTO dart_players (id, place_id, kind, name, folded_name)
        SELECT 900, place_id, 'guest', 'Half', 'half' FROM dart_matches WHERE id = 9;
        UPDATE dart_seats SET player_id = 900 WHERE match_id = 9 AND side = 0;
        """,
    )
    assert query(path, "SELECT id FROM dart_matches WHERE import_id") == [(8,), (9,)]
    prepare(path)
    assert query(path, "SELECT id, void FROM dart_matches WHERE import_id") == [(8, 1)]
    assert query(path, "SELECT * FROM dart_players WHERE id = 900") == []
    assert query(path, "PRAGMA foreign_key_check") == []
