"""Reading a place's matches: its periods, its results, its history and its visits."""

import asyncio
import json
from collections.abc import AsyncGenerator, Collection, Iterable, Mapping
from functools import cache
from itertools import groupby
from typing import NamedTuple

from bot.db.database import Database, Row
from cogs.darts.people import players
from core.darts.people.roster import Roster
from core.darts.records.history import HistoryEntry, HistorySide
from core.darts.records.periods import BREAK_SECONDS, LeagueRules, Period, Seasons, Span
from core.darts.replay import Ruling
from core.darts.results import Result

_THEIRS = "player_id IN (SELECT value FROM json_each(:players))"
# A night's match that was given up before any dart moves the night on, but is no result.
_RESULTS = """
    SELECT (
        SELECT group_concat(side || ' ' || legs || ' ' || player_id)
        FROM dart_sides JOIN dart_seats USING (match_id, side)
        WHERE match_id = id AND result IS NOT NULL
    ), winner, decided_at, game, id
    FROM dart_matches
    WHERE place_id = :place AND decided_at >= :start AND decided_at < :end AND NOT void AND NOT (
        walkover AND EXISTS (SELECT 1 FROM dart_night_events WHERE match_id = dart_matches.id)
    )
"""
_VISITS = """
    SELECT datetime(at, 'unixepoch'), id, leg, player_id, remaining, visit.points, darts, bust,
        wins_leg, visit.beds, game
    FROM dart_matches CROSS JOIN dart_visits AS visit ON match_id = id
"""


class Season(NamedTuple):
    results: list[Result]
    rules: LeagueRules


async def seasons(database: Database, place_id: int) -> Seasons:
    rows = await database.read(
        "SELECT started_at FROM dart_seasons WHERE place_id = ? ORDER BY number", [place_id]
    )
    return Seasons([started_at for (started_at,) in rows])


async def start_season(database: Database, place_id: int, number: int, now: float) -> None:
    await database.write(
        "INSERT INTO dart_seasons (place_id, number, started_at) VALUES (?, ?, ?)"
        " ON CONFLICT DO NOTHING",
        [place_id, number, now],
    )


async def span(
    database: Database, place_id: int, period: Period, season: int | None, now: float
) -> Span:
    if period == "all":
        return Span("all")
    if period == "season":
        return (await seasons(database, place_id)).span(season)
    # Each step goes back to the earliest play that ended within a break of the last step's.
    [(start,)] = await database.report(
        """
        WITH RECURSIVE back (since, seen_from) AS (
            SELECT :now, 1e999
            UNION ALL SELECT (
                SELECT min(at) FROM (
                    SELECT first_at AS at FROM dart_stints
                    WHERE place_id = :place AND last_at > since - :break AND last_at <= seen_from
                    UNION ALL SELECT decided_at FROM dart_matches
                    WHERE place_id = :place AND winner IS NOT NULL AND NOT void
                        AND decided_at > since - :break AND decided_at <= seen_from
                )
            ), since - :break
            FROM back WHERE since - :break < seen_from
        )
        SELECT min(since) FROM back
        """,
        {"place": place_id, "now": now, "break": BREAK_SECONDS},
    )
    return Span("tonight", start)


async def load(
    database: Database,
    place_id: int,
    roster: Roster,
    span: Span,
    only: Collection[int] | None = None,
) -> list[Result]:
    """Return the results that count in a period, or `only` those of some players."""
    theirs = f"AND EXISTS (SELECT 1 FROM dart_seats WHERE match_id = id AND +{_THEIRS})"
    rows = await database.report(
        _RESULTS + ("" if only is None else theirs), _parameters(place_id, span, only)
    )
    return await asyncio.to_thread(_results, rows, roster)


async def this_season(database: Database, place_id: int) -> Season:
    """Load the present season without waiting behind a report, as a flow must."""
    span = (await seasons(database, place_id)).span()
    rows = await database.read(_RESULTS, _parameters(place_id, span, None))
    found = await asyncio.to_thread(_results, rows, await players.roster(database, place_id))
    return Season(found, LeagueRules())


async def history(
    database: Database,
    place_id: int,
    roster: Roster,
    *,
    only: Collection[int] | None = None,
    up_to: int | None = None,
    most: int,
) -> list[HistoryEntry]:
    """Return matches from `up_to` back, the newest first."""
    ids = (
        "SELECT id FROM dart_matches WHERE place_id = :place AND id <= :up_to"
        if only is None
        else f"SELECT match_id AS id FROM dart_seats WHERE {_THEIRS} AND match_id <= :up_to"
    )
    rows = await database.report(
        f"""
        SELECT *, (
            SELECT json_group_array(json_array(side, legs, result, start, seat, player_id))
            FROM dart_sides JOIN dart_seats USING (match_id, side) WHERE match_id = id
        ) AS seats
        FROM dart_matches WHERE id IN ({ids} ORDER BY id DESC LIMIT :most) ORDER BY id DESC
        """,
        {**_parameters(place_id, Span("all"), only), "up_to": up_to or 2**63 - 1, "most": most},
    )
    return [_entry(row, roster.labels) for row in rows]


def visits(
    database: Database, place_id: int, span: Span, player_ids: Collection[int]
) -> AsyncGenerator[list[Row], None]:
    """Stream the players' visits in the columns of the CSV, match by match."""
    return database.stream(
        f"""
        {_VISITS} WHERE place_id = :place AND NOT void AND +active_at >= :start
            AND at >= :start AND at < :end AND +{_THEIRS}
        ORDER BY id, number
        """,
        _parameters(place_id, span, player_ids),
    )


def visits_of_match(database: Database, match_id: int) -> AsyncGenerator[list[Row], None]:
    return database.stream(f"{_VISITS} WHERE id = ? ORDER BY number", [match_id])


def _results(rows: Iterable[Row], roster: Roster) -> list[Result]:
    """Give each person one id. A match of two who have since been merged is no result."""
    person_of = {player.id: into or player.id for player, into, _ in roster.entries}

    @cache
    def score(text: str) -> tuple[tuple[tuple[int, ...], ...], tuple[int, ...]] | None:
        seats = sorted(tuple(map(int, seat.split())) for seat in text.split(","))
        people = {person_of.get(player) for _, _, player in seats} - {None}
        if len(people) < len(seats):
            return None
        teams = [list(team) for _, team in groupby(seats, key=lambda seat: seat[0])]
        sides = tuple(tuple(sorted(person_of[player] for _, _, player in team)) for team in teams)
        return sides, tuple(team[0][1] for team in teams)

    return [Result(*found, *rest) for seats, *rest in rows if seats and (found := score(seats))]


def _parameters(place_id: int, span: Span, only: Collection[int] | None) -> dict[str, object]:
    chosen = json.dumps(list(only or ()))
    return {"place": place_id, "start": span.start, "end": span.end, "players": chosen}


def _entry(row: Row, names: Mapping[int, str]) -> HistoryEntry:
    seats = groupby(sorted(json.loads(row["seats"])), key=lambda seat: seat[:4])
    return HistoryEntry(
        id=row["id"],
        at=row["decided_at"] or row["active_at"],
        game=row["game"],
        sides=[
            HistorySide("+".join(names.get(seat[-1], "?") for seat in team), *figures)
            for (_, *figures), team in seats
        ],
        running=bool(row["running"]),
        abandoned=bool(row["abandoned"]),
        void=bool(row["void"]),
        someone_left=any(Ruling(*each).kind != "bull" for each in json.loads(row["rulings"])),
        amendment=row["amendment"],
        amender=row["amender_name"],
    )
