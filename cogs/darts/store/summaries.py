"""The stored summaries of legs (`dart_stints`), which statistics read in place of the visits."""

import json
from collections.abc import Collection, Sequence
from typing import NamedTuple

from bot.db.database import Connection, Database
from core.darts.format import DEFAULT_GAME
from core.darts.games import GAMES
from core.darts.match.match import Match
from core.darts.people.roster import Roster
from core.darts.records import chart, stats
from core.darts.records.periods import Span
from core.darts.records.stats import Tally, Totals

_SUMS = """
    variant, sum(visits), sum(darts), sum(points), sum(nine_darts), sum(nine_points), sum(tons),
    sum(ton_forties), sum(maximums), sum(attempts), sum(checkouts), sum(record_legs),
    min(best_leg), max(highest_finish)
"""
_INSERT = f"""
    INSERT INTO dart_stints (
        match_id, place_id, game, number, leg, first_at, last_at, {", ".join(Totals._fields)}
    )
    SELECT id, place_id, game, ?, ?, ?, ?, {", ".join("?" for _ in Totals._fields)}
    FROM dart_matches WHERE id = ?
"""
_CHOSEN = """
    player_id IN (SELECT value FROM json_each(:players))
    AND game IN (SELECT value FROM json_each(:games)) AND last_at >= :start AND last_at < :end
"""


class Trends(NamedTuple):
    lines: Sequence[Sequence[chart.Point]]
    first_at: float
    last_at: float


async def save(connection: Connection, before: Match, after: Match, kept: int) -> None:
    """Bring the summaries up to date with a change that left the first `kept` visits alone."""
    if before.void or after.void:
        kept = 0
    elif kept == len(before.log) == len(after.log):
        return
    first = stats.summary_start(after, kept - 1) if kept else 0
    await connection.run(
        "DELETE FROM dart_stints WHERE match_id = ? AND number >= ?", [after.id, first]
    )
    if not after.void:
        rows = [(*head, *totals, after.id) for *head, totals in stats.leg_summaries(after, first)]
        await connection.run_many(_INSERT, rows)


async def of_matches(
    database: Database, match_ids: Collection[int], game: str = DEFAULT_GAME
) -> list[Tally]:
    """Return each person's tally over a few matches."""
    return stats.tallies(await totals_of_matches(database, match_ids, game), wins={})


async def totals_of_matches(
    database: Database, match_ids: Collection[int], game: str = DEFAULT_GAME
) -> list[Totals]:
    rows = await database.read(
        f"SELECT person_id, {_SUMS} FROM dart_stints JOIN dart_people ON id = player_id"
        " WHERE match_id IN (SELECT value FROM json_each(?)) AND game = ?"
        " GROUP BY person_id, variant",
        [json.dumps(list(match_ids)), game],
    )
    return list(map(Totals._make, rows))


async def by_game(
    database: Database, roster: Roster, player_ids: Collection[int], span: Span
) -> dict[str, list[Totals]]:
    """Return these players' totals at each game, under the ids of their persons."""
    rows = await database.report(
        f"SELECT game, player_id, {_SUMS} FROM dart_stints WHERE {_CHOSEN}"
        " GROUP BY player_id, game, variant",
        _chosen(player_ids, list(GAMES), span),
    )
    found: dict[str, list[Totals]] = {}
    for game, player_id, *sums in rows:
        found.setdefault(game, []).append(Totals(roster.person_ids[player_id], *sums))
    return found


async def trends(
    database: Database, roster: Roster, people: Sequence[int], game: str, span: Span
) -> Trends | None:
    """Return each person's average over runs of the legs that any of them played."""
    player_ids = [own for own, person in roster.person_ids.items() if person in people]
    rows = await database.report(
        f"""
        WITH numbered AS MATERIALIZED (
            SELECT player_id, points, darts, first_at, last_at,
                dense_rank() OVER (ORDER BY match_id, leg) AS nth
            FROM dart_stints WHERE {_CHOSEN}
        ), axis AS MATERIALIZED (
            SELECT max(nth) AS legs, min(max(nth), :most) AS steps FROM numbered
        )
        SELECT person_id, (nth - 1) * steps / legs AS step, steps,
            3.0 * sum(points) / sum(darts) AS average,
            min(first_at) AS first_at, max(last_at) AS last_at
        FROM axis, numbered JOIN dart_people ON id = player_id
        GROUP BY person_id, step ORDER BY person_id, step
        """,
        {**_chosen(player_ids, [game], span), "most": chart.MOST_POINTS},
    )
    if not rows:
        return None
    lines: dict[int, list[chart.Point]] = {person: [] for person in people}
    for person, step, steps, average, *_ in rows:
        lines[person].append((step / (steps - 1) if steps > 1 else 0.5, average))
    first, last = min(row["first_at"] for row in rows), max(row["last_at"] for row in rows)
    return Trends(list(lines.values()), first, last)


def _chosen(player_ids: Collection[int], games: Sequence[str], span: Span) -> dict[str, object]:
    players = json.dumps(list(player_ids))
    return {"players": players, "games": json.dumps(games), "start": span.start, "end": span.end}
