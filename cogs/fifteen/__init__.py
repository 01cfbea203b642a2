"""/fifteen: the sliding puzzle, alone or as a channel."""

from dataclasses import replace
from functools import partial

from bot.client import Pubnight
from cogs.fifteen import announce, searches
from cogs.fifteen.buttons import FifteenButtons
from cogs.fifteen.commands import Fifteen
from cogs.fifteen.review import ReviewButtons
from cogs.fifteen.store.feature import FEATURE


async def setup(bot: Pubnight) -> None:
    bot.register(replace(FEATURE, upkeep=partial(searches.upkeep, bot)))
    bot.router.way_back["fifteen"] = "`/fifteen play` for your board, or `/fifteen daily`"
    announce.setup(bot)
    await searches.fill_results(bot.database)
    await bot.add_cog(Fifteen())
    await bot.add_cog(FifteenButtons())
    await bot.add_cog(ReviewButtons())
