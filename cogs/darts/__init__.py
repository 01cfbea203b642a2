"""/checkout and /darts: advice, and the scoring of a whole darts night."""

from bot.client import Pubnight
from cogs.darts.checkout import commands as checkout_commands
from cogs.darts.competitions import commands as competitions_commands
from cogs.darts.files import commands as files_commands
from cogs.darts.group import darts
from cogs.darts.match import commands as match_commands
from cogs.darts.match.screens import NightFooter
from cogs.darts.night import commands as night_commands
from cogs.darts.night import screens as night_screens
from cogs.darts.records import commands as records_commands


async def setup(bot: Pubnight) -> None:
    # Features are forgotten in this order, so players come after what refers to them.
    await checkout_commands.setup(bot)
    await competitions_commands.setup(bot)
    await night_commands.setup(bot)
    await match_commands.setup(bot)
    await records_commands.setup(bot)
    await files_commands.setup(bot)
    await bot.add_cog(NightFooter(night_screens.footer))
    bot.tree.add_command(darts)
