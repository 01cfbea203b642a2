"""Each call that the bot makes, against Discord's description of it and its documented errors."""

import sys

import pytest

from tests.support.loopback import openapi
from tests.support.loopback.process import connected, launch, run
from tests.support.loopback.server import Fault
from tests.support.puzzles import HARD
from tests.support.wire import ANN, MODERATOR, begin_press, is_private, say, text, until, visits

AT_THE_START = ["login", "application", "commands", "gateway"]
RETRIED = [Fault(429), Fault(429, is_global=True), Fault(500)]
REFUSALS = [Fault(400, 50035), Fault(403, 40333), Fault(403, 50001), Fault(503)]


@pytest.mark.skipif(not openapi.is_available(), reason="PUBNIGHT_REFERENCE_DATA is not set")
@pytest.mark.parametrize(
    ("planted", "place"),
    [("label='x' * 81", "/callback"), ("custom_id=''", "/callback"), ("style=9", "/callback")],
)
async def test_a_request_that_discord_would_refuse_is_noticed(loopback, database, planted, place):
    script = f"""
import bot.cli, discord
to_dict = discord.Button.to_dict
discord.Button.to_dict = lambda self: to_dict(self) | dict({planted})
bot.cli.main(["run"])
"""
    async with connected(loopback, database, (sys.executable, "-c", script)):
        assert not loopback.misfits
        await say(loopback, ANN, "fifteen play")
    assert place in loopback.misfits.pop()
    loopback.misfits.clear()


async def test_the_start_rides_out_rate_limits_and_server_errors(loopback, database):
    for call in AT_THE_START:
        loopback.call_faults[call].extend(reversed(RETRIED))
    async with connected(loopback, database):
        assert "D20" in text(await say(loopback, ANN, "checkout", score=40))
    assert [loopback.calls[call] for call in AT_THE_START] == [len(RETRIED) + 1] * 4


@pytest.mark.parametrize("call", AT_THE_START)
@pytest.mark.parametrize("fault", [Fault(403, 40333), Fault(503)], ids=["Cloudflare", "503"])
async def test_a_passing_refusal_at_the_start_invites_a_restart(loopback, database, call, fault):
    loopback.call_faults[call].append(fault)
    code, log = await run(loopback, database, "run")
    assert (code, "Traceback" in log) == (1, False)
    assert "Cannot reach Discord" in log.splitlines()[-1]


async def test_a_server_that_the_bot_is_not_in_is_named_as_the_cause(loopback, database):
    loopback.call_faults["guild_commands"].append(Fault(403, 50001))
    async with launch(loopback, database, PUBNIGHT_GUILD="800") as bot:
        assert await bot.exit_code() == 78
    assert "add the bot to that server first" in bot.log


async def test_a_name_that_cannot_be_fetched_starts_nothing_and_says_so(loopback, bot):
    for fault in REFUSALS:
        loopback.call_faults["user"].append(fault)
        refusal = await say(loopback, ANN, "darts start", players="<@102>")
        assert is_private(refusal)
        assert "did not tell me who" in text(refusal)
    loopback.call_faults["user"].extend([Fault(404, 10013), *RETRIED[:2]])
    assert "nobody on Discord" in text(await say(loopback, ANN, "darts start", players="<@102>"))
    assert "user102" in text(await say(loopback, ANN, "darts start", players="<@102>"))


async def test_a_file_that_cannot_be_fetched_is_asked_for_again(loopback, bot):
    async def upload():
        file = b"Home,Away,Score\nAnn,Bo,3-1\n"
        return await (await loopback.upload(MODERATOR, "darts import", "a.csv", file)).message()

    for status in 403, 404, 429, 503:
        loopback.call_faults["attachment"].append(Fault(status))
        assert "again" in text(refusal := await upload())
        assert is_private(refusal)
    assert "Ann" in text(await upload())


async def test_a_reply_that_is_refused_leaves_the_change_saved_and_says_so(loopback, database):
    refusals = [Fault(400, 50035), Fault(400, 40005), Fault(403, 40333), Fault(403, 50013)]
    async with connected(loopback, database):
        await say(loopback, ANN, "darts start", players="Ann")
        for fault in refusals:
            board = await say(loopback, ANN, "darts show")
            loopback.faults.append(fault)
            answer = await (await begin_press(loopback, ANN, board, 60)).message()
            assert "Any change is saved" in text(answer)
    assert visits(database) == [60] * len(refusals)


@pytest.mark.parametrize(
    ("faults", "said"),
    [(RETRIED[::-1], "not proven shortest"), ([Fault(403, 40333)], "did not take my reply")],
)
async def test_the_edit_after_a_deferral_is_repeated_or_explained(loopback, database, faults, said):
    async with connected(loopback, database):
        search = await loopback.type(ANN, "fifteen solve", board=HARD)
        await until(lambda: search.response_type)
        loopback.faults.extend(faults)
        assert said in text(await search.message())
