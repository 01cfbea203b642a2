"""/skijump: score a jump, and show the working."""

import asyncio

from discord import app_commands
from discord.ext import commands

from bot.client import Interaction, Pubnight
from bot.interactions import replies
from bot.ui.markdown import headlined
from bot.ui.screens import Screen
from core.skijump import score, score_lines


class SkiJump(commands.Cog):
    @app_commands.command(
        extras={
            "examples": [
                "distance:137,5 k_point:124 judges:17 17.5 17.5 18 19",
                "distance:127 k_point:120 judges:18 18 18 18 18 wind:+13,2",
            ]
        }
    )
    @app_commands.describe(
        distance="Metres jumped",
        k_point="The hill's K point, in metres",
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
