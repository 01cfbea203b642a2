"""How long a league of 64 takes to show its table, with every fixture played.

Run as `python -m benchmarks.league`. It fails if the table misses its limit.
"""

import asyncio
import random
import sys
import time
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.darts import BYSTANDER, REGULAR, REPEATS, Scorer, answer, spread
from bot.db.database import open_database
from cogs.darts.match import store
from cogs.darts.store import competitions
from core.darts.competitions.competition import MAX_ENTRANTS, Competition, with_keys
from core.darts.competitions.settings import Settings
from core.darts.format import Format
from core.darts.match.match import Match
from core.darts.match.replay import GivenScore
from core.darts.players import Player
from tests.support.loopback.payloads import GUILD_ID
from tests.support.loopback.process import connected
from tests.support.loopback.server import open_loopback

MOST_SECONDS = 0.2


async def fill(path: Path, meetings: int) -> int:
    """Store a league in which every fixture has a result, and return how many that is."""
    rng, now = random.Random(1), time.time()
    new = Competition(0, "league", "League", None, now, Settings(meetings=meetings)).start(now)
    members = [(Player("member", f"user{n}", n),) for n in range(1, MAX_ENTRANTS + 1)]
    async with open_database(path) as database, database.transaction():
        league = await competitions.save(
            database, GUILD_ID, new, new.enter(with_keys(members), now)
        )
        for fixture in league.fixtures:
            sides = tuple(league.sides[side].players for side in fixture.sides)
            match = Match.open(Format(), sides, starter=None, now=now, seed="")
            match = match.give(GivenScore.read(rng.choice(["3-0", "3-2", "2-2", "1-3"])), now)
            match = await store.create(database, match, place_id=GUILD_ID, channel_id=0)
            await competitions.fill(database, league, fixture.number, match.id)
    return len(league.fixtures)


async def main(path: Path, meetings: int) -> bool:
    results = await fill(path, meetings)
    async with open_loopback() as loopback, connected(loopback, path):

        async def times(command: str, **options: str) -> list[float]:
            ask = partial(loopback.type, REGULAR, command, **options)
            return [(await answer(ask))[1] for _ in range(REPEATS)]

        baseline, table = await times("darts table", period="all"), await times("darts table")
        scorer = await Scorer(loopback, BYSTANDER).start()
        waits = [wait for _ in range(10) for wait in await scorer.waits()]
    print(f"{results:,} results. The table: {spread(table)}")
    print(f"  That is {median(table) / median(baseline):.1f} times the table of all matches")
    print(f"  A scorer's answers in a friendly between two entrants: {spread(waits)}")
    return max(table) <= MOST_SECONDS


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        within = [asyncio.run(main(Path(folder) / f"{n}.sqlite3", n)) for n in (1, 2)]
        sys.exit(0 if all(within) else "Something missed its limit.")
