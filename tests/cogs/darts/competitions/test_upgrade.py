"""A place that ran a league on the last release, whose results were all in one table."""

import random
import sqlite3
from collections import Counter
from contextlib import closing
from itertools import chain

import pytest

from bot.db.database import open_database
from bot.db.schema import migrations, prepare
from cogs.darts.store import competitions
from core.darts.competitions.round_robin import round_robin
from tests.support import tables

RELEASED = 15
SEASON_BEGAN = 1_000


class OldPlace:
    def __init__(self, connection, place_id):
        self.run, self.id, self.players = connection.execute, place_id, {}

    def player(self, name, kind="guest", merged_into=None):
        if name not in self.players:
            self.players[name] = self.run(
                "INSERT INTO dart_players (place_id, kind, name, folded_name, merged_into)"
                " VALUES (?, ?, ?, lower(?), ?)",
                [self.id, kind, name, name, merged_into and self.player(merged_into)],
            ).lastrowid
        return self.players[name]

    def result(self, first, second, x, y, at, void=False):
        winner = None if x == y else int(y > x)
        match = self.run(
            "INSERT INTO dart_matches (place_id, channel_id, started_at, points, legs, sets,"
            " out_rule, in_rule, winner, given, decided_at, void)"
            " VALUES (?, 1, ?, 501, 1, 1, 'double', 'straight', ?, 1, ?, ?)",
            [self.id, at, winner, at, void],
        ).lastrowid
        for side, (names, legs) in enumerate([(first, x), (second, y)]):
            outcome = "drawn" if winner is None else "won" if winner == side else "lost"
            self.run(
                "INSERT INTO dart_sides (match_id, side, start, legs, result)"
                " VALUES (?, ?, 501, ?, ?)",
                [match, side, legs, outcome],
            )
            for seat, name in enumerate(names.split("+")):
                self.run(
                    "INSERT INTO dart_seats VALUES (?, ?, ?, ?)",
                    [match, side, seat, self.player(name)],
                )

    def settings(self, **columns):
        names = "".join(f", darts_{name}" for name in columns)
        marks = ", ?" * len(columns)
        self.run(
            f"INSERT INTO place_settings (place_id{names}) VALUES (?{marks})",
            [self.id, *columns.values()],
        )


@pytest.fixture
def old(tmp_path):
    prepare(tmp_path / "old.sqlite3", migrations()[:RELEASED])
    with closing(sqlite3.connect(tmp_path / "old.sqlite3", isolation_level=None)) as connection:
        connection.execute("PRAGMA synchronous = OFF")
        yield lambda place_id: OldPlace(connection, place_id)


async def upgraded(tmp_path, *place_ids):
    async with open_database(tmp_path / "old.sqlite3") as database:
        return [await competitions.under_way(database, place_id) for place_id in place_ids]


def table_of(league):
    return sorted(
        (line.played, *line[1:6], "+".join(sorted(league.names[person] for person in line.side)))
        for line in league.table
    )


@pytest.mark.parametrize(("size", "meetings"), [(2, 1), (5, 2), (6, 3), (8, 1)])
async def test_the_open_season_fills_a_league_in_order_of_time(tmp_path, old, size, meetings):
    rng, place, names = random.Random(size), old(7), [f"P{n}" for n in range(size)]
    place.settings(win=3, meetings=meetings)
    place.run("INSERT INTO dart_seasons (place_id, number, started_at) VALUES (7, 2, 1000)")
    place.player("Misspelt", merged_into="P0")
    place.player("Bot", kind="computer")
    played = []
    for at in rng.sample(range(SEASON_BEGAN - 20, SEASON_BEGAN + 200), 60):
        a, b = rng.sample([*names, "Misspelt", "Bot"], 2)
        legs, void = rng.choice([(3, 0), (1, 3), (2, 2)]), rng.random() < 0.1
        place.result(a, b, *legs, at, void)
        a, b = (name.replace("Misspelt", "P0") for name in (a, b))
        if at >= SEASON_BEGAN and not void and a != b and "Bot" not in (a, b):
            played.append((at, a, b, *legs))
    met, counted = Counter(), []
    for _, *score in sorted(played):
        met[frozenset(score[:2])] += 1
        counted += [score] if met[frozenset(score[:2])] <= meetings else []
    assert len(counted) < len(played)

    [[league]] = await upgraded(tmp_path, 7)
    assert (league.title, league.automatic) == ("League, season 2", True)
    assert table_of(league) == sorted(tables.table(counted, win=3))
    rounds = chain(*(round_robin(range(1, size + 1), meeting) for meeting in range(meetings)))
    drawn = {(number, *pair) for number, pairs in enumerate(rounds, 1) for pair in pairs}
    assert {row[1:4] for row in league.rows} == drawn


async def test_only_a_place_that_used_meetings_or_a_league_night_gets_one(tmp_path, old):
    plain, nights, empty = old(1), old(2), old(3)
    plain.settings(win=3)
    empty.settings(meetings=2)
    nights.run(
        "INSERT INTO dart_nights (place_id, channel_id, opened_at, style, boards, game, handicap)"
        " VALUES (2, 1, 0, 'league', 1, 'x01', 0)"
    )
    for place in (plain, nights):
        place.result("Cy", "Di", 3, 1, 10)
        place.result("Di+Cy", "Ed+Flo", 2, 0, 20)
        place.result("Flo+Ed", "Cy+Di", 2, 1, 30)
    none, (singles, pairs), [unplayed] = await upgraded(tmp_path, 1, 2, 3)
    assert none == []
    assert table_of(singles) == sorted(tables.table([("Cy", "Di", 3, 1)]))
    assert table_of(pairs) == sorted(tables.table([("Cy+Di", "Ed+Flo", 2, 0)]))
    assert (pairs.name, unplayed.settings.meetings, unplayed.entrants) == ("Pairs league", 2, [])


async def test_of_too_many_players_those_who_played_most_are_entered(tmp_path, old):
    place = old(1)
    place.settings(meetings=1)
    for number in range(10):
        place.result(f"Once{number}", f"P{number}", 1, 0, number)
    for number in range(64):
        place.result(f"P{number}", f"P{(number + 1) % 64}", 1, 0, 100 + number)
    [[league]] = await upgraded(tmp_path, 1)
    assert sorted(league.names.values()) == sorted(f"P{number}" for number in range(64))
    assert len(league.results) == 64
