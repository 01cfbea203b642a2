"""Storing the results of a file, and taking them back.

The database has one writer, so a whole file in one transaction would hold up everyone's visits.
Its matches are therefore written in batches as void, and one quick statement then makes them all
count. Taking back is the reverse. The caller lets a place do only one of these at a time.
"""

import json
from collections.abc import Mapping, Sequence

from bot.db.database import Database
from cogs.darts.people.players import enrol
from core.darts.files.imports import ImportedResult
from core.darts.format import Format

BATCH = 250

_HALF_IMPORTED = "import_id IS NOT NULL AND void AND amendment IS NULL"
# Imported matches have no channel, so a typed /darts undo cannot reach them.
_MATCHES = f"""
    INSERT INTO dart_matches (
        id, place_id, channel_id, starter_user_id, import_id, given, void, points, legs, sets,
        out_rule, in_rule, started_at, active_at, decided_at, game, winner, import_hash
    )
    SELECT :first + key, :place, 0, :user, :import, 1, 1, {Format().points}, 1, 1,
        'double', 'straight', :now,
        json_extract(value, '$[0]'), json_extract(value, '$[0]'), json_extract(value, '$[1]'),
        json_extract(value, '$[2]'), json_extract(value, '$[3]')
    FROM json_each(:matches)
"""
_SIDES = f"""
    INSERT INTO dart_sides (match_id, side, start, legs, result)
    SELECT :first + json_extract(value, '$[0]'), json_extract(value, '$[1]'), {Format().points},
        json_extract(value, '$[2]'), json_extract(value, '$[3]')
    FROM json_each(:sides)
"""
_SEATS = """
    INSERT INTO dart_seats (match_id, side, seat, player_id)
    SELECT :first + json_extract(value, '$[0]'), json_extract(value, '$[1]'),
        json_extract(value, '$[2]'), json_extract(value, '$[3]')
    FROM json_each(:seats)
"""
_NEXT_ID = "SELECT coalesce(max(seq), 0) + 1 FROM sqlite_sequence WHERE name = 'dart_matches'"
_UNUSED_GUESTS = """
    DELETE FROM dart_players WHERE id IN (SELECT value FROM json_each(?))
        AND kind = 'guest' AND merged_into IS NULL AND average IS NULL AND favourite IS NULL
        AND NOT EXISTS (SELECT 1 FROM dart_seats WHERE player_id = dart_players.id)
        AND NOT EXISTS (SELECT 1 FROM dart_night_events WHERE player_id = dart_players.id)
        AND id NOT IN (SELECT merged_into FROM dart_players WHERE merged_into IS NOT NULL)
"""


async def row_hashes(database: Database, place_id: int) -> list[list[str]]:
    """Return the hashes of each import's rows."""
    rows = await database.report(
        "SELECT group_concat(import_hash, ' ') FROM dart_matches WHERE place_id = ?"
        f" AND import_hash IS NOT NULL AND NOT ({_HALF_IMPORTED}) GROUP BY import_id",
        [place_id],
    )
    return [hashes.split() for (hashes,) in rows]


async def save(
    database: Database, results: Sequence[ImportedResult], place_id: int, user_id: int, now: float
) -> int:
    """Store all of the results or none, and return the id of the import."""
    values: dict[str, object] = {"place": place_id, "user": user_id, "now": now}
    import_id = 0
    new_ids: dict[str, int] = {}
    try:
        for start in range(0, len(results), BATCH):
            batch = results[start : start + BATCH]
            async with database.transaction() as connection:
                for player in (p for result in batch for side in result.sides for p in side):
                    if not player.id and player.name not in new_ids:
                        new_ids[player.name] = (await enrol(connection, place_id, player)).id
                [(first,)] = await connection.run(_NEXT_ID)
                import_id = import_id or first
                values |= _as_json(batch, new_ids) | {"first": first, "import": import_id}
                for statement in (_MATCHES, _SIDES, _SEATS):
                    await connection.run(statement, values)
        await database.write(
            f"UPDATE dart_matches SET void = 0 WHERE place_id = ? AND import_id = ?"
            f" AND {_HALF_IMPORTED}",
            [place_id, import_id],
        )
    finally:
        await delete_half_imported(database, place_id)
    return import_id


async def size(database: Database, place_id: int, import_id: int) -> int:
    [(count,)] = await database.report(
        "SELECT count(*) FROM dart_matches WHERE place_id = ? AND import_id = ?",
        [place_id, import_id],
    )
    return int(count)


async def take_back(database: Database, place_id: int, import_id: int) -> None:
    await database.write(
        "UPDATE dart_matches SET void = 1, amendment = NULL WHERE place_id = ? AND import_id = ?",
        [place_id, import_id],
    )
    await delete_half_imported(database, place_id)


async def delete_half_imported(database: Database, place_id: int | None = None) -> None:
    """Delete what is left of imports that failed or were taken back, and guests in nothing else."""
    rows = await database.read(
        f"SELECT id FROM dart_matches WHERE {_HALF_IMPORTED} AND place_id = coalesce(?, place_id)",
        [place_id],
    )
    for start in range(0, len(rows), BATCH):
        batch = [json.dumps([row["id"] for row in rows[start : start + BATCH]])]
        listed = "IN (SELECT value FROM json_each(?))"
        async with database.transaction() as connection:
            [seated] = await connection.run(
                f"SELECT json_group_array(player_id) FROM dart_seats WHERE match_id {listed}", batch
            )
            await connection.run(f"DELETE FROM dart_matches WHERE id {listed}", batch)
            await connection.run(_UNUSED_GUESTS, tuple(seated))


def _as_json(results: Sequence[ImportedResult], new_ids: Mapping[str, int]) -> dict[str, str]:
    matches, sides, seats = [], [], []
    for number, (teams, legs, winner, decided_at, game, row_hash) in enumerate(results):
        matches.append((decided_at, game, winner, row_hash))
        for side, team in enumerate(teams):
            outcome = "drawn" if winner is None else "won" if winner == side else "lost"
            sides.append((number, side, legs[side], outcome))
            seats += [(number, side, seat, p.id or new_ids[p.name]) for seat, p in enumerate(team)]
    return {"matches": json.dumps(matches), "sides": json.dumps(sides), "seats": json.dumps(seats)}
