"""What a visit costs near a match's limit, beside one in a short match, through the real process.

Run as `python -m benchmarks.long_match`.
"""

import asyncio
import time
from dataclasses import replace
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from bot.db.database import open_database
from cogs.darts.match import store
from core.darts.format import Format
from core.darts.lineup import read_lineup
from core.darts.match.match import MAX_VISITS, Match
from core.darts.match.replay import Entry
from core.darts.visits import Visit
from tests.support.loopback.payloads import GUILD_ID, Sender
from tests.support.loopback.process import connected
from tests.support.loopback.server import open_loopback

TIMED = 100
SCORERS = {10: Sender(1, channel_id=11), MAX_VISITS - TIMED: Sender(2, channel_id=12)}
"""By the visits that their match has had. All are in one leg, which is the hardest case."""


async def fill(path: Path) -> None:
    async with open_database(path) as database:
        for visits, scorer in SCORERS.items():
            now, sides = time.time(), read_lineup("Cy, Di", {})
            match = Match.open(Format(), sides, starter=scorer.user_id, now=now, seed="")
            match = replace(match, log=(Entry(Visit(0), now),) * visits)
            await store.create(database, match, place_id=GUILD_ID, channel_id=scorer.channel_id)


async def measure(path: Path) -> None:
    await fill(path)
    costs: dict[int, list[float]] = {visits: [] for visits in SCORERS}
    async with open_loopback() as loopback, connected(loopback, path):
        for _ in range(TIMED):
            for visits, scorer in SCORERS.items():
                exchange = await loopback.type(scorer, "darts score", visit="1")
                if (await exchange.message())["flags"] & 64:
                    raise RuntimeError("A visit was refused.")
                costs[visits].append(1000 * (time.perf_counter() - exchange.sent_at))
    for visits, times in costs.items():
        print(f"After {visits:>5,} visits: {median(times):.1f} ms, and {times[0]:.0f} ms at first")
    short, long = map(median, costs.values())
    print(f"A visit costs {long / short:.2f} times as much in the long match.")


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        asyncio.run(measure(Path(temporary) / "pubnight.sqlite3"))
