"""A place's seasons, and the final tables of those that are closed."""

import asyncio
from dataclasses import fields, replace
from typing import cast

from pydantic import TypeAdapter

from bot.db import places
from bot.db.database import Database
from cogs.darts.people import players
from cogs.darts.store import reported, results, summaries
from core.darts.competitions.honours import Honour
from core.darts.format import DEFAULT_GAME
from core.darts.people.roster import Roster
from core.darts.records.periods import LeagueRules, Seasons, Span
from core.darts.records.season import Tables, honours

_TABLES = TypeAdapter(Tables)


async def load(database: Database, place_id: int, now: float) -> Seasons:
    await follow_clock(database, place_id, now)
    return await _stored(database, place_id)


async def closed_at(database: Database, place_id: int, moment: float) -> int | None:
    """Return the number of the season that a moment is in, if that season is closed."""
    rows = await database.read(
        "SELECT min(number) - 1 AS closed FROM dart_seasons WHERE place_id = ? AND started_at > ?",
        [place_id, moment],
    )
    return cast(int | None, rows[0]["closed"])


async def follow_clock(database: Database, place_id: int, now: float) -> None:
    """Bring back to now a season that was started while the host's clock was ahead.

    The results that were decided before it, by that clock, stay before it.
    """
    ahead, values = "place_id = :place AND started_at > :now", {"place": place_id, "now": now}
    [(start,)] = await database.read(
        f"SELECT max(started_at) FROM dart_seasons WHERE {ahead}", values
    )
    if start is not None:
        async with database.transaction() as connection:
            await connection.run(
                "UPDATE dart_matches SET decided_at = :now - 1"
                " WHERE place_id = :place AND decided_at > :now AND decided_at < :start",
                values | {"start": start},
            )
            await connection.run(f"UPDATE dart_seasons SET started_at = :now WHERE {ahead}", values)


async def tables(
    database: Database, place_id: int, roster: Roster, span: Span, rules: LeagueRules
) -> Tables:
    """Return a period's tables, which for a closed season are those that it closed with."""
    if not span.closed:
        return await _counted(database, place_id, roster, span, rules)
    [(stored,)] = await database.read(
        "SELECT last_tables FROM dart_seasons WHERE place_id = ? AND number - 1 = ?",
        [place_id, span.season],
    )
    return _TABLES.validate_json(stored)


async def honours_in(database: Database, place_id: int, roster: Roster, span: Span) -> list[Honour]:
    """Return a period's honours as its results now stand."""
    totals = await summaries.by_game(database, roster, roster.person_ids, span)
    typed = await reported.in_period(database, place_id, span)
    return honours(totals.get(DEFAULT_GAME, ()), roster, typed)


async def close(database: Database, place_id: int, number: int, now: float) -> None:
    """End a season if it has not ended, and store its tables and honours as they now stand."""
    known, roster = await _stored(database, place_id), await players.roster(database, place_id)
    span = known.span(number)
    rules, span = known.rules_for(span), span if span.closed else replace(span, end=now)
    final = await _counted(database, place_id, roster, span, rules)
    final = final._replace(honours=await honours_in(database, place_id, roster, span))
    await database.write(
        "INSERT INTO dart_seasons (place_id, number, started_at, last_win, last_draw, last_tables)"
        " VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET last_tables = excluded.last_tables",
        [place_id, number + 1, span.end, rules.win, rules.draw, _TABLES.dump_json(final).decode()],
    )


async def carry_on(database: Database, place_id: int, number: int) -> None:
    """Make the last closed season the present one again."""
    await database.write(
        "DELETE FROM dart_seasons WHERE place_id = ? AND number = ?", [place_id, number + 1]
    )


async def finish_upgrade(database: Database, now: float) -> None:
    """Store the tables of seasons that were closed before tables were stored."""
    rows = await database.read(
        "SELECT place_id, number - 1 FROM dart_seasons WHERE last_tables IS NULL"
    )
    for place_id, number in rows:
        await close(database, place_id, number, now)


async def _stored(database: Database, place_id: int) -> Seasons:
    rows = await database.read(
        "SELECT started_at, last_win, last_draw FROM dart_seasons WHERE place_id = ?"
        " ORDER BY number",
        [place_id],
    )
    stored = await places.settings(database, place_id)
    chosen = {f.name: stored.get(f"darts_{f.name}", f.default) for f in fields(LeagueRules)}
    closed = [LeagueRules(win, draw) for _, win, draw in rows]
    return Seasons([row["started_at"] for row in rows], [*closed, LeagueRules(**chosen)])


async def _counted(
    database: Database, place_id: int, roster: Roster, span: Span, rules: LeagueRules
) -> Tables:
    found = await results.scores(database, place_id, roster, span)
    return await asyncio.to_thread(Tables.of, found, roster, rules)
