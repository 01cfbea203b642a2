"""/darts: keep score for a whole darts night."""

from bot.client import Pubnight
from cogs.darts.buttons import DartsButtons
from cogs.darts.commands import Darts


async def setup(bot: Pubnight) -> None:
    await bot.add_cog(Darts())
    await bot.add_cog(DartsButtons())
