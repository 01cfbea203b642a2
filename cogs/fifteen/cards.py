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
from core.fifteen import contests, deals, records
from core.fifteen.contests import Contest
from core.fifteen.records import Challenge, Standings
from core.text import plural


async def of_challenge(interaction: Interaction, challenge_id: int) -> Standings:
    database, place = interaction.client.database, context.place_id(interaction)
    return await _standings(interaction, await challenges.by_id(database, place, challenge_id))


async def of_daily(interaction: Interaction, press: actions.DailyCard) -> Standings:
    """Return a challenge to beat a game of the daily. Its entries are the daily's own."""
    game = await games.by_id(interaction.client.database, press.game)
    if game and not game.finished:
        raise Outdated
    day, moves = (game.deal.day, game.move_count) if game else (press.day, press.moves)
    if not (day and moves):
        raise Outdated
    helped = game is not None and game.helped
    challenge = Challenge(Contest.daily(day), deals.daily_of(day), moves, helped, game)
    return await _standings(interaction, challenge)


async def _standings(interaction: Interaction, challenge: Challenge) -> Standings:
    bot, place, contest = interaction.client, context.place_id(interaction), challenge.contest
    bests = await results.bests(bot.database, place, contest.ranking, before=contest.closes_at)
    names = await players.names(bot.database, place)
    if challenge.game and challenge.game.slot == "shared":
        names[challenge.challenger] = "the shared board"
    return Standings(challenge, challenge.entries(bests), names, contest.is_over(bot.now()))


def screen(standings: Standings, reader: int) -> Screen:
    challenge, entries, names = standings.challenge, standings.entries, standings.names
    text = stack(
        _closed(standings) if standings.is_over else _open(standings),
        leaderboards.by_moves(entries, names, reader) if len(entries) > 1 else None,
    )
    contest, game_id = challenge.contest, challenge.game.id if challenge.game else 0
    refresh: actions.ChallengeCard | actions.DailyCard
    if contest.challenge is None:
        refresh = actions.DailyCard(game=game_id, day=contest.day, moves=challenge.to_beat)
        buttons = [leaderboards.PLAY_DAILY]
    else:
        refresh = actions.ChallengeCard(challenge=contest.challenge)
        play = actions.PlayChallenge(challenge=contest.challenge)
        buttons = [] if standings.is_over else [Button("Play", play, ButtonStyle.primary)]
    if not standings.is_over:
        buttons.append(Button("Refresh", refresh))
    return Screen(text, [[*buttons, Button("Repost", refresh.model_copy(update={"post": True}))]])


def _open(standings: Standings) -> str:
    challenge, leader = standings.challenge, standings.leader
    contest, size = challenge.contest, challenge.start.board.size
    if leader and (leader.user_id, leader.moves) != (challenge.challenger, challenge.to_beat):
        lead = f"**{_name(standings, leader.user_id)} leads** with {plural(leader.moves, 'move')}."
    else:
        lead = "Nobody has beaten it yet."
    start = f"the daily of {contest.day}" if contest.day else f"the same {size}x{size} start"
    return stack(
        f"### Beat {_to_beat(standings)}",
        lead,
        f"Play {start} in private. It closes <t:{int(contest.closes_at)}:R>.",
    )


def _closed(standings: Standings) -> str:
    winner = standings.leader
    return stack(
        f"### 🏆 {_name(standings, winner.user_id)} won with {plural(winner.moves, 'move')}"
        if winner
        else "### Nobody won",
        f"The one to beat was {_to_beat(standings)}.",
        f"It closed <t:{int(standings.challenge.contest.closes_at)}:R>.",
    )


def _to_beat(standings: Standings) -> str:
    challenge = standings.challenge
    moves = f"{_name(standings, challenge.challenger)}'s {plural(challenge.to_beat, 'move')}"
    return f"{moves}, with help" if challenge.helped else moves


def _name(standings: Standings, user_id: int | None) -> str:
    return escape(name_of(user_id, standings.names))


async def shared_daily(interaction: Interaction, game_id: int) -> Screen:
    """Draw a result of the daily, with nothing of its board or its moves."""
    bot, actor = interaction.client, context.actor(interaction)
    game = await games.by_id(bot.database, game_id)
    if not (game and game.finished and game.deal.day and game.holder == actor.user_id):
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
