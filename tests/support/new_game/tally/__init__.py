"""/tally: a count of your own, which a button adds one to."""

from dataclasses import dataclass

from discord import app_commands
from discord.ext import commands

from bot.client import Interaction, Pubnight
from bot.db.feature import Feature
from bot.flow import Flow
from bot.interactions.router import handles
from bot.ui.actions import Action, Natural
from bot.ui.screens import Button, Screen
from core.actor import Actor

FEATURE = Feature(
    "tally",
    export_user={"tallies": "SELECT user_id, tally FROM tallies WHERE user_id = :user"},
    forget_user=["DELETE FROM tallies WHERE user_id = :user"],
)


# These two would be in core/tally.
@dataclass(frozen=True)
class Count:
    seen: int | None = None
    """The tally on the button that was pressed."""


def decide(tally: int, command: Count) -> int:
    return tally + 1 if command.seen == tally else tally


class Add(Action, route="tally:1:add"):
    seen: Natural


class TallyFlow(Flow[Count, int, int]):
    @property
    def key(self) -> tuple[str, int]:
        return "tally", self.user_id

    async def load(self, command: Count) -> int:
        sql = "SELECT tally FROM tallies WHERE user_id = ?"
        rows = await self.database.read(sql, [self.user_id])
        return rows[0]["tally"] if rows else 0

    def decide(self, state: int, command: Count, actor: Actor, now: float) -> int:
        return decide(state, command)

    async def save(self, state: int, outcome: int) -> int:
        sql = "REPLACE INTO tallies (user_id, tally) VALUES (?, ?)"
        await self.database.write(sql, [self.user_id, outcome])
        return outcome

    def draw(self, state: int, command: Count, outcome: int) -> Screen:
        return Screen(f"### {outcome}", [[Button("Add", Add(seen=outcome))]], subject=self.key)


class Tally(commands.Cog):
    @app_commands.command()
    async def tally(self, interaction: Interaction) -> None:
        """Keep a count"""
        await TallyFlow(interaction).run(Count())

    @handles(Add)
    async def add(self, interaction: Interaction, press: Add) -> None:
        await TallyFlow(interaction).run(Count(press.seen))


async def setup(bot: Pubnight) -> None:
    bot.register(FEATURE)
    await bot.add_cog(Tally())
