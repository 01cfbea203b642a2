"""How long an import of 10,000 rows takes, and what a scorer in that server notices.

Run as `python -m benchmarks.results_import`. It fails if anything misses its limit.
"""

import asyncio
import random
import sys
import time
from datetime import date, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from aiohttp import web
from aiohttp.test_utils import RawTestServer
from discord import AppCommandOptionType, Permissions

from benchmarks.darts import BYSTANDER, Scorer, spread
from tests.support.loopback import payloads
from tests.support.loopback.payloads import Json, Sender
from tests.support.loopback.process import connected
from tests.support.loopback.server import COMMAND, PRESS, Loopback, open_loopback
from tests.support.messages import buttons_of

ROWS = 10_000
MOST_SECONDS = 5
MOST_WAIT = 1
"""A scorer waits while the import, or its taking back, is written in one transaction."""
SECRETARY = Sender(1)
PLAYERS = [f"Player {number}" for number in range(1, 61)]


def spreadsheet() -> bytes:
    rng, rows = random.Random(1), ["Date;Home;Away;Score"]
    for number in range(ROWS):
        day, (home, away) = date(2020, 1, 1) + timedelta(number // 10), rng.sample(PLAYERS, 2)
        rows.append(f"{day:%d/%m/%Y};{home};{away};3-{rng.randrange(3)}")
    return "\r\n".join(rows).encode()


async def as_moderator(loopback: Loopback, kind: int, data: Json, **more: object) -> Json:
    member = payloads.interaction(1, kind, SECRETARY, data)["member"]
    member["permissions"] = str(Permissions(manage_messages=True).value)
    return await (await loopback.send(kind, SECRETARY, data, member=member, **more)).message()


async def press(loopback: Loopback, message: Json, label: str) -> Json:
    data = {"component_type": 2, "custom_id": buttons_of(message["components"])[label]["custom_id"]}
    return await as_moderator(loopback, PRESS, data, message=message)


async def secretary(loopback: Loopback, url: str, size: int) -> float:
    """Import the file and take it back. Return the seconds that the preview and the import took."""
    data = payloads.command("darts import", {"file": "7"})
    data["options"][0]["options"][0]["type"] = AppCommandOptionType.attachment.value
    file = {"id": "7", "filename": "results.csv", "size": size, "url": url, "proxy_url": url}
    began = time.perf_counter()
    preview = await as_moderator(
        loopback, COMMAND, data | {"resolved": {"attachments": {"7": file}}}
    )
    previewed = time.perf_counter()
    done = await press(loopback, preview, "Import")
    imported = time.perf_counter()
    await press(loopback, await press(loopback, done, "Take back import"), "Yes, take back")
    print(
        f"Preview {previewed - began:.2f} s, import {imported - previewed:.2f} s, "
        f"taking back {time.perf_counter() - imported:.2f} s"
    )
    return imported - began


async def main(path: Path) -> bool:
    data = spreadsheet()

    async def serve(_: web.BaseRequest) -> web.Response:
        return web.Response(body=data)

    async with (
        RawTestServer(serve) as files,
        open_loopback() as loopback,
        connected(loopback, path),
    ):
        scorer = await Scorer(loopback, BYSTANDER).start()
        await scorer.waits()
        alone = [wait for _ in range(30) for wait in await scorer.waits()]
        job = asyncio.create_task(secretary(loopback, str(files.make_url("/")), len(data)))
        beside = []
        while not job.done():
            beside += await scorer.waits()
            await asyncio.sleep(0.05)
    print(f"A scorer's answers: {spread(alone)} alone; {spread(beside)} beside the import")
    return job.result() <= MOST_SECONDS and max(beside) <= MOST_WAIT


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        within = asyncio.run(main(Path(folder) / "pubnight.sqlite3"))
        sys.exit(0 if within else "Something missed its limit.")
