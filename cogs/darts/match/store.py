"""Matches and their logs."""

import json
from dataclasses import replace
from itertools import groupby
from operator import attrgetter
from weakref import WeakKeyDictionary

from bot.db.database import Conflict, Connection, Database, Row
from cogs.darts.people import players
from cogs.darts.store import amendments, nights, seasons, summaries
from core.darts import reported
from core.darts.board import read_written, written
from core.darts.format import Format
from core.darts.match.match import Match
from core.darts.match.replay import Entry, GivenScore, Ruling
from core.darts.players import Player
from core.darts.reported import Figures
from core.darts.visits import Visit

RECENT_MATCHES = 64

_FORMAT_COLUMNS = {
    name: name for name in ("game", "points", "legs", "sets", "beds", "best_of", "rounds")
}
_FORMAT_COLUMNS |= {"out": "out_rule", "in_": "in_rule"}
_COUNTED_COLUMNS = "player_id, side, leg, round, remaining, points, darts, bust, scoring, wins_leg"
_HEAD = f"""
    *, {amendments.OF_MATCH} AS amendments, (
        SELECT json_group_array(json_array(
            side, seat, kind, name, user_id, iif(kind = 'computer', average, NULL),
            person_id, NULL, nullif(player_id, person_id)
        ))
        FROM dart_seats JOIN dart_people ON dart_people.id = player_id
        WHERE match_id = dart_matches.id
    ) AS seats, (
        SELECT json_group_array(json_array(
            side, start, average, legs,
            json_array(reported_average, reported_maximums, reported_finish)
        ))
        FROM dart_sides WHERE match_id = dart_matches.id
    ) AS sides
"""
# quote() keeps every digit of the time, which JSON alone would round.
_LOG = """
    SELECT json_group_array(
        json_array(number, json(quote(at)), total, beds, called_bust, called_darts, called_left)
    )
    FROM dart_visits WHERE match_id = dart_matches.id
"""

_recent: WeakKeyDictionary[Database, dict[int, Match]] = WeakKeyDictionary()
"""A cache of the matches last saved, so that a press need not read and replay a long log."""


async def by_id(database: Database, place_id: int, match_id: int) -> Match | None:
    found = await _matches(database, "place_id = ? AND id = ?", place_id, match_id)
    return found[0] if found else None


async def in_channel(database: Database, channel_id: int, *also: int | None) -> list[Match]:
    """Return the matches in play, the newest finished one and those in `also`, oldest first."""
    condition = """
        id IN (
            SELECT id FROM dart_matches WHERE channel_id = ? AND running
            UNION SELECT * FROM (
                SELECT id FROM dart_matches WHERE channel_id = ? AND NOT running
                ORDER BY id DESC LIMIT 1
            )
            UNION SELECT value FROM json_each(?)
        )
        ORDER BY id
    """
    return await _matches(database, condition, channel_id, channel_id, json.dumps(also))


async def disputed(database: Database, place_id: int) -> list[Match]:
    return await _matches(database, "place_id = ? AND disputed AND NOT void ORDER BY id", place_id)


async def best_finishes(database: Database, match: Match) -> dict[int, int]:
    """Return each of a match's persons' highest finish in earlier matches of its game."""
    rows = await database.read(
        """
        SELECT coalesce(merged_into, id) AS person, max(highest_finish) AS best
        FROM dart_players CROSS JOIN dart_stints ON player_id = id
        WHERE (id IN (SELECT value FROM json_each(:people))
                OR merged_into IN (SELECT value FROM json_each(:people)))
            AND game = :game AND match_id < :match AND highest_finish
        GROUP BY person
        """,
        {"people": json.dumps(list(match.names)), "game": match.format.game, "match": match.id},
    )
    return {row["person"]: row["best"] for row in rows}


async def last_touched(database: Database, user_id: int, channel_id: int) -> int | None:
    rows = await database.read(
        "SELECT match_id FROM dart_scorers WHERE user_id = ? AND channel_id = ?",
        [user_id, channel_id],
    )
    return rows[0]["match_id"] if rows else None


async def touch(database: Database, user_id: int, channel_id: int, match_id: int) -> None:
    await database.write(
        "REPLACE INTO dart_scorers (user_id, channel_id, match_id) VALUES (?, ?, ?)",
        [user_id, channel_id, match_id],
    )


async def create(database: Database, match: Match, *, place_id: int, channel_id: int) -> Match:
    """Store a match from `Match.open`, and return it with its id and its players' ids."""
    format_ = match.format
    head = {
        "place_id": place_id,
        "channel_id": channel_id,
        "starter_user_id": match.starter,
        "started_at": match.started_at,
        "seed": match.seed,
        **{column: getattr(format_, name) for name, column in _FORMAT_COLUMNS.items()},
        "handicapped": format_.handicapped,
    }
    columns, values = ", ".join(head), ", ".join(f":{column}" for column in head)
    async with database.transaction() as connection:
        await seasons.follow_clock(database, place_id, match.started_at)
        [(match_id,)] = await connection.run(
            f"INSERT INTO dart_matches ({columns}) VALUES ({values}) RETURNING id", head
        )
        sides = []
        for side, team in enumerate(match.sides):
            seated = [await players.enrol(connection, place_id, player) for player in team]
            sides.append(tuple(replace(player, start=None, seated_id=None) for player in seated))
            average = format_.averages[side] if format_.averages else None
            await connection.run(
                "INSERT INTO dart_sides (match_id, side, start, average) VALUES (?, ?, ?, ?)",
                [match_id, side, format_.start_of(side), average],
            )
            await connection.run_many(
                "INSERT INTO dart_seats (match_id, side, seat, player_id) VALUES (?, ?, ?, ?)",
                [(match_id, side, seat, player.id) for seat, player in enumerate(seated)],
            )
        stored = replace(match, id=match_id, sides=tuple(sides), earlier=None)
        empty = replace(stored, revision=0, log=(), rulings=(), given=None, amendments=())
        await save(database, empty, stored)
    return stored


async def save(database: Database, before: Match, after: Match) -> None:
    """Store a change. Raise Conflict unless `before` is still what is stored."""
    async with database.transaction() as connection:
        await _write_head(connection, before, after)
        kept, seated = _visits_in_common(before, after), after.as_seated()
        if kept < len(before.log):
            await connection.run(
                "DELETE FROM dart_visits WHERE match_id = ? AND number >= ?", [after.id, kept]
            )
        if kept < len(after.log):
            await _write_visits(connection, seated, kept)
        if len(before.amendments) < len(after.amendments):
            await amendments.add(connection, after, len(before.amendments))
        await summaries.save(connection, before, seated, kept)
        if _outcome(before) != _outcome(after):
            await connection.run_many(
                "UPDATE dart_sides SET legs = ?, result = ?, reported_average = ?,"
                " reported_maximums = ?, reported_finish = ? WHERE match_id = ? AND side = ?",
                [(*outcome, after.id, side) for side, outcome in enumerate(_outcome(after))],
            )
        if (before.result, before.running, before.void) != (
            after.result,
            after.running,
            after.void,
        ):
            await nights.result_changed(database, after)
    recent = _recent.setdefault(database, {})
    recent.pop(after.id, None)
    recent[after.id] = after
    if len(recent) > RECENT_MATCHES:
        del recent[next(iter(recent))]


def _visits_in_common(before: Match, after: Match) -> int:
    """Count the entries before the first changed one. An unchanged entry is the same object."""
    pairs = enumerate(zip(before.log, after.log, strict=False))
    shorter = min(len(before.log), len(after.log))
    return next((number for number, (old, new) in pairs if old is not new), shorter)


def _outcome(match: Match) -> list[tuple[object, ...]]:
    """Return each side's legs, result and reported figures."""
    figures = (match.given and match.given.figures) or [Figures()] * len(match.sides)
    sides = zip(match.state.standings, match.results, figures, strict=True)
    return [(standing.legs_won, result, *own) for standing, result, own in sides]


async def _write_head(connection: Connection, before: Match, after: Match) -> None:
    changes = {
        "revision": after.revision,
        "rulings": json.dumps(after.rulings),
        "thrown": written(after.thrown),
        "choices": json.dumps([_visit_values(visit) for visit in after.choices]),
        "given": after.given is not None,
        "active_at": after.active_at,
        "decided_at": after.decided_at,
        "walkover": after.walkover,
        "open_scoring": after.open_scoring,
        "abandoned": after.abandoned,
        "void": after.void,
        "disputed": after.disputed,
        "running": after.running,
        "winner": after.state.winner,
    }
    assignments = ", ".join(f"{column} = :{column}" for column in changes)
    if not await connection.run(
        f"UPDATE dart_matches SET {assignments} WHERE id = :id AND revision = :was RETURNING id",
        {**changes, "id": before.id, "was": before.revision},
    ):
        raise Conflict


async def _write_visits(connection: Connection, match: Match, first: int) -> None:
    counted = attrgetter(*_COUNTED_COLUMNS.split(", "))
    rows = [
        (match.id, number, at, *_visit_values(visit), *counted(match.state.played[number]))
        for number, (visit, at) in enumerate(match.log[first:], first)
    ]
    await connection.run_many(
        "INSERT INTO dart_visits (match_id, number, at, total, beds, called_bust, called_darts,"
        f" called_left, {_COUNTED_COLUMNS}) VALUES ({', '.join('?' * len(rows[0]))})",
        rows,
    )


def _visit_values(visit: Visit) -> tuple[object, ...]:
    return visit.total, written(visit.beds), visit.bust, visit.darts, visit.left


def _visit(total: int, beds: str, bust: int, darts: int | None, left: int | None) -> Visit:
    return Visit(total, read_written(beds), bool(bust), darts, left=left)


async def _matches(database: Database, condition: str, *values: object) -> list[Match]:
    found = []
    for row in await database.read(f"SELECT {_HEAD} FROM dart_matches WHERE {condition}", values):
        match, saved = _match(row), _recent.get(database, {}).get(row["id"])
        if saved and (saved.revision, saved.sides) == (match.revision, match.sides):
            found.append(replace(match, log=saved.log, earlier=saved.state))
        else:
            whole = f"SELECT {_HEAD}, ({_LOG}) AS log FROM dart_matches WHERE id = ?"
            found += map(_with_log, await database.read(whole, [match.id]))
    return found


def _with_log(row: Row) -> Match:
    entries = sorted(json.loads(row["log"]))
    return replace(_match(row), log=tuple(Entry(_visit(*visit), at) for _, at, *visit in entries))


def _match(row: Row) -> Match:
    seats = groupby(sorted(json.loads(row["seats"])), key=lambda seat: seat[0])
    _, starts, averages, legs, figures = zip(*sorted(json.loads(row["sides"])), strict=True)
    figures = reported.given([Figures(*own) for own in figures])
    given = GivenScore(legs, row["winner"], figures, bool(row["walkover"]))
    return Match(
        id=row["id"],
        format=Format(
            **{name: row[column] for name, column in _FORMAT_COLUMNS.items()},
            starts=() if set(starts) == {row["points"]} else starts,
            averages=averages if all(averages) else (),
        ),
        sides=tuple(tuple(Player(*seat[2:]) for seat in side) for _, side in seats),
        starter=row["starter_user_id"],
        started_at=row["started_at"],
        seed=row["seed"],
        revision=row["revision"],
        rulings=tuple(Ruling(*ruling) for ruling in json.loads(row["rulings"])),
        thrown=read_written(row["thrown"]),
        choices=tuple(_visit(*visit) for visit in json.loads(row["choices"])),
        given=given if row["given"] else None,
        active_at=row["active_at"],
        decided_at=row["decided_at"],
        open_scoring=bool(row["open_scoring"]),
        abandoned=bool(row["abandoned"]),
        void=bool(row["void"]),
        disputed=bool(row["disputed"]),
        amendments=amendments.read(row["amendments"]),
    )
