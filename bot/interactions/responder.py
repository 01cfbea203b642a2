"""The requests that answer one interaction, made to survive a slow and unreliable Discord.

Discord wants a first response within three seconds. Handlers need not think about that: when one
has not answered after a second, its interaction is deferred, and the answer follows as an edit.
"""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Self, TypeVar

import aiohttp
import discord

from bot.errors import TryAgain
from bot.ui.screens import Form, Screen

log = logging.getLogger(__name__)

Result = TypeVar("Result")

LIFE_SECONDS = 3.0
"""Then Discord gives up on an interaction, and its user may be typing it again."""
PATIENCE_SECONDS = 1.0
RETRY_PAUSES = (0.05, 0.25, 0.7)
UNKNOWN_MESSAGE = 10008
ALREADY_ACKNOWLEDGED = 40060

DROPPED = (aiohttp.ClientError, OSError)
"""The connection failed, and the request may or may not have arrived."""


class Responder:
    def __init__(self, interaction: discord.Interaction) -> None:
        self.interaction = interaction
        self.began = time.monotonic()
        """When the user acted, as near as is known."""
        self.message_id = interaction.message.id if interaction.message else None
        """Of the message that `edit` changes: the one pressed, or else the one posted."""
        self.can_edit_post = False
        self.acknowledged = False
        self.posted = False
        self._turn = asyncio.Lock()
        self._deferral: asyncio.Task[bool] | None = None
        self._private = False
        """Whether a deferral is to be private."""
        self._maybe_deferred = False
        self._thinking = False
        """A "thinking" message stands where the answer will go."""

    @classmethod
    def of(cls, interaction: discord.Interaction) -> Self:
        if "responder" not in interaction.extras:
            interaction.extras["responder"] = cls(interaction)
        responder: Self = interaction.extras["responder"]
        return responder

    def expect_private(self, private: bool = True) -> None:
        if not self._maybe_deferred:
            self._private = private

    def defer_if_slow(self) -> asyncio.TimerHandle:
        """Start the clock. The caller cancels it when the handler is done."""

        def begin() -> None:
            self._deferral = asyncio.create_task(self.defer())

        return asyncio.get_running_loop().call_later(PATIENCE_SECONDS, begin)

    async def defer(self) -> bool:
        """Acknowledge the interaction, and say whether it still awaits its answer."""
        async with self._turn:
            in_time = time.monotonic() - self.began <= LIFE_SECONDS
            try:
                if self.acknowledged or await self._defer():
                    return True
                return in_time and await self._is_thinking()  # or an earlier process deferred it
            except (discord.HTTPException, *DROPPED) as error:
                log.warning("Could not defer interaction %s: %s", self.interaction.id, error)
                return False

    async def post(self, screen: Screen) -> None:
        async with self._turn:
            message_id = await self._post(screen)
        self.posted = True
        self.can_edit_post = not self.interaction.message and message_id is not None
        self.message_id = self.message_id or message_id

    async def edit(self, screen: Screen) -> None:
        """Redraw the message that was pressed, or else the one just posted."""

        def respond() -> Awaitable[object]:
            response = self.interaction.response
            return response.edit_message(view=screen.view(), attachments=screen.files())

        async with self._turn:
            try:
                if not await self._respond_with(screen, respond):
                    await self._edit_original(screen)
            except discord.NotFound as error:
                if error.code != UNKNOWN_MESSAGE:
                    raise
                await self._post(screen)

    async def open_form(self, form: Form) -> None:
        async with self._turn:
            if self.acknowledged:  # a form can only be a first response
                raise TryAgain("I was too slow to open the form. Press again.")
            await self._respond(lambda: self.interaction.response.send_modal(form.modal()))

    async def _post(self, screen: Screen) -> int | None:
        """Gives the id of the message, unless it is a follow-up or Discord's answer was lost."""
        interaction, message_id = self.interaction, None

        async def respond() -> None:
            nonlocal message_id
            callback = await interaction.response.send_message(
                view=screen.view(),
                files=screen.files(),
                ephemeral=screen.private,
                allowed_mentions=screen.allowed_mentions(),
            )
            message_id = callback.message_id

        self.expect_private(screen.private)
        if await self._respond_with(screen, respond):
            return message_id
        if self._thinking:
            self._thinking = False
            with suppress(discord.NotFound):  # someone deleted it, so post anew
                if self._private or not screen.private:
                    return await self._edit_original(screen)
                # A public deferral cannot turn private, and a follow-up would take its place.
                await _retried(interaction.delete_original_response)
        await _retried(
            lambda: interaction.followup.send(
                view=screen.view(),
                files=screen.files(),
                ephemeral=screen.private,
                allowed_mentions=screen.allowed_mentions(),
            )
        )
        return None

    async def _respond_with(self, screen: Screen, request: Callable[[], Awaitable[object]]) -> bool:
        """Whether `screen` went as the first response. If not, a deferral or another has."""
        if self.acknowledged:
            return False
        try:
            # The deferral waits for this request, so a stalled upload must give way to it.
            async with asyncio.timeout(PATIENCE_SECONDS if screen.attachment else None):
                return await self._respond(request) or not self._maybe_deferred
        except TimeoutError:
            await self._defer()
            return False

    async def _defer(self) -> bool:
        self._maybe_deferred = True
        self._thinking = self.interaction.type is discord.InteractionType.application_command
        return await self._respond(lambda: self.interaction.response.defer(ephemeral=self._private))

    async def _is_thinking(self) -> bool:
        """Tells a deferral that arrived at its first try from an answer given long ago."""
        return self._thinking and (await _retried(self.interaction.original_response)).flags.loading

    async def _respond(self, request: Callable[[], Awaitable[object]]) -> bool:
        """Make the first response. False means that Discord had one already."""
        try:
            await _retried(request)
        except discord.HTTPException as error:
            if error.code != ALREADY_ACKNOWLEDGED:
                raise
            self.acknowledged = True
            return False
        self.acknowledged = True
        return True

    async def _edit_original(self, screen: Screen) -> int:
        message = await _retried(
            lambda: self.interaction.edit_original_response(
                view=screen.view(), attachments=screen.files()
            )
        )
        return message.id


async def _retried(request: Callable[[], Awaitable[Result]]) -> Result:
    """discord.py tries again after a 5xx or a 429, but not after a dropped connection."""
    for pause in RETRY_PAUSES:
        with suppress(*DROPPED):
            return await request()
        await asyncio.sleep(pause)
    return await request()
