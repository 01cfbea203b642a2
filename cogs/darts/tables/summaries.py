"""The stored sums of visits, which statistics read in place of the log."""

import json
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import get_args

from bot.db.database import Connection, Database
from core.darts.format import Game
from core.darts.match import Match
from core.darts.people.roster import Roster
from core.darts.records import chart, stats
from core.darts.records.periods import Span
from core.darts.records.stats import Figures, Tally

_SUMS = """
    variant, sum(visits), sum(darts), sum(points), sum(nine_darts), sum(nine_points), sum(tons),
    sum(ton_forties), sum(maximums), sum(double_darts), sum(double_hits), sum(record_legs),
    min(best_leg), max(highest_finish)
"""
_INSERT = f"""
    INSERT INTO dart_stints (
        match_id, place_id, game, number, leg, first_at, last_at, {", ".join(Figures._fields)}
    )
    SELECT id, place_id, game, ?, ?, ?, ?, {", ".join("?" for _ in Figures._fields)}
    FROM dart_matches WHERE id = ?
"""
_CHOSEN = """
    player_id IN (SELECT value FROM json_each(:players))
    AND game IN (SELECT value FROM json_each(:games)) AND last_at >= :start AND last_at < :end
"""


@dataclass(frozen=True, slots=True)
class Trends:
    lines: Sequence[Sequence[chart.Point]]
    first_at: float
    last_at: float


async def save(connection: Connection, before: Match, after: Match, kept: int) -> None:
    """Follow a change that left the first `kept` visits alone."""
    if before.void or after.void:
        kept = 0
    elif kept == len(before.log) == len(after.log):
        return
    first = stats.stint_start(after, kept - 1) if kept else 0
    await connection.run(
        "DELETE FROM dart_stints WHERE match_id = ? AND number >= ?", [after.id, first]
    )
    if not after.void:
        rows = [(*head, *figures, after.id) for *head, figures in stats.stints(after, first)]
        await connection.run_many(_INSERT, rows)


async def of_matches(database: Database, match_ids: Collection[int]) -> list[Tally]:
    """The x01 tallies of a few matches, by the ids that their players were seated with."""
    rows = await database.read(
        f"SELECT player_id, {_SUMS} FROM dart_stints"
        " WHERE match_id IN (SELECT value FROM json_each(?)) AND game = 'x01'"
        " GROUP BY player_id, variant",
        [json.dumps(list(match_ids))],
    )
    return stats.tallies(map(Figures._make, rows), wins={})


async def by_game(
    database: Database, roster: Roster, player_ids: Collection[int], span: Span
) -> dict[Game, list[Figures]]:
    """Under the id of whoever each player counts for."""
    rows = await database.report(
        f"SELECT game, player_id, {_SUMS} FROM dart_stints WHERE {_CHOSEN}"
        " GROUP BY player_id, game, variant",
        _chosen(player_ids, get_args(Game), span),
    )
    found: dict[Game, list[Figures]] = {}
    for game, player_id, *sums in rows:
        found.setdefault(game, []).append(Figures(roster.counts_for[player_id], *sums))
    return found


async def trends(
    database: Database, roster: Roster, people: Sequence[int], game: Game, span: Span
) -> Trends | None:
    """For each person, their average over runs of the legs that any of them played."""
    player_ids = [own for own, person in roster.counts_for.items() if person in people]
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


def _chosen(player_ids: Collection[int], games: Sequence[Game], span: Span) -> dict[str, object]:
    players = json.dumps(list(player_ids))
    return {"players": players, "games": json.dumps(games), "start": span.start, "end": span.end}
