"""What lies around a match: its players' levels, and the occasion that it is part of."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from bot.client import Interaction
from bot.errors import TryAgain
from bot.interactions import context
from cogs.darts import strategies
from cogs.darts.games import SCREENS
from cogs.darts.match import competitions
from cogs.darts.match.competitions import Competition
from cogs.darts.people import levels as stored_levels
from core.darts.match import Match
from core.darts.people.profiles import Profile
from core.darts.players import Player
from core.darts.scoring.levels import Levels


@dataclass(frozen=True, slots=True)
class Setting:
    levels: Levels
    occasion: Competition | None = None

    def admits(self, user_id: int) -> bool:
        return self.occasion is not None and self.occasion.may_score(user_id)

    def warning(self, match_id: int) -> str | None:
        return self.occasion.warning(match_id) if self.occasion else None


async def load(interaction: Interaction, match: Match, *, solved: bool = True) -> Setting:
    """Unless `solved`, it leaves out the strategies, which may take a moment."""
    levels = Levels.of(match, await profiles(interaction, match.players))
    if solved:
        levels = await with_strategies(interaction, match, levels)
    return Setting(levels, await competitions.of_match(interaction.client, match.id))


async def profiles(
    interaction: Interaction, players: Sequence[Player]
) -> Callable[[Player], Profile]:
    database, place = interaction.client.database, context.place_id(interaction)
    return (await stored_levels.load(database, place, players)).of


async def with_strategies(interaction: Interaction, match: Match, levels: Levels) -> Levels:
    if not SCREENS[match.format.game].advised:
        return levels
    try:
        solved = await strategies.fetch(interaction, levels.to_solve, match.format.out)
    except TryAgain:
        # People can be scored without advice, but a computer cannot throw without it.
        if any(player.kind == "computer" for player in match.players):
            raise
        return levels
    return replace(levels, strategies=solved)
