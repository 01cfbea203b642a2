"""The `pubnight` command."""

import io
import sys
from pkgutil import resolve_name

import click

from bot.errors import SetupError, TryAgain
from core.errors import InputError

COMMANDS = {
    "run": "hosting:run",
    "demo": "hosting:demo",
    "checkout": "checkout:command",
    "table": "table:command",
    "beads": "beads:command",
    "fifteen": "fifteen:command",
    "skijump": "skijump:command",
    "status": "hosting:status",
    "backup": "hosting:backup",
    "restore": "hosting:restore",
}
"""Where in this package each command is defined."""


class SetupFailure(click.ClickException):
    exit_code = 78  # EX_CONFIG, which tells a service manager that a restart will not help


class LazyGroup(click.Group):
    """Imports only the command asked for, so that it starts quickly."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = resolve_name(f"{__name__}.{COMMANDS[cmd_name]}")
        return command

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except (InputError, TryAgain) as error:
            raise click.ClickException(str(error)) from error
        except SetupError as error:
            raise SetupFailure(str(error)) from error


@click.group(cls=LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="pubnight")
def main() -> None:
    """A Discord bot for darts nights, shared 15-puzzles and bead counts."""
    # Redirected output on Windows would otherwise fail on the first emoji.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
