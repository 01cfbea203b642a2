"""/skijump: score a jump, and show the working."""

import asyncio

from discord import app_commands
from discord.ext import commands

from bot.client import Interaction, Pubnight
from bot.interactions import replies
from bot.ui.markdown import headlined
from bot.ui.screens import Screen
from bot.ui.topics import Topic
from core.skijump import score, score_lines

TOPIC = Topic(
    "Score a ski jump",
    "`/skijump distance:137.5 k_point:124 judges:17 17.5 17.5 18 19`\n"
    "- distance: the metres jumped.\n"
    "- K point: the hill's par in metres, as in K-124. It is not the hill size (HS). Landing "
    "there scores 60, or 120 in ski flying.\n"
    "- metre value: the points for each metre more or less. Most hills have a usual one.\n"
    "- judges: five style marks from 0 to 20. The highest and the lowest are struck out.\n"
    "- wind and gate: points from the result sheet, with their signs. They are not the wind's "
    "speed or the gate's number.",
    ["skijump"],
    order=99,
)


class SkiJump(commands.Cog):
    @app_commands.command(
        extras={
            "examples": [
                "distance:137,5 k_point:124 judges:17 17.5 17.5 18 19",
                "distance:127 k_point:120 judges:18 18 18 18 18 wind:+13,2",
            ],
            "topics": [TOPIC],
        }
    )
    @app_commands.describe(
        distance="Metres jumped",
        k_point="The hill's K point in metres, not its hill size (HS)",
        meter_value="Points for each metre; the hill's usual value, if left out",
        judges="Five marks from 0 to 20, in halves",
        wind="Wind points, as the result sheet prints them: +13.2 or -4.5",
        gate="Gate points, as the result sheet prints them: +3.6 or -3.6",
    )
    async def skijump(
        self,
        interaction: Interaction,
        distance: str,
        k_point: str,
        meter_value: str | None = None,
        judges: str | None = None,
        wind: str | None = None,
        gate: str | None = None,
    ) -> None:
        """Score a ski jump"""
        result = await asyncio.to_thread(score, distance, k_point, meter_value, judges, wind, gate)
        await replies.send(interaction, Screen(headlined(score_lines(result))))


async def setup(bot: Pubnight) -> None:
    await bot.add_cog(SkiJump())
