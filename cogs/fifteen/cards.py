"""The public cards that invite others to a contest: a challenge, and a shared daily result."""

from dataclasses import dataclass

from discord import ButtonStyle

from bot.client import Interaction
from bot.interactions import context
from bot.ui.markdown import escape, small, stack
from bot.ui.screens import Button, Screen
from cogs.fifteen import actions, leaderboards
from cogs.fifteen.screens import FORMER_PLAYER, against_optimum
from cogs.fifteen.store import challenges, games, players, results
from cogs.fifteen.store.players import Names
from core.errors import Outdated
from core.fifteen import contests, records
from core.fifteen.game import Game
from core.fifteen.records import Challenge, Result
from core.text import plural


@dataclass(frozen=True, slots=True)
class ChallengeCard:
    challenge: Challenge
    standings: list[Result]
    names: Names
    reader: int
    is_over: bool


async def of_challenge(interaction: Interaction, challenge_id: int) -> ChallengeCard:
    database, place = interaction.client.database, context.place_id(interaction)
    return await _card(interaction, await challenges.by_id(database, place, challenge_id))


async def of_daily(interaction: Interaction, game_id: int) -> ChallengeCard:
    """The daily is a contest already, so a challenge to beat a game of it invites others there."""
    game = await _finished_daily(interaction, game_id)
    assert game.deal.contest
    return await _card(interaction, Challenge(game.deal.contest, game))


async def _card(interaction: Interaction, challenge: Challenge) -> ChallengeCard:
    bot, place = interaction.client, context.place_id(interaction)
    contest = challenge.contest
    standings = records.standings(
        contest, await results.bests(bot.database, place, contest.ranking)
    )
    named = [challenge.game.holder, *(result.user_id for result in standings)]
    names = await players.names(bot.database, place, named)
    return ChallengeCard(
        challenge, standings, names, interaction.user.id, contest.is_over(bot.now())
    )


def screen(card: ChallengeCard) -> Screen:
    game, contest = card.challenge.game, card.challenge.contest
    moves, size = plural(game.move_count, "move"), game.deal.board.size
    if game.slot == "shared":
        heading = f"### Beat the shared board's {moves}"
    else:
        heading = f"### Beat {escape(card.names.get(game.holder, FORMER_PLAYER))}'s {moves}"
    start = f"the daily of {contest.day}" if contest.day else f"the same {size}x{size} start"
    closing = f"<t:{int(contest.closes_at)}:R>"
    text = stack(
        heading,
        f"It closed {closing}."
        if card.is_over
        else f"Play {start} in private. It closes {closing}.",
        small("That solve had help.") if game.helped else None,
        leaderboards.by_moves(card.standings, card.names, card.reader) or "Nobody has finished it.",
    )
    refresh: actions.Standings | actions.DailyStandings
    if contest.challenge is None:
        play, refresh = leaderboards.PLAY_DAILY, actions.DailyStandings(game=game.id)
    else:
        enter = actions.Enter(challenge=contest.challenge)
        play = Button("Play", enter, ButtonStyle.primary, disabled=card.is_over)
        refresh = actions.Standings(challenge=contest.challenge)
    repost = refresh.model_copy(update={"post": True})
    return Screen(text, [[play, Button("Refresh", refresh), Button("Repost", repost)]])


async def shared_daily(interaction: Interaction, game_id: int) -> Screen:
    """A result with nothing of the board or its moves."""
    bot, actor = interaction.client, context.actor(interaction)
    game = await _finished_daily(interaction, game_id)
    if game.holder != actor.user_id:
        raise Outdated
    async with bot.reports.turn(actor.user_id):
        tallies = await results.tallies(bot.database, actor.user_id)
    streak = records.card(tallies, contests.day_of(bot.now())).streak
    text = stack(
        f"### {escape(actor.name)} solved the daily in {plural(game.move_count, 'move')}",
        " · ".join(filter(None, (str(game.deal.day), against_optimum(game)))),
        f"🔥 Streak: {plural(streak, 'day')}" if streak else None,
        small(f"Not ranked: {', '.join(game.marks)}") if game.marks else None,
    )
    return Screen(text, [[leaderboards.PLAY_DAILY]])


async def _finished_daily(interaction: Interaction, game_id: int) -> Game:
    game = await games.by_id(interaction.client.database, game_id)
    if not (game and game.finished and game.deal.day):
        raise Outdated
    return game
