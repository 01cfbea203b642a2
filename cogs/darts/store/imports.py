"""Storing the results of a file, and taking them back. Each is one transaction.

Rows go to SQLite as JSON, since a statement for each would keep the one writer far longer.
"""

import asyncio
import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from bot.db import places
from bot.db.database import Connection, Database
from cogs.darts.people.players import roster
from cogs.darts.store import competitions, results, seasons
from core import names
from core.actor import Actor
from core.darts.files import fixtures
from core.darts.files.choices import Chosen
from core.darts.files.earlier import NewResult, StoredRow
from core.darts.files.imports import ImportContext, Plan
from core.darts.format import Format
from core.darts.players import Player
from core.darts.records.periods import Span
from core.darts.reported import Figures
from core.errors import InputError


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
_TAKE_OVER = """
    UPDATE dart_fixtures SET match_id = json_extract(value, '$[0]') FROM json_each(:replacements)
    WHERE match_id = json_extract(value, '$[1]') AND json_extract(value, '$[2]')
"""
_HAND_BACK = f"""
    UPDATE OR IGNORE dart_fixtures AS fixture SET match_id = replaced_id
    FROM dart_replacements AS new
    WHERE fixture.match_id = new.match_id AND new.match_id IN ({_IMPORTED})
"""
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


async def load(database: Database, place_id: int, named: str | None, now: float) -> ImportContext:
    """Return what a file is compared with. `named` is the `competition` option."""
    people = await roster(database, place_id)
    if named is None:
        open_to_it = await competitions.under_way(database, place_id)
    else:
        found = await competitions.by_name(database, place_id, named)
        open_to_it = [found] if found else []
    rows = await database.report(
        "SELECT id, import_id, import_hash FROM dart_matches"
        " WHERE place_id = ? AND import_hash IS NOT NULL"
        " AND NOT (void AND id IN (SELECT replaced_id FROM dart_replacements))",
        [place_id],
    )
    return ImportContext(
        people,
        (await seasons.load(database, place_id, now)).span().start,
        await results.load(database, place_id, people, Span("all")),
        [StoredRow(*row) for row in rows],
        open_to_it,
        await _remembered(database, place_id),
    )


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


async def remember_columns(database: Database, place_id: int, headers: str, chosen: Chosen) -> None:
    remembered = await _remembered(database, place_id) | {headers: chosen}
    await places.update(database, place_id, darts_file_columns=json.dumps(remembered))


async def _remembered(database: Database, place_id: int) -> dict[str, Chosen]:
    stored = await places.settings(database, place_id)
    return dict(json.loads(stored.get("darts_file_columns", "{}")))


async def save(database: Database, plan: Plan, place_id: int, actor: Actor, now: float) -> int:
    """Store all of a plan or none of it, and return the id of the import."""
    loaded = [
        await competitions.required(database, place_id, f.competition_id) for f in plan.fillings
    ]
    async with database.transaction() as connection:
        [(import_id,)] = await connection.run(_NEXT_ID)
        players = await _enrol(connection, place_id, plan)
        stored = await asyncio.to_thread(_with_stored_ids, plan.new, players, import_id)
        values = {"place": place_id, "import": import_id, "void": True, **_signed(actor, now)}
        values |= await asyncio.to_thread(_as_json, stored.values())
        for statement in _INSERTS + _SET_VOID:
            await connection.run(statement, values)
        by_stored_id = {player.id: player for player in players.values()}
        for before, filling in zip(loaded, plan.fillings, strict=True):
            offered = [stored[number].result for number in filling.offered]
            after = await asyncio.to_thread(fixtures.fill, before, offered, by_stored_id, now)
            await competitions.save(database, place_id, before, after)
            joined = after.entrants[len(before.entrants) :] if after.kind == "league" else ()
            await connection.run_many(
                "INSERT OR REPLACE INTO dart_import_entrants VALUES (?, ?, ?)",
                [(after.id, entrant.number, import_id) for entrant in joined],
            )
        await connection.run(_TAKE_OVER, values)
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
        raise InputError(f"Some of its results are in {closed}, which is closed. Reopen it first.")
    return int(count)


async def take_back(
    database: Database, place_id: int, import_id: int, actor: Actor, now: float
) -> None:
    """Delete an import's results and the guests in nothing else, and restore what it replaced."""
    values = {"place": place_id, "import": import_id, "void": False, **_signed(actor, now)}
    async with database.transaction() as connection:
        [(values["seated"],)] = await connection.run(
            "SELECT json_group_array(DISTINCT player_id) FROM dart_seats"
            f" WHERE match_id IN ({_IMPORTED})",
            values,
        )
        for statement in [*_SET_VOID, _HAND_BACK, *_DELETE]:
            await connection.run(statement, values)


def _signed(actor: Actor, now: float) -> dict[str, object]:
    """Return who made a change and when, for the history."""
    return {"user": actor.user_id, "name": actor.name, "now": now}


async def _enrol(connection: Connection, place_id: int, plan: Plan) -> dict[int, Player]:
    """Store the new players, and return everyone by the id that they have in the plan."""
    seated = {person for each in plan.new for side in each.result.sides for person in side}
    new = {n: player for n, player in plan.players.items() if n < 0 and n in seated}
    # The only new member that a file can name is whoever imports it, who has no folded name.
    by_name = {None if player.user_id else names.fold(player.name): n for n, player in new.items()}
    added = [(new[n].kind, new[n].name, new[n].user_id, folded) for folded, n in by_name.items()]
    rows = await connection.run(
        "INSERT INTO dart_players (place_id, kind, name, user_id, folded_name)"
        f" SELECT ?, {_fields(4)} FROM json_each(?) WHERE true"
        " ON CONFLICT DO UPDATE SET name = name RETURNING folded_name, coalesce(merged_into, id)",
        [place_id, json.dumps(added)],
    )
    return plan.players | {by_name[name]: replace(new[by_name[name]], id=n) for name, n in rows}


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


def _as_json(new: Iterable[NewResult]) -> dict[str, str]:
    matches, sides, seats, replacements = [], [], [], []
    for each in new:
        (teams, legs, winner, when, game, match_id), row, row_hash, replaced = each
        matches.append((match_id, when, when, game, winner, row.walkover, row_hash))
        if replaced:
            replacements.append((match_id, replaced.match_id, each.takes_over))
        for side, team in enumerate(teams):
            outcome = "drawn" if winner is None else "won" if winner == side else "lost"
            figures = row.figures[side] if row.figures else Figures()
            sides.append((match_id, side, legs[side], outcome, *figures))
            seats += [(match_id, side, seat, person) for seat, person in enumerate(team)]
    rows = {"matches": matches, "sides": sides, "seats": seats, "replacements": replacements}
    return {name: json.dumps(own) for name, own in rows.items()}
