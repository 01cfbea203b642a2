"""Darts advice, without holding up other users while a new average is worked out."""

import asyncio

from bot.client import Interaction
from bot.workers import Worker
from core.darts.board import Rule
from core.darts.checkout import strategy
from core.darts.checkout.advice import Advice, answer
from core.darts.checkout.question import Question

WORKER = Worker("darts")


async def prepare(interaction: Interaction, average: float | None, out: Rule) -> None:
    """Have a worker solve the strategy for this level, unless it is at hand."""
    bot, user = interaction.client, interaction.user.id
    # Each keystroke of an autocomplete, and then its command, waits for one and the same job.
    async with bot.locks["strategy", average, out]:
        if not strategy.is_cached(average, out):
            strategy.remember(
                await bot.workers.run(WORKER, user, strategy.solve_strategy, average, out)
            )


async def advise(interaction: Interaction, question: Question) -> Advice:
    await prepare(interaction, question.average, question.out)
    return await asyncio.to_thread(answer, question)
