"""/checkout and /darts: advice, and the scoring of a whole darts night."""

from importlib import import_module

from bot.client import Pubnight
from cogs.darts.group import darts

PARTS = ("checkout", "night", "match", "records")
"""Their features are forgotten in this order, so players come after what refers to them."""


async def setup(bot: Pubnight) -> None:
    for part in PARTS:
        await import_module(f"{__name__}.{part}.commands").setup(bot)
    bot.tree.add_command(darts)
