"""The command, its autocomplete and its buttons."""

import asyncio
from contextlib import suppress
from dataclasses import replace

from discord import app_commands
from discord.ext import commands

from bot.client import Interaction, Pubnight
from bot.errors import TryAgain
from bot.interactions import context, replies
from bot.interactions.router import handles
from bot.ui.screens import Screen, typed_text
from cogs.darts import strategies
from cogs.darts.checkout import screens
from cogs.darts.checkout.actions import VisitAction
from cogs.darts.match.flow import current_visit
from cogs.darts.people import levels
from core.darts.board import Rule
from core.darts.checkout.advice import answer
from core.darts.checkout.question import Options, Question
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
        visit = await _start(interaction, options)
        await replies.send(interaction, await _screen(interaction, visit))

    @checkout.autocomplete("score")
    async def preview(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[int]]:
        score = whole_number(clean(str(typed)[:20])) or 0
        options = replace(Options(**vars(interaction.namespace)), score=score)
        # Other options may be half typed, and an autocomplete cannot be deferred.
        with suppress(InputError, TryAgain, TimeoutError):
            question = (await _start(interaction, options)).question
            async with asyncio.timeout(AUTOCOMPLETE_SECONDS):
                solved = await strategies.fetch(interaction, question.averages, question.out)
            advice = await asyncio.to_thread(answer, question, solved)
            return [app_commands.Choice(name=preview(question, advice), value=score)]
        return []

    @handles(VisitAction)
    async def press(self, interaction: Interaction, visit: VisitAction) -> None:
        if visit.step == "ask":
            await replies.open_form(interaction, screens.bed_form(visit))
        else:
            await replies.update(interaction, await _screen(interaction, visit))


async def _start(interaction: Interaction, options: Options) -> VisitAction:
    """Fill in options from the asker's profile, or from the match if the score is taken from it."""
    thrower, visit = await current_visit(interaction) or ("", None)
    if visit and options.is_about(visit):
        name, known = thrower, visit
    else:
        asker, place_id = member(context.actor(interaction)), context.place_id(interaction)
        profile = (await levels.load(interaction.client.database, place_id, [asker])).stated(asker)
        name, out = asker.name, visit.out if visit else "double"
        known = Question(options.score, out=out, average=profile.average, double=profile.double)
    return VisitAction.start(options.question(known), name if options.uses_profile(known) else "")


async def _screen(interaction: Interaction, visit: VisitAction) -> Screen:
    """Nothing is stored, so there is nothing to lock or save, and no need for a Flow."""
    start = visit.question
    solved = await strategies.fetch(interaction, start.averages, start.out)
    return await asyncio.to_thread(screens.draw, visit, typed_text(interaction), solved)


async def setup(bot: Pubnight) -> None:
    bot.router.way_back["checkout"] = "`/checkout`"
    await bot.add_cog(Checkout())
