"""Writes the daily post, and sends it to the servers that asked for it."""

import asyncio
import logging
from dataclasses import dataclass, replace
from datetime import date, timedelta

import aiohttp
import discord

from bot import resending
from bot.client import Pubnight
from bot.ui.markdown import link_commands, small, stack
from bot.ui.screens import Screen
from bot.upkeep import FEATURE_SECONDS
from cogs.fifteen import route_cards
from cogs.fifteen.leaderboards import PLAY_DAILY
from cogs.fifteen.screens import shown_name
from cogs.fifteen.store import daily_posts, players, results
from core.fifteen import daily_post, records
from core.fifteen.contests import Contest, day_of
from core.fifteen.daily_post import FURTHEST_SECONDS, QUIET_DAYS, Schedule, Stop
from core.text import plural

log = logging.getLogger(__name__)

POSTS_PER_SECOND = 45
"""Discord allows 50 requests a second. Replies to interactions do not count towards that."""
BATCH = 4
"""Posts are prepared a few at a time, so that waiting for the database does not lower the rate."""
WAIT_SECONDS = 5
"""How long to wait for the posts that were sent. A slower one finishes in the background."""
MEDALS = "🥇🥈🥉"

PASSING_ERRORS = {0, 40004, 40006, 40333, 200000}
"""No code (a proxy's page), two temporary blocks, Cloudflare, and AutoMod on that day's names."""
LASTING_ERRORS: dict[int, Stop] = {
    10003: "no channel",
    50001: "no permission",
    50013: "no permission",
    50083: "locked",
    160005: "locked",
    40058: "no text",
    50008: "no text",
}

_sending: dict[int, asyncio.Task[None]] = {}
"""The post that is on its way to each place."""


@dataclass(frozen=True, slots=True)
class _Post:
    """A post whose try has been saved, and which is ready to send."""

    place_id: int
    before: Schedule
    trying: Schedule
    day: date
    screen: Screen
    is_last: bool


async def upkeep(bot: Pubnight) -> None:
    """Send every post that is due, at a steady rate."""
    if bot.shards and all(shard.is_closed() for shard in bot.shards.values()):
        return  # a try without a connection would use up the day's post
    database, now = bot.database, bot.now()
    for place_id in await daily_posts.set_after(database, now + FURTHEST_SECONDS):
        if old := await daily_posts.load(database, place_id):
            await daily_posts.save(database, place_id, old, daily_post.correct_clock(old, now))
    due, tasks = await daily_posts.due_by(database, now + FEATURE_SECONDS), []
    for start in range(0, len(due), BATCH):
        places, times = zip(*due[start : start + BATCH], strict=True)
        # Waiting here, and not for the next upkeep, leaves the whole minute for sending.
        if (wait := max(times) - bot.now()) > 0:
            await asyncio.sleep(wait + 0.1)  # the timer may run ahead of the clock
        posts, _ = await asyncio.gather(
            asyncio.gather(*(_prepare(bot, place_id) for place_id in places)),
            asyncio.sleep(len(places) / POSTS_PER_SECOND),
        )
        tasks += [_start_sending(bot, post) for post in posts if post]
    if tasks:
        await _wait_for(tasks)


async def post_if_due(bot: Pubnight, place_id: int) -> None:
    if post := await _prepare(bot, place_id):
        await _wait_for([_start_sending(bot, post)])


def _start_sending(bot: Pubnight, post: _Post) -> asyncio.Task[None]:
    task = _sending[post.place_id] = asyncio.create_task(_send(bot, post))
    task.add_done_callback(lambda _: _sending.pop(post.place_id, None))
    return task


async def _wait_for(tasks: list[asyncio.Task[None]]) -> None:
    # Never cancel one: if discord.py is waiting out a global rate limit, it would never lift it.
    done, _ = await asyncio.wait(tasks, timeout=WAIT_SECONDS)
    await asyncio.gather(*done)


async def _prepare(bot: Pubnight, place_id: int) -> _Post | None:
    database, now = bot.database, bot.now()
    schedule = await daily_posts.load(database, place_id)
    if not schedule or schedule.due_at is None or schedule.due_at > now or place_id in _sending:
        return None
    if (trying := daily_post.begin_try(schedule, now)) is None:
        await daily_posts.save(
            database, place_id, schedule, daily_post.wait_for_next(schedule, now)
        )
        return None
    today = day_of(now)
    is_last = daily_post.is_last(schedule, await daily_posts.last_played(database, place_id), today)
    screen = await _screen(bot, place_id, schedule.channel_id, today, is_last)
    if not await daily_posts.save(database, place_id, schedule, trying):
        return None
    return _Post(place_id, schedule, trying, today, screen, is_last)


async def _send(bot: Pubnight, post: _Post) -> None:
    first_try = post.trying.tried_at or 0
    earlier = [first_try] if first_try == post.before.tried_at else []
    resending.window.set(resending.Window(daily_post.RETRY_WINDOW_SECONDS, bot.now, earlier))
    after = daily_post.wait_for_next(post.trying, first_try)
    try:
        await bot.get_partial_messageable(post.trying.channel_id).send(
            view=post.screen.view(), nonce=f"{post.place_id:x}-{post.day.toordinal():x}"
        )
    except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
        log.warning("The daily post in server %d failed: %s", post.place_id, error)
        if not (reason := _reason_to_stop(error)):
            return  # the saved try is due again in a few seconds
        # Discord blocks bots that keep making such requests. This try posted nothing.
        after = daily_post.stop(replace(post.trying, tried_at=post.before.tried_at), reason)
    else:
        if post.is_last:
            after = daily_post.stop(after, "nobody played")
    await daily_posts.save(bot.database, post.place_id, post.trying, after)


def _reason_to_stop(error: Exception) -> Stop | None:
    """Go by Discord's code, since one cause may come with either status 400 or 403."""
    if not isinstance(error, discord.HTTPException) or error.status not in (400, 403, 404):
        return None
    return None if error.code in PASSING_ERRORS else LASTING_ERRORS.get(error.code, "refused")


async def _screen(
    bot: Pubnight, place_id: int, channel_id: int, today: date, is_last: bool
) -> Screen:
    yesterday = today - timedelta(1)
    bests = await results.bests(bot.database, place_id, Contest.daily(yesterday).ranking)
    lines = ["### Today's puzzle is ready"]
    if entries := records.ranking(bests):
        names = await players.names(bot.database, place_id)
        shortest = records.optimum(entries)
        best = [
            f"{medal} {shown_name(entry.user_id, names)} in {plural(entry.moves, 'move')}"
            for medal, entry in zip(MEDALS, entries, strict=False)
        ]
        streak = await daily_posts.streak(bot.database, place_id, yesterday)
        lines += [
            f"{plural(len(entries), 'player')} solved yesterday's."
            + (f" The shortest solution has {shortest}." if shortest else ""),
            *best,
            f"🔥 This server's streak: {plural(streak, 'day')}",
        ]
    else:
        lines.append("Nobody here solved yesterday's. Solve today's to start a streak.")
    together, buttons = await route_cards.invitation(bot, channel_id)
    lines.append(together)
    if is_last:
        paused = f"Nobody has played for {QUIET_DAYS} days, so these posts now pause."
        lines += [paused, small("A moderator can start them again with `/fifteen announce`.")]
    return Screen(link_commands(stack(*lines), bot.command_ids), [[PLAY_DAILY, *buttons]])
