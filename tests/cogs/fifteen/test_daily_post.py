import asyncio
import re
from collections import Counter
from dataclasses import replace
from datetime import timedelta
from random import Random

import aiohttp
import discord
import pytest

from cogs.fifteen import daily_post
from cogs.fifteen.store import daily_posts
from core.fifteen import Board, deals
from core.fifteen.contests import day_of
from core.fifteen.daily_post import switch_on
from tests.support.messages import text_of
from tests.support.pub import Message
from tests.support.puzzles import MIXED

HOUR, DAY = 3600, 86_400


@pytest.fixture(autouse=True)
def easy_dailies(monkeypatch):
    """Every daily is solved by "rrr"."""
    monkeypatch.setattr(deals, "shuffle", lambda **_: Board.parse(MIXED))
    deals.daily_of.cache_clear()
    yield
    deals.daily_of.cache_clear()


class Wire:
    """Sits before simcord to lose replies, and to drop a recent nonce's copy as Discord does."""

    def __init__(self, pub, monkeypatch):
        self.pub, self.posts, self.requests, self.fault, self.seen = pub, [], 0, None, {}
        self.deliver = discord.http.HTTPClient.send_message
        monkeypatch.setattr(
            discord.http.HTTPClient, "send_message", lambda *a, **k: self.send(*a, **k)
        )

    async def send(self, http, channel_id, *, params):
        self.requests += 1
        fault, self.fault = self.fault, None
        payload = params.payload
        assert payload["enforce_nonce"]
        assert len(payload["nonce"]) <= 25
        assert payload["allowed_mentions"] == {"parse": []}
        if fault == "killed before":
            raise Killed
        sent_at, message = self.seen.get(payload["nonce"], (0, None))
        if self.pub.now - sent_at > 120:
            message = await self.deliver(http, channel_id, params=params)
            self.seen[payload["nonce"]] = self.pub.now, message
            self.posts.append((self.pub.now, text_of(payload["components"])))
        if fault:
            raise Killed if fault == "killed after" else aiohttp.ServerDisconnectedError
        return message


class Killed(Exception):
    """Nothing handles this, so nothing more is saved."""


@pytest.fixture
def wire(pub, monkeypatch):
    return Wire(pub, monkeypatch)


async def upkeep(pub, seconds_later=0):
    pub.now += seconds_later
    try:
        await pub.env.bot.features["daily post"].upkeep()
    except* Killed:
        await pub.restart()


async def solve(person, detours=0):
    await person.type("fifteen daily")
    await person.type("fifteen move", moves="ud" * detours + "rrr")


async def test_it_posts_at_the_hour_and_play_opens_a_private_daily(pub, wire):
    await solve(pub.person("Fourth"), 3)
    await solve(pub.ann, 1)
    await solve(pub.person("@everyone *Cy*"), 1)
    await solve(pub.bo, 2)
    await solve(pub.elsewhere(pub.person("Stranger")))
    pub.now += DAY
    await solve(pub.bo, 7)
    reply = await pub.moderator().type("fifteen announce", hour=9)
    assert reply.private
    assert f"<t:{int(pub.now + HOUR)}:f>" in reply.text
    await upkeep(pub, HOUR - 60)
    assert wire.posts == []
    await upkeep(pub, 60)
    await upkeep(pub, 60)
    [(_, text)] = wire.posts
    assert text.splitlines()[1:] == [
        "4 players solved yesterday's. The shortest solution has 3.",
        "🥇 Ann in 5 moves",
        "🥈 @\u200beveryone \\*Cy\\* in 5 moves",
        "🥉 Bo in 7 moves",
        "🔥 This server's streak: 1 day",
    ]
    await pub.env.settle()
    post = pub.channel.last_message
    pressed = await pub.person("Di").actor.click(post, label="Play the daily")
    board = Message(pressed.response)
    assert (board.private, board.board) == (True, Board.parse(MIXED))


async def test_it_posts_at_once_after_the_hour_and_never_again_that_day(pub, wire):
    mod, other = pub.moderator(), pub.guild.create_text_channel("other")
    assert "08:00 UTC" in (await mod.type("fifteen announce")).text
    assert len(wire.posts) == 1
    assert "is off" in (await mod.type("fifteen announce", off=True)).text
    await mod.type("fifteen announce", hour=10)
    assert "has moved here" in (await mod.at(other).type("fifteen announce")).text
    await upkeep(pub, 2 * HOUR)
    assert len(wire.posts) == 1
    await upkeep(pub, DAY)
    await pub.env.settle()
    assert "Today's puzzle" in text_of([part.to_dict() for part in other.last_message.components])
    await mod.type("fifteen announce", off=True)
    await upkeep(pub, DAY)
    assert len(wire.posts) == 2


async def test_missed_days_are_not_made_up(pub, wire):
    await pub.moderator().type("fifteen announce", hour=9)
    await upkeep(pub, 3 * DAY)
    assert wire.posts == []
    await upkeep(pub, 2 * DAY + 5 * HOUR)
    await upkeep(pub, 60)
    assert len(wire.posts) == 1


@pytest.mark.parametrize("fault", ["killed before", "killed after", "lost reply"])
@pytest.mark.parametrize("pause", [30, 600])
async def test_a_try_is_repeated_only_while_discord_would_drop_the_copy(pub, wire, fault, pause):
    await pub.moderator().type("fifteen announce", hour=9)
    wire.fault = fault
    await upkeep(pub, HOUR)
    await upkeep(pub, pause)
    await upkeep(pub, pause)
    assert wire.requests == (2 if pause == 30 else 1)
    assert len(wire.posts) == (0 if (fault, pause) == ("killed before", 600) else 1)
    await upkeep(pub, DAY)
    assert wire.posts[-1][0] == pub.now


async def test_a_clock_that_steps_back_repeats_nothing(pub, wire):
    mod = pub.moderator()
    await mod.type("fifteen announce", hour=0)
    pub.now -= 9 * HOUR
    await mod.type("fifteen announce")
    await upkeep(pub, 10 * HOUR)
    assert len(wire.posts) == 1


@pytest.mark.parametrize("hour_then", [-1, 1], ids=["before the hour", "after the hour"])
async def test_it_recovers_from_a_clock_that_was_a_year_ahead(pub, wire, hour_then):
    await pub.moderator().type("fifteen announce", hour=9)
    start = pub.now
    await upkeep(pub, 365 * DAY + HOUR + hour_then * HOUR)
    pub.now, wrong = start, len(wire.posts)
    for seconds in 0, HOUR, HOUR, DAY:
        await upkeep(pub, seconds)
    assert [at - start for at, _ in wire.posts[wrong:]] == [HOUR, DAY + 2 * HOUR]


async def test_a_post_that_was_switched_off_stays_off_when_the_clock_is_corrected(pub, wire):
    mod = pub.moderator()
    pub.now += 365 * DAY
    await mod.type("fifteen announce")
    await mod.type("fifteen announce", off=True)
    await upkeep(pub, -365 * DAY)
    assert len(wire.posts) == 1
    await mod.type("fifteen announce")
    assert len(wire.posts) == 2


async def test_a_month_of_fifty_players_has_one_post_a_day_and_the_right_streak(pub, wire):
    rng, players = Random(1), [pub.person(f"Player {n}") for n in range(50)]
    await pub.moderator().type("fifteen announce", hour=9)
    start, streak, best, turn = pub.now, 0, None, 0
    for day in range(30):
        pub.now = start + day * DAY
        wire.fault = rng.choice([None, None, "killed before", "killed after", "lost reply"])
        await upkeep(pub, HOUR)
        await upkeep(pub, 30)
        assert len(wire.posts) == day + 1
        text = wire.posts[-1][1]
        assert (f"streak: {streak} day" in text) if streak else ("Nobody here solved" in text)
        assert not best or re.search(f"🥇 .* in {best} moves", text)
        detours = [rng.randrange(4) for _ in range(0 if day in (9, 10, 22) else rng.randint(1, 4))]
        for detour in detours:
            turn += 1
            await solve(players[turn % 50], detour)
        if day == 22:  # a board that is opened and left keeps no streak alive
            await players[0].type("fifteen daily")
        streak, best = (streak + 1, 3 + 2 * min(detours)) if detours else (0, None)
        if day % 7 == 0:
            await pub.restart()
        await upkeep(pub, 5 * HOUR)
    assert turn >= 50
    assert [day_of(at) for at, _ in wire.posts] == [day_of(start) + timedelta(n) for n in range(30)]


async def test_it_pauses_after_fourteen_days_without_a_player(pub, wire):
    mod = pub.moderator()
    await mod.type("fifteen announce")
    for day in range(1, 25):
        await upkeep(pub, DAY)
        if day == 3:
            await pub.ann.type("fifteen daily")
    assert ["now pause" in text for _, text in wire.posts] == [False] * 18 + [True]
    reply = await mod.type("fifteen announce")
    assert reply.text.startswith("The daily post paused, because nobody played for 14 days.\n###")
    await upkeep(pub, DAY)
    assert ["now pause" in text for _, text in wire.posts[19:]] == [False, False]


@pytest.mark.parametrize(
    ("status", "code", "reason"),
    [
        (403, 50013, "did not let me post"),
        (403, 50001, "did not let me post"),
        (404, 10003, "deleted"),
        (400, 50083, "locked or archived"),
        (403, 160005, "locked or archived"),
        (400, 50008, "does not take text"),
        (400, 40058, "does not take text"),
        (400, 50035, "Discord refused it"),
    ],
)
async def test_it_stops_when_the_channel_or_the_permission_goes(pub, wire, status, code, reason):
    mod = pub.moderator()
    await mod.type("fifteen announce", hour=9)
    pub.env.inject_error("POST", "/channels/*/messages", status=status, code=code)
    for seconds in HOUR, 30, DAY:
        await upkeep(pub, seconds)
    assert (wire.requests, wire.posts) == (1, [])
    assert reason in (await mod.type("fifteen announce")).text
    assert len(wire.posts) == 1


async def test_a_first_post_that_is_refused_is_said_and_can_be_tried_again_that_day(pub, wire):
    mod = pub.moderator()
    pub.env.inject_error("POST", "/channels/*/messages", status=403, code=50013)
    assert "is on" not in (await mod.type("fifteen announce")).text
    assert "is on" in (await mod.type("fifteen announce")).text
    assert len(wire.posts) == 1


async def test_switching_on_names_the_permission_to_grant(pub, wire):
    denied = {pub.guild.me: discord.PermissionOverwrite(send_messages=False)}
    channel = pub.guild.create_text_channel("quiet", overwrites=denied)
    reply = await pub.moderator().at(channel).type("fifteen announce")
    assert "I need **Send Messages**." in reply.text
    await upkeep(pub, DAY)
    assert wire.requests == 0


async def test_a_user_install_is_told_why_it_cannot(pub, wire, monkeypatch):
    # simcord has no user installs.
    monkeypatch.setattr(discord.Interaction, "is_user_integration", lambda _: True)
    assert "not a member of this server" in (await pub.moderator().type("fifteen announce")).text
    await upkeep(pub, DAY)
    assert wire.requests == 0


async def test_refusals(pub, wire):
    assert "Only a moderator" in (await pub.ann.type("fifteen announce", off=True)).text
    assert "server's channel" in (await pub.in_private(pub.ann).type("fifteen announce")).text
    assert "0 to 23" in (await pub.moderator().type("fifteen announce", hour=24)).text
    assert pub.query("SELECT * FROM place_settings") == []


async def test_a_command_and_an_upkeep_that_cross_send_one_post(pub, wire):
    await pub.moderator().type("fifteen announce", hour=9)
    pub.now += HOUR
    await asyncio.gather(*(daily_post.post_if_due(pub.env.bot, pub.guild.id) for _ in range(3)))
    assert wire.requests == 1


async def test_two_thousand_servers_are_served_within_a_minute_and_the_rate_limit(pub, monkeypatch):
    bot, hour, sent = pub.env.bot, pub.now + HOUR, []
    async with bot.database.transaction():
        for place in range(1, 2001):
            schedule = replace(switch_on(None, place, 9, pub.now), due_at=hour + place / 1e6)
            await daily_posts.save(bot.database, place, None, schedule)
    all_sent, sleep = asyncio.Event(), asyncio.sleep

    async def pass_time(seconds):
        pub.now += seconds
        await sleep(0)

    async def send(http, channel_id, *, params):
        sent.append((pub.now, channel_id))
        if len(sent) == 2000:
            all_sent.set()
        if channel_id == 1:  # one slow server holds up no other
            await all_sent.wait()
        raise aiohttp.ServerDisconnectedError

    monkeypatch.setattr(daily_post, "WAIT_SECONDS", None)
    monkeypatch.setattr(daily_post.log, "disabled", True)
    monkeypatch.setattr(discord.http.HTTPClient, "send_message", send)
    with monkeypatch.context() as patch:
        patch.setattr(asyncio, "sleep", pass_time)
        await upkeep(pub, HOUR - 15)
    assert Counter(channel for _, channel in sent) == Counter(range(1, 2001))
    assert hour <= sent[0][0] < sent[-1][0] < hour + 60
    assert all(later - at > 1 for (at, _), (later, _) in zip(sent, sent[50:], strict=False))


async def test_switching_on_again_keeps_the_retry_of_a_post_that_was_not_sent(pub, wire):
    async def unreachable(*_, **__):
        raise aiohttp.ClientConnectionError

    mod, deliver = pub.moderator(), wire.deliver
    wire.deliver = unreachable
    await mod.type("fifteen announce")
    wire.deliver = deliver
    pub.now += 5
    await mod.type("fifteen announce")
    for _ in range(3):
        await upkeep(pub, 20)
    assert len(wire.posts) == 1


async def test_a_dailys_card_keeps_the_score_to_beat_of_a_deleted_challenger(pub):
    await pub.ann.type("fifteen daily")
    card = await pub.ann.press(await pub.ann.type("fifteen move", moves="rrr"), "Challenge")
    await pub.bo.type("fifteen daily")
    await pub.bo.type("fifteen move", moves="ud rrr")
    await pub.ann.press(await pub.ann.type("mydata delete"), "Yes, delete")
    assert "Nobody has beaten it yet" in (await pub.bo.press(card, "Refresh")).text


async def test_it_says_how_the_shared_board_stands_and_opens_it_or_deals_one(pub, wire):
    async def next_post():
        await upkeep(pub, DAY)
        await pub.env.settle()
        return pub.channel.last_message, wire.posts[-1][1].splitlines()[-1]

    async def press(post, label):
        return Message((await pub.bo.actor.click(post, label=label)).response)

    await pub.moderator().type("fifteen announce")
    post, _ = await next_post()
    board = await press(post, "Solve together")
    assert (board.private, board.text.splitlines()[0]) == (False, "**Shared board**")
    await pub.bo.type("fifteen move", moves="ur")
    post, line = await next_post()
    assert line == "The shared board is 2 moves in."
    assert "2 moves ·" in (await press(post, "Solve together")).text
    await pub.bo.type("fifteen move", moves="dlurdlurdrr")
    post, line = await next_post()
    assert line == "Together: 13 moves. The shortest is 3. Can you shorten it?"
    await pub.ann.press(await press(post, "Solve together"), "New")
    post, _ = await next_post()
    assert "Shorten the route" in (await press(post, "Shorten")).text


async def test_moves_on_the_shared_board_keep_it_from_pausing(pub, wire):
    await pub.moderator().type("fifteen announce")
    await pub.ann.type("fifteen play", together=True)
    pub.now += 10 * DAY
    await pub.ann.type("fifteen move", moves="u")
    await upkeep(pub, 10 * DAY)
    assert "pause" not in wire.posts[-1][1]
    await upkeep(pub, 10 * DAY)
    assert "pause" in wire.posts[-1][1]
