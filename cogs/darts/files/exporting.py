"""A season's or a competition's results or table, as a file for a spreadsheet."""

import asyncio
from collections.abc import Sequence

from discord.ext import commands

from bot.client import Interaction
from bot.interactions.router import handles
from bot.ui.markdown import escape, small, stack
from bot.ui.screens import Attachment, Button, Menu, Screen
from cogs.darts.records import reports, tables
from cogs.darts.records.actions import Export
from cogs.darts.records.reports import Report
from cogs.darts.store import competitions, imports, reported, results
from core.darts.competitions.counting import NOWHERE
from core.darts.competitions.standings import Standing
from core.darts.files import export
from core.darts.files.sheets import MAX_ROWS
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
        numbers = (
            n for n in tables.seasons_around(await report.seasons(), span) if n != span.season
        )
        seasons = [Button(f"Season {n}", asked.but(period="season", season=n)) for n in numbers]
    menu = Menu("Another season", seasons)
    if not (lines if asked.what == "table" else found):
        return Screen(f"There are no results for {escape(title)}.", [menu], private=True)

    if asked.what == "table":
        text, data = "The table", export.write_table(lines, labels)
    else:
        figures = await reported.by_match(database, place)
        rows = await asyncio.to_thread(
            export.as_rows, found, labels, figures, await imports.walkovers(database, place)
        )
        text, data = (
            plural(len(rows), "result"),
            await asyncio.to_thread(export.write_results, rows),
        )
    too_long = small(f"An import takes {MAX_ROWS:,} rows at a time.") * (len(found) > MAX_ROWS)
    other = asked.but(what="results" if asked.what == "table" else "table", season=span.season)
    buttons = [Button(f"The {other.what}", other)] * (asked.competition != NOWHERE)
    file = Attachment(f"darts-{asked.what}.csv", data)
    return Screen(
        stack(f"{text} for {escape(title)}:", too_long), [buttons, menu], file, private=True
    )
