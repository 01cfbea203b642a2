"""The one way to answer an interaction. If replies cross, the newest screen is left showing."""

import asyncio
from collections.abc import Hashable
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

import discord

from bot.interactions.responder import Responder
from bot.ui.screens import Form, Reply, Screen


@dataclass
class _Latest:
    """The newest screen of one message or one game, kept while a reply about it is being sent."""

    newest: Screen
    shown: Screen | None = None
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)


_being_sent: WeakValueDictionary[Hashable, _Latest] = WeakValueDictionary()


def expect_private(interaction: discord.Interaction) -> None:
    """Say before slow work that the answer will be private, since a deferral fixes that."""
    Responder.of(interaction).expect_private()


def mark_as_answer(interaction: discord.Interaction, closed: Screen) -> None:
    """Note that a question was pressed, and what to leave of it if the reply is a new message."""
    interaction.extras["closed question"] = closed


def is_answer(interaction: discord.Interaction) -> bool:
    """Return whether the pressed message is a question."""
    return "closed question" in interaction.extras


async def answer(interaction: discord.Interaction, drawn: Screen | Form | Reply) -> None:
    """Send whatever a flow has drawn."""
    if isinstance(drawn, Form):
        await open_form(interaction, drawn)
    elif isinstance(drawn, Screen):
        await show(interaction, drawn)
    else:
        game = _record(_game_of(drawn.post), drawn.post)  # before any wait, to keep its order
        redraw = drawn.redraw or interaction.extras.get("closed question")
        if redraw and interaction.message:
            await _redraw(interaction, redraw)
        await _post(interaction, game)
        for screen in drawn.then:
            await send(interaction, screen)


async def show(interaction: discord.Interaction, screen: Screen) -> None:
    """Redraw the pressed message, or post a new one after a typed command.

    A question is private, so a public screen that follows from its answer is posted too.
    """
    if is_answer(interaction) and not screen.private:
        await answer(interaction, Reply(screen))
    elif interaction.message or Responder.of(interaction).posted:
        await update(interaction, screen)
    else:
        await send(interaction, screen)


async def send(interaction: discord.Interaction, screen: Screen) -> None:
    """Post `screen` as a new message."""
    await _post(interaction, _record(_game_of(screen), screen))


async def update(interaction: discord.Interaction, screen: Screen) -> None:
    """Redraw the message that was pressed, or else the one just posted."""
    _record(_game_of(screen), screen)
    await _redraw(interaction, screen)


async def open_form(interaction: discord.Interaction, form: Form) -> None:
    await Responder.of(interaction).open_form(form)


def _game_of(screen: Screen) -> Hashable:
    return None if screen.subject is None else (screen.subject, screen.private)


def _record(key: Hashable, screen: Screen) -> _Latest:
    if key is None:
        return _Latest(screen)
    latest = _being_sent.setdefault(key, _Latest(screen))
    latest.newest = screen
    return latest


async def _post(interaction: discord.Interaction, game: _Latest) -> None:
    responder, screen = Responder.of(interaction), game.newest
    await responder.post(screen)
    # A slow post lands below the ones that overtook it, where it would pass for the latest.
    if game.newest is not screen and responder.can_edit_post:
        await _redraw(interaction, game.newest)


async def _redraw(interaction: discord.Interaction, screen: Screen) -> None:
    """Edit a message. Its edits go one at a time, each with the newest screen, so none cross."""
    responder = Responder.of(interaction)
    message = _record(responder.message_id, screen)
    async with message.lock:
        newest = message.newest
        if not (responder.acknowledged and message.shown is newest):
            await responder.edit(newest)
            message.shown = newest
