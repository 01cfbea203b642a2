import asyncio
import signal
import socket
import stat
from importlib.metadata import version

import psutil
import pytest

from tests.support.loopback.payloads import Sender
from tests.support.loopback.process import connected, launch
from tests.support.loopback.server import TOKEN, Fault
from tests.support.puzzles import HARD, MIXED
from tests.support.wire import ANN, BO, press, say, text, until


async def test_the_real_process_plays_a_move(loopback, bot, database):
    board = await say(loopback, ANN, "fifteen new", board=MIXED)
    board = await press(loopback, ANN, board, 9)
    assert "1 move ·" in text(board)
    assert board["allowed_mentions"] == {"parse": []}
    assert loopback.gateway.handshakes[0]["d"]["intents"] == 1
    assert "client_id=900&scope=bot+applications.commands&permissions=0" in bot.log
    assert f"Pubnight {version('pubnight')}, database {database}" in bot.log
    assert TOKEN not in bot.log
    files = list(database.parent.glob("pubnight.sqlite3*"))
    assert [stat.S_IMODE(file.stat().st_mode) for file in files] == [0o600] * 3


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"DISCORD_TOKEN": ""}, "DISCORD_TOKEN is not set"),
        ({"DISCORD_TOKEN": "secret-but-wrong"}, "Discord rejected DISCORD_TOKEN"),
        ({"DISCORD_TOKEN": "secret\nwrong"}, "Paste it again"),
        ({"PUBNIGHT_DATABASE": "."}, "Cannot open the database"),
        ({"PUBNIGHT_GUILD": "secret"}, "PUBNIGHT_GUILD is not valid"),
        ({"PUBNIGHT_BACKUPS": "~nobody-at-all/backups"}, "nobody's home"),
    ],
)
async def test_a_bad_setup_gives_one_plain_line(loopback, database, settings, cause):
    async with launch(loopback, database, **settings) as bot:
        assert await bot.exit_code() == 78
    [line] = bot.log.splitlines()
    assert cause in line
    assert "secret" not in line


async def test_no_network_gives_one_line_and_a_code_that_invites_a_restart(loopback, database):
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{unheard.getsockname()[1]}/api/v10"
        async with launch(loopback, database, PUBNIGHT_API_URL=url) as bot:
            assert await bot.exit_code() == 1
    [line] = bot.log.splitlines()
    assert "Cannot reach Discord" in line


async def test_a_token_revoked_while_running_ends_the_process(loopback, bot):
    await loopback.gateway.drop(code=4004)
    assert await bot.exit_code() == 78
    assert "Discord rejected DISCORD_TOKEN" in bot.log


async def test_settings_come_from_a_dotenv_file_as_notepad_saves_it(loopback, database):
    database.with_name(".env").write_bytes(f'\ufeffDISCORD_TOKEN="{TOKEN}" \r\n'.encode())
    async with connected(loopback, database, DISCORD_TOKEN=""):
        assert "What do you want" in text(await say(loopback, ANN, "help"))


async def test_commands_are_registered_at_each_start_and_appear_once(loopback, database):
    async def start(**settings):
        async with connected(loopback, database, **settings):
            return {scope: len(commands) for scope, commands in loopback.commands.items()}

    assert await start(PUBNIGHT_GUILD="800") == {800: 7}
    assert await start() == {800: 0, None: 7}
    ours = loopback.commands[None]
    loopback.commands[None] = [ours[0] | {"options": []}]  # by another version or checkout
    await start()
    assert loopback.commands[None] == ours
    assert await start(PUBNIGHT_GUILD="800") == {800: 7, None: 0}


async def test_sigterm_during_searches_answers_everyone_and_exits_cleanly(loopback, bot):
    searches = [
        await loopback.type(Sender(id_), "fifteen solve", board=HARD) for id_ in range(1, 9)
    ]
    await until(lambda: all(search.response_type for search in searches))
    workers = bot.workers()
    bot.process.send_signal(signal.SIGTERM)
    async with asyncio.timeout(5):
        await until(lambda: "Stopping" in bot.log)
        assert "restarting" in text(await say(loopback, BO, "fifteen play"))
        assert await bot.exit_code() == 0
    assert all(search.messages for search in searches)
    assert workers
    assert not any(worker.is_running() for worker in workers)


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


async def test_workers_do_not_outlive_a_killed_bot(loopback, bot):
    await say(loopback, ANN, "checkout", score=121, average=47.0)
    workers = bot.workers()
    bot.process.kill()
    await bot.exit_code()  # the log's pipe closes only once every child has gone too
    assert workers
    await until(lambda: not any(map(is_alive, workers)))


async def test_a_second_process_on_the_database_refuses_to_start(loopback, bot, database):
    link = database.with_name("link.sqlite3")
    link.symlink_to(database)
    async with launch(loopback, link) as second:
        assert await second.exit_code() == 78
    [line] = second.log.splitlines()
    assert "Another Pubnight is running" in line
    assert len(loopback.gateway.handshakes) == 1


async def test_commands_that_discord_refuses_end_the_process_with_the_cause(loopback, database):
    loopback.call_faults["commands"].append(Fault(400, 50035))
    async with launch(loopback, database) as bot:
        assert await bot.exit_code() == 78
    assert "Discord refused the commands" in bot.log
    assert "50035" in bot.log


async def test_a_hosts_own_privacy_policy_takes_the_place_of_the_text(loopback, database):
    async with connected(loopback, database, PUBNIGHT_PRIVACY_URL="https://example.org/a_b"):
        policy = await press(loopback, ANN, await say(loopback, ANN, "help"), "Privacy policy")
    assert text(policy).endswith("<https://example.org/a_b>")
