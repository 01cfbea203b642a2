"""Previewing a results file, importing it, and taking it back."""

import asyncio
from base64 import b64decode, b64encode
from collections.abc import Callable
from typing import TypeVar

import discord
from aiohttp import ClientError
from discord.ext import commands
from pydantic import TypeAdapter

from bot import pending, questions
from bot.client import Interaction
from bot.errors import TryAgain
from bot.interactions import context, replies
from bot.interactions.router import handles
from bot.ui.markdown import stack
from bot.ui.screens import Button, Screen
from bot.workers import Worker
from cogs.darts.files import actions
from cogs.darts.people import players
from cogs.darts.records.actions import Table, TakeBack
from cogs.darts.store import imports, results, seasons
from core.actor import Actor
from core.darts.files import results_file
from core.darts.files.imports import ImportContext, new_results, preview
from core.darts.files.results_file import ResultsFile
from core.darts.people.decisions import require_moderator
from core.darts.records.dates import AmbiguousDate
from core.darts.records.periods import Span
from core.errors import InputError
from core.outcomes import Answer, Ask
from core.text import plural

Item = TypeVar("Item")

WORKER = Worker("results files")
FILE_REQUEST, ROWS_REQUEST = "darts file", "darts rows"


class ImportButtons(commands.Cog):
    @handles(actions.ReadFile)
    async def read_file(self, interaction: Interaction, press: actions.ReadFile) -> None:
        stored = await pending.recall(interaction, FILE_REQUEST, press.file)
        await _preview(interaction, b64decode(stored.body), press.day_first)

    @handles(actions.Import)
    async def import_rows(self, interaction: Interaction, press: actions.Import) -> None:
        require_moderator(context.actor(interaction))
        bot, place = interaction.client, context.place_id(interaction)
        stored = await pending.recall(interaction, ROWS_REQUEST, press.rows)
        file = await asyncio.to_thread(TypeAdapter(ResultsFile).validate_json, stored.body)
        # This is no flow: imports take turns, but the place's matches must not wait for them.
        async with bot.locks["darts import", place]:
            new = await _compare(interaction, file, new_results)
            import_id = await imports.save(bot.database, new, place, interaction.user.id, bot.now())
        table = Button("Table", Table(period="season"))
        undo = Button("Take back import", TakeBack(import_id=import_id))
        text = f"Imported {plural(len(new), 'result')}."
        await replies.show(interaction, Screen(text, [[table, undo]], private=True))

    @handles(TakeBack)
    async def take_back(self, interaction: Interaction, press: TakeBack) -> None:
        require_moderator(context.actor(interaction))
        bot, place = interaction.client, context.place_id(interaction)
        if not (count := await imports.size(bot.database, place, press.import_id)):
            raise InputError("That import has been taken back already.")
        its = f"the import of {plural(count, 'result')}"
        if not press.sure:
            yes = Answer("Yes, take back", press.but(sure=True), destructive=True)
            note = "Corrections to them go too, and so do guests who played in nothing else."
            await questions.ask(interaction, Ask(f"Take back {its}?", [yes], note))
            return
        async with bot.locks["darts import", place]:
            await imports.take_back(bot.database, place, press.import_id)
        await replies.show(interaction, Screen(f"Took back {its}."))


async def upload(interaction: Interaction, file: discord.Attachment) -> None:
    """Fetch a file, and show what it would add."""
    require_moderator(context.actor(interaction))
    results_file.check_size(file.size)
    replies.expect_private(interaction)
    try:
        data = await file.read()
    except (discord.HTTPException, ClientError) as error:
        raise TryAgain("I could not fetch that file from Discord. Send it again.") from error
    await _preview(interaction, data, None)


async def _preview(interaction: Interaction, data: bytes, day_first: bool | None) -> None:
    workers, user_id = interaction.client.workers, interaction.user.id
    try:
        file = await workers.run(WORKER, user_id, results_file.read_results, data, day_first)
    except AmbiguousDate as doubt:
        kept = await pending.keep(interaction, FILE_REQUEST, b64encode(data).decode(), days=1)
        answers = [
            Answer(label, actions.ReadFile(file=kept, day_first=first))
            for label, first in (("Day first", True), ("Month first", False))
        ]
        await questions.ask(interaction, Ask(doubt.cause, answers))
        return
    question = stack(*await _compare(interaction, file, preview))
    rows = await asyncio.to_thread(TypeAdapter(ResultsFile).dump_json, file)
    kept = await pending.keep(interaction, ROWS_REQUEST, rows.decode(), days=1)
    await questions.ask(interaction, Ask(question, [Answer("Import", actions.Import(rows=kept))]))


async def _compare(
    interaction: Interaction,
    file: ResultsFile,
    job: Callable[[ImportContext, ResultsFile, Actor, float], list[Item]],
) -> list[Item]:
    """Run a job that compares a file with the results that the place has."""
    bot, place = interaction.client, context.place_id(interaction)
    roster = await players.roster(bot.database, place)
    state = ImportContext(
        roster,
        await seasons.load(bot.database, place, bot.now()),
        await results.load(bot.database, place, roster, Span("all")),
        await imports.row_hashes(bot.database, place),
    )
    actor = context.actor(interaction)
    return await bot.workers.run(WORKER, actor.user_id, job, state, file, actor, bot.now())
