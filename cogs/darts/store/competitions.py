"""Stored leagues and cups. Merges and links are resolved here, so a person has one id."""

import asyncio
import json
from dataclasses import asdict, replace
from itertools import groupby
from operator import itemgetter
from typing import Any

from pydantic import TypeAdapter

from bot.db import places
from bot.db.database import Connection, Database, Row
from cogs.darts.people import players
from core.darts.competitions.competition import Competition, Final
from core.darts.competitions.counting import NOWHERE
from core.darts.competitions.fixtures import Entrant, FixtureMatch, FixtureRow
from core.darts.competitions.place import automatic_league, chosen, place_league
from core.darts.competitions.settings import Settings
from core.darts.match.match import Match
from core.darts.players import Player
from core.darts.results import Result, ids_of
from core.errors import Outdated

_FINAL = TypeAdapter(Final)
# quote() keeps every digit of a time, which JSON alone would round.
_PARTS = """
    *, (
        SELECT json_group_array(json_array(
            number, status, kind, name, user_id, NULL, person_id, NULL, nullif(id, person_id)
        ))
        FROM dart_entrants JOIN dart_people ON id = player_id
        WHERE competition_id = own.id AND {entrant}
    ) AS entrants, (
        SELECT json_group_array(json_array(number, round, home, away, match_id))
        FROM dart_fixtures WHERE competition_id = own.id AND {fixture}
    ) AS fixtures, (
        SELECT json_group_array(json_array(
            match_id, side, coalesce(merged_into, player_id), dart_sides.legs, winner,
            json(lower(quote(decided_at))), game, running, disputed, active_at
        ))
        FROM dart_fixtures CROSS JOIN dart_matches ON dart_matches.id = match_id
        CROSS JOIN dart_seats USING (match_id) CROSS JOIN dart_sides USING (match_id, side)
        CROSS JOIN dart_players ON dart_players.id = player_id
        WHERE competition_id = own.id AND {fixture} AND NOT (void OR abandoned OR set_aside)
    ) AS seats
"""
# Whether the entrant in a column has one of `:people`. A cup needs all of its entrants.
_THEIRS = """
    (own.kind = 'cup' OR (competition_id, +{}) IN (
        SELECT competition_id, number FROM dart_entrants WHERE player_id IN (
            SELECT id FROM dart_people
            WHERE place_id = :place AND person_id IN (SELECT value FROM json_each(:people))
        )
    ))
"""
_WHOLE = _PARTS.format(entrant="true", fixture="true")
_EXCERPT = _PARTS.format(
    entrant=_THEIRS.format("number"),
    fixture=f"{_THEIRS.format('home')} AND {_THEIRS.format('away')}",
)
_UNDER_WAY = "started_at IS NOT NULL AND closed_at IS NULL"
_HEAD = "*, '[]' AS entrants, '[]' AS fixtures, '[]' AS seats"


async def listed(database: Database, place_id: int) -> list[Competition]:
    """Return a place's competitions, oldest first, without their entrants and fixtures."""
    return await _load(database, place_id, _HEAD)


async def by_id(database: Database, place_id: int, competition_id: int) -> Competition | None:
    found = await _load(database, place_id, _WHOLE, "id = :id", id=competition_id)
    return next(iter(found), None)


async def required(database: Database, place_id: int, competition_id: int) -> Competition:
    """Return the competition that a button names, unless it has been deleted."""
    if competition := await by_id(database, place_id, competition_id):
        return competition
    raise Outdated


async def id_of(database: Database, place_id: int, text: str | None) -> int | None:
    """Read a `competition` option: an id, `NOWHERE` for a friendly, or None if it was left out."""
    if text is None:
        return None
    found = chosen(text, await listed(database, place_id))
    return found.id if found else NOWHERE


async def by_name(database: Database, place_id: int, text: str) -> Competition | None:
    """Return what a `competition` option means, which is None for a friendly."""
    found = chosen(text, await listed(database, place_id))
    return await by_id(database, place_id, found.id) if found else None


async def under_way(database: Database, place_id: int) -> list[Competition]:
    return await _load(database, place_id, _WHOLE, _UNDER_WAY)


async def automatic(database: Database, place_id: int) -> list[Competition]:
    """Return the place's own league and its league of pairs, if they are under way."""
    return await _load(database, place_id, _WHOLE, f"automatic AND {_UNDER_WAY}")


async def around(database: Database, place_id: int, match: Match) -> list[Competition]:
    """Return a match's competition and those under way, to tell where it counts or could count.

    Each press on a scoreboard asks this, so a league comes with only the entrants that the match's
    players are in, and the fixtures between those. Never save one.
    """
    own = "SELECT competition_id FROM dart_fixtures WHERE match_id = :match"
    condition = f"{_UNDER_WAY} OR id = ({own})"
    people = json.dumps(list(match.names))
    return await _load(database, place_id, _EXCERPT, condition, match=match.id, people=people)


async def league_to_show(database: Database, place_id: int, person: int) -> int | None:
    """Return the id of the league under way that a person plays in, or else of the first.

    Singles come before pairs.
    """
    rows = await database.read(
        """
        SELECT own.id FROM dart_competitions AS own
        JOIN dart_entrants ON competition_id = own.id JOIN dart_people ON dart_people.id = player_id
        WHERE own.place_id = ? AND own.kind = 'league' AND started_at IS NOT NULL
            AND closed_at IS NULL
        ORDER BY person_id = ? AND status = 'playing' DESC, json_extract(settings, '$.pairs'),
            own.id LIMIT 1
        """,
        [place_id, person],
    )
    return rows[0]["id"] if rows else None


async def league_of(
    database: Database, place_id: int, now: float, *, pairs: bool = False
) -> Competition:
    """Return the place's league. If it has none, return a new one, which `save` will store."""
    others = await listed(database, place_id)
    if found := place_league(others, pairs=pairs):
        return await required(database, place_id, found.id)
    stored = await places.settings(database, place_id)
    [(season,)] = await database.read(
        "SELECT coalesce(max(number), 1) FROM dart_seasons WHERE place_id = ?", [place_id]
    )
    rules = {n: stored[f"darts_{n}"] for n in ("win", "draw", "meetings") if f"darts_{n}" in stored}
    return automatic_league(others, Settings(**rules, pairs=pairs), season, now)


async def release(database: Database, match_id: int) -> None:
    """Make a match a friendly, and open any fixture that it filled."""
    await database.write("UPDATE dart_fixtures SET match_id = NULL WHERE match_id = ?", [match_id])


async def fill(
    database: Database, competition: Competition, fixture_number: int, match_id: int
) -> None:
    """Give a fixture its match. Any match that it had becomes a friendly."""
    async with database.transaction() as connection:
        await release(database, match_id)
        await connection.run(
            "UPDATE dart_fixtures SET match_id = ? WHERE competition_id = ? AND number = ?",
            [match_id, competition.id, fixture_number],
        )


async def count(
    database: Database, place_id: int, competition: Competition, match: Match, now: float
) -> None:
    """Fill the next fixture of a stored match's sides, which `fixture_for` has found."""
    async with database.transaction():
        if any(ids_of(side) not in competition.sides for side in match.sides):
            entered = await asyncio.to_thread(competition.enter, match.sides, now)
            competition = await save(database, place_id, competition, entered)
        fixture = competition.open_fixtures(map(ids_of, match.sides))[0]
        await fill(database, competition, fixture.number, match.id)


async def save(
    database: Database, place_id: int, before: Competition, after: Competition
) -> Competition:
    """Store what differs from `before`, or all of a new competition, and return it with its ids.

    Players with negative ids are stored too.
    """
    values = {
        "id": after.id or None,
        "place_id": place_id,
        "previous_id": after.previous,
        "organiser_user_id": after.organiser,
        "settings": json.dumps(asdict(after.settings)),
        "final": after.final and _FINAL.dump_json(after.final).decode(),
        **{name: getattr(after, name) for name in ("kind", "name", "season", "automatic")},
        **{name: getattr(after, name) for name in ("created_at", "started_at", "closed_at")},
    }
    # The organiser is written once, so that this cannot bring back one who has deleted their data.
    changes = ", ".join(f"{name} = :{name}" for name in values if name != "organiser_user_id")
    async with database.transaction() as connection:
        [(stored_id,)] = await connection.run(
            f"INSERT INTO dart_competitions ({', '.join(values)}) VALUES (:{', :'.join(values)})"
            f" ON CONFLICT DO UPDATE SET {changes} RETURNING id",
            values,
        )
        entrants = [await _enrolled(connection, place_id, entrant) for entrant in after.entrants]
        after = replace(after, entrants=entrants)
        old = before if after.id else replace(before, entrants=(), rows=())
        await _write(connection, "dart_entrants", stored_id, _entrants(old), _entrants(after))
        await _write(connection, "dart_fixtures", stored_id, {*old.rows}, {*after.rows})
    return replace(after, id=stored_id)


async def delete(database: Database, competition: Competition) -> None:
    await database.write("DELETE FROM dart_competitions WHERE id = ?", [competition.id])


async def _enrolled(connection: Connection, place_id: int, entrant: Entrant) -> Entrant:
    unstored = (replace(player, id=max(player.id, 0)) for player in entrant.players)
    stored = [await players.enrol(connection, place_id, player) for player in unstored]
    return entrant._replace(players=tuple(stored))


def _entrants(competition: Competition) -> set[tuple[Any, ...]]:
    return {
        (number, player.seated_id or player.id, status)
        for number, side, status in competition.entrants
        for player in side
    }


async def _write(
    connection: Connection,
    table: str,
    competition_id: int,
    before: set[tuple[Any, ...]],
    after: set[tuple[Any, ...]],
) -> None:
    """Rewrite the rows of each number that has changed. A row is its number and what follows."""
    changed = {row[0] for row in before ^ after}
    await connection.run_many(
        f"DELETE FROM {table} WHERE competition_id = ? AND number = ?",
        [(competition_id, number) for number in changed],
    )
    if rows := [(competition_id, *row) for row in after if row[0] in changed]:
        marks = ", ".join("?" * len(rows[0]))
        await connection.run_many(f"INSERT INTO {table} VALUES ({marks})", rows)


async def _load(
    database: Database, place_id: int, columns: str, condition: str = "true", **values: object
) -> list[Competition]:
    query = f"SELECT {columns} FROM dart_competitions AS own WHERE place_id = :place"
    rows = await database.read(
        f"{query} AND ({condition}) ORDER BY id", values | {"place": place_id}
    )
    return await asyncio.to_thread(lambda: list(map(_competition, rows))) if rows else []


def _competition(row: Row) -> Competition:
    entrants = []
    for number, group in groupby(_sorted(row["entrants"], 0), itemgetter(0)):
        own = list(group)
        # A pair has stopped playing if either of the two has.
        status = next((each[1] for each in own if each[1] != "playing"), own[0][1])
        entrants.append(Entrant(number, tuple(Player(*each[2:]) for each in own), status))
    seats = groupby(_sorted(row["seats"], 0, 1, 2), itemgetter(0))
    return Competition(
        **{name: row[name] for name in ("id", "kind", "name", "season")},
        **{name: row[name] for name in ("created_at", "started_at", "closed_at")},
        previous=row["previous_id"],
        organiser=row["organiser_user_id"],
        automatic=bool(row["automatic"]),
        settings=Settings(**json.loads(row["settings"])),
        final=row["final"] and _FINAL.validate_json(row["final"]),
        entrants=entrants,
        rows=[FixtureRow(*each) for each in _sorted(row["fixtures"], 0)],
        matches={match_id: _match(list(own)) for match_id, own in seats},
    )


def _sorted(text: str, *columns: int) -> list[list[Any]]:
    return sorted(json.loads(text), key=itemgetter(*columns))


def _match(seats: list[list[Any]]) -> FixtureMatch:
    match_id, *_, winner, decided_at, game, running, disputed, active_at = seats[0]
    teams = [list(team) for _, team in groupby(seats, itemgetter(1))]
    sides = tuple(tuple(seat[2] for seat in team) for team in teams)
    result = Result(sides, tuple(team[0][3] for team in teams), winner, decided_at, game, match_id)
    counted = None if running or disputed else result
    return FixtureMatch(match_id, sides, counted, bool(running), bool(disputed), active_at)
