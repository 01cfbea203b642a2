"""Work that no interaction asks for: tracking servers and the connection, and timed jobs."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime

import discord
from discord.ext import commands

from bot import pending, status
from bot.client import Pubnight
from bot.db import files, servers
from bot.db.backups import Backups
from bot.db.database import Unusable
from bot.errors import TryAgain

log = logging.getLogger(__name__)

Job = Callable[[], Awaitable[None]]

FEATURE_SECONDS = 20
"""Short enough for a feature to act within a minute of a set time."""
HOUSEKEEPING_SECONDS = 600


class Upkeep(commands.Cog):
    """Only the real process adds this cog, because on simcord a timer holds up every press."""

    def __init__(self, bot: Pubnight, backups: Backups) -> None:
        self.bot = bot
        self._backups = backups
        self._rescued = False
        self._disconnected_shards: set[int] = set()
        self._tasks: list[asyncio.Task[None]] = []
        self._announced: set[int] = set()
        """The servers of the present gateway sessions. `bot.guilds` keeps earlier ones too."""

    async def cog_unload(self) -> None:
        for task in self._tasks:
            task.cancel()
        status.mark_connected(self.bot.database.path, False)

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        log.info("Connected as %s, in %d servers", self.bot.user, len(self._announced))
        await self._record_servers()
        if not self._tasks:
            self._start("status", self._mark_connection, status.FRESH_SECONDS / 3)
            self._start("backup", self._back_up, HOUSEKEEPING_SECONDS)
            self._start("housekeeping", self._delete_expired, HOUSEKEEPING_SECONDS)
            for feature in self.bot.features.values():
                if feature.upkeep:
                    self._start(feature.name, feature.upkeep, FEATURE_SECONDS)

    @commands.Cog.listener()
    async def on_shard_connect(self, shard_id: int) -> None:
        self._announced -= {guild.id for guild in self.bot.guilds if guild.shard_id == shard_id}

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._disconnected_shards.add(shard_id)
        await self._mark_connection()

    @commands.Cog.listener("on_shard_connect")
    @commands.Cog.listener()
    async def on_shard_resumed(self, shard_id: int) -> None:
        self._disconnected_shards.discard(shard_id)
        await self._mark_connection()

    @commands.Cog.listener()
    async def on_shard_ready(self, _: int) -> None:
        await self._record_servers()

    @commands.Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        self._announced.add(guild.id)

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        self._announced.add(guild.id)
        await self._record_servers()

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        """Discord reports an outage as `on_guild_unavailable`, so this is a real removal."""
        self._announced.discard(guild.id)
        await self._record_servers()

    def _start(self, name: str, job: Job, seconds: float) -> None:
        """Give each job a task of its own, so that a slow one holds up no other."""
        self._tasks.append(asyncio.create_task(_repeat(name, job, seconds)))

    async def _mark_connection(self) -> None:
        connected = self.bot.is_ready() and not self._disconnected_shards
        try:
            self.bot.database.require_in_place()
        except Unusable as error:
            status.mark_unusable(self.bot.database.path, error.advice)
            await self._rescue()
        else:
            status.mark_connected(self.bot.database.path, connected)

    async def _rescue(self) -> None:
        """Back up a removed database, which an open connection can still read."""
        if not self._rescued:
            self._rescued = True
            files.create(copy := self._backups.reserve(datetime.now(UTC), "rescued"))
            await self.bot.database.report("VACUUM INTO ?", [str(copy)])
            log.info("Saved what the bot still had open as %s", copy)

    async def _back_up(self) -> None:
        today = datetime.fromtimestamp(self.bot.now(), UTC).date()
        await asyncio.to_thread(self._backups.keep_up, today)

    async def _delete_expired(self) -> None:
        database, now = self.bot.database, self.bot.now()
        await pending.discard_expired(database, now)
        await self.bot.receipts.discard_expired()
        await servers.reconcile(database, self._present(), now)
        await servers.forget_removed(database, self.bot.features.values(), now)

    def _present(self) -> set[int]:
        return self._announced | {guild.id for guild in self.bot.guilds if guild.unavailable}

    async def _record_servers(self) -> None:
        if not self.bot.is_ready():  # the list is not complete yet
            return
        try:
            await servers.reconcile(self.bot.database, self._present(), self.bot.now())
        except TryAgain as error:
            log.warning("The list of servers will be saved later: %s", error)


async def _repeat(name: str, job: Job, seconds: float) -> None:
    """Run `job` now, and again `seconds` after each run, whether or not that run failed."""
    while True:
        try:
            await job()
        except TryAgain as error:
            log.warning("Upkeep (%s) is put off: %s", name, error)
        except Exception:
            log.exception("Upkeep (%s) failed, and will run again", name)
        await asyncio.sleep(seconds)
