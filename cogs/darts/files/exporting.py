"""A season's or a competition's results or table, as a file for a spreadsheet."""

import asyncio
from collections.abc import Sequence

from discord.ext import commands

from bot.client import Interaction
from bot.interactions.router import handles
from bot.ui.markdown import escape
from bot.ui.screens import Attachment, Button, Menu, Row, Screen
from cogs.darts.records import reports, tables
from cogs.darts.records.actions import Export
from cogs.darts.records.reports import Report
from cogs.darts.store import competitions, imports, reported, results
from core.darts.competitions.counting import NOWHERE
from core.darts.competitions.standings import Standing
from core.darts.files import export
from core.darts.records.season import in_tables
from core.darts.results import Result
from core.errors import InputError
from core.text import plural


class ExportButtons(commands.Cog):
    @handles(Export)
    async def export(self, interaction: Interaction, press: Export) -> None:
        await reports.send_private(interaction, lambda report: _screen(report, press))


async def typed(report: Report, asked: Export, name: str | None) -> Screen:
    """Answer /darts export. With no name, the table is the one that /darts table opens on."""
    database, me = report.database, report.roster.member(report.interaction.user.id)
    found = await competitions.id_of(database, report.place_id, name)
    if found is None and asked.what == "table":
        found = await competitions.league_to_show(database, report.place_id, me.id if me else 0)
    return await _screen(report, asked.but(competition=found))


async def _screen(report: Report, asked: Export) -> Screen:
    span, labels = await report.span(asked.period, asked.season), report.roster.labels
    database, place = report.database, report.place_id
    lines: Sequence[Standing] = ()
    found: Sequence[Result] = ()
    title, seasons = str(span), []
    if asked.competition:
        shown = await competitions.required(database, place, asked.competition)
        title, lines, found = shown.title, shown.table, shown.results
    elif asked.what == "table":
        if asked.competition == NOWHERE:
            raise InputError("Friendlies have no table of their own.", "what:results")
        ranked = await tables.tables_of(report, span)
        lines = [*ranked.singles, *ranked.pairs]
    else:
        counted = await imports.in_fixtures(database, place) if asked.competition == NOWHERE else ()
        found = await results.load(database, place, report.roster, span)
        found = [r for r in found if in_tables(r, report.roster) and r.match_id not in counted]
    if not asked.competition:
        numbers = tables.seasons_around(await report.seasons(), span)
        seasons = [Button(f"Season {n}", asked.but(period="season", season=n)) for n in numbers]
    menu = Menu("Seasons", seasons if len(seasons) > 1 else [])
    if not (lines if asked.what == "table" else found):
        return Screen(f"There are no results for {escape(title)}.", [menu], private=True)

    if asked.what == "table":
        text, other, data = "The table", "results", export.write_table(lines, labels)
    else:
        extras = await reported.by_match(database, place), await imports.walkovers(database, place)
        text, other = plural(len(found), "result"), "table"
        data = await asyncio.to_thread(export.write_results, export.as_rows(found, labels, *extras))
    button = Button(f"The {other}", asked.but(what=other, season=span.season))
    rows: list[Row] = [menu] if asked.competition == NOWHERE else [[button], menu]
    file = Attachment(f"darts-{asked.what}.csv", data)
    return Screen(f"{text} for {escape(title)}:", rows, file, private=True)
