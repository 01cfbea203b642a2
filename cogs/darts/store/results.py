"""Reading a place's matches: its periods, its results, its history and its visits."""

import asyncio
import json
from collections import Counter
from collections.abc import AsyncGenerator, Collection, Iterable, Iterator
from functools import cache
from itertools import groupby

from bot.db.database import Database, Row
from core.darts.people.roster import Roster
from core.darts.records.periods import BREAK_SECONDS, Span
from core.darts.results import SAME_RESULT_SECONDS, Result

_THEIRS = "player_id IN (SELECT value FROM json_each(:players))"
# A night's match that was given up before any dart moves the night on, but is no result.
_NOT_PLAYED = (
    "(walkover AND NOT given"
    " AND EXISTS (SELECT 1 FROM dart_night_events WHERE match_id = dart_matches.id))"
)
_SCORE = """
    (
        SELECT json_group_array(json_array(side, legs, player_id))
        FROM dart_seats CROSS JOIN dart_sides USING (match_id, side)
        WHERE match_id = id AND result IS NOT NULL
    ) AS seats, winner, game
"""
_COUNTED = f"""
    decided_at >= :start AND decided_at < :end AND NOT void AND NOT {_NOT_PLAYED}
    AND NOT set_aside
"""
_VISITS = """
    SELECT datetime(at, 'unixepoch'), id, leg, player_id, remaining, visit.points, darts, bust,
        wins_leg, visit.beds, game
    FROM dart_matches CROSS JOIN dart_visits AS visit ON match_id = id
"""


async def tonight(database: Database, place_id: int, now: float) -> Span:
    # Step back from now, each time to the earliest play within a break, until there is none.
    [(start,)] = await database.report(
        """
        WITH RECURSIVE back (since, seen_from) AS (
            SELECT :now, 1e999
            UNION ALL SELECT (
                SELECT min(at) FROM (
                    SELECT first_at AS at FROM dart_stints
                    WHERE place_id = :place AND last_at > since - :break AND last_at <= seen_from
                    UNION ALL SELECT decided_at FROM dart_matches
                    WHERE place_id = :place AND NOT void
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
    database: Database, place_id: int, roster: Roster, span: Span, *, urgent: bool = False
) -> list[Result]:
    """Return the results that count in a period.

    A flow's load is `urgent`: it holds a lock, so it must not wait behind a report.
    """
    rows = await (database.read if urgent else database.report)(
        f"SELECT {_SCORE}, decided_at, id FROM dart_matches WHERE place_id = :place AND {_COUNTED}",
        _parameters(place_id, span, None),
    )
    return await asyncio.to_thread(lambda: [result for result, _ in _results(rows, roster)])


async def like_one_at(
    database: Database, place_id: int, roster: Roster, when: float, now: float
) -> list[Result]:
    """Return the results that one decided at `when` could be a repeat of.

    Those are the ones of about that time, and those typed lately unless each has a day of its own.
    """
    rows = await database.read(
        f"""
        SELECT {_SCORE}, decided_at, id FROM dart_matches WHERE NOT void AND id IN (
            SELECT id FROM dart_matches
            WHERE place_id = :place AND decided_at BETWEEN :when - :near AND :when + :near
            UNION SELECT id FROM dart_matches
            WHERE place_id = :place AND active_at > :now - :near AND given AND import_id IS NULL
                AND (:when = :now OR decided_at >= started_at)
        )
        """,
        {"place": place_id, "when": when, "now": now, "near": SAME_RESULT_SECONDS},
    )
    return await asyncio.to_thread(lambda: [result for result, _ in _results(rows, roster)])


async def scores(
    database: Database,
    place_id: int,
    roster: Roster,
    span: Span,
    only: Collection[int] | None = None,
) -> Counter[Result]:
    """Count how often each score came up in a period, or `only` in some players' matches.

    This is far quicker than `load`, since years of matches have few different scores.
    """
    chosen = "place_id = :place"
    if only is not None:
        # Tonight has fewer matches to go through than a player has, but a longer period has more.
        theirs = f"id IN (SELECT match_id FROM dart_seats WHERE {_THEIRS})"
        chosen = f"{chosen} AND {theirs}" if span.period == "tonight" else theirs
    rows = await database.report(
        f"SELECT {_SCORE}, 0, 0, count(*) AS times FROM dart_matches"
        f" WHERE {chosen} AND {_COUNTED} GROUP BY seats, winner, game",
        _parameters(place_id, span, only),
    )

    def count() -> Counter[Result]:
        counts: Counter[Result] = Counter()
        for result, row in _results(rows, roster):
            counts[result] += row["times"]
        return counts

    return await asyncio.to_thread(count)


async def history(
    database: Database, place_id: int, only: Collection[int] | None, up_to: int | None, most: int
) -> list[Row]:
    """List matches from `up_to` back: the id, whether its night left it out, and its import."""
    ids = (
        "SELECT id FROM dart_matches WHERE place_id = :place AND id <= :up_to"
        if only is None
        else f"SELECT match_id AS id FROM dart_seats WHERE {_THEIRS} AND match_id <= :up_to"
    )
    return await database.report(
        f"""
        SELECT id, set_aside OR {_NOT_PLAYED}, import_id
        FROM dart_matches WHERE id IN ({ids} ORDER BY id DESC LIMIT :most) ORDER BY id DESC
        """,
        {**_parameters(place_id, Span("all"), only), "up_to": up_to or 2**63 - 1, "most": most},
    )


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


def _results(rows: Iterable[Row], roster: Roster) -> Iterator[tuple[Result, Row]]:
    """Yield rows as results between persons, except a match of two who have since been merged."""
    person_of = {player.id: into or player.id for player, into, _ in roster.entries}

    @cache
    def score(text: str) -> tuple[tuple[tuple[int, ...], ...], tuple[int, ...]] | None:
        seats = sorted(json.loads(text))
        people = {person_of.get(player) for _, _, player in seats} - {None}
        if not seats or len(people) < len(seats):
            return None
        teams = [list(team) for _, team in groupby(seats, key=lambda seat: seat[0])]
        sides = tuple(tuple(sorted(person_of[player] for _, _, player in team)) for team in teams)
        return sides, tuple(team[0][1] for team in teams)

    for row in rows:
        seats, winner, game, decided_at, match_id, *_ = row
        if found := score(seats):
            yield Result(*found, winner, decided_at, game, match_id), row


def _parameters(place_id: int, span: Span, only: Collection[int] | None) -> dict[str, object]:
    chosen = json.dumps(list(only or ()))
    return {"place": place_id, "start": span.start, "end": span.end, "players": chosen}
