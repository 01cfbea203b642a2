"""`pubnight run`: connect to Discord, serve, and stop cleanly."""

import asyncio
import gc
import logging
import signal
import sys
from importlib.metadata import version

import aiohttp
import discord
import yarl
from discord.ext import commands
from discord.gateway import DiscordWebSocket

from bot.client import Pubnight
from bot.command_sync import invite_link
from bot.db.database import Unusable, open_database
from bot.errors import SetupError, TryAgain
from bot.settings import Settings
from bot.upkeep import Upkeep
from bot.workers import Workers

log = logging.getLogger(__name__)

AUTHENTICATION_FAILED = 4004
REJECTED_TOKEN = (
    "Discord rejected DISCORD_TOKEN. Reset it on the developer portal's Bot page, "
    "and put the new one in .env."
)


async def run(settings: Settings) -> None:
    """Serve until stopped. Raise `TryAgain` for a fault that may pass, or else `SetupError`."""
    if sys.maxsize < 2**32:
        raise SetupError("Pubnight needs a 64-bit Python, and this one is 32-bit.")
    token = _token(settings)
    _use_configured_hosts(settings)
    stop = _stop_signal()
    privacy_url = str(settings.privacy_url) if settings.privacy_url else None
    with Workers() as workers:
        async with open_database(settings.database, settings.copies.folder) as database:
            bot = Pubnight(database, workers, sync_guild=settings.guild, privacy_url=privacy_url)
            async with bot:
                bot.admission.set_clock(bot.now())
                await bot.add_cog(Upkeep(bot, settings.copies))
                serving = asyncio.create_task(_serve(bot, token, settings))
                stopping = asyncio.create_task(stop.wait())
                await asyncio.wait([serving, stopping], return_when=asyncio.FIRST_COMPLETED)
                if serving.done():
                    serving.result()
                    return
                log.info("Stopping")
                await bot.admission.drain(seconds=2.5)
                workers.close()  # whoever still waits for a search is now told to try again
                await bot.admission.drain(seconds=0.75)
                serving.cancel()


async def _serve(bot: Pubnight, token: str, settings: Settings) -> None:
    try:
        await bot.login(token)
        assert bot.application_id is not None
        # Not before the login, so that a start that fails logs one line only.
        log.info("Pubnight %s, database %s", version("pubnight"), settings.database.resolve())
        backups = settings.copies
        log.info("Daily backups %s", f"go to {backups.folders[0]}" if backups.daily else "are off")
        log.info("Invite link: %s", invite_link(bot.application_id))
        if settings.gateway_url:
            # If the client asked for the shard count itself, it would also switch gateways.
            bot.shard_count, *_ = await bot.http.get_bot_gateway()
        # Everything loaded so far is permanent, so keep the garbage collector from scanning it.
        gc.freeze()
        await bot.connect()
    except discord.LoginFailure:
        raise SetupError(REJECTED_TOKEN) from None
    except discord.ConnectionClosed as error:
        if error.code == AUTHENTICATION_FAILED:
            raise SetupError(REJECTED_TOKEN) from None
        raise TryAgain(f"Discord closed the connection with code {error.code}.") from None
    except (aiohttp.ClientError, OSError, discord.HTTPException, discord.GatewayNotFound) as error:
        raise TryAgain(f"Cannot reach Discord ({error}). Check the network.") from None
    except (Unusable, commands.ExtensionFailed) as error:
        cause = getattr(error, "original", error)
        raise (SetupError(cause.advice) if isinstance(cause, Unusable) else cause) from None


def _token(settings: Settings) -> str:
    token = settings.token.get_secret_value().strip() if settings.token else ""
    if not token:
        raise SetupError(
            "DISCORD_TOKEN is not set. Copy .env.example to .env and put your bot's token in it."
        )
    if not (token.isascii() and token.isprintable()):
        raise SetupError("DISCORD_TOKEN holds characters that no token has. Paste it again.")
    return token.removeprefix("Bot ")


def _use_configured_hosts(settings: Settings) -> None:
    if settings.api_url:
        discord.http.Route.BASE = str(settings.api_url).rstrip("/")
    if settings.gateway_url:
        DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(str(settings.gateway_url))


def _stop_signal() -> asyncio.Event:
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        # `loop.add_signal_handler` does not exist on Windows.
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    return stop
