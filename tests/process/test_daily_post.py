"""The daily post's delivery, when Discord refuses it or the clock is wrong."""

import asyncio
from dataclasses import replace

import pytest

from tests.support.loopback.process import connected, hurried
from tests.support.loopback.server import Fault
from tests.support.sql import query
from tests.support.wire import ANN, MODERATOR, say, text, until


@pytest.fixture
async def bot(loopback, database):
    async with connected(loopback, database, hurried()) as bot:
        await until(lambda: "Connected as" in bot.log)
        yield bot
    assert "Traceback" not in bot.log


async def announce(loopback, moderator=MODERATOR):
    return text(await say(loopback, moderator, "fifteen announce", hour=0))


async def test_a_long_global_rate_limit_is_waited_out_and_leaves_nothing_hanging(loopback, bot):
    loopback.call_faults["post"].append(Fault(429, retry_after=21, is_global=True))
    assert "is on" in await announce(loopback)
    assert "D20" in text(await say(loopback, ANN, "checkout", score=40))
    assert not loopback.posts
    await until(lambda: loopback.posts)
    # Fetching a name is one of the requests that the limit holds up.
    assert "user102" in text(await say(loopback, ANN, "darts start", players="<@102>"))
    assert (loopback.calls["post"], len(loopback.posts)) == (2, 1)


async def test_a_lasting_refusal_stops_it_and_is_explained(loopback, bot, database):
    refusals = [
        (400, 50083, "locked"),
        (400, 160005, "locked"),
        (403, 160005, "locked"),
        (400, 50008, "does not take text"),
        (400, 40058, "does not take text"),
        (403, 50001, "did not let me post"),
        (403, 50013, "did not let me post"),
        (404, 10003, "deleted"),
        (400, 50035, "Discord refused it"),
    ]
    for status, code, reason in refusals:
        loopback.call_faults["post"].append(Fault(status, code))
        reply = await announce(loopback)
        assert reason in reply.splitlines()[-2]
        assert "is on" not in reply
        assert query(database, "SELECT post_due_at FROM place_settings") == [(None,)]
    await asyncio.sleep(1.5)  # long enough for a repeat
    assert (loopback.calls["post"], loopback.posts) == (len(refusals), [])


async def test_a_passing_fault_is_tried_again_and_posts_once(loopback, database):
    faults = [
        Fault(403, 40004),
        Fault(403, 40333),
        Fault(400, 40004),
        Fault(403),
        Fault(429),
        Fault(500),
        Fault(502, accepted=True),
        Fault(503),
        Fault(drop=True, accepted=True),
    ]
    loopback.gateway.guilds = list(range(1, len(faults) + 1))
    async with connected(loopback, database, hurried()) as bot:
        await until(lambda: "Connected as" in bot.log)
        for server, fault in enumerate(faults, 1):
            loopback.call_faults["post"].append(fault)
            moderator = replace(MODERATOR, guild_id=server, channel_id=server)
            assert "is on" in await announce(loopback, moderator)
            await until(lambda server=server: loopback.calls["post"] == 2 * server)
        await until(lambda: len(loopback.posts) == len(faults))
    assert [int(post["channel_id"]) for post in loopback.posts] == loopback.gateway.guilds


@pytest.mark.parametrize("is_global", [False, True])
@pytest.mark.parametrize(
    "lost",
    [[], [Fault(drop=True, accepted=True)], [Fault(502, accepted=True)]],
    ids=["nothing", "dropped", "502"],
)
async def test_a_rate_limit_that_outlasts_the_nonce_posts_once(
    loopback, database, monkeypatch, lost, is_global
):
    monkeypatch.setattr("tests.support.loopback.server.NONCE_SECONDS", 3.5)
    *python, script = hurried()
    shorter = "import core.fifteen.daily_post as post; post.RETRY_WINDOW_SECONDS = 3"
    loopback.call_faults["post"] += [*lost, Fault(429, retry_after=3.6, is_global=is_global)]
    async with connected(loopback, database, (*python, shorter + script)) as bot:
        await until(lambda: "Connected as" in bot.log)
        await announce(loopback)
        await until(lambda: loopback.calls["post"] > len(lost) + 1 or "too late" in bot.log)
        assert "user102" in text(await say(loopback, ANN, "darts start", players="<@102>"))
    assert (loopback.calls["post"], len(loopback.posts)) == (2, 1)


async def test_it_recovers_from_a_start_with_the_clock_a_year_ahead(loopback, database):
    async with connected(loopback, database) as bot:
        await until(lambda: "Connected as" in bot.log)
        await announce(loopback)
    async with connected(loopback, database, hurried(days_ahead=365)):
        await until(lambda: query(database, "SELECT post_stopped FROM place_settings")[0][0])
    async with connected(loopback, database, hurried(days_ahead=1)):
        await until(lambda: len(loopback.posts) == 3)
    assert ["now pause" in text(post) for post in loopback.posts] == [False, True, False]
