"""Results that come without darts: /darts result and /darts import."""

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
from cogs.darts.flow import DartsFlow
from cogs.darts.match import store
from cogs.darts.match.flow import MatchFlow, post_scoreboard
from cogs.darts.people import players
from cogs.darts.records import actions
from cogs.darts.records.reports import altered
from cogs.darts.tables import imports, nights, results
from core.actor import Actor
from core.darts import entering
from core.darts.entering import Awaited, Entered, EnterResult, ResultContext
from core.darts.night.night import Event
from core.darts.people.decisions import require_moderator
from core.darts.records import results_file
from core.darts.records.dates import AmbiguousDate
from core.darts.records.imports import ImportContext, new_results, preview
from core.darts.records.periods import Span
from core.darts.records.results_file import ResultsFile
from core.darts.results import SAME_RESULT_SECONDS
from core.darts.scoring.commands import GiveResult, Request
from core.errors import InputError
from core.outcomes import Answer, Ask
from core.text import plural

Item = TypeVar("Item")

WORKER = Worker("results files")
FILE_REQUEST, ROWS_REQUEST = "darts file", "darts rows"


class ResultButtons(commands.Cog):
    @handles(actions.ResultAnswer)
    async def result(self, interaction: Interaction, press: actions.ResultAnswer) -> None:
        await enter(interaction, press.command)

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
        table = Button("Table", actions.Table(period="season"))
        undo = Button("Take back import", actions.TakeBack(import_id=import_id))
        text = f"Imported {plural(len(new), 'result')}."
        await replies.show(interaction, Screen(text, [[table, undo]], private=True))

    @handles(actions.TakeBack)
    async def take_back(self, interaction: Interaction, press: actions.TakeBack) -> None:
        require_moderator(context.actor(interaction))
        bot, place = interaction.client, context.place_id(interaction)
        if not (count := await imports.size(bot.database, place, press.import_id)):
            raise InputError("That import has been taken back already.")
        its = f"the import of {plural(count, 'result')}"
        if not press.sure:
            yes = Answer("Yes, take back", altered(press, sure=True), destructive=True)
            note = "Corrections to them go too, and so do guests who played in nothing else."
            await questions.ask(interaction, Ask(f"Take back {its}?", [yes], note))
            return
        async with bot.locks["darts import", place]:
            await imports.take_back(bot.database, place, press.import_id)
        await replies.show(interaction, Screen(f"Took back {its}."))


class ResultFlow(DartsFlow[EnterResult, ResultContext, Entered | Awaited]):
    decide = staticmethod(entering.decide)

    async def load(self, command: EnterResult) -> ResultContext:
        database, now = self.database, self.bot.now()
        roster = await players.roster(database, self.place_id)
        when, nearby = entering.decided_at(command, now), []
        if not isinstance(when, Ask):
            span = Span("all", when - SAME_RESULT_SECONDS, when + SAME_RESULT_SECONDS)
            nearby = await results.load(database, self.place_id, roster, span, urgent=True)
        seasons = await results.seasons(database, self.place_id)
        matches = await store.in_channel(database, self.channel_id)
        night = await results.open_night(database, self.channel_id, now)
        return ResultContext(roster, seasons, nearby, matches, night)

    def action(self, command: EnterResult) -> actions.ResultAnswer:
        return actions.ResultAnswer(command=command)

    async def save(self, state: ResultContext, outcome: Entered | Awaited) -> Entered | Awaited:
        if isinstance(outcome, Awaited):
            return outcome
        here = {"place_id": self.place_id, "channel_id": self.channel_id}
        async with self.database.transaction():
            match = await store.create(self.database, outcome.match.as_seated(), **here)
            await store.touch(self.database, self.user_id, self.channel_id, match.id)
            if state.night and outcome.pairing:
                after = state.night.after(Event.calling(outcome.pairing, match))
                await nights.save(self.database, state.night, after, self.channel_id)
        return Entered(match, outcome.notes)

    def draw(self, state: ResultContext, command: EnterResult, outcome: Entered | Awaited) -> None:
        """`enter` replies, with the match's own scoreboard."""


async def enter(interaction: Interaction, command: EnterResult) -> None:
    match await ResultFlow(interaction).run(command):
        case Entered(match, notes):
            await post_scoreboard(interaction, match.id, notes)
        case Awaited(match, score):
            await MatchFlow(interaction).run(Request(GiveResult(score), match.id, match.revision))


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
        await results.seasons(bot.database, place),
        await results.load(bot.database, place, roster, Span("all")),
        await imports.row_hashes(bot.database, place),
    )
    actor = context.actor(interaction)
    return await bot.workers.run(WORKER, actor.user_id, job, state, file, actor, bot.now())
