"""/darts, to which the match, the night and the records each add their subcommands."""

from discord import app_commands

from cogs.darts.topics import TOPICS

darts = app_commands.Group(
    name="darts", description="Keep score for a darts night", extras={"topics": TOPICS}
)
