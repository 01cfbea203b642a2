"""A cache of solved strategies. A worker process solves new ones, so that nobody else waits."""

from collections import OrderedDict
from collections.abc import Iterable

from bot.client import Interaction
from bot.workers import Worker
from core.darts.board import Rule
from core.darts.checkout.strategy import Strategies, Strategy, levels, solve_levels

WORKER = Worker("darts")
MAX_CACHED = 24
"""A strategy takes from 0.1 MB for a professional to 0.9 MB for a beginner."""

_cache: OrderedDict[tuple[int | None, Rule], Strategy] = OrderedDict()


def cached(averages: Iterable[float | None], out: Rule) -> Strategies | None:
    """Return the strategies for these averages at once, or None if any is still to be solved."""
    wanted = levels(averages)
    found = _look_up(wanted, out)
    return Strategies(found.values()) if len(found) == len(wanted) else None


async def fetch(
    interaction: Interaction, averages: Iterable[float | None], out: Rule
) -> Strategies:
    """Return the strategies for these averages, waiting for any that are not cached."""
    bot, user, wanted = interaction.client, interaction.user.id, levels(averages)
    if strategies := cached(wanted, out):
        return strategies
    # A user may have one job at a time, and each keystroke of an autocomplete asks for one.
    # Those who want the same levels wait for one job, and then find them in the cache.
    async with bot.locks["strategies", user], bot.locks["strategies", frozenset(wanted), out]:
        found = _look_up(wanted, out)
        if missing := wanted - found.keys():
            for strategy in await bot.workers.run(WORKER, user, solve_levels, missing, out):
                found[strategy.average] = _cache[strategy.average, out] = strategy
        while len(_cache) > MAX_CACHED:
            _cache.popitem(last=False)
    return Strategies(found.values())


def _look_up(wanted: set[int | None], out: Rule) -> dict[int | None, Strategy]:
    found = {level: _cache[level, out] for level in wanted if (level, out) in _cache}
    for level in found:
        _cache.move_to_end((level, out))
    return found
