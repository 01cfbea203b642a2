"""How a night takes part in its matches, without a match knowing about nights."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Protocol, cast

from discord.ext import commands

from bot.client import Pubnight
from bot.db.database import Database
from bot.ui.screens import Button
from core.darts.competitions.rights import Rights
from core.darts.match import context
from core.darts.match.match import Match


class Competition(context.Competition, Protocol):
    def rights(self, match: Match) -> Rights:
        """Return who may score it and change its result on the night's account."""

    def footer(self, match: Match) -> tuple[str, Sequence[Button]]:
        """Return markdown for the scoreboard, and for a result the buttons that replace Rematch."""


Finder = Callable[[Database, int, float], Awaitable[Competition | None]]
"""Given a match's id and the time, it returns the match's competition."""


class Competitions(commands.Cog):
    """Whoever runs competitions adds this cog, with the function that finds a match's."""

    def __init__(self, find: Finder) -> None:
        self.find = find


async def of_match(bot: Pubnight, match_id: int) -> Competition | None:
    find = cast(Competitions, bot.get_cog("Competitions")).find
    return await find(bot.database, match_id, bot.now())
