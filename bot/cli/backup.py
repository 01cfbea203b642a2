from pathlib import Path

import click

from bot.db.files import back_up
from bot.settings import load_settings


@click.command()
@click.argument("destination", type=click.Path(path_type=Path), default=".")
def command(destination: Path) -> None:
    """Copy the database, even while the bot runs.

    DESTINATION is a new file, or a folder in which to make a dated one.
    """
    click.echo(back_up(load_settings().database, destination))
