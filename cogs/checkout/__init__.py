"""/checkout: the best route for this player, replanned dart by dart."""

from bot.client import Pubnight
from cogs.checkout.commands import Checkout


async def setup(bot: Pubnight) -> None:
    await bot.add_cog(Checkout())
