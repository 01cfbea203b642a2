"""Storing the results of a file, and taking them back. Each is one transaction.

Rows go to SQLite as JSON, since a statement for each would keep the one writer far longer.
"""

import asyncio
import json
from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.db.database import Connection, Database
from bot.db.feature import Feature
from cogs.darts.people.players import enrol
from cogs.darts.store import competitions
from core import names
from core.actor import Actor
from core.darts.files import fixtures
from core.darts.files.choices import Chosen
from core.darts.files.earlier import NewResult, StoredRow
from core.darts.files.imports import Plan
from core.darts.format import Format
from core.darts.players import Player
from core.darts.reported import Figures
from core.errors import InputError

FEATURE = Feature(
    "darts files", forget_place=["DELETE FROM dart_file_columns WHERE place_id = :place"]
)


def _fields(count: int) -> str:
    return ", ".join(f"json_extract(value, '$[{number}]')" for number in range(count))


# Imported matches have no channel, so a typed /darts undo cannot reach them.
_INSERTS = [
    f"""
    INSERT INTO dart_matches (
        id, decided_at, active_at, game, winner, walkover, import_hash, place_id, channel_id,
        starter_user_id, import_id, given, points, legs, sets, out_rule, in_rule, started_at
    )
    SELECT {_fields(7)}, :place, 0, :user, :import, 1, {Format().points}, 1, 1, 'double',
        'straight', :now
    FROM json_each(:matches)
    """,
    f"""
    INSERT INTO dart_sides (
        match_id, side, legs, result, reported_average, reported_maximums, reported_finish, start
    )
    SELECT {_fields(7)}, {Format().points} FROM json_each(:sides)
    """,
    f"""
    INSERT INTO dart_seats (match_id, side, seat, player_id)
    SELECT {_fields(4)} FROM json_each(:seats)
    """,
    """
    INSERT INTO dart_amendments (match_id, number, change, user_id, name, at, score)
    SELECT id, 0, 'entered', :user, :name, :now,
        json_array(json_array(home.legs, away.legs), winner, json_array(), walkover)
    FROM dart_matches
    CROSS JOIN dart_sides AS home ON home.match_id = id AND home.side = 0
    CROSS JOIN dart_sides AS away ON away.match_id = id AND away.side = 1
    WHERE id >= :import
    """,
    f"INSERT INTO dart_replacements SELECT {_fields(2)} FROM json_each(:replacements)",
]
_NEXT_ID = "SELECT coalesce(max(seq), 0) + 1 FROM sqlite_sequence WHERE name = 'dart_matches'"
_IMPORTED = "SELECT id FROM dart_matches WHERE place_id = :place AND import_id = :import"
_REPLACED = (
    f"SELECT replaced_id FROM dart_replacements WHERE match_id IN ({_IMPORTED} AND NOT void)"
)
_SET_VOID = [
    f"""
    INSERT INTO dart_amendments (match_id, number, change, user_id, name, at, basis)
    SELECT id, (SELECT count(*) FROM dart_amendments WHERE match_id = id),
        iif(:void, 'voided', 'restored'), :user, :name, :now, 'moderator'
    FROM dart_matches WHERE id IN ({_REPLACED}) AND void != :void
    """,
    f"UPDATE dart_matches SET void = :void, revision = revision + 1 WHERE id IN ({_REPLACED})",
]
_REPLACE = [
    *_SET_VOID,
    """
    UPDATE dart_fixtures AS fixture SET match_id = new.match_id FROM dart_replacements AS new
    WHERE fixture.match_id = replaced_id AND new.match_id >= :import
    """,
]
_RESTORE = [
    *_SET_VOID,
    f"""
    UPDATE OR IGNORE dart_fixtures AS fixture SET match_id = replaced_id
    FROM dart_replacements AS new
    WHERE fixture.match_id = new.match_id AND new.match_id IN ({_IMPORTED})
    """,
]
# The sides that the import entered in a league, unless they have played in it since.
_UNUSED_ENTRANTS = """
    SELECT competition_id, number FROM dart_import_entrants AS own
    WHERE import_id = :import AND NOT EXISTS (
        SELECT 1 FROM dart_fixtures WHERE competition_id = own.competition_id
            AND own.number IN (home, away) AND match_id IS NOT NULL
    )
"""
_DELETE = [
    f"DELETE FROM dart_matches WHERE id IN ({_IMPORTED})",
    f"""
    DELETE FROM dart_fixtures WHERE (competition_id, home) IN ({_UNUSED_ENTRANTS})
        OR (competition_id, away) IN ({_UNUSED_ENTRANTS})
    """,
    f"DELETE FROM dart_entrants WHERE (competition_id, number) IN ({_UNUSED_ENTRANTS})",
    "DELETE FROM dart_import_entrants WHERE import_id = :import",
    """
    DELETE FROM dart_players WHERE id IN (SELECT value FROM json_each(:seated))
        AND kind = 'guest' AND merged_into IS NULL AND average IS NULL AND favourite IS NULL
        AND NOT EXISTS (SELECT 1 FROM dart_seats WHERE player_id = dart_players.id)
        AND NOT EXISTS (SELECT 1 FROM dart_night_events WHERE player_id = dart_players.id)
        AND NOT EXISTS (SELECT 1 FROM dart_entrants WHERE player_id = dart_players.id)
        AND id NOT IN (SELECT merged_into FROM dart_players WHERE merged_into IS NOT NULL)
    """,
]


async def stored_rows(database: Database, place_id: int) -> list[StoredRow]:
    rows = await database.report(
        "SELECT id, import_id, import_hash FROM dart_matches"
        " WHERE place_id = ? AND import_hash IS NOT NULL"
        " AND NOT (void AND id IN (SELECT replaced_id FROM dart_replacements))",
        [place_id],
    )
    return [StoredRow(*row) for row in rows]


async def walkovers(database: Database, place_id: int) -> set[int]:
    rows = await database.report(
        "SELECT id FROM dart_matches WHERE place_id = ? AND walkover", [place_id]
    )
    return {match_id for (match_id,) in rows}


async def in_fixtures(database: Database, place_id: int) -> set[int]:
    rows = await database.report(
        "SELECT match_id FROM dart_competitions JOIN dart_fixtures ON competition_id = id"
        " WHERE place_id = ?",
        [place_id],
    )
    return {match_id for (match_id,) in rows}


async def remembered_columns(database: Database, place_id: int) -> dict[str, Chosen]:
    rows = await database.read(
        "SELECT headers_hash, columns FROM dart_file_columns WHERE place_id = ?", [place_id]
    )
    return {headers: json.loads(columns) for headers, columns in rows}


async def remember_columns(database: Database, place_id: int, headers: str, chosen: Chosen) -> None:
    await database.write(
        "INSERT OR REPLACE INTO dart_file_columns VALUES (?, ?, ?)",
        [place_id, headers, json.dumps(chosen)],
    )


async def save(database: Database, plan: Plan, place_id: int, actor: Actor, now: float) -> int:
    """Store all of a plan or none of it, and return the id of the import."""
    loaded = [
        await competitions.required(database, place_id, f.competition_id) for f in plan.fillings
    ]
    async with database.transaction() as connection:
        [(import_id,)] = await connection.run(_NEXT_ID)
        players = await _enrol(connection, place_id, plan)
        stored = await asyncio.to_thread(_with_stored_ids, plan.new, players, import_id)
        values = _values(place_id, import_id, actor, now) | {"void": True}
        rows = await asyncio.to_thread(_as_json, list(stored.values()))
        for statement in _INSERTS + _REPLACE:
            await connection.run(statement, values | rows)
        for before, filling in zip(loaded, plan.fillings, strict=True):
            results = [stored[number].result for number in filling.results]
            after = await asyncio.to_thread(
                fixtures.entered, before, filling.entering, players, now
            )
            after = await asyncio.to_thread(fixtures.fill, after, results)
            await competitions.save(database, place_id, before, after)
            joined = after.entrants[len(before.entrants) :] if after.kind == "league" else ()
            await connection.run_many(
                "INSERT OR REPLACE INTO dart_import_entrants VALUES (?, ?, ?)",
                [(after.id, entrant.number, import_id) for entrant in joined],
            )
    return int(import_id)


async def size(database: Database, place_id: int, import_id: int) -> int:
    """Count an import's results. Raise InputError unless it can be taken back."""
    values = {"place": place_id, "import": import_id}
    [(count, closed)] = await database.report(
        f"""
        SELECT count(*), (
            SELECT name FROM dart_fixtures JOIN dart_competitions ON id = competition_id
            WHERE closed_at IS NOT NULL AND match_id IN ({_IMPORTED})
        ) FROM ({_IMPORTED})
        """,
        values,
    )
    if not count:
        raise InputError("That import has been taken back already.")
    if closed:
        raise InputError(
            f"Some of its results are in {closed}, which is closed. Reopen that first."
        )
    return int(count)


async def take_back(
    database: Database, place_id: int, import_id: int, actor: Actor, now: float
) -> None:
    """Delete an import's results and the guests in nothing else, and restore what it replaced."""
    values = _values(place_id, import_id, actor, now) | {"void": False}
    async with database.transaction() as connection:
        [(values["seated"],)] = await connection.run(
            "SELECT json_group_array(DISTINCT player_id) FROM dart_seats"
            f" WHERE match_id IN ({_IMPORTED})",
            values,
        )
        for statement in _RESTORE + _DELETE:
            await connection.run(statement, values)


def _values(place_id: int, import_id: int, actor: Actor, now: float) -> dict[str, object]:
    return {
        "place": place_id,
        "import": import_id,
        "user": actor.user_id,
        "name": actor.name,
        "now": now,
    }


async def _enrol(connection: Connection, place_id: int, plan: Plan) -> dict[int, Player]:
    """Store the new players, and return everyone by the id that they have in the plan."""
    seated = {person for each in plan.new for side in each.result.sides for person in side}
    new = {n: player for n, player in plan.players.items() if n < 0 and n in seated}
    guests = {names.fold(player.name): n for n, player in new.items() if not player.user_id}
    rows = await connection.run(
        "INSERT INTO dart_players (place_id, kind, name, folded_name)"
        f" SELECT ?, 'guest', {_fields(2)} FROM json_each(?) WHERE true"
        " ON CONFLICT DO UPDATE SET name = name"
        " RETURNING folded_name, coalesce(merged_into, id)",
        [place_id, json.dumps([(new[n].name, folded) for folded, n in guests.items()])],
    )
    stored = {guests[folded]: replace(new[guests[folded]], id=number) for folded, number in rows}
    for number in new.keys() - stored:
        stored[number] = await enrol(connection, place_id, replace(new[number], id=0))
    return plan.players | stored


def _with_stored_ids(
    new: Sequence[NewResult], players: Mapping[int, Player], first_id: int
) -> dict[int, NewResult]:
    """Return the results as they will be stored, by the id that they have in the plan."""
    stored = {}
    for match_id, each in enumerate(new, first_id):
        sides = tuple(tuple(sorted(players[n].id for n in side)) for side in each.result.sides)
        result = each.result._replace(sides=sides, match_id=match_id)
        stored[each.result.match_id] = each._replace(result=result)
    return stored


def _as_json(new: Sequence[NewResult]) -> dict[str, str]:
    matches, sides, seats = [], [], []
    for (teams, legs, winner, when, game, match_id), row, row_hash, _ in new:
        matches.append((match_id, when, when, game, winner, row.walkover, row_hash))
        for side, team in enumerate(teams):
            outcome = "drawn" if winner is None else "won" if winner == side else "lost"
            figures = row.figures[side] if row.figures else Figures()
            sides.append((match_id, side, legs[side], outcome, *figures))
            seats += [(match_id, side, seat, person) for seat, person in enumerate(team)]
    replacements = [(each.result.match_id, each.replaces) for each in new if each.replaces]
    rows = {"matches": matches, "sides": sides, "seats": seats, "replacements": replacements}
    return {name: json.dumps(each) for name, each in rows.items()}
