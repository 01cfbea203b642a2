"""Holding a match while it changes, and the steps that commands and buttons share."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from bot.client import Interaction
from bot.errors import TryAgain
from bot.interactions import context, replies
from bot.interactions.router import Outdated
from bot.ui.confirmation import confirmation
from bot.ui.markdown import escape
from bot.ui.screens import Form, Screen
from cogs.darts.checkout import strategies
from cogs.darts.match import screens, store
from cogs.darts.match.actions import End, OnScoreboard
from cogs.darts.records import levels
from core.darts import render
from core.darts.board import Bed, Rule
from core.darts.checkout.question import Question
from core.darts.lineup import Player
from core.darts.match import Match
from core.darts.throwing import follow
from core.darts.visits import Visit
from core.errors import InputError


@dataclass(frozen=True, slots=True)
class Shown:
    """A scoreboard still to be drawn, with what to say above it."""

    match: Match
    news: Sequence[str] = ()
    beds: tuple[Bed, ...] = ()


Step = Callable[[Match], Awaitable[Shown | Screen | Form]]
"""Given the match, held, it saves any change and says what to show."""


def turn_in_channel(interaction: Interaction) -> asyncio.Lock:
    """Held from reading a match to saving it, but not while Discord is answered."""
    return interaction.client.locks["darts", context.channel_id(interaction)]


async def latest(interaction: Interaction) -> Match | None:
    return await store.latest(interaction.client.database, context.channel_id(interaction))


async def require_latest(interaction: Interaction) -> Match:
    if match := await latest(interaction):
        return match
    raise InputError("There is no match in this channel yet.", "/darts start players:Ann, Bo")


async def named_by(interaction: Interaction, press: OnScoreboard) -> Match:
    channel = context.channel_id(interaction)
    if match := await store.by_id(interaction.client.database, channel, press.match):
        return match
    raise Outdated


def require_scorer(interaction: Interaction, match: Match) -> None:
    if not (match.involves(interaction.user.id) or context.is_moderator(interaction)):
        raise InputError(
            "Only this match's players, whoever started it, and members who may manage messages "
            "can do that."
        )


async def act(interaction: Interaction, step: Step, press: OnScoreboard | None = None) -> None:
    """Take `step` on the channel's match and show the result, unless `press` came too late."""
    result: Shown | Screen | Form
    async with turn_in_channel(interaction):
        match = await require_latest(interaction)
        if press and press.match != match.id:
            result = Shown(await named_by(interaction, press), ["A newer match has begun here."])
        else:
            require_scorer(interaction, match)
            late = Shown(match, ["The score had moved on, so that did not count."])
            result = late if press and not press.shows(match) else await step(match)
    if isinstance(result, Shown):
        result = await draw(interaction, result)
    if isinstance(result, Form):
        await replies.open_form(interaction, result)
    else:
        await replies.show(interaction, result)


async def post_latest(interaction: Interaction) -> None:
    shown = Shown(await require_latest(interaction))
    await replies.send(interaction, await draw(interaction, shown))


async def enter(
    interaction: Interaction, match: Match, visit: Visit, number: int | None = None
) -> Shown | Screen:
    if choices := match.darts_to_ask(visit, number):
        return screens.darts_used_screen(match, visit.total, choices, number)
    after = await change(interaction, match, lambda now: match.enter(visit, now, number))
    if number is None:
        return Shown(after, render.calls(after, len(match.log)))
    return Shown(after, [f"Corrected. {render.calls(after, number)[0]}"])


async def enter_text(
    interaction: Interaction,
    match: Match,
    text: str,
    number: int | None = None,
    darts: int | None = None,
) -> Shown | Screen:
    visit = await asyncio.to_thread(match.read, text, number)
    return await enter(interaction, match, replace(visit, darts=darts), number)


async def undo(interaction: Interaction, match: Match) -> Shown:
    after = await change(interaction, match, lambda _: match.undo())
    if after.dropouts != match.dropouts:
        return Shown(after, ["Undid the drop-out."])
    number = len(after.log)
    visit = render.counted(match.state.thrown[number])
    return Shown(after, [f"Undid {match.thrower_of(number).name}'s {visit}."])


async def change(interaction: Interaction, match: Match, rule: Callable[[float], Match]) -> Match:
    """Apply `rule`, which is given the time, and save what it makes of the match."""
    await prepare_computers(interaction, match.players.values(), match.rules.out)
    after = await asyncio.to_thread(rule, interaction.client.now())
    await store.save(interaction.client.database, match, after)
    return after


async def prepare_computers(interaction: Interaction, players: Iterable[Player], out: Rule) -> None:
    for player in players:
        if player.kind == "computer":
            await strategies.prepare(interaction, player.average, out)


async def draw(interaction: Interaction, shown: Shown) -> Screen:
    match, remaining = shown.match, shown.match.state.remaining
    if not match.running:
        return await asyncio.to_thread(screens.summary_screen, match, shown.news)
    if match.rules.opening(remaining) != "straight" or not match.rules.darts_to_finish(remaining):
        return await asyncio.to_thread(screens.scoring_screen, match, shown.news)
    profile = await levels.in_play(interaction, match.state.thrower)
    start = Question(remaining, 3, match.rules.out, profile.average, profile.double)
    question, advice = follow(start, shown.beds).next, None
    with suppress(TryAgain):  # the visit before is saved, so the scoreboard must be shown
        advice = await strategies.advise(interaction, question)
    finish = screens.OnFinish(shown.beds, question, profile, advice)
    return await asyncio.to_thread(screens.finish_screen, match, shown.news, finish)


def describe(match: Match) -> str:
    return escape(" vs ".join(render.side_name(side, 20) for side in match.sides))


def ask_before_ending(match: Match) -> Screen:
    question = f"Abandon {describe(match)}? Its visits stay in the statistics, and nobody wins."
    return confirmation(question, "Yes, abandon", End.on(match), "Keep playing")
