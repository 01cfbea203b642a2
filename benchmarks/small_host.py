"""Memory at rest and at the peak, and the wait for a first answer.

Run as `python -m benchmarks.small_host`. It talks only to its own loopback server, and takes about
six minutes, half of them waiting for the workers to end. It fails if anything misses its limit.
"""

import asyncio
import sys
import time
from collections import Counter
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.crowd import Timings, answer_to
from bot.workers import IDLE_SECONDS
from tests.support.loopback.payloads import Json, Sender
from tests.support.loopback.process import BotProcess, connected
from tests.support.loopback.server import Loopback, open_loopback

RESTING_MEGABYTES, PEAK_MEGABYTES, FIRST_ANSWER_SECONDS = 110, 450, 1.5
RESTED_MEGABYTES = 130  # the caches are full by then, and Python's resource tracker stays
AS_DEPLOYED = {"MALLOC_ARENA_MAX": "1", "MALLOC_MMAP_THRESHOLD_": "524288"}
ASKERS = 36
SHUFFLED = "2 5 13 12/1 0 3 15/9 7 14 6/10 11 8 4"
HARD_QUESTIONS: list[tuple[str, Json]] = [
    ("fifteen solve", {"board": "1 5 9 13/2 6 10 14/3 7 11 15/4 8 12 0"}),
    ("fifteen solve", {"board": " ".join(map(str, [*range(24, 0, -1), 0]))}),
    ("beads", {"counts": "10 10 10 10 10 10 10 10"}),
    ("beads", {"counts": " ".join(["33"] * 30), "window": 5, "ring": True}),
]


@dataclass
class FullQueues:
    timings: Timings
    outcomes: Counter[str] = field(default_factory=Counter)
    peak: float = 0.0

    def __str__(self) -> str:
        return f"{self.timings}; {dict(self.outcomes)}; peak memory {self.peak:.0f} MB"


async def fill_queues(loopback: Loopback, bot: BotProcess, seconds: float) -> FullQueues:
    """More askers than the workers' queues hold, each asking again as soon as they are answered."""
    result, end, levels = (
        FullQueues(Timings(seconds=seconds)),
        time.perf_counter() + seconds,
        count(),
    )

    async def ask(user_id: int) -> None:
        while time.perf_counter() < end:
            name, options = HARD_QUESTIONS[user_id % len(HARD_QUESTIONS)]
            if user_id % 3 == 0:
                name, options = "checkout", {"score": 121, "average": 15.0 + next(levels) % 100}
            exchange = await loopback.type(Sender(user_id), name, **options)
            if answer := await answer_to(exchange, seconds=120):
                result.timings.latencies.append(exchange.latency or 0)
                refused = "I am busy" in answer["components"][0]["content"]
                result.outcomes["told the queue is full" if refused else "served"] += 1
                await asyncio.sleep(1)
            else:
                result.timings.lost += 1

    asking = asyncio.gather(*map(ask, range(10, 10 + ASKERS)))
    while not asking.done():
        result.peak = max(result.peak, await asyncio.to_thread(bot.megabytes))
        await asyncio.sleep(0.1)
    await asking
    return result


async def seconds_for(loopback: Loopback, name: str, **options: object) -> float:
    exchange = await loopback.type(Sender(1), name, **options)
    answer = await exchange.message()
    assert answer["components"][0]["content"].startswith("###"), answer
    return time.perf_counter() - exchange.sent_at


async def measure(folder: Path) -> bool:
    database, cache = folder / "pubnight.sqlite3", str(folder / "cache")
    async with open_loopback() as loopback:
        async with connected(loopback, database, CACHE_DIRECTORY=cache, **AS_DEPLOYED) as bot:
            first = await fill_queues(loopback, bot, 40)
            print("First start, with every queue full:", first)
        async with connected(loopback, database, CACHE_DIRECTORY=cache, **AS_DEPLOYED) as bot:
            await asyncio.sleep(5)
            resting = bot.megabytes()
            print(f"A later start, at rest: {resting:.0f} MB")
            await (await loopback.type(Sender(1), "fifteen new", board=SHUFFLED)).message()
            waits = [await seconds_for(loopback, "fifteen hint")]
            print(f"A first hint: {waits[-1]:.2f} s")
            for average in (47.0, 48.0):
                waits.append(await seconds_for(loopback, "checkout", score=121, average=average))
                print(f"/checkout at the new level {average:.0f}: {waits[-1]:.2f} s")
            later = await fill_queues(loopback, bot, 40)
            print("With every queue full:", later)
            await asyncio.sleep(IDLE_SECONDS + 5)
            rested = bot.megabytes()
            print(f"At rest again: {rested:.0f} MB, {len(bot.workers())} workers")
    return (
        resting < RESTING_MEGABYTES
        and rested < RESTED_MEGABYTES
        and max(first.peak, later.peak) < PEAK_MEGABYTES
        and max(waits) <= FIRST_ANSWER_SECONDS
    )


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        sys.exit(0 if asyncio.run(measure(Path(scratch))) else "Something missed its limit.")
