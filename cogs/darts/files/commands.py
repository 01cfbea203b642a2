"""/darts import."""

from discord import Attachment, app_commands

from bot.client import Interaction, Pubnight
from cogs.darts.files import importing
from cogs.darts.group import darts
from cogs.darts.store import imports


@darts.command(name="import")
@app_commands.describe(file="A CSV file with two sides and a score in each row")
async def import_file(interaction: Interaction, file: Attachment) -> None:
    """Bring in results from a spreadsheet (moderators)"""
    await importing.upload(interaction, file)


async def setup(bot: Pubnight) -> None:
    await imports.delete_half_imported(bot.database)  # in case the last run was killed during one
    await bot.add_cog(importing.ImportButtons())
