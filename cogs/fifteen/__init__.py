"""/fifteen: the sliding puzzle, alone or as a channel."""

from bot.client import Pubnight
from cogs.fifteen.buttons import FifteenButtons
from cogs.fifteen.commands import Fifteen
from cogs.fifteen.feature import FEATURE, fill_results
from cogs.fifteen.review import ReviewButtons


async def setup(bot: Pubnight) -> None:
    bot.register(FEATURE)
    await fill_results(bot.database)
    await bot.add_cog(Fifteen())
    await bot.add_cog(FifteenButtons())
    await bot.add_cog(ReviewButtons())
