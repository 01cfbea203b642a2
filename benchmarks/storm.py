"""Whether every visit and move counts once, through a long storm of faults.

Run as `python -m benchmarks.storm`. It talks only to its own loopback server, and stops by itself.
"""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from tests.support.loopback.server import open_loopback
from tests.support.storm import Storm

PLAYERS = 60
FAULTS_PER_KILL = 250
MOST_SECONDS = 1800


async def measure(database: Path, faults: int, seed: int) -> int:
    async with open_loopback() as loopback, asyncio.timeout(MOST_SECONDS):
        storm = Storm(loopback, database, seed)
        games = await storm.run(players=PLAYERS, faults=faults, kills=faults // FAULTS_PER_KILL)
    wrong = sum(game.stored() != game.meant for game in games)
    print(f"{storm.faults.total():,} faults: {dict(storm.faults.most_common())}")
    print(f"{storm.turns:,} visits and moves in {len(games)} games, and {storm.retries} retries")
    print(
        f"{wrong} games differ from what was meant; {storm.log.count('Traceback')} crashes logged"
    )
    print(f"{storm.deferred_and_late} replies were deferred, and delivered after the time-out")
    print(f"Honest entries queried: {dict(storm.honest_queried)}")
    print(f"{storm.posted_twice} files were posted twice")
    return wrong + storm.honest_queried["avoidable"] + storm.posted_twice


@click.command(help=__doc__)
@click.option("--faults", default=1000, type=click.IntRange(10, 10_000))
@click.option("--seed", default=1)
def main(faults: int, seed: int) -> None:
    with TemporaryDirectory() as folder:
        raise SystemExit(bool(asyncio.run(measure(Path(folder) / "storm.sqlite3", faults, seed))))


if __name__ == "__main__":
    main()
