"""/fifteen: the sliding puzzle, alone or as a channel."""

from bot.client import Pubnight
from cogs.fifteen.buttons import FifteenButtons
from cogs.fifteen.commands import Fifteen
from cogs.fifteen.optima import Optima


async def setup(bot: Pubnight) -> None:
    await bot.add_cog(Fifteen())
    await bot.add_cog(FifteenButtons())
    await bot.add_cog(Optima(bot))
