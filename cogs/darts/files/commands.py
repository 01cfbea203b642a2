"""/darts import and /darts export."""

from typing import Literal

from discord import Attachment, app_commands

from bot.client import Interaction, Pubnight
from cogs.darts.files import exporting, importing
from cogs.darts.group import competition_names, darts
from cogs.darts.records import reports
from cogs.darts.records.actions import Export


@darts.command(name="import")
@app_commands.describe(
    file="A CSV file, .xlsx or .ods, with a row for each match",
    competition="The league or cup whose fixtures it fills",
)
@app_commands.autocomplete(competition=competition_names)
async def import_file(
    interaction: Interaction, file: Attachment, competition: str | None = None
) -> None:
    """Bring in results from a spreadsheet (moderators and organisers)"""
    await importing.upload(interaction, file, competition)


@darts.command(extras={"examples": ["what:table"]})
@app_commands.describe(
    what="The results, if left out", competition="A league or a cup, or friendly"
)
@app_commands.autocomplete(competition=competition_names)
async def export(
    interaction: Interaction,
    what: Literal["results", "table"] = "results",
    competition: str | None = None,
) -> None:
    """This season's or a competition's results or table, for a spreadsheet"""
    asked = Export(what=what)
    await reports.send_private(interaction, lambda r: exporting.typed(r, asked, competition))


async def setup(bot: Pubnight) -> None:
    await bot.add_cog(importing.ImportButtons())
    await bot.add_cog(exporting.ExportButtons())
