"""The commands for whoever hosts the bot. Each imports discord.py only if it needs it."""

import asyncio
import logging
import os
import signal
import sys
import threading
import webbrowser
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

import click

from bot.db import recovery
from bot.db.backups import DAYS_KEPT, back_up
from bot.errors import SetupError
from bot.settings import load_settings
from bot.status import report


@click.command()
def run() -> None:
    """Connect to Discord and run the bot.

    Settings come from the environment or .env; DISCORD_TOKEN is the only one needed.
    """
    from bot import main

    logging.basicConfig(level="INFO", format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    # Its routine messages would bury the one line that says why a start failed.
    logging.getLogger("discord.client").setLevel("WARNING")
    asyncio.run(main.run(load_settings()))


@click.command()
def status() -> None:
    """Show the version, the database, the last backup and the connection.

    The exit status is 0 only while the database is sound and backed up, and the bot is connected.
    """
    lines = report(load_settings().copies)
    for label, line in lines.items():
        click.echo(f"{label + ':':<13}{line.text}")
    sys.exit(0 if all(line.healthy for line in lines.values()) else 1)


@click.command()
@click.argument("destination", type=click.Path(), default=".")
def backup(destination: str) -> None:
    """Copy the database, even while the bot runs.

    DESTINATION is a new file, or a folder in which to make a dated one.
    """
    if destination.endswith(("/", os.sep)) and not Path(destination).is_dir():
        raise SetupError(f"There is no folder {destination}. Make it first.")
    click.echo(back_up(load_settings().database, Path(destination)))


@click.command()
@click.argument("file", type=click.Path(path_type=Path), required=False)
@click.option("--empty", is_flag=True, help="Start afresh, with an empty database.")
def restore(file: Path | None, empty: bool) -> None:
    """Put a backup in the database's place, while the bot is stopped.

    FILE is the newest good backup, if left out. What it replaces is kept among the backups.
    """
    if file and empty:
        raise click.UsageError("Give FILE or --empty, but not both.")
    backups = load_settings().copies
    file, kept = recovery.restore(backups, file, empty=empty)
    click.echo(f"{backups.path} is now {f'a copy of {file}' if file else 'empty'}.")
    if kept:
        click.echo(f"What it replaced is kept for {DAYS_KEPT} days, as {kept}.")


@click.command()
@click.option("--port", type=click.IntRange(1, 65535), help="A free one, if left out.")
@click.option("--browser/--no-browser", default=True, help="Open the page.")
def demo(port: int | None, browser: bool) -> None:
    """Try the bot on a local page, with no token or network."""
    if not all(map(find_spec, ("simcord", "markdown_it"))):
        raise SetupError(
            'The demo needs its extra. In the checkout, run `make demo` or: pip install ".[demo]"'
        )
    from bot.demo import open_demo

    async def serve() -> None:
        async with open_demo(port) as preview:
            click.echo(f"The demo is at {preview.url}\nPress Ctrl+C to stop it.")
            if browser:  # in a thread, since some browsers do not return until they are closed
                threading.Thread(target=webbrowser.open, args=[preview.url], daemon=True).start()
            await preview.wait_closed()

    logging.basicConfig(level="ERROR")
    # A shell starts a background job with SIGINT ignored, so restore the usual handler.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    with suppress(KeyboardInterrupt):
        asyncio.run(serve())
