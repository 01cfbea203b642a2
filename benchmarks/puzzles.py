"""What the puzzle's reports cost after 100,000 finished games, through the real process.

Run as `python -m benchmarks.puzzles`. It fails if a report misses its limit.
"""

import asyncio
import random
import sqlite3
import sys
import time
from collections.abc import Iterator
from contextlib import closing
from datetime import timedelta
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import get_args

import psutil

from bot.db.database import open_database
from bot.db.schema import migrations, prepare
from cogs.fifteen.actions import Kind
from cogs.fifteen.searches import fill_results
from cogs.fifteen.store.games import as_text
from core.fifteen import Board
from core.fifteen.contests import DAY_SECONDS, day_of
from tests.support.loopback.payloads import GUILD_ID, Sender
from tests.support.loopback.process import connected
from tests.support.loopback.server import Loopback, open_loopback

GAMES = 100_000
PLAYERS = 1000
DAYS = 1000
REGULAR = Sender(1)
"""Has played every daily, and a quarter of all the other games."""
RELEASED_SCHEMA = 3
MOST_SECONDS, MOST_MEGABYTES = 0.3, 100


def history(now: float) -> Iterator[dict[str, object]]:
    """One server's games of 20 to 200 turns. Everyone has played the last week's dailies."""
    rng = random.Random(1)
    dailies = [(REGULAR.user_id, back) for back in range(7, DAYS)]
    dailies += [(user, back) for user in range(1, PLAYERS + 1) for back in range(7)]
    for number in range(GAMES):
        user = REGULAR.user_id if rng.random() < 0.25 else rng.randint(1, PLAYERS)
        slot, size, back = rng.choice(["own"] * 9 + ["shared"]), rng.choice([3, 4, 5]), 0
        if number < len(dailies):
            slot, size, (user, back) = "daily", 4, dailies[number]
        shared = slot == "shared"
        yield {
            "id": number + 1,
            "slot": slot,
            "player": user,
            "user": None if shared else user,
            "channel": REGULAR.channel_id if shared else None,
            "place": GUILD_ID if shared else None,
            "day": str(day_of(now) - timedelta(back)) if slot == "daily" else None,
            "start": as_text(Board.goal(size).move("l")),
            "turns": "u d " * rng.randint(10, 100) + "r",
            "at": now - DAY_SECONDS * (back if slot == "daily" else rng.uniform(0, DAYS)),
        }


def fill(path: Path) -> None:
    """In the first release's tables, so that every result is left to work out."""
    prepare(path, migrations()[:RELEASED_SCHEMA])
    with closing(sqlite3.connect(path)) as connection, connection:
        for game in history(time.time()):
            connection.execute(
                "INSERT INTO puzzle_games (id, slot, user_id, channel_id, place_id, day, start,"
                " in_place, loaded, dealt_at, turns, started_at, finished_at, searched, optimum)"
                " VALUES (:id, :slot, :user, :channel, :place, :day, :start,"
                " 0, 0, :at - 200, :turns, :at - 100, :at, 1, 1)",
                game,
            )
            if game["slot"] == "shared":
                turns = range(1, len(str(game["turns"]).split()) + 1)
                connection.executemany(
                    "INSERT INTO puzzle_movers (game_id, turn, user_id) VALUES (?, ?, ?)",
                    [(game["id"], turn, game["player"] if turn % 2 else 2) for turn in turns],
                )
        connection.executemany(
            "INSERT INTO puzzle_players (user_id, channel_id, place_id, name, slot)"
            " VALUES (?, ?, ?, ?, 'own')",
            [(n, REGULAR.channel_id, GUILD_ID, f"Player {n}") for n in range(1, PLAYERS + 1)],
        )


async def report(loopback: Loopback, bot: psutil.Process, command: str, **options: str) -> bool:
    before, cpu, times = bot.memory_info().rss, sum(bot.cpu_times()[:2]), []
    peak = before
    for _ in range(5):
        began = time.perf_counter()
        exchange = await loopback.type(REGULAR, command, **options)
        answer = asyncio.create_task(exchange.message())
        while not answer.done():
            await asyncio.wait([answer], timeout=0.005)
            peak = max(peak, bot.memory_info().rss)
        times.append(time.perf_counter() - began)
        if "```" not in str(answer.result()):
            raise RuntimeError(f"No table in: {answer.result()}")
    cpu, added = (sum(bot.cpu_times()[:2]) - cpu) / len(times), (peak - before) / 1e6
    print(
        f"/{command} {' '.join(options.values())}: median {1000 * median(times):.0f} ms, "
        f"worst {1000 * max(times):.0f} ms, CPU {1000 * cpu:.0f} ms, +{added:.0f} MB"
    )
    return max(times) <= MOST_SECONDS and added <= MOST_MEGABYTES


async def main(path: Path) -> bool:
    began = time.process_time()
    async with open_database(path) as database:
        await fill_results(database)
    seconds = time.process_time() - began
    print(f"{GAMES:,} games of {PLAYERS:,} players, upgraded in {seconds:.1f} s of CPU")
    async with open_loopback() as loopback, connected(loopback, path) as running:
        bot = psutil.Process(running.process.pid)
        within = [await report(loopback, bot, "fifteen leaderboard")]
        for kind in get_args(Kind):
            within.append(await report(loopback, bot, "fifteen leaderboard", kind=kind))
        within.append(await report(loopback, bot, "fifteen stats"))
    return all(within)


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        fill(database := Path(folder) / "pubnight.sqlite3")
        sys.exit(0 if asyncio.run(main(database)) else "A report missed its limit.")
