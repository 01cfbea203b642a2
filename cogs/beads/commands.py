"""The command and its buttons. Each finds an answer, and then draws it."""

import asyncio
import random
from collections.abc import Callable

from discord import app_commands
from discord.ext import commands

from bot import pending
from bot.client import Interaction
from bot.interactions import replies
from bot.interactions.router import handles
from bot.ui.screens import Screen
from bot.workers import Worker
from cogs.beads import screens
from cogs.beads.actions import SEEDS, Another, Asked, FullText, Instead, ListAll
from cogs.beads.topics import TOPICS
from core.beads.answer import Answer, answer, quick_answer
from core.beads.question import Question, ask
from core.beads.rules import MAX_BEADS

WORKER = Worker("beads", large=True)
REQUEST_KIND = "beads"


class Beads(commands.Cog):
    @app_commands.command(
        extras={
            "examples": [
                "counts:4 3 2 1",
                "counts:red 4, blue 3, green 3 window:2",
                "counts:3 3 2 2 ring:True",
                "counts:pink 40, gold 25, teal 20, white 9 ring:True length:24",
            ],
            "topics": TOPICS,
        }
    )
    @app_commands.describe(
        counts="How many of each colour: 4 3 2 1, or red 4, blue 3, green 3",
        window="How many neighbours in a row must all differ: 1 (no rule) to 5, and 3 if left out",
        ring="Close the string into a bracelet",
        length="How many of the beads to thread; all of them, if left out",
    )
    async def beads(
        self,
        interaction: Interaction,
        counts: str,
        window: int = 3,
        ring: bool = False,
        length: int | None = None,
    ) -> None:
        """Count the ways to string beads with like colours apart"""
        asked = Asked(window=window, ring=ring, counts=counts, length=length)
        await replies.send(interaction, await _screen(interaction, asked, screens.result))

    @handles(Another)
    async def another(self, interaction: Interaction, press: Another) -> None:
        await replies.update(interaction, await _screen(interaction, press, screens.result))

    @handles(Instead)
    async def instead(self, interaction: Interaction, press: Instead) -> None:
        await replies.send(interaction, await _screen(interaction, press, screens.result))

    @handles(ListAll)
    async def list_all(self, interaction: Interaction, press: ListAll) -> None:
        await replies.send(interaction, await _screen(interaction, press, screens.listing))

    @handles(FullText)
    async def full_text(self, interaction: Interaction, press: FullText) -> None:
        await replies.send(interaction, await _screen(interaction, press, screens.full_text))


async def _screen(
    interaction: Interaction, asked: Asked, draw: Callable[[Answer, Asked], Screen]
) -> Screen:
    counts = asked.counts
    if asked.request is not None:
        counts = (await pending.recall(interaction, REQUEST_KIND, asked.request)).body
    seed = random.randrange(SEEDS) if asked.seed is None else asked.seed
    another = isinstance(asked, Another)
    found = await asyncio.to_thread(_decide, counts, asked, seed, another)
    if isinstance(found, Question):
        workers = interaction.client.workers
        found = await workers.run(WORKER, interaction.user.id, answer, found, seed, another)
    if not Another.like(asked, length=MAX_BEADS, seed=SEEDS).fits:
        request = await pending.keep(interaction, REQUEST_KIND, counts, days=90)
        asked = Asked.like(asked, counts="", request=request)
    return await asyncio.to_thread(draw, found, asked)


def _decide(counts: str, asked: Asked, seed: int, another: bool) -> Answer | Question:
    """The answer if it is quick, or else the question for the worker."""
    question = ask(counts, window=asked.window, ring=asked.ring, length=asked.length)
    return quick_answer(question, seed, another) or question
