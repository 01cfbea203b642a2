"""/darts import."""

from discord import Attachment, app_commands

from bot.client import Interaction, Pubnight
from cogs.darts.files import importing
from cogs.darts.group import darts
from cogs.darts.people import suggestions
from cogs.darts.store import imports


@darts.command(name="import")
@app_commands.describe(
    file="A CSV file, .xlsx or .ods, with a row for each match",
    competition="The league or cup whose fixtures it fills",
)
@app_commands.autocomplete(competition=suggestions.competitions)
async def import_file(
    interaction: Interaction, file: Attachment, competition: str | None = None
) -> None:
    """Bring in results from a spreadsheet (moderators)"""
    await importing.upload(interaction, file, competition)


async def setup(bot: Pubnight) -> None:
    bot.register(imports.FEATURE)
    await bot.add_cog(importing.ImportButtons())
