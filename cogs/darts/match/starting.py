"""Starting a match, and the questions that may come first."""

import asyncio
from collections.abc import Sequence

from discord import ButtonStyle
from pydantic import BaseModel

from bot.client import Interaction
from bot.interactions import context, pending, replies
from bot.interactions.router import Outdated
from bot.ui.confirmation import confirmation
from bot.ui.markdown import escape
from bot.ui.screens import Button, Screen
from cogs.darts.match import scoring, store
from cogs.darts.match.actions import Rematch, Start
from core.darts import lineup, render
from core.darts.match import Match
from core.darts.rules import Format
from core.errors import InputError
from core.text import quoted

REQUEST_KIND = "darts start"


class Request(BaseModel):
    players: str
    members: dict[int, str]
    rules: Format


async def start(interaction: Interaction, players: str, rules: Format) -> None:
    user_ids = list(await asyncio.to_thread(lineup.mentions, players))
    found = await asyncio.gather(*(context.display_name(interaction, id_) for id_ in user_ids))
    request = Request(players=players, members=dict(zip(user_ids, found, strict=True)), rules=rules)
    await _answer(interaction, await _attempt(interaction, request))


async def resume(interaction: Interaction, answer: Start) -> None:
    stored = await pending.recall(interaction, REQUEST_KIND, answer.request)
    if stored.user_id != interaction.user.id:
        raise Outdated
    request = Request.model_validate_json(stored.body)
    await _answer(interaction, await _attempt(interaction, request, answer))


async def rematch(interaction: Interaction, press: Rematch) -> None:
    """The same sides again, with the next one throwing first."""
    async with scoring.turn_in_channel(interaction):
        old = await scoring.named_by(interaction, press)
        scoring.require_scorer(interaction, old)
        match = await scoring.require_latest(interaction)
        if match.running:
            raise InputError("A match is under way here already.", "/darts show")
        match = await _create(interaction, old.rules, (*old.sides[1:], old.sides[0]))
    await _post(interaction, match)


async def _attempt(
    interaction: Interaction, request: Request, answer: Start | None = None
) -> Match | Screen:
    """The new match, or the question that stands in its way."""
    async with scoring.turn_in_channel(interaction):
        latest = await scoring.latest(interaction)
        latest_id = latest.id if latest else 0
        if answer and answer.latest != latest_id:
            return Screen("A match has started since. `/darts show` finds it.")
        running = latest if latest and latest.running else None
        if running:
            scoring.require_scorer(interaction, running)
        several = answer.several if answer else None
        try:
            sides = await asyncio.to_thread(
                lineup.read_lineup, request.players, request.members, several=several
            )
        except lineup.SeveralWords:
            stored = await _store(interaction, request)
            return _one_or_several(request, Start(request=stored, latest=latest_id))
        if running and not (answer and answer.abandon_at == running.revision):
            stored = answer.request if answer else await _store(interaction, request)
            yes = Start(
                request=stored, latest=latest_id, several=several, abandon_at=running.revision
            )
            question = f"{scoring.describe(running)} is under way. Abandon it for the new match?"
            return confirmation(question, "Yes, start new", yes, "Keep playing")
        return await _create(interaction, request.rules, sides, running)


async def _create(
    interaction: Interaction,
    rules: Format,
    sides: Sequence[lineup.Side],
    replacing: Match | None = None,
) -> Match:
    await scoring.prepare_computers(interaction, (p for side in sides for p in side), rules.out)
    return await store.create(
        interaction.client.database,
        rules,
        sides,
        place_id=context.place_id(interaction),
        channel_id=context.channel_id(interaction),
        starter=interaction.user.id,
        now=interaction.client.now(),
        replacing=replacing,
    )


async def _store(interaction: Interaction, request: Request) -> int:
    return await pending.keep(interaction, REQUEST_KIND, request.model_dump_json(), days=1)


def _one_or_several(request: Request, answer: Start) -> Screen:
    buttons = [
        Button(label, answer.model_copy(update={"several": several}), ButtonStyle.primary)
        for label, several in (("One player", False), ("Several players", True))
    ]
    question = f"Is {escape(quoted(request.players))} one player, or several?"
    return Screen(question, [buttons], private=True)


async def _answer(interaction: Interaction, result: Match | Screen) -> None:
    if isinstance(result, Screen):
        await replies.show(interaction, result)
        return
    if interaction.message:
        await replies.update(interaction, Screen("Game on."))
    await _post(interaction, result)


async def _post(interaction: Interaction, match: Match) -> None:
    shown = scoring.Shown(match, render.calls(match, 0))
    await replies.send(interaction, await scoring.draw(interaction, shown))
