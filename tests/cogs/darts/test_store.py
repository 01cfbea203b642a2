import random
from contextlib import suppress

import pytest

from bot.db.database import open_database
from cogs.darts.match import store
from core.darts.board import BEDS
from core.darts.format import Format
from core.darts.games import GAMES
from core.darts.lineup import read_lineup
from core.darts.match.match import Match
from core.darts.visits import Visit
from core.errors import InputError
from tests.support.sql import execute, load_version, query


def assert_summaries_follow_from_the_log(path, match):
    state = match.state
    assert query(path, "SELECT running, winner FROM dart_matches") == [
        (match.running, state.winner)
    ]
    assert query(path, "SELECT legs, result FROM dart_sides ORDER BY side") == [
        (line.legs_won, result) for line, result in zip(state.standings, match.results, strict=True)
    ]
    columns = "player_id, side, leg, remaining, points, wins_leg"
    assert query(path, f"SELECT {columns} FROM dart_visits ORDER BY number") == [
        (v.player_id, v.side, v.leg, v.remaining, v.points, v.wins_leg) for v in state.played
    ]


@pytest.mark.parametrize(
    "change",
    [
        "",
        "UPDATE dart_matches SET abandoned = 1",
        "UPDATE dart_matches SET dropouts = '[[2, 4], [0, 5]]', winner = 1",
    ],
)
async def test_a_released_match_gets_the_outcome_that_its_log_gives(tmp_path, change):
    load_version(path := tmp_path / "db", 3)
    execute(path, change)
    async with open_database(path) as database:
        match = await store.by_id(database, 800, 1)
    assert match.active_at == match.log[-1].at
    assert match.decided_at == (match.active_at if match.state.decided else None)
    assert_summaries_follow_from_the_log(path, match)


@pytest.mark.parametrize("game", GAMES)
async def test_a_match_reads_back_as_it_was_saved_whatever_was_done(tmp_path, game):
    rng, path = random.Random(game), tmp_path / "db"
    sides = read_lineup("Ann + Bo, Cy, Di", {})
    opened = Match.open(Format(101, legs=2, game=game), sides, starter=1, now=0, seed="s")

    def changed(match, now):
        visit, side = Visit.of(tuple(rng.choices(BEDS, k=3))), rng.randrange(3)
        changes = [
            lambda: match.enter(visit, now),
            lambda: match.undo(now),
            lambda: match.correct(rng.choice(match.correctable() or [0]), visit, now),
            lambda: match.win_on_the_bull(side, now),
            lambda: match.drop(side, now),
        ]
        with suppress(InputError):
            return rng.choices(changes, [10, 3, 3, 1, 0.5])[0]()
        return match

    async with open_database(path) as database:
        match = await store.create(database, opened, place_id=1, channel_id=1)
        for now in range(60):
            before = await store.by_id(database, 1, match.id)
            await store.save(database, before, match := changed(before, now))
    async with open_database(path) as database:
        replayed = await store.by_id(database, 1, match.id)
    assert len(match.log) > 2
    assert (replayed, replayed.state.played) == (match, match.state.played)
    assert_summaries_follow_from_the_log(path, replayed)


async def test_a_released_forfeit_with_no_dart_becomes_a_walkover(tmp_path):
    forfeit = "UPDATE dart_matches SET dropouts = '[[2, 0], [0, 0]]', winner = 1"
    load_version(path := tmp_path / "db", 3)
    execute(path, f"DELETE FROM dart_visits; {forfeit}")
    async with open_database(path) as database:
        match = await store.by_id(database, 800, 1)
    assert match.walkover
    assert query(path, "SELECT walkover, decided_at FROM dart_matches") == [(1, match.started_at)]
