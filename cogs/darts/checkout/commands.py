"""The command, its autocomplete and its buttons."""

import asyncio
from contextlib import suppress

from discord import app_commands
from discord.ext import commands

from bot.client import Interaction, Pubnight
from bot.errors import TryAgain
from bot.interactions import context, replies
from bot.interactions.router import handles
from bot.ui.screens import Screen, typed_text
from cogs.darts import strategies
from cogs.darts.checkout import screens
from cogs.darts.checkout.actions import Advise, AskBed, Back, InVisit, Picture, Routes, TypedBed
from cogs.darts.match.opponents import at_the_oche
from cogs.darts.people import levels
from core.darts.board import Rule
from core.darts.checkout.advice import answer
from core.darts.checkout.consultation import (
    Options,
    Outcome,
    Thrower,
    consult,
    consult_typed,
    list_routes,
)
from core.darts.checkout.render import preview
from core.darts.people.roster import member
from core.errors import InputError
from core.text import clean, whole_number

AUTOCOMPLETE_SECONDS = 2.0
EXAMPLES = [
    "score:121",
    "score:50 darts:1 average:40",
    "score:50 darts:1 average:50 opponent:32",
    "score:81 average:45 opponent:120 opponent_average:70",
    "score:96 double:16",
]


class Checkout(commands.Cog):
    @app_commands.command(extras={"examples": EXAMPLES})
    @app_commands.describe(
        score="What is left",
        darts="Darts in hand: 1, 2 or 3",
        out="What the last dart must be; a double, if left out",
        double="A favourite to steer toward: 16, D16, tops or bull",
        average="Your three-dart match average, 15 to 120",
        opponent="What your opponent has left",
        opponent_average="Their three-dart average; the same as yours, if left out",
    )
    async def checkout(
        self,
        interaction: Interaction,
        score: int,
        darts: int = 3,
        out: Rule | None = None,
        double: str | None = None,
        average: float | None = None,
        opponent: int | None = None,
        opponent_average: float | None = None,
    ) -> None:
        """How to finish a darts score"""
        options = Options(score, darts, out, double, average, opponent, opponent_average)
        thrower = await _thrower(interaction)
        whose = thrower.name if options.borrows_from(thrower) else ""
        visit = Advise.start(options.question_for(thrower), whose)
        await replies.send(interaction, await _screen(interaction, visit))

    @checkout.autocomplete("score")
    async def preview(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[int]]:
        score, given = whole_number(clean(str(typed)[:20])) or 0, interaction.namespace
        options = Options(
            score=score,
            darts=given.darts or 3,
            out=given.out,
            double=given.double,
            average=given.average,
            opponent=given.opponent,
            opponent_average=given.opponent_average,
        )
        # Other options may be half typed, and an autocomplete cannot be deferred.
        with suppress(InputError, TryAgain, TimeoutError):
            question = options.question_for(await _thrower(interaction))
            async with asyncio.timeout(AUTOCOMPLETE_SECONDS):
                solved = await strategies.fetch(interaction, question.averages, question.out)
            advice = await asyncio.to_thread(answer, question, solved)
            return [app_commands.Choice(name=preview(question, advice), value=score)]
        return []

    @handles(Advise)
    async def advise(self, interaction: Interaction, visit: Advise) -> None:
        await replies.update(interaction, await _screen(interaction, visit))

    @handles(Back)
    async def back(self, interaction: Interaction, visit: Back) -> None:
        await self.advise(interaction, Advise.of(visit, visit.beds[:-1]))

    @handles(AskBed)
    async def ask_bed(self, interaction: Interaction, visit: AskBed) -> None:
        await replies.open_form(interaction, screens.bed_form(visit))

    @handles(TypedBed)
    async def typed_bed(self, interaction: Interaction, visit: TypedBed) -> None:
        await replies.update(interaction, await _screen(interaction, visit))

    @handles(Picture)
    async def show_picture(self, interaction: Interaction, visit: Picture) -> None:
        await replies.update(interaction, await _screen(interaction, visit))

    @handles(Routes)
    async def show_routes(self, interaction: Interaction, visit: Routes) -> None:
        await replies.update(interaction, await _screen(interaction, visit))


async def _thrower(interaction: Interaction) -> Thrower:
    """The one whose turn it is in the match here, or else the one who asks."""
    if up := await at_the_oche(interaction):
        average, double = up.profile.average, up.profile.double
        return Thrower(up.name, average, double, up.score, up.out, up.opponents)
    asker = member(context.actor(interaction))
    known = await levels.load(interaction.client.database, context.place_id(interaction), [asker])
    profile = known.stated(asker)
    return Thrower(asker.name, profile.average, profile.double)


async def _screen(interaction: Interaction, visit: InVisit) -> Screen:
    """Load, decide and draw. With nothing stored, there is nothing to lock or save."""
    start, thrown = visit.question, visit.beds
    solved = await strategies.fetch(interaction, start.averages, start.out)
    outcome: Outcome
    match visit:
        case TypedBed():
            text = typed_text(interaction)
            outcome = await asyncio.to_thread(consult_typed, start, thrown, text, solved)
        case Routes():
            outcome = await asyncio.to_thread(list_routes, start, thrown, solved)
        case _:
            outcome = await asyncio.to_thread(consult, start, thrown, solved)
    return await asyncio.to_thread(screens.draw, visit, outcome)


async def setup(bot: Pubnight) -> None:
    await bot.add_cog(Checkout())
