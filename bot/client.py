"""The Discord client, and the resources that its cogs share."""

import pkgutil
import time
from collections.abc import Callable
from importlib import import_module
from typing import Any, TypeAlias

import discord
from discord import app_commands
from discord.ext import commands

from bot import pending, resending
from bot.command_sync import sync_commands
from bot.db import places
from bot.db.database import Database
from bot.db.feature import Feature
from bot.interactions import failures, receipts
from bot.interactions.admission import Admission
from bot.interactions.locks import KeyedLocks, Reports
from bot.interactions.responder import Responder
from bot.interactions.router import Router
from bot.workers import Workers

Interaction: TypeAlias = "discord.Interaction[Pubnight]"


class Tree(app_commands.CommandTree["Pubnight"]):
    async def interaction_check(self, interaction: Interaction, /) -> bool:
        return await self.client.admit(interaction)

    async def on_error(
        self, interaction: Interaction, error: app_commands.AppCommandError, /
    ) -> None:
        await failures.report(interaction, error)


class Pubnight(commands.AutoShardedBot):
    """The bot. Its caller opens and closes `database` and `workers`.

    discord.py calls `close` even when login fails before `setup_hook`, so they cannot open there.
    """

    def __init__(
        self,
        database: Database,
        workers: Workers,
        *,
        now: Callable[[], float] = time.time,
        sync_guild: int | None = None,
        privacy_url: str | None = None,
        shard_count: int | None = None,
    ) -> None:
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            tree_cls=Tree,
            intents=discord.Intents(guilds=True),
            max_messages=None,
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=True),
            allowed_contexts=app_commands.AppCommandContext(
                guild=True, dm_channel=True, private_channel=True
            ),
            shard_count=shard_count,
            http_trace=resending.guard(),
        )
        self.database = database
        self.workers = workers
        self.reports = Reports()
        self.features: dict[str, Feature] = {}
        self.register(pending.FEATURE)
        self.register(receipts.FEATURE)
        self.register(places.FEATURE)
        self.now = now
        self.privacy_url = privacy_url
        self.locks = KeyedLocks()
        self.admission = Admission()
        self.receipts = receipts.Receipts(database, self.admission, now)
        self.router = Router()
        self.command_ids: dict[str, int] = {}
        """Discord's id for each command that can be run, by its full name."""
        self._sync_guild = sync_guild

    async def setup_hook(self) -> None:
        for extension in pkgutil.iter_modules(import_module("cogs").__path__, "cogs."):
            await self.load_extension(extension.name)
        await self.receipts.discard_expired()
        await self._sync_commands()

    async def on_guild_join(self, guild: discord.Guild) -> None:
        """Register a server's own commands again, since Discord deletes them with the bot."""
        if guild.id == self._sync_guild:
            await self._sync_commands()

    async def _sync_commands(self) -> None:
        self.command_ids |= await sync_commands(self.tree, self.database, self._sync_guild)

    def register(self, feature: Feature) -> None:
        """Record what a cog stores. The record outlasts the cog, because its data does."""
        self.features[feature.name] = feature

    async def add_cog(self, cog: commands.Cog, /, **options: Any) -> None:
        await super().add_cog(cog, **options)
        self.router.add(cog)

    async def remove_cog(self, name: str, /, **options: Any) -> commands.Cog | None:
        cog = await super().remove_cog(name, **options)
        self.router.remove(cog)
        return cog

    async def admit(self, interaction: Interaction) -> bool:
        """Prepare to answer an interaction, and return whether to handle it."""
        Responder.attach(interaction, self.command_ids)
        return await self.admission.admit(interaction)

    async def on_interaction(self, interaction: Interaction) -> None:
        routed = (discord.InteractionType.component, discord.InteractionType.modal_submit)
        if interaction.type in routed and await self.admit(interaction):
            try:
                if interaction.message:
                    await self.receipts.settle_pressed(interaction.message)
                await self.router.dispatch(interaction)
            except Exception as error:
                await failures.report(interaction, error)
