"""/checkout and /darts: advice, and the scoring of a whole darts night."""

from bot.client import Pubnight
from cogs.darts.checkout.commands import Checkout
from cogs.darts.match.buttons import DartsButtons
from cogs.darts.match.commands import Darts


async def setup(bot: Pubnight) -> None:
    await bot.add_cog(Checkout())
    await bot.add_cog(Darts())
    await bot.add_cog(DartsButtons())
