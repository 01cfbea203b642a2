"""What 30 players gain on a route, and what a press on a try costs after 10 and 1,000 tries.

Run as `python -m benchmarks.routes`. It fails if a press is much slower after 1,000.
"""

import asyncio
import random
import sys
import time
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

from benchmarks.crowd import Timings
from bot.db.database import Database, open_database
from cogs.fifteen.actions import BeginTry
from cogs.fifteen.store import games, routes
from core.fifteen import Board, route, shuffle
from core.fifteen.contests import route_slot
from core.fifteen.deals import Deal
from core.fifteen.game import Game
from core.fifteen.route_search import RouteSearch, Turn
from tests.support.loopback.payloads import GUILD_ID, Sender
from tests.support.loopback.process import connected
from tests.support.loopback.server import Loopback, open_loopback
from tests.support.messages import grid_of
from tests.support.route_players import (
    EITHER_END,
    LEFT_END,
    after_thirty_players,
    one_row,
    wander,
    whole_board,
)
from tests.support.wire import begin_press, say, text

BOARDS = 100
FEW, MANY = 10, 1000
TIMED_TRIES = 10
MOST_RATIO = 1.25


async def fill(database: Database, tries: int) -> int:
    """Store a route in a channel of its own, with a turn for each tap. Return its id."""
    rng, now = random.Random(1), time.time()
    start = shuffle(rng=rng)
    dealt = await games.create(database, Game(0, "shared", tries, Deal(start)), GUILD_ID)
    game = dealt.play(whole_board(start, rng), 1, now)
    await games.save(database, dealt, game)
    await games.save_optimum(database, game, None)
    found, search = route.begin(game, now), RouteSearch(start)
    await routes.save(database, found)
    search.add(*found.unsaved)
    for number in range(tries):
        deal, user = found.deal(rng.choice(found.starts())), number % 30 + 1
        moves = wander(deal.board, 20, rng)  # so that few tries go the same way
        moves += one_row(deal.board.play(moves), rng)
        taps = zip(deal.board.walk(moves), moves, strict=False)
        found = found.after([Turn(bytes(at.tiles), move, user) for at, move in taps], search, now)
        await routes.save(database, found)
        await games.create(database, Game(0, route_slot(game.id), user, deal), GUILD_ID)
    print(f"{tries:,} tries: {len(search):,} positions")
    return game.id


async def play_a_row(loopback: Loopback, sender: Sender, route_id: int, seed: int) -> list[float]:
    """Tap through one try, and return how long each press took."""
    card = await say(loopback, sender, "fifteen play", together=True)
    begin = await loopback.press(sender, card, BeginTry(route_id=route_id, rows=seed % 3).id)
    message, latencies = await begin.message(), [begin.latency or 0]
    board = Board.parse(grid_of(text(message)))
    for tile in board.tiles_moved(one_row(board, random.Random(seed))):
        exchange = await begin_press(loopback, sender, message, tile)
        message = await exchange.message()
        latencies.append(exchange.latency or 0)
    return latencies


async def main(path: Path) -> bool:
    async with open_database(path) as database, database.transaction():
        ids = {tries: await fill(database, tries) for tries in (FEW, MANY)}
    latencies: dict[int, list[float]] = {FEW: [], MANY: []}
    async with open_loopback() as loopback, connected(loopback, path):
        for seed in range(TIMED_TRIES):  # in turn, so that both meet the same load on the machine
            for tries, route_id in ids.items():
                latencies[tries] += await play_a_row(loopback, Sender(99, tries), route_id, seed)
    medians = []
    for tries, (first, *others) in latencies.items():
        p50, p99 = map(Timings(others).milliseconds, (0.5, 0.99))
        medians.append(p50)
        print(
            f"After {tries:,} tries: p50 {p50:.1f} ms, p99 {p99:.1f} ms over {len(others)} presses;"
            f" {1000 * first:.0f} ms for the first after a restart"
        )
    print(f"Ratio of the medians: {medians[1] / medians[0]:.2f}")
    return medians[1] <= MOST_RATIO * medians[0]


if __name__ == "__main__":
    for name, ends in (("either end", EITHER_END), ("the left", LEFT_END)):
        boards = [after_thirty_players(seed, ends) for seed in range(BOARDS)]
        before, after = map(mean, zip(*boards, strict=True))
        print(
            f"30 players, a row each from {name}: {before:.1f} moves become {after:.1f};"
            f" {sum(first == last for first, last in boards)} of {BOARDS} boards gain nothing"
        )
    with TemporaryDirectory() as folder:
        within = asyncio.run(main(Path(folder) / "pubnight.sqlite3"))
        sys.exit(0 if within else "A press grew slower with the tries.")
