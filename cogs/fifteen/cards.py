"""The public cards that invite others to a contest: a challenge, and a shared daily result."""

from discord import ButtonStyle

from bot.client import Interaction
from bot.interactions import context
from bot.ui.markdown import escape, small, stack
from bot.ui.screens import Button, Screen
from cogs.fifteen import actions, leaderboards
from cogs.fifteen.screens import against_optimum, name_of
from cogs.fifteen.store import challenges, games, players, results
from core.errors import Outdated
from core.fifteen import contests, records
from core.fifteen.game import Game
from core.fifteen.records import Challenge, Standings
from core.text import plural


async def of_challenge(interaction: Interaction, challenge_id: int) -> Standings:
    database, place = interaction.client.database, context.place_id(interaction)
    return await _standings(interaction, await challenges.by_id(database, place, challenge_id))


async def of_daily(interaction: Interaction, game_id: int) -> Standings:
    """Return a challenge to beat a game of the daily. Its entries are the daily's own."""
    game = await _finished_daily(interaction, game_id)
    assert game.deal.contest
    return await _standings(interaction, Challenge(game.deal.contest, game))


async def _standings(interaction: Interaction, challenge: Challenge) -> Standings:
    bot, place, contest = interaction.client, context.place_id(interaction), challenge.contest
    entries = records.entries(contest, await results.bests(bot.database, place, contest.ranking))
    names = await players.names(bot.database, place)
    return Standings(challenge, entries, names, contest.is_over(bot.now()))


def screen(standings: Standings, reader: int) -> Screen:
    game, contest, names = standings.challenge.game, standings.challenge.contest, standings.names
    moves, size = plural(game.move_count, "move"), game.deal.board.size
    if game.slot == "shared":
        heading = f"### Beat the shared board's {moves}"
    else:
        heading = f"### Beat {escape(name_of(game.holder, names))}'s {moves}"
    start = f"the daily of {contest.day}" if contest.day else f"the same {size}x{size} start"
    closing = f"<t:{int(contest.closes_at)}:R>"
    text = stack(
        heading,
        f"It closed {closing}."
        if standings.is_over
        else f"Play {start} in private. It closes {closing}.",
        small("That solve had help.") if game.helped else None,
        leaderboards.by_moves(standings.entries, names, reader) or "Nobody has finished it.",
    )
    refresh: actions.ChallengeCard | actions.DailyCard
    if contest.challenge is None:
        play, refresh = leaderboards.PLAY_DAILY, actions.DailyCard(game=game.id)
    else:
        enter = actions.PlayChallenge(challenge=contest.challenge)
        play = Button("Play", enter, ButtonStyle.primary, disabled=standings.is_over)
        refresh = actions.ChallengeCard(challenge=contest.challenge)
    repost = refresh.model_copy(update={"post": True})
    return Screen(text, [[play, Button("Refresh", refresh), Button("Repost", repost)]])


async def shared_daily(interaction: Interaction, game_id: int) -> Screen:
    """Draw a result of the daily, with nothing of its board or its moves."""
    bot, actor = interaction.client, context.actor(interaction)
    game = await _finished_daily(interaction, game_id)
    if game.holder != actor.user_id:
        raise Outdated
    async with bot.reports.turn(actor.user_id):
        tallies = await results.tallies(bot.database, actor.user_id)
    streak = records.statistics(tallies, contests.day_of(bot.now())).streak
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
