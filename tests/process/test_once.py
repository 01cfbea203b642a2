"""An entry counts once, and the picture left on screen is the stored game."""

import asyncio
import random

import pytest

from tests.support.loopback import payloads
from tests.support.loopback.server import COMMAND, LOADING, POST, THINK, Fault
from tests.support.puzzles import MIXED
from tests.support.sql import query
from tests.support.wire import ANN, BO, begin_press, press, say, text, until, visits

SCORE_45 = payloads.command("darts score", {"visit": "45"})
MOVE_UP = payloads.command("fifteen move", {"moves": "u"})
HELP = payloads.command("help", {})


@pytest.fixture
async def scoreboard(loopback, bot):
    return await say(loopback, ANN, "darts start", players="<@101> <@102>")


def on_screen(loopback):
    return [text(message) for message in loopback.channels[ANN.channel_id].values()]


@pytest.mark.parametrize("clock_error", [0, -60, 60])
async def test_a_replayed_dead_visit_changes_nothing_whatever_the_hosts_clock(
    loopback, bot, database, clock_error
):
    loopback.clock_error = clock_error
    board = await say(loopback, ANN, "darts start", players="<@101> <@102>")
    await loopback.deliver(dead := loopback.make(COMMAND, ANN, SCORE_45, {}, age=10))
    await until(lambda: "came too late" in bot.log)
    assert (dead.messages, visits(database)) == ([], [])
    form = await begin_press(loopback, ANN, board, "Enter score")
    await until(lambda: form.response_type)
    assert form.response_type == 9  # a form, which no deferral may come before
    assert "user102 to throw" in text(await say(loopback, ANN, "darts score", visit="45"))
    assert visits(database) == [45]


async def test_a_late_visit_that_is_still_alive_counts_though_its_deferral_seems_to_fail(
    loopback, scoreboard, database
):
    loopback.faults.append(Fault(502, accepted=True))
    await loopback.deliver(late := loopback.make(COMMAND, ANN, SCORE_45, {}, age=2.5))
    assert "user102 to throw" in text(await late.message())
    assert (late.response_type, visits(database)) == (THINK, [45])


async def test_a_visit_typed_again_cannot_overtake_a_late_one(loopback, scoreboard, database):
    loopback.faults.append(Fault(after=1.5))
    await loopback.deliver(late := loopback.make(COMMAND, ANN, SCORE_45, {}, age=2.5))
    await until(lambda: not loopback.faults)
    await say(loopback, ANN, "darts score", visit="45")
    await late.message()
    assert visits(database) == [45]


async def test_a_late_visit_does_not_make_a_dead_one_look_fresh(
    loopback, bot, scoreboard, database
):
    await loopback.deliver(late := loopback.make(COMMAND, BO, SCORE_45, {}, age=2.5))
    await late.message()
    await loopback.deliver(loopback.make(COMMAND, ANN, SCORE_45, {}, age=3.5))
    await until(lambda: "came too late" in bot.log or "can no longer be answered" in bot.log)
    assert visits(database) == [45]


async def test_a_visit_that_an_earlier_process_deferred_is_not_taken_up(
    loopback, bot, scoreboard, database
):
    old = loopback.make(COMMAND, ANN, SCORE_45, {}, age=10)
    old.dead, old.latency, old.original = False, 1, 1
    loopback.channels[ANN.channel_id][old.original] = scoreboard | {"flags": LOADING}
    await loopback.deliver(old)
    await until(lambda: "came too late" in bot.log or old.messages)
    assert visits(database) == []


@pytest.mark.parametrize("accepted", [False, True])
async def test_a_reply_whose_connection_closes_is_sent_again(
    loopback, scoreboard, database, accepted
):
    loopback.faults.append(Fault(drop=True, accepted=accepted))
    assert "user102 to throw" in text(await say(loopback, ANN, "darts score", visit="45"))
    await say(loopback, BO, "darts score", visit="26")
    assert (visits(database), len(on_screen(loopback))) == ([45, 26], 3)


async def test_a_visit_typed_again_after_a_lost_reply_is_queried_once(
    loopback, bot, scoreboard, database
):
    loopback.faults.append(Fault(404, 10062))
    await loopback.type(ANN, "darts score", visit="45")
    await until(lambda: "can no longer be answered" in bot.log)
    await say(loopback, ANN, "darts score", visit="45")
    assert visits(database) == [45]
    await say(loopback, ANN, "darts score", visit="45")
    await say(loopback, ANN, "darts score", visit="45")
    assert visits(database) == [45, 45, 45]


async def test_moves_typed_again_after_a_lost_reply_are_queried(loopback, bot, database):
    await say(loopback, ANN, "fifteen new", board=MIXED)
    loopback.faults.append(Fault(404, 10062))
    await loopback.type(ANN, "fifteen move", moves="u")
    await until(lambda: "can no longer be answered" in bot.log)
    await say(loopback, ANN, "fifteen move", moves="u")
    assert query(database, "SELECT turns FROM puzzle_games") == [("u",)]


async def test_a_run_of_late_events_does_not_make_a_slow_reply_look_prompt(loopback, bot, database):
    await say(loopback, ANN, "fifteen new", board=MIXED)
    for _ in range(21):
        await loopback.deliver(late := loopback.make(COMMAND, BO, HELP, {}, age=1.1))
        await late.message()
    loopback.faults.append(Fault(before=2.1))
    await loopback.deliver(slow := loopback.make(COMMAND, ANN, MOVE_UP, {}, age=1.1))
    await slow.message()
    await say(loopback, ANN, "fifteen move", moves="u")
    assert query(database, "SELECT turns FROM puzzle_games") == [("u",)]


async def test_a_deferred_reply_that_is_delivered_late_settles_its_visit(
    loopback, scoreboard, database
):
    loopback.faults.extend([Fault(), Fault(before=1)])
    await loopback.deliver(slow := loopback.make(COMMAND, ANN, SCORE_45, {}, age=2.5))
    await slow.message()
    await asyncio.sleep(0.2)
    await say(loopback, ANN, "darts score", visit="45")
    assert (slow.response_type, visits(database)) == (THINK, [45, 45])


async def test_a_visit_typed_again_while_its_deferred_reply_was_on_the_way_is_queried(
    loopback, scoreboard, database
):
    loopback.faults.extend([Fault(), Fault(before=1.5)])
    await loopback.deliver(slow := loopback.make(COMMAND, ANN, SCORE_45, {}, age=2.5))
    await slow.message()
    await loopback.deliver(again := loopback.make(COMMAND, ANN, SCORE_45, {}, age=1))
    await again.message()
    assert visits(database) == [45]


async def test_a_press_on_a_reply_that_seemed_lost_settles_its_entry(loopback, bot, database):
    await say(loopback, ANN, "fifteen new", board=MIXED)
    loopback.faults.append(Fault(404, 10015, accepted=True))
    board = await say(loopback, ANN, "fifteen move", moves="u")
    await until(lambda: "can no longer be answered" in bot.log)
    assert query(database, "SELECT count(*) FROM receipts") == [(1,)]
    await press(loopback, ANN, board, 9)
    assert query(database, "SELECT count(*) FROM receipts") == [(0,)]


async def test_another_player_who_types_a_lost_visit_is_asked(loopback, bot, scoreboard, database):
    loopback.faults.append(Fault(404, 10062))
    await loopback.type(ANN, "darts score", visit="45")
    await until(lambda: "can no longer be answered" in bot.log)
    question = await (await loopback.type(BO, "darts score", visit="45")).message(1)
    assert visits(database) == [45]
    await press(loopback, BO, question, "Count it again")
    assert visits(database) == [45, 45]


async def test_a_slow_upload_that_arrives_ahead_of_the_deferral_is_posted_once(
    loopback, bot, scoreboard
):
    loopback.faults.append(Fault(after=1.5))
    export = await loopback.press(ANN, scoreboard, "darts:1:matchcsv:1:0")
    await until(lambda: loopback.repeated_responses)
    bot.process.terminate()  # it finishes what it is handling first
    await bot.exit_code()
    assert (export.response_type, len(export.messages)) == (POST, 1)


async def test_a_stalled_upload_gives_way_to_the_deferral(loopback, scoreboard):
    await say(loopback, ANN, "darts score", visit="45")
    loopback.faults.append(Fault(before=600))
    export = await loopback.type(ANN, "mydata export")
    assert (await export.message())["file"] == "pubnight-data.json"
    assert export.response_type == THINK


async def test_slow_replies_lose_no_tap_and_leave_the_last_picture(loopback, bot, database):
    board, rng = await say(loopback, ANN, "fifteen new", board=MIXED), random.Random(1)
    loopback.weather = lambda _: Fault(before=rng.uniform(0.3, 1.5))
    taps = []
    for tile in (9, 10, 13, 9, 10, 13):  # round a square, on the first picture
        taps.append(await begin_press(loopback, ANN, board, tile))
        await asyncio.sleep(0.1)
    await until(lambda: all(tap.response_type for tap in taps))
    await until(lambda: "6 moves" in on_screen(loopback)[-1])
    bot.process.terminate()  # it answers all that is in hand first
    await bot.exit_code()
    assert "6 moves" in on_screen(loopback)[-1]
    assert query(database, "SELECT turns FROM puzzle_games") == [("u r d l u r",)]


async def test_a_slow_edit_cannot_land_on_top_of_a_newer_one(loopback, scoreboard):
    loopback.faults.append(Fault(before=0.8))
    slow = await begin_press(loopback, ANN, scoreboard, 60)
    await until(lambda: not loopback.faults)
    await say(loopback, BO, "darts score", visit="26")
    await press(loopback, BO, scoreboard, 45)
    await slow.message()
    assert "user101 to throw: 441" in on_screen(loopback)[0]


async def test_a_slow_post_that_lands_last_is_brought_up_to_date(loopback, scoreboard):
    loopback.faults.append(Fault(before=2))
    slow = await loopback.type(ANN, "darts score", visit="60")
    await until(lambda: not loopback.faults)
    await say(loopback, BO, "darts score", visit="26")
    await slow.message(1)
    assert "user101 to throw: 441" in on_screen(loopback)[-1]
