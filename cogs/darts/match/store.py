"""Matches and their logs."""

import asyncio
import json
from collections.abc import Sequence
from itertools import groupby

from bot.db.database import Conflict, Connection, Database, Row
from cogs.darts.records import players
from core.darts.board import read_written
from core.darts.lineup import Player, Side
from core.darts.match import Match
from core.darts.replay import Dropout, Entry, is_scoring
from core.darts.rules import Format
from core.darts.visits import Visit

_SELECT = """
    SELECT *, (
        SELECT json_group_array(json_array(side, seat, kind, name, user_id, average, player_id))
        FROM dart_seats JOIN dart_players ON dart_players.id = player_id
        WHERE match_id = dart_matches.id
    ) AS seats, (
        -- quote() keeps every digit of the time, which JSON alone would round.
        SELECT json_group_array(
            json_array(number, json(quote(at)), total, beds, called_bust, called_darts)
        )
        FROM dart_visits WHERE match_id = dart_matches.id
    ) AS log
    FROM dart_matches
"""


async def by_id(database: Database, channel_id: int, match_id: int) -> Match | None:
    return await _one(database, "channel_id = ? AND id = ?", channel_id, match_id)


async def latest(database: Database, channel_id: int) -> Match | None:
    return await _one(database, "channel_id = ? ORDER BY id DESC LIMIT 1", channel_id)


async def create(
    database: Database,
    rules: Format,
    sides: Sequence[Side],
    *,
    place_id: int,
    channel_id: int,
    starter: int,
    now: float,
    replacing: Match | None = None,
) -> Match:
    """Start a match, with any computers' opening visits, and abandon the one it replaces."""
    async with database.transaction() as connection:
        if replacing:
            await _write(connection, replacing, replacing.abandon())
        [(match_id,)] = await connection.run(
            "INSERT INTO dart_matches (place_id, channel_id, starter_user_id, started_at,"
            " points, legs, sets, out_rule, in_rule) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"
            " RETURNING id",
            [
                *(place_id, channel_id, starter, now),
                *(rules.points, rules.legs, rules.sets, rules.out, rules.in_),
            ],
        )
        seated = [
            tuple([await players.enrol(connection, place_id, player) for player in side])
            for side in sides
        ]
        await connection.run_many(
            "INSERT INTO dart_seats VALUES (?, ?, ?, ?)",
            [
                (match_id, side, seat, player.id)
                for side, team in enumerate(seated)
                for seat, player in enumerate(team)
            ],
        )
        empty = Match(match_id, rules, tuple(seated), starter, now)
        match = await asyncio.to_thread(empty.with_computers, now)
        await _write(connection, empty, match)
    return match


async def save(database: Database, before: Match, after: Match) -> None:
    async with database.transaction() as connection:
        await _write(connection, before, after)


async def _write(connection: Connection, before: Match, after: Match) -> None:
    if not await connection.run(
        "UPDATE dart_matches SET revision = ?, rulings = ?, abandoned = ?, winner = ?"
        " WHERE id = ? AND revision = ? RETURNING id",
        [
            *(after.revision, json.dumps(after.dropouts), after.abandoned, after.state.winner),
            *(before.id, before.revision),
        ],
    ):
        raise Conflict
    pairs = enumerate(zip(before.log, after.log, strict=False))
    kept = next((n for n, (old, new) in pairs if old != new), min(len(before.log), len(after.log)))
    if kept < len(before.log):
        await connection.run(
            "DELETE FROM dart_visits WHERE match_id = ? AND number >= ?", [after.id, kept]
        )
    await connection.run_many(
        "INSERT INTO dart_visits (match_id, number, at, total, beds, called_bust, called_darts,"
        " player_id, leg, round, remaining, points, darts, bust, scoring)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [_visit_row(after, number) for number in range(kept, len(after.log))],
    )


def _visit_row(match: Match, number: int) -> tuple[object, ...]:
    visit, thrown = match.log[number].visit, match.state.thrown[number]
    return (
        *(match.id, number, thrown.at, visit.total, thrown.beds, visit.bust, visit.darts),
        *(thrown.player_id, thrown.leg, thrown.round, thrown.remaining),
        *(thrown.points, thrown.darts, thrown.bust, is_scoring(thrown, match.rules)),
    )


async def _one(database: Database, condition: str, *values: object) -> Match | None:
    rows = await database.read(f"{_SELECT} WHERE {condition}", values)
    return await asyncio.to_thread(_match, rows[0]) if rows else None


def _match(row: Row) -> Match:
    seats = groupby(sorted(json.loads(row["seats"])), key=lambda seat: seat[0])
    log = (
        Entry(Visit(total, read_written(beds), bool(bust), darts), at)
        for _, at, total, beds, bust, darts in sorted(json.loads(row["log"]))
    )
    match = Match(
        id=row["id"],
        rules=Format(row["points"], row["legs"], row["sets"], row["out_rule"], row["in_rule"]),
        sides=tuple(tuple(Player(*seat[2:]) for seat in side) for _, side in seats),
        starter=row["starter_user_id"],
        started_at=row["started_at"],
        revision=row["revision"],
        log=tuple(log),
        dropouts=tuple(Dropout(*dropout) for dropout in json.loads(row["rulings"])),
        abandoned=bool(row["abandoned"]),
    )
    _ = match.state  # replayed here, off the event loop
    return match
