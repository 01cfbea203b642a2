import asyncio
import random
import shutil
import sqlite3
from contextlib import closing
from functools import partial

import psutil
import pytest

from tests.support.loopback.payloads import Sender
from tests.support.loopback.process import PUBNIGHT, connected, hurried
from tests.support.puzzles import HARD, MIXED
from tests.support.sql import query
from tests.support.wire import (
    ANN,
    BO,
    MODERATOR,
    begin_press,
    is_private,
    pick,
    press,
    say,
    text,
    until,
)


@pytest.mark.parametrize("kills", [3, pytest.param(50, marks=pytest.mark.soak)])
async def test_every_answered_move_and_visit_survives_sigkill(loopback, database, kills):
    async with connected(loopback, database):
        await say(loopback, ANN, "fifteen new", board=MIXED)
        await say(loopback, BO, "fifteen new", board=MIXED, together=True)
        await say(loopback, ANN, "darts start", players="Ann, Bo", points=1001)
    # Each can be repeated without end, and adds one to what its query counts.
    streams = {
        "SELECT length(replace(turns, ' ', '')) / 2 FROM puzzle_games WHERE slot = 'own'": (
            lambda n: say(loopback, ANN, "fifteen move", moves=("ud", "rl")[n % 2])
        ),
        "SELECT count(*) FROM puzzle_movers": (
            lambda n: say(loopback, BO, "fifteen move", moves=("ud", "rl")[n % 2])
        ),
        "SELECT count(*) FROM dart_visits": (
            lambda n: say(loopback, ANN, "darts score", visit=("0", "bust")[n % 2])
        ),
    }
    answered, rng = dict.fromkeys(streams, 0), random.Random(1)

    async def play(sql):
        while True:
            assert not is_private(await streams[sql](answered[sql]))
            answered[sql] += 1

    for _ in range(kills):
        async with connected(loopback, database) as bot, asyncio.TaskGroup() as group:
            query(database, "DELETE FROM receipts")  # or a move after a lost reply is asked about
            goal = {sql: count + 2 for sql, count in answered.items()}
            players = [group.create_task(play(sql)) for sql in streams]
            await until(lambda goal=goal: all(answered[sql] >= goal[sql] for sql in streams))
            await asyncio.sleep(rng.uniform(0.02, 0.15))
            bot.kill()
            for player in players:
                player.cancel()
        # Read-only, so that it is the next bot that has to recover the log.
        with closing(sqlite3.connect(f"{database.as_uri()}?mode=ro", uri=True)) as connection:
            assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
            for sql in streams:
                [(stored,)] = connection.execute(sql)
                assert stored - answered[sql] in (0, 1)  # one may be saved but not yet answered
                answered[sql] = stored
    assert min(answered.values()) > kills
    shared, visits = list(answered.values())[1:]
    assert query(database, "SELECT revision FROM puzzle_games WHERE slot = 'shared'") == [(shared,)]
    assert query(database, "SELECT revision FROM dart_matches") == [(visits,)]


@pytest.mark.skipif(not shutil.which("strace"), reason="strace is not installed")
async def test_a_visit_is_on_the_disk_before_it_is_confirmed(loopback, database, tmp_path):
    trace = tmp_path / "trace"
    traced = ("strace", "-f", "--seccomp-bpf", "-y", "-efsync,fdatasync", f"-o{trace}", PUBNIGHT)
    async with connected(loopback, database, (*traced, "run")) as bot:
        await until(lambda: "Backed up" in bot.log)
        board = await say(loopback, ANN, "darts start", players="Ann")
        for _ in range(3):
            syncs = trace.read_text().count("-wal>")
            board = await press(loopback, ANN, board, 60)
            assert trace.read_text().count("-wal>") > syncs


async def test_a_season_begun_with_the_clock_a_year_ahead_is_the_present_one(loopback, database):
    async with connected(loopback, database, hurried(days_ahead=365)):
        await say(loopback, MODERATOR, "darts result", players="Cy, Di", score="3-1")
        table = await say(loopback, MODERATOR, "darts table")
        asked = await pick(loopback, MODERATOR, table, "Start a new season")
        await until(lambda: any("Yes, start" in str(message) for message in asked.messages))
        await press(loopback, MODERATOR, asked.messages[-1], "Yes, start")
        await until(lambda: query(database, "SELECT * FROM dart_seasons"))
    async with connected(loopback, database):
        await say(loopback, MODERATOR, "darts result", players="Ed, Flo", score="3-1")
        table = text(await say(loopback, MODERATOR, "darts table"))
    assert ("season 2" in table, "Flo" in table, "Cy" in table) == (True, True, False)


async def test_a_locked_database_says_try_again_to_everyone(loopback, bot, database):
    board = await say(loopback, ANN, "fifteen new", board=MIXED)
    with closing(sqlite3.connect(database)) as other:
        other.execute("BEGIN IMMEDIATE")
        crowd = [await loopback.type(Sender(id_), "fifteen play") for id_ in range(1, 11)]
        answers = [await press(loopback, ANN, board, 9)]
        answers += [await exchange.message() for exchange in crowd]
        assert all(is_private(answer) and "Try again" in text(answer) for answer in answers)
        # A public "thinking" message must not be where the private error goes.
        assert all(exchange.deleted == (exchange.response_type == 5) for exchange in crowd)
        assert any(exchange.deleted for exchange in crowd)
        assert "### 40: D20" in text(await say(loopback, BO, "checkout", score=40))
    assert query(database, "SELECT turns FROM puzzle_games") == [("",)]
    assert "1 move ·" in text(await press(loopback, ANN, board, 9))


@pytest.mark.skipif(not psutil.LINUX, reason="only Linux can limit another process's files")
async def test_a_disk_that_takes_no_more_loses_nothing(loopback, bot, database):
    board = await say(loopback, ANN, "darts start", players="Ann")
    process, size = (
        psutil.Process(bot.process.pid),
        database.with_suffix(".sqlite3-wal").stat().st_size,
    )
    usual = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (size + 6000, usual[1]))  # room for a part of the write
    refusal = await press(loopback, ANN, board, 60)
    assert is_private(refusal)
    assert "disk may be full" in text(refusal)
    process.rlimit(psutil.RLIMIT_FSIZE, usual)
    assert "Ann to throw: 475" in text(await press(loopback, ANN, board, 26))
    assert query(database, "SELECT total FROM dart_visits") == [(26,)]
    assert query(database, "PRAGMA integrity_check") == [("ok",)]


@pytest.mark.skipif(not psutil.LINUX, reason="only Linux can limit another process's files")
async def test_an_import_and_its_taking_back_are_all_or_nothing_on_a_full_disk(
    loopback, bot, database
):
    process = psutil.Process(bot.process.pid)
    usual = process.rlimit(psutil.RLIMIT_FSIZE)

    def darts():
        with closing(sqlite3.connect(database)) as connection:
            return [line for line in connection.iterdump() if 'INSERT INTO "dart_' in line]

    async def press_with_ever_more_room(ask, label):
        before = darts()
        for refusals in range(10):
            question = await ask()
            query(database, "PRAGMA wal_checkpoint(TRUNCATE)")
            process.rlimit(psutil.RLIMIT_FSIZE, (40_000 * 2**refusals, usual[1]))
            exchange = await begin_press(loopback, MODERATOR, question, label)
            if "You chose" in text(answer := await exchange.message()):
                answer = await exchange.message(1)
            process.rlimit(psutil.RLIMIT_FSIZE, usual)
            if "nothing changed: my disk may be full" not in text(answer):
                break
            assert darts() == before
        assert refusals >= 3
        return answer

    async def upload():
        rng = random.Random(1)
        pairs = (rng.sample(range(300), 2) for _ in range(2000))
        file = "Home,Away,Score\n" + "".join(f"Player {a},Player {b},3-1\n" for a, b in pairs)
        exchange = await loopback.upload(MODERATOR, "darts import", "a.csv", file.encode())
        return await exchange.message()

    counts = "SELECT count(*), (SELECT count(*) FROM dart_players) FROM dart_matches WHERE NOT void"
    done = await press_with_ever_more_room(upload, "Import")
    assert query(database, counts) == [(2000, 300)]
    ask = partial(press, loopback, MODERATOR, done, "Take back import")
    assert "Took back" in text(await press_with_ever_more_room(ask, "Yes, take back"))
    assert query(database, counts) == [(0, 0)]


async def test_a_worker_that_dies_in_a_search_is_replaced(loopback, bot, database):
    await say(loopback, ANN, "fifteen new", board=HARD)
    hint = await loopback.type(ANN, "fifteen hint")
    await until(lambda: hint.response_type)
    for worker in bot.workers():
        worker.kill()
    apology = await hint.message()
    assert is_private(apology)
    assert "Try again" in text(apology)
    assert query(database, "SELECT helped FROM puzzle_games") == [(0,)]
    shuffled = "2 5 13 12/1 0 3 15/9 7 14 6/10 11 8 4"
    assert "48 moves" in text(await say(loopback, ANN, "fifteen solve", board=shuffled))
    # The darts worker was idle when it died, so nobody need hear of that.
    assert "### 121" in text(await say(loopback, ANN, "checkout", score=121))


async def test_an_easy_puzzle_does_not_wait_for_the_solver(loopback, bot):
    hard = await loopback.type(ANN, "fifteen solve", board=HARD)
    await until(bot.workers)
    for worker in bot.workers():
        worker.suspend()
    for board, moves in [("1 2 3/4 0 6/7 5 8", 2), ("8 6 7/2 5 4/3 0 1", 31), (MIXED, 3)]:
        assert f"{moves} moves" in text(await say(loopback, BO, "fifteen solve", board=board))
    assert not hard.messages
