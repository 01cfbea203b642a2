"""All the work that no interaction asks for: noticing removals, and what falls due with time."""

import logging

import discord
from discord.ext import commands, tasks

from bot.client import Pubnight
from bot.db import receipts, requests, servers
from bot.errors import TryAgain

log = logging.getLogger(__name__)


class Upkeep(commands.Cog):
    """Only the real process adds it. On simcord, a timer nearly due holds up every press."""

    def __init__(self, bot: Pubnight) -> None:
        self.bot = bot
        self._announced: set[int] = set()
        """The servers of the present sessions. `bot.guilds` also keeps those of earlier ones."""

    async def cog_unload(self) -> None:
        self.sweep.cancel()

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        log.info("Connected as %s, in %d servers", self.bot.user, len(self._announced))
        await self._record_servers()
        if not self.sweep.is_running():
            self.sweep.start()

    @commands.Cog.listener()
    async def on_shard_connect(self, shard_id: int) -> None:
        self._announced -= {guild.id for guild in self.bot.guilds if guild.shard_id == shard_id}

    @commands.Cog.listener()
    async def on_shard_ready(self, _: int) -> None:
        if self.bot.is_ready():
            await self._record_servers()

    @commands.Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        self._announced.add(guild.id)

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        self._announced.add(guild.id)
        if self.bot.is_ready():
            await self._record_servers()

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        """An outage does not come here: it is `on_guild_unavailable`."""
        self._announced.discard(guild.id)
        if self.bot.is_ready():
            await self._record_servers()

    @tasks.loop(minutes=10)
    async def sweep(self) -> None:
        database, features, now = (
            self.bot.database,
            list(self.bot.features.values()),
            self.bot.now(),
        )
        try:
            await servers.reconcile(database, self._present(), now)
            await servers.forget_removed(database, features, now)
            await requests.discard_expired(database, now)
            await receipts.discard_expired(database, now)
            for feature in features:
                if feature.upkeep:
                    await feature.upkeep(self.bot)
        except TryAgain as error:
            log.warning("Upkeep is put off for ten minutes: %s", error)

    def _present(self) -> set[int]:
        return self._announced | {guild.id for guild in self.bot.guilds if guild.unavailable}

    async def _record_servers(self) -> None:
        try:
            await servers.reconcile(self.bot.database, self._present(), self.bot.now())
        except TryAgain as error:
            log.warning("The list of servers is left to the next sweep: %s", error)
