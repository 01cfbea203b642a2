"""The one way to answer an interaction. However replies cross, the newest picture is left."""

import asyncio
import time
from collections.abc import Hashable
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

import discord

from bot.interactions.responder import LIFE_SECONDS, Responder
from bot.ui.screens import Form, Reply, Screen


@dataclass
class _Pictures:
    """Of one message or one game, for as long as a reply about it is on its way."""

    newest: Screen
    shown: Screen | None = None
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)


_on_their_way: WeakValueDictionary[Hashable, _Pictures] = WeakValueDictionary()


def expect_private(interaction: discord.Interaction) -> None:
    """Say before slow work that the answer will be private, since a deferral fixes that."""
    Responder.of(interaction).expect_private()


def was_prompt(interaction: discord.Interaction) -> bool:
    """Whether its user cannot yet have given up on it."""
    return time.monotonic() - Responder.of(interaction).began < LIFE_SECONDS


async def answer(interaction: discord.Interaction, drawn: Screen | Form | Reply) -> None:
    if isinstance(drawn, Form):
        await open_form(interaction, drawn)
    elif isinstance(drawn, Screen):
        await show(interaction, drawn)
    else:
        game = _note(_game_of(drawn.post), drawn.post)  # before any wait, to keep its place in line
        if drawn.redraw and interaction.message:
            await _redraw(interaction, drawn.redraw)
        await _post(interaction, game)


async def show(interaction: discord.Interaction, screen: Screen) -> None:
    """Redraw in place after a press, and post at the bottom after a typed command, once."""
    in_place = interaction.message or Responder.of(interaction).posted
    await (update if in_place else send)(interaction, screen)


async def send(interaction: discord.Interaction, screen: Screen) -> None:
    """Post `screen` as a new message."""
    game = _note(_game_of(screen), screen)
    await _post(interaction, game)


async def update(interaction: discord.Interaction, screen: Screen) -> None:
    """Redraw the message that was pressed, or else the one just posted."""
    _note(_game_of(screen), screen)
    await _redraw(interaction, screen)


async def open_form(interaction: discord.Interaction, form: Form) -> None:
    await Responder.of(interaction).open_form(form)


def _game_of(screen: Screen) -> Hashable:
    return None if screen.subject is None else (screen.subject, screen.private)


def _note(key: Hashable, screen: Screen) -> _Pictures:
    if key is None:
        return _Pictures(screen)
    pictures = _on_their_way.setdefault(key, _Pictures(screen))
    pictures.newest = screen
    return pictures


async def _post(interaction: discord.Interaction, game: _Pictures) -> None:
    responder, screen = Responder.of(interaction), game.newest
    await responder.post(screen)
    # A slow post lands below the ones that overtook it, where it would pass for the latest.
    if game.newest is not screen and responder.can_edit_post:
        await _redraw(interaction, game.newest)


async def _redraw(interaction: discord.Interaction, screen: Screen) -> None:
    """Edits of one message go one at a time, each with the newest picture, so none can cross."""
    responder = Responder.of(interaction)
    message = _note(responder.message_id, screen)
    async with message.turn:
        newest = message.newest
        if not (responder.acknowledged and message.shown is newest):
            await responder.edit(newest)
            message.shown = newest
