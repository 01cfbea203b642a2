import re
import signal
import socket
from datetime import UTC, datetime, timedelta

import psutil
from playwright.async_api import async_playwright, expect

from bot.demo.evening import SHARED_BOARD
from core.fifteen import coach
from core.fifteen.render import grid
from tests.support.browser import CHROMIUM, PHONE, needs_browser
from tests.support.loopback.process import PUBNIGHT, launch
from tests.support.wire import until

DEMO = (PUBNIGHT, "demo", "--no-browser")
OPENING = (
    "solved yesterday",
    " rings",
    "Goal ",
    "Flo to throw",
    "Ann to throw: 120",
    "you are Ann",
)


@needs_browser
async def test_a_newcomer_taps_a_tile_pastes_a_command_and_types_another(loopback, database):
    assert CHROMIUM
    expect.set_options(timeout=30_000)
    async with (
        launch(loopback, database, DEMO, DISCORD_TOKEN="") as demo,
        async_playwright() as playwright,
    ):
        await until(lambda: "Ctrl+C" in demo.log)
        sockets = psutil.Process(demo.process.pid).net_connections()
        assert {socket.laddr.ip for socket in sockets} == {"127.0.0.1"}
        browser = await playwright.chromium.launch(executable_path=CHROMIUM)
        page = await browser.new_page(viewport=PHONE)
        await page.goto(re.search(r"http://\S+", demo.log)[0])
        chat = page.get_by_role("log")
        for shown in OPENING:
            await expect(chat).to_contain_text(shown)

        puzzle = chat.get_by_role("article").filter(has_text="Ann's board")
        tile = re.search(r"Slide (\d)", await puzzle.inner_text())[1]
        await puzzle.get_by_role("button", name=re.compile(rf"^\W*{tile}$")).click()
        await expect(puzzle).to_contain_text("1 move ·")
        tiles = await puzzle.get_by_role("button", name=re.compile(r"^\W*\d+$")).all()
        assert len({round((await tile.bounding_box())["width"]) for tile in tiles}) == 1

        route = chat.get_by_role("article").filter(has_text="Moves by Gus")
        await route.get_by_role("button", name="Shorten").click()
        await chat.get_by_role("button", name="From the start").click()
        own_try = chat.get_by_role("article").filter(has_text="Your try at the route")
        board = SHARED_BOARD
        while (step := coach(board)).tiles[0] < 5:
            await own_try.get_by_role("button", name=re.compile(rf"^\W*{step.next_tile}$")).click()
            board = board.move(step.moves[0])
            await expect(own_try).to_contain_text(grid(board.tiles))
        await expect(chat).to_contain_text("Ann saved")

        async def paste(command):
            await page.get_by_role("textbox", name="Message").fill(command)
            await page.get_by_role("button", name="Send").click()

        # Each reply comes into view, though the page was scrolled up, or shows a long message.
        await paste("/beads counts:pink 9, gold 9, teal 9 window:2 ring:yes")
        await expect(chat.get_by_text("27 beads in 3 colours").first).to_be_in_viewport()
        await paste("/darts score visit:T20 20 D20")
        await expect(chat.get_by_role("button", name="Next: Ann v Di")).to_be_in_viewport()
        stamp = await chat.locator("time").last.get_attribute("datetime")
        assert abs(datetime.fromisoformat(stamp) - datetime.now(UTC)) < timedelta(minutes=1)

        await page.get_by_role("combobox", name="Viewing as").select_option(label="Bo")
        await page.get_by_role("textbox", name="Message").press_sequentially("/checkout")
        await page.get_by_role("option", name="/checkout").click()
        await page.keyboard.type("170")
        await page.get_by_role("option", name="170: T20 T20 BULL").click()
        await page.get_by_role("button", name="Send").click()
        await expect(chat.get_by_role("heading", name="170: T20 T20 BULL")).to_be_visible()
        await expect(chat).to_contain_text("Bo used")

        demo.process.send_signal(signal.SIGINT)
        assert await demo.exit_code() == 0
    assert "Traceback" not in demo.log
    assert not database.exists()  # the demo keeps away from the bot's own


async def test_a_demo_started_in_the_background_stops_on_sigterm(loopback, database):
    ignoring_sigint = ("sh", "-c", 'trap "" INT; exec "$@"', "sh")
    async with launch(loopback, database, (*ignoring_sigint, *DEMO)) as demo:
        await until(lambda: "Ctrl+C" in demo.log)
        demo.process.terminate()
        assert await demo.exit_code() == 0


async def test_a_port_in_use_gives_one_plain_line(loopback, database):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        async with launch(loopback, database, (*DEMO, "--port", port)) as demo:
            assert await demo.exit_code() == 78
    [line] = demo.log.splitlines()
    assert "Try another --port" in line
