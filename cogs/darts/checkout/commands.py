"""The command, its autocomplete and its buttons."""

import asyncio
from contextlib import suppress
from dataclasses import replace

from discord import app_commands
from discord.ext import commands

from bot.client import Interaction, Pubnight
from bot.errors import TryAgain
from bot.interactions import replies
from bot.interactions.router import handles
from bot.ui.screens import Attachment, Form, Screen, typed_text
from cogs.darts.checkout import strategies
from cogs.darts.checkout.actions import Advise, AskBed, Back, InVisit, Picture, Routes, TypedBed
from cogs.darts.checkout.screens import advice_screen, ended_screen, routes_screen
from cogs.darts.match.opponents import at_the_oche
from cogs.darts.records import levels
from core.darts.board import Rule
from core.darts.checkout import picture
from core.darts.checkout.advice import best_first
from core.darts.checkout.question import Question, parse_double
from core.darts.checkout.render import preview
from core.darts.visits import parse_beds
from core.errors import InputError
from core.text import clean, whole_number

AUTOCOMPLETE_SECONDS = 2.0


class Checkout(commands.Cog):
    @app_commands.command(
        extras={"examples": ["score:121", "score:50 darts:1 average:40", "score:96 double:16"]}
    )
    @app_commands.describe(
        score="What is left",
        darts="Darts in hand: 1, 2 or 3",
        out="What the last dart must be; a double, if left out",
        double="A favourite to steer toward: 16, D16, tops or bull",
        average="Your three-dart match average, 15 to 120",
    )
    async def checkout(
        self,
        interaction: Interaction,
        score: int,
        darts: int = 3,
        out: Rule | None = None,
        double: str | None = None,
        average: float | None = None,
    ) -> None:
        """How to finish a darts score"""
        visit = Advise.start(*await _question(interaction, score, darts, out, double, average))
        await replies.send(interaction, await _screen(interaction, visit))

    @checkout.autocomplete("score")
    async def preview(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[int]]:
        score = whole_number(clean(str(typed)[:20]))
        given = interaction.namespace
        # Other options may be half typed, and an autocomplete cannot be deferred.
        with suppress(InputError, TryAgain, TimeoutError):
            question, _ = await _question(
                interaction, score or 0, given.darts or 3, given.out, given.double, given.average
            )
            async with asyncio.timeout(AUTOCOMPLETE_SECONDS):
                advice = await strategies.advise(interaction, question)
            return [app_commands.Choice(name=preview(question, advice), value=question.score)]
        return []

    @handles(Advise)
    async def advise(self, interaction: Interaction, visit: Advise) -> None:
        await replies.update(interaction, await _screen(interaction, visit))

    @handles(Back)
    async def back(self, interaction: Interaction, visit: Back) -> None:
        await self.advise(interaction, Advise.of(visit, visit.beds[:-1]))

    @handles(AskBed)
    async def ask_bed(self, interaction: Interaction, visit: AskBed) -> None:
        form = Form("Where did it land?", "Bed", "T19 · D16 · 5 · 25 · bull", TypedBed.of(visit))
        await replies.open_form(interaction, form)

    @handles(TypedBed)
    async def typed_bed(self, interaction: Interaction, visit: TypedBed) -> None:
        beds = await asyncio.to_thread(parse_beds, typed_text(interaction))
        await self.advise(interaction, Advise.of(visit, visit.beds + beds))

    @handles(Picture)
    async def show_picture(self, interaction: Interaction, visit: Picture) -> None:
        await replies.update(interaction, await _screen(interaction, visit, with_picture=True))

    @handles(Routes)
    async def list_routes(self, interaction: Interaction, visit: Routes) -> None:
        question = visit.progress().next
        solved = await strategies.fetch(interaction, question.averages, question.out)
        routes = await asyncio.to_thread(best_first, question, solved)
        await replies.update(interaction, routes_screen(visit, question, routes))


async def _question(
    interaction: Interaction,
    score: int,
    darts: int,
    out: Rule | None,
    double: str | None,
    average: float | None,
) -> tuple[Question, str]:
    """The question with a profile filling in what was left out, and whose that profile is."""
    favourite = None if double is None else parse_double(double)
    asked = Question(score, darts, out or "double", average, favourite)
    if thrower := await at_the_oche(interaction):
        name, profile, asked = thrower.name, thrower.profile, replace(asked, out=out or thrower.out)
    else:
        player = levels.asker(interaction)
        name, profile = player.name, await levels.stated(interaction, player)
    question = replace(
        asked, average=average or profile.average, double=favourite or profile.double
    )
    return question, name if question != asked else ""


async def _screen(interaction: Interaction, visit: InVisit, with_picture: bool = False) -> Screen:
    progress = visit.progress()
    if progress.stage != "throwing":
        return ended_screen(visit, progress)
    advice = await strategies.advise(interaction, progress.next)
    board = None
    if with_picture and advice.route:
        png = await asyncio.to_thread(picture.draw, advice.route)
        board = Attachment("route.png", png, picture.alt_text(advice.route))
    return advice_screen(visit, progress.next, advice, board)


async def setup(bot: Pubnight) -> None:
    await bot.add_cog(Checkout())
