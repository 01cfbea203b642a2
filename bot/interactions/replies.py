"""The one way to answer an interaction.

Discord wants a first response within three seconds. Handlers need not think about that: when one
has not answered after a second, its interaction is deferred, and the answer follows as an edit.
"""

import asyncio
import logging
import time
from contextlib import suppress
from dataclasses import dataclass, field, replace
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import discord
from discord import InteractionType

from bot.errors import TryAgain
from bot.ui.screens import Attachment, Form, Reply, Screen
from core.errors import InputError

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 1.0
UNKNOWN_MESSAGE = 10008


@dataclass(slots=True)
class _Progress:
    """How far the answer to one interaction has got."""

    turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    began: float = field(default_factory=time.monotonic)
    deferral: asyncio.Task[None] | None = None
    private: bool = False
    posted: bool = False
    thinking: bool = False
    """A "thinking" message stands where the answer will go."""


def _progress(interaction: discord.Interaction) -> _Progress:
    if "progress" not in interaction.extras:
        interaction.extras["progress"] = _Progress()
    progress: _Progress = interaction.extras["progress"]
    return progress


def defer_if_slow(interaction: discord.Interaction) -> asyncio.TimerHandle:
    """Start the clock. The caller cancels it when the handler is done."""

    progress = _progress(interaction)

    def begin() -> None:
        progress.deferral = asyncio.create_task(_defer(interaction))

    return asyncio.get_running_loop().call_later(PATIENCE_SECONDS, begin)


def expect_private(interaction: discord.Interaction) -> None:
    """Say before slow work that the answer will be private, since a deferral fixes that."""
    if not interaction.response.is_done():
        _progress(interaction).private = True


def seconds_taken(interaction: discord.Interaction) -> float:
    return time.monotonic() - _progress(interaction).began


async def answer(interaction: discord.Interaction, drawn: Screen | Form | Reply) -> None:
    if isinstance(drawn, Form):
        await open_form(interaction, drawn)
    elif isinstance(drawn, Screen):
        await show(interaction, drawn)
    else:
        if drawn.redraw and interaction.message:
            await update(interaction, drawn.redraw)
        await send(interaction, drawn.post)


async def send(interaction: discord.Interaction, screen: Screen) -> None:
    """Post `screen` as a new message."""
    screen = await _within_upload_limit(screen, interaction.filesize_limit)
    async with _progress(interaction).turn:
        await _send(interaction, screen)
    _progress(interaction).posted = True


async def update(interaction: discord.Interaction, screen: Screen) -> None:
    """Redraw the message that was pressed, or else the one just sent."""
    async with _progress(interaction).turn:
        try:
            if interaction.response.is_done():
                await _edit(interaction, screen)
            else:
                await interaction.response.edit_message(
                    view=screen.view(), attachments=screen.files()
                )
        except discord.NotFound as error:
            if error.code != UNKNOWN_MESSAGE:
                raise
            await _send(interaction, screen)


async def show(interaction: discord.Interaction, screen: Screen) -> None:
    """Redraw in place after a press, and post at the bottom after a typed command, once."""
    in_place = interaction.message or _progress(interaction).posted
    await (update if in_place else send)(interaction, screen)


async def open_form(interaction: discord.Interaction, form: Form) -> None:
    async with _progress(interaction).turn:
        if interaction.response.is_done():  # a form can only be a first response
            raise TryAgain("I was too slow to open the form. Press again.")
        await interaction.response.send_modal(form.modal())


async def _defer(interaction: discord.Interaction) -> None:
    progress = _progress(interaction)
    async with progress.turn:
        if interaction.response.is_done():
            return
        is_command = interaction.type is InteractionType.application_command
        try:
            await interaction.response.defer(ephemeral=progress.private)
            progress.thinking = is_command
        except (discord.HTTPException, OSError) as error:
            log.warning("Could not defer interaction %s: %s", interaction.id, error)


async def _send(interaction: discord.Interaction, screen: Screen) -> None:
    progress = _progress(interaction)
    if not interaction.response.is_done():
        await interaction.response.send_message(
            view=screen.view(), files=screen.files(), ephemeral=screen.private
        )
        return
    if progress.thinking:
        progress.thinking = False
        with suppress(discord.NotFound):  # someone deleted it, so post anew
            if progress.private or not screen.private:
                await _edit(interaction, screen)
                return
            # A public deferral cannot turn private, and a follow-up would take its place.
            await interaction.delete_original_response()
    await interaction.followup.send(
        view=screen.view(), files=screen.files(), ephemeral=screen.private
    )


async def _edit(interaction: discord.Interaction, screen: Screen) -> None:
    await interaction.edit_original_response(view=screen.view(), attachments=screen.files())


async def _within_upload_limit(screen: Screen, limit: int) -> Screen:
    if not screen.attachment or len(screen.attachment.data) <= limit:
        return screen
    zipped = await asyncio.to_thread(_zipped, screen.attachment)
    if len(zipped.data) > limit:
        raise InputError(f"That file is over the {limit:,} bytes that Discord takes here.")
    return replace(screen, attachment=zipped)


def _zipped(attachment: Attachment) -> Attachment:
    archive = BytesIO()
    with ZipFile(archive, "w", ZIP_DEFLATED) as writer:
        writer.writestr(attachment.name, attachment.data)
    return Attachment(f"{attachment.name}.zip", archive.getvalue())
