"""What darts reports cost after 1,000,000 visits, and what others notice, through the real process.

Run as `python -m benchmarks.darts`. It fails if anything misses its limit.
"""

import asyncio
import random
import sqlite3
import sys
import time
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import psutil

from bot.db.schema import migrations, prepare
from tests.support.loopback import payloads
from tests.support.loopback.payloads import GUILD_ID, Json, Sender
from tests.support.loopback.process import connected
from tests.support.loopback.server import PRIVATE, Exchange, Loopback, open_loopback
from tests.support.messages import buttons_of

VISITS = 1_000_000
PLAYERS = 24
MATCHES_A_NIGHT = 40
REGULAR = Sender(1)
"""Has played in half of all the matches."""
BYSTANDER = Sender(2, channel_id=701)
NEWCOMER = Sender(99, channel_id=702, guild_id=GUILD_ID + 1)
"""In a server with no history."""
RELEASED_SCHEMA = 3
AUTOCOMPLETE = 4
REPEATS = 5

QUICK, SLOW = 0.3, 1.0
MOST_MEGABYTES = 100
REPORTS: list[tuple[str, dict[str, str], float]] = [
    ("darts stats", {"period": "tonight"}, QUICK),
    ("darts stats", {"player": "user1", "period": "tonight"}, QUICK),
    ("darts stats", {"player": "user1", "period": "all"}, QUICK),
    ("darts stats", {"period": "all"}, SLOW),
    ("darts table", {"period": "tonight"}, QUICK),
    ("darts table", {"period": "all"}, SLOW),
    ("darts history", {"player": "user1"}, QUICK),
]
"""Each with the seconds that it may take."""

# A leg of 25 visits that the side throwing first wins. It passes through finishes, as legs do.
LEG = [total for own in (60, 45, 26, 41, 60, 26, 45, 41, 60, 26, 11, 20) for total in (own, 30)]
LEG.append(40)

Ask = Callable[[], Awaitable[Exchange]]


def visits(match: int, pair: list[int], began: float) -> Iterator[tuple[object, ...]]:
    left = [501, 501]
    for number, total in enumerate(LEG):
        round_, side = divmod(number, 2)
        at, remaining = began + 10 * number, left[side]
        yield match, number, at, total, pair[side], round_ + 1, remaining, total, remaining > 170
        left[side] -= total


def fill(path: Path) -> None:
    """One server's nights, a day apart and up to now, in the first release's tables."""
    prepare(path, migrations()[:RELEASED_SCHEMA])
    rng, now, matches = random.Random(1), time.time(), VISITS // len(LEG)
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.executemany(
            "INSERT INTO dart_players (id, place_id, kind, name, user_id)"
            " VALUES (?, ?, 'member', ?, ?)",
            [(n, GUILD_ID, f"user{n}", n) for n in range(1, PLAYERS + 1)],
        )
        for match in range(1, matches + 1):
            nights_ago, matches_ago = divmod(matches - match, MATCHES_A_NIGHT)
            began = now - 86_400 * nights_ago - 300 * (matches_ago + 1)
            pair = rng.sample(range(2, PLAYERS + 1), 2)
            if match % 2:
                pair[rng.randrange(2)] = REGULAR.user_id
            connection.execute(
                "INSERT INTO dart_matches (id, place_id, channel_id, started_at, points, legs,"
                " sets, out_rule, in_rule, winner)"
                " VALUES (?, ?, ?, ?, 501, 1, 1, 'double', 'straight', 0)",
                [match, GUILD_ID, BYSTANDER.channel_id, began],
            )
            connection.executemany(
                "INSERT INTO dart_seats (match_id, side, seat, player_id) VALUES (?, ?, 0, ?)",
                [(match, side, player) for side, player in enumerate(pair)],
            )
            connection.executemany(
                "INSERT INTO dart_visits (match_id, number, at, total, player_id, round, remaining,"
                " points, scoring, beds, called_bust, leg, darts, bust)"
                " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, '', 0, 1, 3, 0)",
                visits(match, pair, began),
            )


async def answer(ask: Ask) -> tuple[Json, float]:
    """The whole answer, not just a deferral, and the seconds from dispatch to it."""
    exchange = await ask()
    message = await exchange.message(seconds=300)
    if message["flags"] & PRIVATE and "file" not in message:
        raise RuntimeError(f"Refused: {message['components']}")
    return message, time.perf_counter() - exchange.sent_at


def press(loopback: Loopback, sender: Sender, message: Json, label: str) -> Ask:
    custom_id = buttons_of(message["components"])[label]["custom_id"]
    return partial(loopback.press, sender, message, custom_id)


class Scorer:
    """Taps a score, takes it back, and types a name, over and over."""

    def __init__(self, loopback: Loopback, sender: Sender) -> None:
        self.loopback, self.sender = loopback, sender

    async def start(self) -> "Scorer":
        start = partial(self.loopback.type, self.sender, "darts start", players="<@2>, <@3>")
        self.board, _ = await answer(start)
        return self

    async def waits(self) -> list[float]:
        waits = []
        for label in ("0", "Undo"):
            self.board, seconds = await answer(press(self.loopback, self.sender, self.board, label))
            waits.append(seconds)
        typing = payloads.command("darts start", {"players": "us"})
        typing["options"][0]["options"][0]["focused"] = True
        _, seconds = await answer(partial(self.loopback.send, AUTOCOMPLETE, self.sender, typing))
        return [*waits, seconds]


class Memory:
    """The most that the main process has grown since it was last at rest."""

    def __init__(self, pid: int) -> None:
        self.process = psutil.Process(pid)
        self.resting = self.peak = self.process.memory_info().rss

    async def watch(self) -> None:
        while True:
            self.peak = max(self.peak, self.process.memory_info().rss)
            await asyncio.sleep(0.005)

    @property
    def added(self) -> float:
        return (self.peak - self.resting) / 1e6


def spread(seconds: list[float]) -> str:
    return f"median {1000 * median(seconds):.0f} ms, worst {1000 * max(seconds):.0f} ms"


async def beside(scorer: Scorer, name: str, asks: Sequence[Ask]) -> bool:
    """Whether the scorer's answers stay quick while these reports are made, one after another."""

    async def reports() -> float:
        return sum([(await answer(ask))[1] for ask in asks])

    running, waits = asyncio.create_task(reports()), []
    while not running.done():
        waits += await scorer.waits()
        await asyncio.sleep(0.05)
    print(f"{name}: {running.result():.1f} s; {len(waits)} answers beside it, {spread(waits)}")
    return max(waits) <= QUICK


async def main(path: Path) -> bool:
    began = time.process_time()
    prepare(path)
    print(f"{VISITS:,} visits, upgraded in {time.process_time() - began:.1f} s of CPU")
    async with open_loopback() as loopback, connected(loopback, path) as running:
        scorer, newcomer = [await Scorer(loopback, s).start() for s in (BYSTANDER, NEWCOMER)]
        here, there = [], []
        for _ in range(30):
            here += await scorer.waits()
            there += await newcomer.waits()
        print(f"Presses and autocomplete: {spread(here)}; with no history, {spread(there)}")

        memory, within = Memory(running.process.pid), []
        watching = asyncio.create_task(memory.watch())
        asks = [partial(loopback.type, REGULAR, name, **options) for name, options, _ in REPORTS]
        for ask, (name, options, limit) in zip(asks, REPORTS, strict=True):
            cpu = sum(memory.process.cpu_times()[:2])
            times = [(await answer(ask))[1] for _ in range(REPEATS)]
            cpu = (sum(memory.process.cpu_times()[:2]) - cpu) / REPEATS
            typed = " ".join(f"{option}:{value}" for option, value in options.items())
            print(f"/{name} {typed}: {spread(times)}, CPU {1000 * cpu:.0f} ms")
            within.append(max(times) <= limit)
        print(f"Memory so far: +{memory.added:.0f} MB")

        everything, _ = await answer(partial(loopback.type, REGULAR, "darts stats", period="all"))
        long_jobs: dict[str, Sequence[Ask]] = {
            "Those reports again": asks * REPEATS,
            "The CSV of all time": [press(loopback, REGULAR, everything, "CSV")],
            "/mydata export": [partial(loopback.type, REGULAR, "mydata export")],
        }
        for name, each in long_jobs.items():
            within.append(await beside(scorer, name, each))
            print(f"Memory so far: +{memory.added:.0f} MB")
        watching.cancel()
    return all(within) and memory.added <= MOST_MEGABYTES


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        fill(database := Path(folder) / "pubnight.sqlite3")
        sys.exit(0 if asyncio.run(main(database)) else "Something missed its limit.")
