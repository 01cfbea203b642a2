"""Previewing a results file, importing it, and taking it back."""

from base64 import b64decode, b64encode
from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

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
from cogs.darts.people import players
from cogs.darts.records import reports, tables
from cogs.darts.records.actions import Table, TakeBack
from cogs.darts.store import competitions, imports, results, seasons
from core.actor import Actor
from core.darts.competitions.competition import Competition
from core.darts.files import sheets
from core.darts.files.choices import Choices
from core.darts.files.columns import headers_hash
from core.darts.files.imports import ImportContext
from core.darts.files.preview import confirm, preview
from core.darts.people.decisions import require_moderator
from core.darts.records.periods import Span
from core.outcomes import Answer, Ask
from core.text import plural

Outcome = TypeVar("Outcome")

WORKER = Worker("results files")
FILE_REQUEST, FORM_REQUEST = "darts file", "darts columns"
MOST_ANSWERS = 22
"""With the columns' buttons and Cancel, these are the 40 components that a message may have."""
LONGEST_PREVIEW, LONGEST_NOTE = 1500, 450
"""Escaping may double these, and a message has 4,000 characters."""


class ImportButtons(commands.Cog):
    @handles(actions.ReadFile)
    async def read_file(self, interaction: Interaction, press: actions.ReadFile) -> None:
        await _preview(interaction, press)

    @handles(actions.OpenColumns)
    async def open_columns(self, interaction: Interaction, press: actions.OpenColumns) -> None:
        kept = await pending.keep(interaction, FORM_REQUEST, press.model_dump_json())
        form = columns_form.form(press.layout, actions.SetColumns(form=kept), more=press.more)
        await replies.open_form(interaction, form)

    @handles(actions.SetColumns)
    async def set_columns(self, interaction: Interaction, press: actions.SetColumns) -> None:
        require_moderator(context.actor(interaction))
        database, place = interaction.client.database, context.place_id(interaction)
        stored = await pending.recall(interaction, FORM_REQUEST, press.form)
        opened = actions.OpenColumns.model_validate_json(stored.body)
        filled = columns_form.chosen(opened.layout, form_values(interaction), more=opened.more)
        chosen = {**opened.layout.chosen, **filled}
        if headers := headers_hash(opened.layout.columns):
            await imports.remember_columns(database, place, headers, chosen)
        replies.mark_as_answer(interaction, Screen("You chose the columns."))
        choices = replace(opened.choices, columns=chosen, skip_bad_rows=None)
        await _preview(interaction, actions.ReadFile(file=opened.file, choices=choices))

    @handles(actions.Import)
    async def import_file(self, interaction: Interaction, press: actions.Import) -> None:
        bot, place = interaction.client, context.place_id(interaction)
        # This is no flow, since the place's matches must not wait while a file is read.
        async with bot.locks["darts import", place]:
            plan = await _run(interaction, press, confirm)
            async with bot.locks[place_lock(place)]:
                saved = await imports.save(
                    bot.database, plan, place, context.actor(interaction), bot.now()
                )
        filled = plan.fillings[0].competition_id if plan.fillings else None
        table = Button("Table", actions.ShowTable(competition=filled))
        undo = Button("Take back import", TakeBack(import_id=saved))
        text = f"Imported {plural(len(plan.new), 'result')}."
        await replies.show(interaction, Screen(text, [[table, undo]], private=True))

    @handles(actions.ShowTable)
    async def show_table(self, interaction: Interaction, press: actions.ShowTable) -> None:
        async def make(report: reports.Report) -> Screen:
            if press.competition:
                asked = Standings(competition=press.competition)
                return replace(await tables.competition_table(report, asked), private=True)
            return replace(await tables.table(report, Table(period="season")), private=True)

        await reports.send_private(interaction, make)

    @handles(TakeBack)
    async def take_back(self, interaction: Interaction, press: TakeBack) -> None:
        require_moderator(context.actor(interaction))
        bot, place = interaction.client, context.place_id(interaction)
        async with bot.locks["darts import", place], bot.locks[place_lock(place)]:
            count = await imports.size(bot.database, place, press.import_id)
            if press.sure:
                await imports.take_back(
                    bot.database, place, press.import_id, context.actor(interaction), bot.now()
                )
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
    require_moderator(context.actor(interaction))
    sheets.check_size(file.size)
    replies.expect_private(interaction)
    try:
        data = await file.read()
    except (discord.HTTPException, ClientError) as error:
        raise TryAgain("I could not fetch that file from Discord. Send it again.") from error
    kept = await pending.keep(interaction, FILE_REQUEST, b64encode(data).decode())
    await _preview(
        interaction, actions.ReadFile(file=kept, choices=Choices(competition=competition))
    )


async def _preview(interaction: Interaction, asked: actions.ReadFile) -> None:
    shown = await _run(interaction, asked, preview)
    answers: list[Answer[Action]] = []
    if shown.is_ready:
        answers.append(Answer("Import", actions.Import(**dict(asked))))
    for label, choices in list(shown.answers.items())[:MOST_ANSWERS]:
        answers.append(Answer(shorten(label, 80), asked.but(choices=choices)))
    if shown.layout:
        columns = actions.OpenColumns(**dict(asked), layout=shown.layout)
        answers.append(Answer("Columns", columns))
        has_more = shown.layout.left_out or any(map(shown.layout.roles.get, columns_form.MORE))
        if has_more and shown.layout.roles["sides"]:
            answers.append(Answer("More columns", columns.but(more=True)))
    question = shorten("\n".join(shown.lines), LONGEST_PREVIEW)
    await questions.ask(
        interaction, Ask(question, answers, shorten(shown.columns_note, LONGEST_NOTE))
    )


async def _run(
    interaction: Interaction,
    asked: actions.ReadFile,
    job: Callable[[ImportContext, bytes, Choices, Actor, float], Outcome],
) -> Outcome:
    """Run a job that compares a stored file with what the place has."""
    bot, place, actor = (
        interaction.client,
        context.place_id(interaction),
        context.actor(interaction),
    )
    require_moderator(actor)
    data = b64decode((await pending.recall(interaction, FILE_REQUEST, asked.file)).body)
    roster = await players.roster(bot.database, place)
    state = ImportContext(
        roster,
        (await seasons.load(bot.database, place, bot.now())).span().start,
        await results.load(bot.database, place, roster, Span("all")),
        await imports.stored_rows(bot.database, place),
        await _competitions(interaction, asked.choices.competition),
        await imports.remembered_columns(bot.database, place),
    )
    return await bot.workers.run(
        WORKER, actor.user_id, job, state, data, asked.choices, actor, bot.now()
    )


async def _competitions(interaction: Interaction, name: str | None) -> list[Competition]:
    """Return the competition of that name, or with no name all that are under way."""
    database, place = interaction.client.database, context.place_id(interaction)
    if name is not None:
        return list(filter(None, [await competitions.by_name(database, place, name)]))
    return await competitions.under_way(database, place)
