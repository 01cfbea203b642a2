"""Stored nights. Merges and links are resolved here, so a loaded night has one id for a person."""

import asyncio
import json
import math
from collections.abc import Sequence
from dataclasses import asdict, fields, replace
from itertools import groupby
from typing import Any

from bot.db import places
from bot.db.database import Database, Row
from cogs.darts.people import players
from cogs.darts.store import competitions
from core.darts.match.match import Match
from core.darts.night.log import Event, NightMatch, by_person
from core.darts.night.night import Night
from core.darts.night.settings import NightSettings
from core.darts.players import Player
from core.darts.results import Result

_SETTINGS = [option.name for option in fields(NightSettings)]
_STARTED = "EXISTS (SELECT 1 FROM dart_night_events WHERE night_id = {}.id AND kind = 'start')"
_NAMES_ON_LIST = """
    SELECT player_id, event.kind, max(event.id)
    FROM dart_night_events AS event JOIN dart_people ON dart_people.id = player_id
    WHERE night_id = ? AND person_id = ? AND event.kind IN ('here', 'sitting out', 'left')
    GROUP BY player_id HAVING event.kind != 'left'
"""
# quote() keeps every digit of a time, which JSON alone would round.
_SELECT = f"""
    SELECT *, (
        SELECT json_group_array(
            json_array(id, kind, json(quote(at)), player_id, number, match_id, user_id, stage)
        )
        FROM dart_night_events WHERE night_id = night.id
    ) AS log, (
        SELECT json_group_array(json_array(id != person_id, id, kind, name, user_id, person_id))
        FROM dart_people
        WHERE id IN (SELECT player_id FROM dart_night_events WHERE night_id = night.id)
    ) AS players, (
        SELECT json_group_array(json_array(
            id, running, void OR abandoned, winner,
            json(lower(quote(decided_at))), json(quote(active_at)),
            json((
                SELECT json_group_array(json_array(side, legs, result, player_id))
                FROM dart_sides JOIN dart_seats USING (match_id, side)
                WHERE match_id = dart_matches.id
            ))
        ))
        FROM dart_matches
        WHERE id IN (SELECT match_id FROM dart_night_events WHERE night_id = night.id)
    ) AS matches, (
        SELECT max(iif({_STARTED.format("later")}, 'started', 'opened')) FROM dart_nights AS later
        WHERE later.channel_id = night.channel_id AND later.id > night.id
    ) AS next_night
    FROM dart_nights AS night
"""


async def by_id(database: Database, channel_id: int, night_id: int) -> Night | None:
    return await _one(database, "channel_id = ? AND id = ?", channel_id, night_id)


async def open_in(database: Database, channel_id: int, now: float) -> Night | None:
    """Return the channel's latest night, unless it is over."""
    night = await _one(database, "channel_id = ? ORDER BY id DESC LIMIT 1", channel_id)
    return None if not night or night.is_over(now) else night


async def any_under_way(database: Database, place_id: int, now: float) -> bool:
    channels = await database.read(
        "SELECT DISTINCT channel_id FROM dart_nights WHERE place_id = ?", [place_id]
    )
    tonight = [await open_in(database, channel_id, now) for (channel_id,) in channels]
    return any(night and night.started for night in tonight)


async def of_match(database: Database, match_id: int) -> Night | None:
    called = "SELECT night_id FROM dart_night_events WHERE match_id = ?"
    return await _one(database, f"id = ({called})", match_id)


async def recent(database: Database, night: Night, most: int) -> list[Night]:
    """Return the place's nights before this one that got as far as starting, the newest first."""
    condition = f"place_id = ? AND id < ? AND {_STARTED.format('night')} ORDER BY id DESC LIMIT ?"
    rows = await database.read(
        f"{_SELECT} WHERE {condition}", [night.place_id, night.id or math.inf, most]
    )
    return list(map(_night, rows))


async def last_settings(database: Database, place_id: int) -> NightSettings:
    stored = await places.settings(database, place_id)
    return NightSettings(**json.loads(stored.get("darts_night", "{}")))


async def result_changed(database: Database, match: Match) -> None:
    """Store which matches count at this match's night, if it has one, now that it has changed."""
    if night := await of_match(database, match.id):
        await _store_set_aside(database, night.with_match(match))


async def settle(database: Database) -> None:
    """Store which matches count, at each night that a merge, deletion or upgrade marked."""
    for (night_id,) in await database.read("SELECT id FROM dart_nights WHERE NOT settled"):
        async with database.transaction() as connection:
            if night := await _one(database, "id = ?", night_id):
                await _store_set_aside(database, night)
            await connection.run("UPDATE dart_nights SET settled = 1 WHERE id = ?", [night_id])


async def save(database: Database, before: Night, night: Night, channel_id: int) -> int:
    """Store what is new since `before`, with new players and filled fixtures. Return its id."""
    place_id = night.place_id
    values = {
        "id": night.id or None,
        "place_id": place_id,
        "channel_id": channel_id,
        "opener_user_id": night.opener,
        "opened_at": night.opened_at,
        **asdict(night.settings),
    }
    async with database.transaction() as connection:
        [(night_id,)] = await connection.run(
            f"INSERT INTO dart_nights ({', '.join(values)}) VALUES (:{', :'.join(values)})"
            f" ON CONFLICT DO UPDATE SET {', '.join(f'{name} = :{name}' for name in _SETTINGS)}"
            " RETURNING id",
            values,
        )
        if night.started and not before.started:
            await places.update(database, place_id, darts_night=json.dumps(asdict(night.settings)))
        new = night.log[len(before.log) :]
        for event in new:
            ids: list[int | None] = [None]
            if person := night.players.get(event.player or 0):
                ids = [person.seated_id or (await players.enrol(connection, place_id, person)).id]
            if event.kind in ("sitting out", "left"):  # under each name, as `by_person` expects
                rows = await connection.run(_NAMES_ON_LIST, [night_id, event.player])
                ids = [player_id for player_id, *_ in rows] or ids
            await connection.run_many(
                "INSERT INTO dart_night_events (night_id, kind, at, player_id, number, match_id,"
                " user_id, stage) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                [(night_id, *event._replace(player=player_id)) for player_id in ids],
            )
        calls = {event.match: event.stage for event in new if event.match}
        if calls and night.competition and night.entered:
            await competitions.save(database, place_id, night.competition, night.entered)
            for match_id, fixture_number in calls.items():
                await competitions.fill(database, night.entered, fixture_number, match_id)
        await _store_set_aside(database, night)
    return int(night_id)


async def _store_set_aside(database: Database, night: Night) -> None:
    if night.settings.style == "winner-stays":  # where every match that is played out stands
        return
    uncounted = await asyncio.to_thread(lambda: [*night.set_aside, *night.schedule.held])
    aside = "id IN (SELECT value FROM json_each(:aside))"
    await database.write(
        f"UPDATE dart_matches SET set_aside = {aside}"
        f" WHERE id IN (SELECT value FROM json_each(:called)) AND set_aside != ({aside})",
        {
            "aside": json.dumps([each.id for each in uncounted]),
            "called": json.dumps([*night.matches]),
        },
    )


async def _one(database: Database, condition: str, *values: object) -> Night | None:
    rows = await database.read(f"{_SELECT} WHERE {condition}", values)
    if not rows:
        return None
    night = _night(rows[0])
    if competition_id := night.settings.competition_id:
        competition = await competitions.by_id(database, night.place_id, competition_id)
        return replace(night, competition=competition)
    return night


def _night(row: Row) -> Night:
    people: dict[int, Player] = {}
    person_of = {}
    # Reuse the logged player id, so that undoing a link leaves the night whole.
    for _, own, kind, name, user_id, person in sorted(json.loads(row["players"])):
        people.setdefault(person, Player(kind, name, user_id, id=person, seated_id=own))
        person_of[own] = person
    log = (Event(*event) for _, *event in sorted(json.loads(row["log"])))
    return Night(
        id=row["id"],
        settings=NightSettings(**{name: row[name] for name in _SETTINGS}),
        opener=row["opener_user_id"],
        opened_at=row["opened_at"],
        log=by_person(log, person_of),
        players=people,
        matches={match[0]: _match(match, person_of) for match in json.loads(row["matches"])},
        next_night=row["next_night"],
        place_id=row["place_id"],
    )


def _match(values: Sequence[Any], person_of: dict[int, int]) -> NightMatch:
    match_id, running, dropped, winner, decided_at, active_at, seats = values
    sides, legs, decided = [], [], False
    for (_, legs_won, outcome), team in groupby(sorted(seats), key=lambda seat: seat[:3]):
        sides.append(tuple(sorted(person_of[seat[-1]] for seat in team)))
        legs.append(legs_won)
        decided = outcome is not None and not dropped
    result = Result(tuple(sides), tuple(legs), winner, decided_at, match_id=match_id)
    seated = frozenset(seat[-1] for seat in seats)
    counted, times = result if decided else None, (decided_at, active_at)
    return NightMatch(result.sides, counted, bool(running), bool(dropped), *times, seated)
