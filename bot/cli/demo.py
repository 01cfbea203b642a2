import asyncio
import logging
import signal
import threading
import webbrowser
from contextlib import suppress
from importlib.util import find_spec

import click

from bot.errors import SetupError


@click.command()
@click.option("--port", type=click.IntRange(1, 65535), help="A free one, if left out.")
@click.option("--browser/--no-browser", default=True, help="Open the page.")
def command(port: int | None, browser: bool) -> None:
    """Try the bot on a local page, with no token or network."""
    if not all(map(find_spec, ("simcord", "markdown_it"))):
        raise SetupError(
            'The demo needs its extra. In the checkout, run `make demo` or: pip install ".[demo]"'
        )
    logging.basicConfig(level="ERROR")
    # A job started in the background inherits "ignore", and nothing short of a kill would stop it.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    with suppress(KeyboardInterrupt):
        asyncio.run(_serve(port, browser))


async def _serve(port: int | None, browser: bool) -> None:
    from bot.demo import open_demo  # not at the top, where a missing extra would break --help

    async with open_demo(port) as preview:
        click.echo(f"The demo is at {preview.url}\nPress Ctrl+C to stop it.")
        if browser:  # some browsers do not return until they are closed
            threading.Thread(target=webbrowser.open, args=[preview.url], daemon=True).start()
        await preview.wait_closed()
