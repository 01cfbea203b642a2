"""The package as a host gets it, outside the checkout. Run by `make wheel-check`."""

import asyncio
import re
import subprocess
import sys
from pathlib import Path

import aiohttp
import pytest

from tests.support.loopback.process import connected, launch
from tests.support.puzzles import MIXED
from tests.support.wire import ANN, press, say, text, until

pytestmark = pytest.mark.install
ROOT = Path(__file__).parents[2]


def install(environment, requirement):
    subprocess.run([sys.executable, "-m", "venv", environment], check=True)
    pip = [environment / "bin" / "pip", "install", "--quiet", "-c", ROOT / "constraints.txt"]
    subprocess.run([*pip, requirement], check=True)


@pytest.fixture(params=["wheel", "git"])
def source(request, tmp_path):
    """The git URL gives the last commit, so it does not see uncommitted work."""
    if request.param == "git":
        return ROOT.as_uri().replace("file://", "git+file://localhost")  # older pips need a host
    build = [sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", "-w", tmp_path, ROOT]
    subprocess.run(build, check=True)
    [wheel] = tmp_path.glob("*.whl")
    return wheel.as_uri()


async def test_the_bot_and_the_demo_run_once_installed(loopback, database, tmp_path, source):
    environment = tmp_path / "venv"
    pubnight = str(environment / "bin" / "pubnight")
    await asyncio.to_thread(install, environment, f"pubnight @ {source}")
    async with connected(loopback, database, (pubnight, "run")):
        board = await say(loopback, ANN, "fifteen new", board=MIXED)
        assert "Slide 13" in text(await press(loopback, ANN, board, "Hint"))
        assert "1 move ·" in text(await press(loopback, ANN, board, 13))
        shuffled = "2 5 13 12/1 0 3 15/9 7 14 6/10 11 8 4"  # too hard to solve without numba
        assert "48 moves" in text(await say(loopback, ANN, "fifteen solve", board=shuffled))
        advice = await say(loopback, ANN, "checkout", score=121)
        assert (await press(loopback, ANN, advice, "Board"))["file"] == "route.png"
        topics = await say(loopback, ANN, "help")
        assert "### Privacy" in text(await press(loopback, ANN, topics, "Privacy policy"))

    async with launch(loopback, database, (pubnight, "demo")) as demo:
        assert await demo.exit_code() == 78
    assert 'pip install ".[demo]"' in demo.log

    await asyncio.to_thread(install, environment, f"pubnight[demo] @ {source}")
    async with launch(loopback, database, (pubnight, "demo", "--no-browser")) as demo:
        await until(lambda: "Ctrl+C" in demo.log)
        url = re.search(r"http://127\.0\.0\.1:\S+", demo.log)[0]
        async with aiohttp.ClientSession() as session, session.get(url) as page:
            assert page.status == 200
        demo.process.terminate()
        assert await demo.exit_code() == 0


async def test_make_run_in_a_fresh_clone_backs_up_and_is_restored_as_its_error_says(
    loopback, tmp_path
):
    clone, home = tmp_path / "clone", tmp_path / "home"
    await asyncio.to_thread(subprocess.run, ["git", "clone", "-q", ROOT, clone], check=True)
    make = ("make", "--silent", f"PYTHON={sys.executable}")
    await asyncio.to_thread(subprocess.run, [*make, ".venv/bot.installed"], cwd=clone, check=True)
    inside, only_a_token = clone / "any", {"PUBNIGHT_DATABASE": "", "HOME": str(home)}
    only_a_token |= {"XDG_DATA_HOME": ""}

    async with connected(loopback, inside, (*make, "run"), **only_a_token) as bot:
        assert "T20 T11 D14" in text(await say(loopback, ANN, "checkout", score=121))
        assert "10" in text(await say(loopback, ANN, "beads", counts="4 3 2 1"))
        assert "0 moves" in text(await say(loopback, ANN, "fifteen new", board=MIXED))
        await until(lambda: "Backed up" in bot.log)
    [database] = home.rglob("pubnight.sqlite3")
    database.unlink()
    async with launch(loopback, inside, (*make, "run"), **only_a_token) as bot:
        await bot.exit_code()
    assert "Error 78" in bot.log
    program, *arguments = re.search(r"run `(.+?)`", bot.log)[1].split()
    restore = (str(clone / ".venv" / "bin" / program), *arguments)
    async with launch(loopback, inside, restore, **only_a_token) as command:
        assert await command.exit_code() == 0
    async with connected(loopback, inside, (*make, "run"), **only_a_token):
        assert "0 moves" in text(await say(loopback, ANN, "fifteen new", board=MIXED))
