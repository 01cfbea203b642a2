"""Previewing a results file, importing it, and taking it back."""

from base64 import b64decode, b64encode
from dataclasses import replace

import discord
from aiohttp import ClientError
from discord.ext import commands

from bot import pending, questions
from bot.client import Interaction
from bot.errors import TryAgain
from bot.interactions import context, replies
from bot.interactions.router import handles
from bot.ui.actions import Action
from bot.ui.limits import shorten
from bot.ui.screens import Button, Screen, form_values
from bot.workers import Worker
from cogs.darts.competitions.actions import Standings
from cogs.darts.files import actions, columns_form
from cogs.darts.flow import place_lock
from cogs.darts.records import reports, tables
from cogs.darts.records.actions import Table, TakeBack
from cogs.darts.store import competitions, imports
from core.darts.files import sheets
from core.darts.files.choices import Choices
from core.darts.files.columns import headers_hash
from core.darts.files.imports import Plan, require_right
from core.darts.files.preview import Preview, preview
from core.darts.people.decisions import require_moderator
from core.outcomes import Answer, Ask
from core.text import plural

WORKER = Worker("results files")
FILE_REQUEST, FORM_REQUEST = "darts file", "darts columns"
MOST_ANSWERS = 22
"""With the columns' buttons and Cancel, these are the 40 components that a message may have."""
LONGEST_PREVIEW, LONGEST_NOTE = 1500, 450
"""Escaping may double these, and a message has 4,000 characters."""


class ImportButtons(commands.Cog):
    @handles(actions.ReadFile)
    async def read_file(self, interaction: Interaction, press: actions.ReadFile) -> None:
        await _read(interaction, press)

    @handles(actions.OpenColumns)
    async def open_columns(self, interaction: Interaction, press: actions.OpenColumns) -> None:
        kept = await pending.keep(interaction, FORM_REQUEST, press.model_dump_json())
        form = columns_form.form(press.layout, actions.SetColumns(form=kept), more=press.more)
        await replies.open_form(interaction, form)

    @handles(actions.SetColumns)
    async def set_columns(self, interaction: Interaction, press: actions.SetColumns) -> None:
        database, place = interaction.client.database, context.place_id(interaction)
        stored = await pending.recall(interaction, FORM_REQUEST, press.form)
        opened = actions.OpenColumns.model_validate_json(stored.body)
        await _require_right(interaction, opened.choices.competition)
        chosen = columns_form.chosen(opened.layout, form_values(interaction), more=opened.more)
        if headers := headers_hash(opened.layout.columns):
            await imports.remember_columns(database, place, headers, chosen)
        replies.mark_as_answer(interaction, Screen("You chose the columns."))
        choices = replace(opened.choices, columns=chosen, skip_bad_rows=None)
        await _read(interaction, actions.ReadFile(file=opened.file, choices=choices))

    @handles(actions.ShowTable)
    async def show_table(self, interaction: Interaction, press: actions.ShowTable) -> None:
        async def make(report: reports.Report) -> Screen:
            if press.competition:
                table = tables.competition_table(report, Standings(competition=press.competition))
            else:
                table = tables.table(report, Table(period="season"))
            return replace(await table, private=True)

        await reports.send_private(interaction, make)

    @handles(TakeBack)
    async def take_back(self, interaction: Interaction, press: TakeBack) -> None:
        bot, place = interaction.client, context.place_id(interaction)
        require_moderator(actor := context.actor(interaction))
        async with bot.locks["darts import", place], bot.locks[place_lock(place)]:
            count = await imports.size(bot.database, place, press.import_id)
            if press.sure:
                await imports.take_back(bot.database, place, press.import_id, actor, bot.now())
        its = f"the import of {plural(count, 'result')}"
        if press.sure:
            await replies.show(interaction, Screen(f"Took back {its}."))
            return
        yes = Answer("Yes, take back", press.but(sure=True), destructive=True)
        note = "Corrections to them go too, and so do guests who played in nothing else."
        await questions.ask(interaction, Ask(f"Take back {its}?", [yes], note))


async def upload(
    interaction: Interaction, file: discord.Attachment, competition: str | None
) -> None:
    """Fetch a file, and show what it would add."""
    await _require_right(interaction, competition)
    sheets.check_size(file.size)
    replies.expect_private(interaction)
    try:
        data = await file.read()
    except (discord.HTTPException, ClientError) as error:
        raise TryAgain("I could not fetch that file from Discord. Send it again.") from error
    kept = await pending.keep(interaction, FILE_REQUEST, b64encode(data).decode())
    await _read(interaction, actions.ReadFile(file=kept, choices=Choices(competition=competition)))


async def _require_right(interaction: Interaction, name: str | None) -> None:
    database, place = interaction.client.database, context.place_id(interaction)
    named = await competitions.by_name(database, place, name) if name else None
    require_right(named, context.actor(interaction))


async def _read(interaction: Interaction, asked: actions.ReadFile) -> None:
    """Show what a stored file would add, or add it.

    This is no flow, since the place's matches must not wait while a file is read.
    """
    bot, place = interaction.client, context.place_id(interaction)
    actor, now, saved = context.actor(interaction), bot.now(), None
    await _require_right(interaction, asked.choices.competition)
    data = b64decode((await pending.recall(interaction, FILE_REQUEST, asked.file)).body)
    async with bot.locks["darts import", place]:
        state = await imports.load(bot.database, place, asked.choices.competition, now)
        shown = await bot.workers.run(
            WORKER, actor.user_id, preview, state, data, asked.choices, actor, now
        )
        if asked.sure and shown.plan:
            async with bot.locks[place_lock(place)]:
                saved = await imports.save(bot.database, shown.plan, place, actor, now)
    if saved and shown.plan:
        await replies.show(interaction, _imported(shown.plan, saved, may_undo=actor.moderator))
    else:
        await questions.ask(interaction, _question(shown, asked.but(sure=False)))


def _question(shown: Preview, asked: actions.ReadFile) -> Ask[Action]:
    answers: list[Answer[Action]] = [Answer("Import", asked.but(sure=True))] if shown.plan else []
    for label, choices in list(shown.answers.items())[:MOST_ANSWERS]:
        answers.append(Answer(shorten(label, 80), asked.but(choices=choices)))
    if layout := shown.layout:
        columns = actions.OpenColumns(**dict(asked), layout=layout)
        answers.append(Answer("Columns", columns))
        if layout.sides and (layout.left_out or any(map(layout.roles.get, columns_form.MORE))):
            answers.append(Answer("More columns", columns.but(more=True)))
    text, note = shorten(shown.text, LONGEST_PREVIEW), shorten(shown.columns_note, LONGEST_NOTE)
    return Ask(text, answers, note)


def _imported(plan: Plan, import_id: int, *, may_undo: bool) -> Screen:
    filled = plan.fillings[0].competition_id if plan.fillings else None
    table = Button("Table", actions.ShowTable(competition=filled))
    undo = Button("Take back import", TakeBack(import_id=import_id))
    buttons = [table, undo] if may_undo else [table]
    return Screen(f"Imported {plural(len(plan.new), 'result')}.", [buttons], private=True)
