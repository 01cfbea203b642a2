"""Nights and their logs."""

import json
import math
from collections.abc import Sequence
from dataclasses import asdict, fields

from bot.db.database import Connection, Database, Row
from cogs.darts.people import players
from core.darts.night.night import Event, Night, Score
from core.darts.night.settings import Settings
from core.darts.players import Player

# quote() keeps every digit of a time, which JSON alone would round.
_SELECT = """
    SELECT *, (
        SELECT json_group_array(
            json_array(id, kind, json(quote(at)), player_id, number, match_id, user_id)
        )
        FROM dart_night_events WHERE night_id = dart_nights.id
    ) AS log, (
        SELECT json_group_array(json_array(kind, name, user_id, average, id))
        FROM dart_people
        WHERE id IN (SELECT player_id FROM dart_night_events WHERE night_id = dart_nights.id)
    ) AS players, (
        SELECT json_group_array(json_array(
            id, iif(void, NULL, winner), running, json(quote(active_at)),
            json((
                SELECT json_group_array(json_array(side, player_id, legs))
                FROM dart_sides JOIN dart_seats USING (match_id, side)
                WHERE match_id = dart_matches.id
            ))
        ))
        FROM dart_matches
        WHERE id IN (SELECT match_id FROM dart_night_events WHERE night_id = dart_nights.id)
    ) AS scores, EXISTS (
        SELECT 1 FROM dart_nights AS later
        WHERE later.channel_id = dart_nights.channel_id AND later.id > dart_nights.id
    ) AS superseded
    FROM dart_nights
"""


async def by_id(database: Database, channel_id: int, night_id: int) -> Night | None:
    return await _one(database, "channel_id = ? AND id = ?", channel_id, night_id)


async def latest(database: Database, channel_id: int) -> Night | None:
    return await _one(database, "channel_id = ? ORDER BY id DESC LIMIT 1", channel_id)


async def of_match(database: Database, match_id: int) -> Night | None:
    called = "SELECT night_id FROM dart_night_events WHERE match_id = ?"
    return await _one(database, f"id = ({called})", match_id)


async def previous(database: Database, place_id: int, night: Night) -> Night | None:
    """The place's last night before this one that got as far as starting."""
    started = "SELECT 1 FROM dart_night_events WHERE night_id = dart_nights.id AND kind = 'start'"
    condition = f"place_id = ? AND id < ? AND EXISTS ({started}) ORDER BY id DESC LIMIT 1"
    return await _one(database, condition, place_id, night.id or math.inf)


async def save(
    database: Database, before: Night, night: Night, *, place_id: int, channel_id: int
) -> int:
    """Store what is new since `before`, new players included, and give the night's id."""
    async with database.transaction() as connection:
        night_id = night.id or await _create(connection, night, place_id, channel_id)
        if before.id and before.settings != night.settings:
            await connection.run(
                "UPDATE dart_nights SET style = :style, boards = :boards, game = :game,"
                " points = :points, legs = :legs, rounds = :rounds, handicap = :handicap"
                " WHERE id = :id",
                {"id": night_id, **asdict(night.settings)},
            )
        ids: dict[int | None, int] = {
            key: (await players.enrol(connection, place_id, player)).id
            for key, player in night.players.items()
            if key < 0
        }
        events = night.log[len(before.log) :]
        await connection.run_many(
            "INSERT INTO dart_night_events (night_id, kind, at, player_id, number, match_id,"
            " user_id) VALUES (?, ?, ?, ?, ?, ?, ?)",
            [(night_id, *e._replace(player=ids.get(e.player, e.player))) for e in events],
        )
    return night_id


async def _create(connection: Connection, night: Night, place_id: int, channel_id: int) -> int:
    [(night_id,)] = await connection.run(
        "INSERT INTO dart_nights (place_id, channel_id, opener_user_id, opened_at, style, boards,"
        " game, points, legs, rounds, handicap) VALUES (:place, :channel, :opener, :opened_at,"
        " :style, :boards, :game, :points, :legs, :rounds, :handicap) RETURNING id",
        {
            "place": place_id,
            "channel": channel_id,
            "opener": night.opener,
            "opened_at": night.opened_at,
            **asdict(night.settings),
        },
    )
    return int(night_id)


async def _one(database: Database, condition: str, *values: object) -> Night | None:
    rows = await database.read(f"{_SELECT} WHERE {condition}", values)
    return _night(rows[0]) if rows else None


def _night(row: Row) -> Night:
    people = (Player(*player) for player in json.loads(row["players"]))
    return Night(
        id=row["id"],
        settings=Settings(**{option.name: row[option.name] for option in fields(Settings)}),
        opener=row["opener_user_id"],
        opened_at=row["opened_at"],
        log=tuple(Event(*event) for _, *event in sorted(json.loads(row["log"]))),
        players={player.id: player for player in people},
        scores={match_id: _score(*score) for match_id, *score in json.loads(row["scores"])},
        superseded=bool(row["superseded"]),
    )


def _score(winner: int | None, running: int, active_at: float, sides: Sequence[list[int]]) -> Score:
    _, seated, legs = zip(*sorted(sides), strict=True)
    won = None if winner is None else seated[winner]
    return Score(seated, legs, won, bool(running), active_at)
