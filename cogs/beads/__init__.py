"""/beads: count the strings or rings, and show one.

Nothing is saved, so there is no flow. `_reply` reads the question, answers it and draws it.
"""

import asyncio
import random
from collections.abc import Callable

from discord import app_commands
from discord.ext import commands

from bot import pending, questions
from bot.client import Interaction, Pubnight
from bot.interactions import replies
from bot.interactions.router import handles
from bot.ui.screens import Reply, Screen, form_values
from bot.ui.topics import Topic
from bot.workers import Worker
from cogs.beads import screens
from cogs.beads.screens import Another, BeadOptions, FullText, Instead, ListAll, TypedList
from core.beads.answer import BeadAnswer, answer, quick_answer
from core.beads.notation import UnclearList
from core.beads.question import read_question
from core.beads.rules import MAX_BEADS

WORKER = Worker("beads", large=True)
REQUEST_KIND = "beads"
SEEDS = 100_000

TOPIC = Topic(
    "Thread beads",
    "`/beads counts:red 4, blue 3, green 3` counts the ways to keep like colours apart, and "
    "draws one.\n"
    "`/beads counts:8mm pink 40, 6mm gold 25 ring:True window:2 size:18 cm` designs a bracelet "
    "from your box.\n"
    "`/beads` alone opens a form, where you can paste a pattern's list or a spreadsheet.\n"
    "-# The window is how many beads in a row must all differ. It is 3 if you leave it out, "
    "and 1 is no rule.",
    ["beads"],
    order=30,
)
EXAMPLES = [
    "counts:4 3 2 1",
    "counts:red 4, blue 3, green 3 window:2",
    "counts:DB-10 black x4, DB-200 white x3, 11/0 gold x3",
    "counts:5 different beads ring:True window:1",
    "counts:pink 40, gold 25, teal 20, white 9 ring:True length:24",
    "counts:8mm jade 20, 8mm onyx 20, 8mm pearl 20 window:2 size:18 cm",
]


class Beads(commands.Cog):
    @app_commands.command(extras={"examples": EXAMPLES, "topics": [TOPIC]})
    @app_commands.describe(
        counts="How many of each colour: 4 3 2 1, or red 4, blue 3. Leave it out to paste a list",
        window="How many neighbours in a row must all differ: 1 (no rule) to 5, and 3 if left out",
        ring="Close the string into a bracelet",
        length="How many of the beads to thread; all of them, if left out",
        size="The length of the piece, such as 18 cm or 7 in, for beads with sizes: 8mm red 20",
    )
    async def beads(
        self,
        interaction: Interaction,
        counts: str = "",
        window: int = 3,
        ring: bool = False,
        length: int | None = None,
        size: str | None = None,
    ) -> None:
        """Count the ways to string beads with like colours apart"""
        options = BeadOptions(window=window, ring=ring, counts=counts, length=length, size=size)
        if counts:
            await _reply(interaction, options, screens.result)
        else:
            await replies.open_form(interaction, screens.form(options))

    @handles(TypedList)
    async def typed_list(self, interaction: Interaction, form: TypedList) -> None:
        await _reply(interaction, form.but(**form_values(interaction)), screens.result)

    @handles(Another)
    async def another(self, interaction: Interaction, press: Another) -> None:
        await _reply(interaction, press, screens.result)

    @handles(Instead)
    async def instead(self, interaction: Interaction, press: Instead) -> None:
        await _reply(interaction, press, screens.result)

    @handles(ListAll)
    async def list_all(self, interaction: Interaction, press: ListAll) -> None:
        await _reply(interaction, press, screens.listing)

    @handles(FullText)
    async def full_text(self, interaction: Interaction, press: FullText) -> None:
        await _reply(interaction, press, screens.full_text)


async def _reply(
    interaction: Interaction,
    options: BeadOptions,
    draw: Callable[[BeadAnswer, BeadOptions], Screen],
) -> None:
    counts = options.counts
    if options.request is not None:
        counts = (await pending.recall(interaction, REQUEST_KIND, options.request)).body
    settings = options.model_dump(include={"window", "ring", "length", "size", "reading"})
    try:
        question = await asyncio.to_thread(read_question, counts, **settings)
    except UnclearList as unclear:
        await questions.ask(interaction, screens.which_reading(unclear, options))
        return
    options = options.but(size=question.size and question.size.text)  # short enough for an id
    seed = random.randrange(SEEDS) if options.seed is None else options.seed
    another = isinstance(options, Another)
    found = await asyncio.to_thread(quick_answer, question, seed, another)
    if found is None:
        workers = interaction.client.workers
        found = await workers.run(WORKER, interaction.user.id, answer, question, seed, another)
    # The buttons carry the question. A list that is too long for an id, or has lines, is stored.
    longest = Another.like(options, length=MAX_BEADS, seed=SEEDS)
    if not (longest.fits and longest.id.isprintable()):
        request = await pending.keep(interaction, REQUEST_KIND, counts, days=90)
        options = options.but(counts="", request=request)
    screen = await asyncio.to_thread(draw, found, options)
    await replies.answer(interaction, screen if another else Reply(screen))


async def setup(bot: Pubnight) -> None:
    bot.router.way_back["beads"] = "`/beads`"
    await bot.add_cog(Beads())
