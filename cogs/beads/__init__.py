"""/beads: count the strings or rings, and show one."""

from bot.client import Pubnight
from cogs.beads.commands import Beads


async def setup(bot: Pubnight) -> None:
    await bot.add_cog(Beads())
