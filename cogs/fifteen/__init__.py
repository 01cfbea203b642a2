"""/fifteen: the sliding puzzle, alone or as a channel."""

from bot.client import Pubnight
from cogs.fifteen.buttons import FifteenButtons
from cogs.fifteen.commands import Fifteen
from cogs.fifteen.optima import Optima
from cogs.fifteen.store.feature import FEATURE


async def setup(bot: Pubnight) -> None:
    bot.register(FEATURE)
    await bot.add_cog(Fifteen())
    await bot.add_cog(FifteenButtons())
    await bot.add_cog(Optima(bot))
