"""A cache of solved strategies. A worker process solves new ones, so that nobody else waits."""

from collections.abc import Iterable

from cachetools import LRUCache

from bot.client import Interaction
from bot.workers import Worker
from core.darts.board import Rule
from core.darts.checkout.strategy import Strategies, Strategy, levels, solve_levels

WORKER = Worker("darts")
_cache: LRUCache[tuple[int | None, Rule], Strategy] = LRUCache(24)
"""A strategy takes from 0.1 MB for a professional to 0.9 MB for a beginner."""


async def fetch(
    interaction: Interaction, averages: Iterable[float | None], out: Rule
) -> Strategies:
    """Return the strategies for these averages, waiting for any that are not cached."""
    bot, user, wanted = interaction.client, interaction.user.id, levels(averages)
    if len(found := _cached(wanted, out)) == len(wanted):
        return Strategies(found.values())
    # A user may have one job at a time, and each keystroke of an autocomplete asks for one.
    # Those who want the same levels wait for one job, and then find them in the cache.
    async with bot.locks["strategies", user], bot.locks["strategies", frozenset(wanted), out]:
        found = _cached(wanted, out)
        if missing := wanted - found.keys():
            for strategy in await bot.workers.run(WORKER, user, solve_levels, missing, out):
                found[strategy.average] = _cache[strategy.average, out] = strategy
    return Strategies(found.values())


def _cached(wanted: set[int | None], out: Rule) -> dict[int | None, Strategy]:
    return {level: _cache[level, out] for level in wanted if (level, out) in _cache}
