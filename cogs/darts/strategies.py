"""The strategies that the bot has solved. A worker solves a new one, so that nobody else waits."""

from collections import OrderedDict
from collections.abc import Iterable

from bot.client import Interaction
from bot.workers import Worker
from core.darts.board import Rule
from core.darts.checkout.strategy import Strategies, Strategy, levels, solve_levels

WORKER = Worker("darts")
MAX_KEPT = 24
"""A strategy takes from 0.1 MB for a professional to 0.9 MB for a beginner."""

_kept: OrderedDict[tuple[int | None, Rule], Strategy] = OrderedDict()


async def fetch(
    interaction: Interaction, averages: Iterable[float | None], out: Rule
) -> Strategies:
    bot, user, wanted = interaction.client, interaction.user.id, levels(averages)
    found = _at_hand(wanted, out)
    if len(found) < len(wanted):
        # Each keystroke of an autocomplete, and then its command, waits for the job before it.
        async with bot.locks["strategies", user]:
            found |= _at_hand(wanted, out)
            if missing := wanted - found.keys():
                for strategy in await bot.workers.run(WORKER, user, solve_levels, missing, out):
                    found[strategy.average] = _kept[strategy.average, out] = strategy
            while len(_kept) > MAX_KEPT:
                _kept.popitem(last=False)
    return Strategies(found.values())


def _at_hand(wanted: set[int | None], out: Rule) -> dict[int | None, Strategy]:
    found = {level: _kept[level, out] for level in wanted if (level, out) in _kept}
    for level in found:
        _kept.move_to_end((level, out))
    return found
