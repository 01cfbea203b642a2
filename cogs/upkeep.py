"""Notices which servers have removed the bot, and forgets what is past its time."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

import discord
from discord.ext import commands, tasks

from bot.client import Pubnight
from bot.db import receipts, requests, servers
from bot.errors import TryAgain

log = logging.getLogger(__name__)


class Upkeep(commands.Cog):
    def __init__(self, bot: Pubnight) -> None:
        self.bot = bot

    async def cog_unload(self) -> None:
        self.sweep.cancel()

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        log.info("Connected as %s, in %d servers", self.bot.user, len(self.bot.guilds))
        if not self.sweep.is_running():
            self.sweep.start()

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        with _left_to_next_sweep():
            await servers.joined(self.bot.database, guild.id)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        """An outage does not come here: it is `on_guild_unavailable`."""
        with _left_to_next_sweep():
            await servers.removed(self.bot.database, guild.id, self.bot.now())

    @tasks.loop(hours=1)
    async def sweep(self) -> None:
        database, now = self.bot.database, self.bot.now()
        with _left_to_next_sweep():
            # `guilds` includes servers in an outage, so only a real removal is missing from it.
            await servers.reconcile(database, [guild.id for guild in self.bot.guilds], now)
            await servers.forget_removed(database, self.bot.features.values(), now)
            await requests.discard_expired(database, now)
            await receipts.discard_expired(database, now)


@contextmanager
def _left_to_next_sweep() -> Iterator[None]:
    try:
        yield
    except TryAgain as error:
        log.warning("Upkeep is put off for an hour: %s", error)


async def setup(bot: Pubnight) -> None:
    await bot.add_cog(Upkeep(bot))
