"""What scoring and statistics cost as a server's history grows, through the real process.

Run as `python -m benchmarks.darts`.
"""

import asyncio
import random
import time
from contextlib import AsyncExitStack
from dataclasses import replace
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from bot.db.database import open_database
from cogs.darts.match import store
from core.darts.format import Format
from core.darts.lineup import read_lineup
from core.darts.match import Match
from core.darts.replay import Entry
from core.darts.visits import Visit
from tests.support.loopback.payloads import GUILD_ID, Sender
from tests.support.loopback.process import connected
from tests.support.loopback.server import Loopback, open_loopback

SIZES = (1000, 100_000)
SCORER = Sender(1)
# A leg of 25 visits that the side throwing first wins. It passes through finishes, as legs do.
LEG = [total for own in (60, 45, 26, 41, 60, 26, 45, 41, 60, 26, 11, 20) for total in (own, 30)]
LEG.append(40)


async def fill(path: Path, visits: int) -> None:
    rng, names = random.Random(1), [f"Guest{letter}" for letter in "ABCDEFGHIJKL"]
    async with open_database(path) as database:
        for number in range(visits // len(LEG)):
            at = time.time() - (visits // len(LEG) - number) * 3600
            sides = read_lineup(", ".join(rng.sample(names, 2)), {})
            match = Match.open(Format(), sides, starter=SCORER.user_id, now=at, seed="")
            match = await store.create(
                database, match, place_id=GUILD_ID, channel_id=SCORER.channel_id
            )
            log = tuple(Entry(Visit(total), at + n) for n, total in enumerate(LEG))
            await store.save(database, match, replace(match, log=log))


async def milliseconds(loopback: Loopback, command: str, **options: object) -> float:
    """From dispatch to the whole answer, not just to a deferral."""
    exchange = await loopback.type(SCORER, command, **options)
    answer = await exchange.message()
    if answer["flags"] & 64:
        raise RuntimeError(f"/{command} was refused: {answer['components']}")
    return 1000 * (time.perf_counter() - exchange.sent_at)


async def measure(folder: Path) -> None:
    async with AsyncExitStack() as stack:
        servers = []
        for size in SIZES:
            await fill(folder / str(size), size)
            servers.append(loopback := await stack.enter_async_context(open_loopback()))
            await stack.enter_async_context(connected(loopback, folder / str(size)))
            await milliseconds(loopback, "fifteen solve", board="1 2 3/4 5 6/7 0 8")  # warmed up

        scoring: list[list[float]] = [[] for _ in SIZES]
        for _ in range(8):
            for loopback, times in zip(servers, scoring, strict=True):
                await milliseconds(loopback, "darts start", players="GuestA, GuestB")
                for visit in (*map(str, LEG[:-1]), "D20"):
                    times.append(await milliseconds(loopback, "darts score", visit=visit))
        for size, loopback, times in zip(SIZES, servers, scoring, strict=True):
            stats = [await milliseconds(loopback, "darts stats", period="all") for _ in range(5)]
            print(
                f"{size:>7,} visits: a visit {median(times):.1f} ms; "
                f"stats {median(stats):.0f} ms, at worst {max(stats):.0f} ms"
            )
        print(f"A visit costs {median(scoring[1]) / median(scoring[0]):.2f} times as much.")


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        asyncio.run(measure(Path(temporary)))
