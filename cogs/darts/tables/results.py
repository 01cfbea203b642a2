"""What the stored matches of a place come to: periods, results, history and the log itself."""

import json
from collections.abc import AsyncGenerator, Collection
from itertools import groupby

from bot.db.database import Database, Row
from core.darts.format import Game
from core.darts.people.roster import Roster
from core.darts.records.history import Listed, ListedSide
from core.darts.records.periods import BREAK_SECONDS, Period, Seasons, Span
from core.darts.records.table import Meetings, Standing
from core.darts.replay import Ruling

_THEIRS = "player_id IN (SELECT value FROM json_each(:players))"
_COUNTS = "sum(own.result = 'won'), sum(own.result = 'drawn'), sum(own.result = 'lost')"
_DECIDED = "own.result IS NOT NULL AND NOT void AND active_at >= :start AND active_at < :end"
# CROSS JOIN fixes the order: from the few players' seats, or from the period's matches.
_RESULTS_OF_PLAYERS = f"""
    (SELECT match_id, side, player_id FROM dart_seats WHERE {_THEIRS}) AS seat
    CROSS JOIN dart_matches ON dart_matches.id = seat.match_id
    CROSS JOIN dart_sides AS own ON (own.match_id, own.side) = (seat.match_id, seat.side)
"""
_RESULTS_OF_PLACE = """
    dart_matches CROSS JOIN dart_sides AS own ON own.match_id = dart_matches.id
    CROSS JOIN dart_seats AS seat ON (own.match_id, own.side) = (seat.match_id, seat.side)
"""
_VISITS = """
    SELECT datetime(at, 'unixepoch'), id, leg, player_id, remaining, visit.points, darts, bust,
        wins_leg, visit.beds, game
    FROM dart_matches CROSS JOIN dart_visits AS visit ON match_id = id
"""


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
                    UNION ALL SELECT active_at FROM dart_matches
                    WHERE place_id = :place AND winner IS NOT NULL AND NOT void
                        AND active_at > since - :break AND active_at <= seen_from
                )
            ), since - :break
            FROM back WHERE since - :break < seen_from
        )
        SELECT min(since) FROM back
        """,
        {"place": place_id, "now": now, "break": BREAK_SECONDS},
    )
    return Span("tonight", start)


async def standings(
    database: Database, place_id: int, roster: Roster, span: Span, only: Collection[int] | None
) -> list[tuple[Game, Standing]]:
    """For each game and player of the log, under the id of whoever the player counts for."""
    rows = await database.report(
        f"""
        SELECT game, player_id, {_COUNTS}, sum(own.legs - (
            SELECT max(legs) FROM dart_sides WHERE match_id = own.match_id AND side != own.side
        ))
        FROM {_results(span, only)}
        WHERE place_id = :place AND {_DECIDED} GROUP BY game, player_id
        """,
        _parameters(place_id, span, only),
    )
    return [
        (game, Standing(roster.counts_for[player_id], *counts))
        for game, player_id, *counts in rows
        if player_id in roster.counts_for
    ]


async def meetings(
    database: Database, place_id: int, span: Span, player_ids: Collection[int]
) -> list[Meetings]:
    """These players' records against everyone, with the most played first."""
    rows = await database.report(
        f"""
        SELECT player.person_id, opponent.person_id, sum(won), sum(drawn), sum(lost)
        FROM (
            SELECT seat.player_id AS player_id, rival.player_id AS opponent_id,
                sum(own.result = 'won') AS won, sum(own.result = 'drawn') AS drawn,
                sum(own.result = 'lost') AS lost
            FROM {_results(span, player_ids)}
            CROSS JOIN dart_seats AS rival
                ON rival.match_id = own.match_id AND rival.side != own.side
            WHERE place_id = :place AND {_DECIDED} AND (own.result != 'lost' OR rival.side = winner)
            GROUP BY 1, 2
        )
        JOIN dart_people AS player ON player.id = player_id
        JOIN dart_people AS opponent ON opponent.id = opponent_id
        WHERE NOT opponent.removed AND opponent.person_id != player.person_id
        GROUP BY 1, 2 ORDER BY sum(won + drawn + lost) DESC, 2
        """,
        _parameters(place_id, span, player_ids),
    )
    return list(map(Meetings._make, rows))


async def history(
    database: Database,
    place_id: int,
    roster: Roster,
    *,
    only: Collection[int] | None = None,
    up_to: int | None = None,
    most: int,
) -> list[Listed]:
    """The newest first, from the match `up_to` back."""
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
    names = roster.log_names
    return [_listed(row, names) for row in rows]


def visits(
    database: Database, place_id: int, span: Span, player_ids: Collection[int]
) -> AsyncGenerator[list[Row], None]:
    """In the columns of the CSV, match by match."""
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


def _results(span: Span, only: Collection[int] | None) -> str:
    """The tables to read from, starting with whichever has the fewest rows to go through."""
    if only is None:
        return _RESULTS_OF_PLACE
    if span.period == "tonight":
        return f"{_RESULTS_OF_PLACE} AND +seat.{_THEIRS}"
    return _RESULTS_OF_PLAYERS


def _parameters(place_id: int, span: Span, players: Collection[int] | None) -> dict[str, object]:
    chosen = json.dumps(list(players or ()))
    return {"place": place_id, "start": span.start, "end": span.end, "players": chosen}


def _listed(row: Row, names: dict[int, str]) -> Listed:
    seats = groupby(sorted(json.loads(row["seats"])), key=lambda seat: seat[:4])
    return Listed(
        id=row["id"],
        at=row["active_at"],
        game=row["game"],
        sides=[
            ListedSide("+".join(names.get(seat[-1], "?") for seat in team), *figures)
            for (_, *figures), team in seats
        ],
        running=bool(row["running"]),
        abandoned=bool(row["abandoned"]),
        void=bool(row["void"]),
        someone_left=any(Ruling(*each).kind != "bull" for each in json.loads(row["rulings"])),
        amendment=row["amendment"],
        amender=row["amender_name"],
    )
