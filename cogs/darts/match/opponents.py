"""What /checkout can fill in from the match being played."""

import asyncio
from dataclasses import dataclass

from bot.client import Interaction
from bot.interactions import context
from cogs.darts.games import SCREENS
from cogs.darts.match import settings, store
from core.darts.board import Rule
from core.darts.checkout.question import Opponent
from core.darts.match import Match
from core.darts.people.profiles import Profile
from core.darts.scoring import forecast
from core.darts.scoring.decisions import Channel, Post, meant_by
from core.darts.scoring.levels import Levels


@dataclass(frozen=True, slots=True)
class AtTheOche:
    """The thrower, and what the others have left."""

    name: str
    score: int
    profile: Profile
    out: Rule
    opponents: tuple[Opponent, ...]


async def at_the_oche(interaction: Interaction) -> AtTheOche | None:
    """In the x01 match that the user's typed commands would go to, if there is just one."""
    bot, user, channel_id = interaction.client, interaction.user.id, context.channel_id(interaction)
    touched = await store.last_touched(bot.database, user, channel_id)
    channel = Channel(await store.in_channel(bot.database, channel_id), {}, touched)
    if not channel.matches:
        return None
    match, *others = await asyncio.to_thread(meant_by, channel, Post(), user, bot.now())
    if others or not match.running or not SCREENS[match.format.game].advised:
        return None
    levels = Levels.of(match, await settings.profiles(interaction, match.players))
    return _thrower(match, levels) if not match.is_idle(bot.now()) else None


def _thrower(match: Match, levels: Levels) -> AtTheOche:
    state, opponents = match.state, forecast.opponents(match, levels)
    profile = levels.throwing(match)
    return AtTheOche(state.thrower.name, state.score, profile, match.format.out, opponents)
