"""/beads: count the strings, and show one."""

import asyncio
import random

from discord import app_commands
from discord.ext import commands

from bot.client import Interaction, Pubnight
from bot.interactions import pending, replies
from bot.interactions.actions import Action, Natural
from bot.interactions.router import handles
from bot.ui.markdown import escape, headlined, stack
from bot.ui.screens import Attachment, Button, Screen
from bot.workers import Worker
from core.beads import render
from core.beads.answer import Answer, answer, is_quick
from core.beads.question import ask

WORKER = Worker("beads", large=True)
REQUEST_KIND = "beads"


class Another(Action, route="beads:1:another"):
    window: int
    ring: bool
    counts: str = ""
    request: Natural | None = None
    """Where `counts` is stored, if it is too long for an id."""


class Beads(commands.Cog):
    @app_commands.command(
        extras={
            "examples": [
                "counts:4 3 2 1",
                "counts:red 4, blue 3, green 3 window:2",
                "counts:3 3 2 2 ring:True",
            ]
        }
    )
    @app_commands.describe(
        counts="How many of each colour: 4 3 2 1, or red 4, blue 3, green 3",
        window="How many neighbours in a row must all differ: 2 to 5, and 3 if left out",
        ring="Close the string into a bracelet",
    )
    async def beads(
        self, interaction: Interaction, counts: str, window: int = 3, ring: bool = False
    ) -> None:
        """Count the ways to string beads with like colours apart"""
        found = await _answer(interaction, counts, window, ring)
        another = Another(window=window, ring=ring, counts=counts)
        if found.arrangement and not another.fits:
            request = await pending.keep(interaction, REQUEST_KIND, counts, days=90)
            another = Another(window=window, ring=ring, request=request)
        await replies.send(interaction, await asyncio.to_thread(_screen, found, another))

    @handles(Another)
    async def another(self, interaction: Interaction, press: Another) -> None:
        counts = press.counts
        if press.request is not None:
            counts = (await pending.recall(interaction, REQUEST_KIND, press.request)).body
        found = await _answer(interaction, counts, press.window, press.ring)
        await replies.update(interaction, await asyncio.to_thread(_screen, found, press))


async def _answer(interaction: Interaction, counts: str, window: int, ring: bool) -> Answer:
    question = await asyncio.to_thread(ask, counts, window=window, ring=ring)
    seed = random.getrandbits(64)
    if await asyncio.to_thread(is_quick, question):
        return await asyncio.to_thread(answer, question, seed)
    return await interaction.client.workers.run(WORKER, interaction.user.id, answer, question, seed)


def _screen(found: Answer, another: Another) -> Screen:
    summary, beads = headlined(render.summary_lines(found)), render.arrangement_text(found)
    rows = [[Button("Another", another)]] if beads and found.ways != 1 else []
    if render.is_long(found):
        return Screen(summary, rows, Attachment("beads.txt", beads.encode("utf-8-sig")))
    return Screen(stack(summary, escape(beads)), rows)


async def setup(bot: Pubnight) -> None:
    await bot.add_cog(Beads())
