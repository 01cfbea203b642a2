"""Everything stored about one user: to hand over, or to remove."""

from typing import Any

from bot.db.database import Database

_THEIR_PLAYERS = "SELECT id FROM dart_players WHERE user_id = :user"
_THEIR_MATCHES = f"SELECT match_id FROM dart_seats WHERE player_id IN ({_THEIR_PLAYERS})"

THEIRS = {
    "requests": "user_id = :user",
    "puzzle_games": "user_id = :user",
    "puzzle_movers": "user_id = :user",
    "puzzle_players": "user_id = :user",
    "puzzle_settings": "user_id = :user",
    "dart_profiles": "user_id = :user",
    "dart_players": "user_id = :user",
    "dart_matches": f"starter_user_id = :user OR id IN ({_THEIR_MATCHES})",
    "dart_seats": f"player_id IN ({_THEIR_PLAYERS})",
    "dart_visits": f"player_id IN ({_THEIR_PLAYERS})",
}
"""Which rows of each table are about a user."""

_FORGET = (
    # Someone else's request may mention the user.
    "DELETE FROM requests WHERE user_id = :user OR instr(body, :user)",
    "DELETE FROM puzzle_games WHERE user_id = :user",
    "UPDATE puzzle_movers SET user_id = NULL WHERE user_id = :user",
    "DELETE FROM puzzle_players WHERE user_id = :user",
    "DELETE FROM puzzle_settings WHERE user_id = :user",
    "DELETE FROM dart_profiles WHERE user_id = :user",
    # A match that nobody else played in goes. The others stay whole, under another name.
    f"""
    DELETE FROM dart_matches WHERE id IN ({_THEIR_MATCHES}) AND NOT EXISTS (
        SELECT 1 FROM dart_seats JOIN dart_players ON dart_players.id = player_id
        WHERE match_id = dart_matches.id AND kind != 'computer' AND user_id IS NOT :user
    )
    """,
    "UPDATE dart_matches SET starter_user_id = NULL WHERE starter_user_id = :user",
    "DELETE FROM dart_players WHERE user_id = :user"
    " AND NOT EXISTS (SELECT 1 FROM dart_seats WHERE player_id = dart_players.id)",
    "UPDATE dart_players SET kind = 'former', name = 'Anonymous', user_id = NULL"
    " WHERE user_id = :user",
)


async def export(database: Database, user_id: int) -> dict[str, list[dict[str, Any]]]:
    tables = {}
    for table, condition in THEIRS.items():
        rows = await database.report(f"SELECT * FROM {table} WHERE {condition}", {"user": user_id})
        tables[table] = [_exported(dict(row), user_id) for row in rows]
    return tables


async def forget(database: Database, user_id: int) -> None:
    async with database.transaction() as connection:
        for statement in _FORGET:
            await connection.run(statement, {"user": user_id})


def _exported(row: dict[str, Any], user_id: int) -> dict[str, Any]:
    """With ids as text, since many JSON readers round them, and nobody else's id."""
    for column, value in row.items():
        if column.endswith("user_id") and value != user_id:
            row[column] = None
        elif column.endswith(("user_id", "place_id", "channel_id")) and value is not None:
            row[column] = str(value)
    return row
