"""Latency and memory of the real process under load, beside a bot that does no work.

Run as `python -m benchmarks.load`. It talks only to its own loopback server, and stops by itself.
"""

import asyncio
import gc
import random
import sqlite3
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

import click

from benchmarks.crowd import Crowd, Timings
from benchmarks.small_host import fill_queues
from bot.db.schema import prepare
from core.fifteen import shuffle
from tests.support.loopback.process import BotProcess, connected
from tests.support.loopback.server import Loopback, open_loopback

BARE_BOT = (sys.executable, str(Path(__file__).with_name("bare_bot.py")))
FIRST_USER = 10**17
GAMES_PER_PLAYER = 10


@asynccontextmanager
async def pubnight(folder: Path, players: int) -> AsyncIterator[tuple[Loopback, BotProcess, Crowd]]:
    database = folder / f"{players}.sqlite3"
    _store_past_games(database, players)
    async with open_loopback() as loopback, connected(loopback, database) as bot:
        crowd = Crowd(loopback)
        await crowd.seat(range(FIRST_USER, FIRST_USER + players))
        yield loopback, bot, crowd


async def compare_with_bare_bot(folder: Path, crowd: Crowd, rate: int, seconds: float) -> None:
    async with open_loopback() as loopback, connected(loopback, folder / "none", BARE_BOT):
        bare = Crowd(loopback, checked=False)
        await bare.seat(range(FIRST_USER, FIRST_USER + len(crowd)))
        print("Bare bot, steady:", await bare.steady(rate, seconds / 4))
        # In turns, so that both meet the same changes in the machine's speed.
        turns = [
            [(await each.flat_out(seconds / 20)).rate for each in (crowd, bare)] for _ in range(8)
        ]
    ours, theirs = map(mean, zip(*turns, strict=True))
    print(f"Top rate: {ours:.0f}/s, which is {ours / theirs:.0%} of the bare bot's {theirs:.0f}/s")


async def compare_with_tenfold(folder: Path, crowd: Crowd, rate: int, seconds: float) -> None:
    async with pubnight(folder, 10 * len(crowd)) as (_, bot, tenfold):
        few, many, memory = Timings(), Timings(), [bot.megabytes()]
        for _ in range(6):
            few += await crowd.steady(rate, seconds / 6)
            many += await tenfold.steady(rate, seconds / 6)
            memory.append(bot.megabytes())
    print(f"In turns, {len(crowd):,} players: {few}\n  and {len(tenfold):,} players: {many}")
    print(f"  a press takes {many.milliseconds(0.5) / few.milliseconds(0.5):.2f} times as long")
    print("  memory, turn by turn:", *(f"{megabytes:.0f}" for megabytes in memory), "MB")


async def measure(folder: Path, players: int, rate: int, seconds: float) -> None:
    async with pubnight(folder, players) as (loopback, bot, crowd):
        print(f"{players:,} players, at rest: {bot.megabytes():.0f} MB")
        await compare_with_bare_bot(folder, crowd, rate, seconds)
        print("Steady:  ", await crowd.steady(rate, seconds), f"{bot.megabytes():.0f} MB")
        presses, heavy = await asyncio.gather(
            crowd.steady(rate, seconds), fill_queues(loopback, bot, seconds)
        )
        print(f"With every queue full: {presses}\n  the heavy questions: {heavy}")
        await compare_with_tenfold(folder, crowd, rate, seconds)


def _store_past_games(database: Path, players: int) -> None:
    prepare(database)
    start = str(shuffle(rng=random.Random(1))).replace("/", " ")
    with closing(sqlite3.connect(database)) as connection, connection:
        connection.executemany(
            "INSERT INTO puzzle_games (slot, user_id, start, in_place, loaded, dealt_at, turns,"
            " started_at, finished_at, searched) VALUES ('own', ?, ?, 0, 0, 0, ?, 0, 60, 1)",
            (
                (FIRST_USER + game % players, start, "l r " * 60)
                for game in range(GAMES_PER_PLAYER * players)
            ),
        )


@click.command(help=__doc__)
@click.option("--players", default=1000, type=click.IntRange(50, 10_000))
@click.option("--rate", default=200, type=click.IntRange(1, 2000), help="Presses a second.")
@click.option("--seconds", default=60, type=click.IntRange(1, 600), help="For each steady phase.")
def main(players: int, rate: int, seconds: int) -> None:
    gc.disable()  # this process holds every player's message, and its pauses would count as lag
    with TemporaryDirectory() as folder:
        asyncio.run(measure(Path(folder), players, rate, seconds))


if __name__ == "__main__":
    main()
