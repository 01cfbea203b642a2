import asyncio
import logging

import click

from bot.main import Unreachable, run
from bot.settings import load_settings


@click.command()
def command() -> None:
    """Connect to Discord and run the bot.

    Settings come from the environment or .env; DISCORD_TOKEN is the only one needed.
    """
    logging.basicConfig(level="INFO", format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    # Its chatter would bury the one line that says why a start failed.
    logging.getLogger("discord.client").setLevel("WARNING")
    try:
        asyncio.run(run(load_settings()))
    except Unreachable as error:
        raise click.ClickException(str(error)) from error
