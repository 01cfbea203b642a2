"""The public cards that invite others to a contest: a challenge, and a shared daily result."""

from discord import ButtonStyle

from bot.client import Interaction
from bot.interactions import context
from bot.ui.markdown import escape, stack
from bot.ui.screens import Button, Screen
from cogs.fifteen import actions, leaderboards
from cogs.fifteen.leaderboards import PLAY_DAILY
from cogs.fifteen.screens import against_optimum, not_ranked, shown_name
from cogs.fifteen.store import challenges, games, players, results, routes
from core.errors import Outdated
from core.fifteen import contests, records
from core.fifteen.challenges import Challenge, require_may_set
from core.fifteen.game import Names
from core.fifteen.records import Result
from core.text import plural


async def set_challenge(interaction: Interaction, game_id: int) -> int:
    """Make a challenge of a finished game, or of its route, and return the challenge's id."""
    bot, place_id = interaction.client, context.place_id(interaction)
    game = await games.finished(bot.database, game_id)
    to_beat = await routes.shortened(bot.database, game)
    require_may_set(game, to_beat, interaction.user.id)
    return await challenges.find_or_create(bot.database, to_beat, place_id, bot.now())


async def challenge_card(interaction: Interaction, challenge_id: int) -> Screen:
    bot, place_id = interaction.client, context.place_id(interaction)
    challenge = await challenges.by_id(bot.database, place_id, challenge_id)
    contest = challenge.contest
    bests = await results.bests(bot.database, place_id, contest.ranking, before=contest.closes_at)
    names = await players.names(bot.database, place_id)
    if challenge.shared:
        names[challenge.challenger] = "the shared board"
    entries, is_over = challenge.entries(bests), contest.is_over(bot.now())
    leader = next((entry for entry in entries if entry.ranked), None)
    text = stack(
        (_closed if is_over else _open)(challenge, leader, names),
        leaderboards.by_moves(entries, names, interaction.user.id) if len(entries) > 1 else None,
    )
    return Screen(text, [_buttons(challenge, is_over)])


def _buttons(challenge: Challenge, is_over: bool) -> list[Button]:
    refresh = Button("Refresh", actions.ChallengeCard(challenge=challenge.id))
    repost = Button("Repost", refresh.action.but(post=True))
    if challenge.contest.day:
        return [PLAY_DAILY, repost] if is_over else [PLAY_DAILY, refresh, repost]
    play = Button("Play", actions.PlayChallenge(challenge=challenge.id), ButtonStyle.primary)
    return [repost] if is_over else [play, refresh, repost]


def _open(challenge: Challenge, leader: Result | None, names: Names) -> str:
    contest, size = challenge.contest, challenge.deal.board.size
    lead = "Nobody has beaten it yet."
    if leader and (leader.user_id, leader.moves) != (challenge.challenger, challenge.to_beat):
        lead = f"**{shown_name(leader.user_id, names)} leads** with {plural(leader.moves, 'move')}."
    start = f"the daily of {contest.day}" if contest.day else f"the same {size}x{size} start"
    return stack(
        f"### Beat {_to_beat(challenge, names)}",
        lead,
        f"Play {start} in private. It closes <t:{int(contest.closes_at)}:R>.",
    )


def _closed(challenge: Challenge, winner: Result | None, names: Names) -> str:
    won = "Nobody won"
    if winner:
        won = f"🏆 {shown_name(winner.user_id, names)} won with {plural(winner.moves, 'move')}"
    return stack(
        f"### {won}",
        f"The one to beat was {_to_beat(challenge, names)}.",
        f"It closed <t:{int(challenge.contest.closes_at)}:R>.",
    )


def _to_beat(challenge: Challenge, names: Names) -> str:
    moves = f"{shown_name(challenge.challenger, names)}'s {plural(challenge.to_beat, 'move')}"
    return f"{moves}, with help" if challenge.helped else moves


async def shared_daily(interaction: Interaction, game_id: int) -> Screen:
    """Draw a result of the daily, with nothing of its board or its moves."""
    bot, actor = interaction.client, context.actor(interaction)
    game = await games.finished(bot.database, game_id)
    if not (game.deal.day and game.holder == actor.user_id):
        raise Outdated
    async with bot.reports.turn(actor.user_id):
        tallies = await results.tallies(bot.database, actor.user_id)
    streak = records.statistics(tallies, contests.day_of(bot.now())).streak
    text = stack(
        f"### {escape(actor.name)} solved the daily in {plural(game.move_count, 'move')}",
        " · ".join(filter(None, (str(game.deal.day), against_optimum(game)))),
        f"🔥 Streak: {plural(streak, 'day')}" if streak else None,
        not_ranked(game),
    )
    return Screen(text, [[PLAY_DAILY]])
