"""The requests that answer one interaction, made to survive a slow and unreliable Discord.

Discord wants a first response within three seconds. Handlers need not think about that: when one
has not answered after a second, its interaction is deferred, and the answer follows as an edit.
"""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any, Self, TypeVar

import aiohttp
import discord
from discord import ui

from bot.errors import TryAgain
from bot.ui.markdown import link_commands, small, stack
from bot.ui.screens import Form, Screen

log = logging.getLogger(__name__)

Result = TypeVar("Result")
FirstResponse = Callable[[], Awaitable[discord.InteractionCallbackResponse[Any] | None]]

LIFE_SECONDS = 3.0
"""After this long with no response, Discord gives up, and the user may type the command again."""
DEFER_SECONDS = 1.0
RETRY_PAUSES = (0.05, 0.25, 0.7)
UNKNOWN_MESSAGE = 10008
ALREADY_ACKNOWLEDGED = 40060

DROPPED = (aiohttp.ClientError, OSError)
"""The connection failed, and the request may or may not have arrived."""

FORCED_PRIVATE = (
    "Only you can see this, because this server keeps personal apps private. "
    "To play together, ask a moderator to add Pubnight to the server."
)


class Responder:
    """Sends the responses to one interaction, one at a time."""

    def __init__(self, interaction: discord.Interaction, command_ids: Mapping[str, int]) -> None:
        self.interaction = interaction
        self.began = time.monotonic()
        """When the user acted, as near as is known."""
        self.message_id = interaction.message.id if interaction.message else None
        """The message that `edit` changes: the one pressed, or else the one posted."""
        self.acknowledged = False
        self.deferred = False
        """Whether a deferral was sent. It may have arrived even if its request failed."""
        self.posted = False
        self.can_edit_post = False
        self.command_ids = command_ids
        self._lock = asyncio.Lock()
        self._deferral: asyncio.Task[bool] | None = None
        self._private = False
        """Whether the first response is meant to be private."""
        self._forced_private = False
        self._thinking = False
        """Whether Discord shows "thinking" where the answer will go."""

    @classmethod
    def attach(cls, interaction: discord.Interaction, command_ids: Mapping[str, int]) -> None:
        interaction.extras["responder"] = cls(interaction, command_ids)

    @classmethod
    def of(cls, interaction: discord.Interaction) -> Self:
        responder: Self = interaction.extras["responder"]
        return responder

    @property
    def age(self) -> float:
        """The seconds since the user acted."""
        return time.monotonic() - self.began

    def expect_private(self, private: bool = True) -> None:
        if not self.deferred:
            self._private = private

    def defer_if_slow(self) -> asyncio.TimerHandle:
        """Defer in a second's time. The caller cancels the timer when the handler is done."""

        def begin() -> None:
            self._deferral = asyncio.create_task(self.defer())

        return asyncio.get_running_loop().call_later(DEFER_SECONDS, begin)

    async def defer(self) -> bool:
        """Acknowledge the interaction, and return whether it still awaits its answer."""
        async with self._lock:
            in_time = self.age <= LIFE_SECONDS
            try:
                if self.acknowledged or await self._defer():
                    return True
                # Discord has a response already: this one's first try, or an earlier process's.
                return in_time and self._thinking and (await self._original()).flags.loading
            except (discord.HTTPException, *DROPPED) as error:
                log.warning("Could not defer interaction %s: %s", self.interaction.id, error)
                return False

    async def post(self, screen: Screen) -> None:
        """Send a new message."""
        async with self._lock:
            await self._clear_menu()
            message_id = await self._post(screen)
        self.posted = True
        self.can_edit_post = not self.interaction.message and message_id is not None
        self.message_id = self.message_id or message_id

    async def edit(self, screen: Screen) -> None:
        """Redraw the message that was pressed, or else the one just posted."""

        def respond() -> Awaitable[Any]:
            return self.interaction.response.edit_message(**self._marked_up(screen).as_edit())

        async with self._lock:
            try:
                if not await self._respond_with(screen, respond):
                    await self._edit_original(screen)
            except discord.NotFound as error:
                if error.code != UNKNOWN_MESSAGE:
                    raise
                await self._post(screen)

    async def open_form(self, form: Form) -> None:
        async with self._lock:
            if self.acknowledged:  # a form can only be a first response
                raise TryAgain("I was too slow to open the form. Press again.")
            await self._respond(lambda: self.interaction.response.send_modal(form.modal()))
            await self._clear_menu()

    async def _post(self, screen: Screen) -> int | None:
        """Return the new message's id, unless it is a follow-up or Discord's answer was lost."""
        interaction, message_id = self.interaction, None

        async def respond() -> discord.InteractionCallbackResponse[Any]:
            nonlocal message_id
            callback = await interaction.response.send_message(**self._message(screen))
            message_id = callback.message_id
            return callback

        self.expect_private(screen.private)
        unacknowledged = not self.acknowledged
        if await self._respond_with(screen, respond):
            if self._forced_private and screen.subject:
                await self._edit_original(screen)
            return message_id
        if self._thinking:
            self._thinking = False
            with suppress(discord.NotFound):  # someone deleted it, so post anew
                if not screen.ping and (self._private or not screen.private):
                    return await self._edit_original(screen)
                # An edit cannot ping or turn private, and a follow-up would be taken as an edit.
                await _retried(interaction.delete_original_response)
        elif unacknowledged and (await self._original()).id != self.message_id:
            return None  # the post arrived after all, ahead of the deferral
        await _retried(lambda: interaction.followup.send(**self._message(screen)))
        return None

    async def _clear_menu(self) -> None:
        """Send a picked menu's message again as it is, or its choice cannot be picked twice."""
        interaction, message = self.interaction, self.interaction.message
        if not message or self.posted or "values" not in (interaction.data or {}):
            return
        view = ui.LayoutView.from_message(message, timeout=None)
        view.stop()
        with suppress(discord.HTTPException, *DROPPED):  # the answer matters more
            if not self.acknowledged:
                await self._respond(lambda: interaction.response.edit_message(view=view))
            elif interaction.response.type is discord.InteractionResponseType.modal:
                await interaction.followup.edit_message(message.id, view=view)

    async def _respond_with(self, screen: Screen, request: FirstResponse) -> bool:
        """Return whether `screen` is known to have gone as the first response."""
        if self.acknowledged:
            return False
        try:
            # The deferral waits for this request, so a stalled upload must give way to it.
            async with asyncio.timeout(DEFER_SECONDS if screen.attachment else None):
                return await self._respond(request) or not self.deferred
        except TimeoutError:
            await self._defer()
            return False

    async def _defer(self) -> bool:
        self.deferred = True
        self._thinking = self.interaction.type is discord.InteractionType.application_command
        return await self._respond(lambda: self.interaction.response.defer(ephemeral=self._private))

    async def _respond(self, request: FirstResponse) -> bool:
        """Make the first response. Return False if Discord had one already."""
        try:
            callback = await _retried(request)
        except discord.HTTPException as error:
            if error.code != ALREADY_ACKNOWLEDGED:
                raise
            self.acknowledged = True
            return False
        self.acknowledged = True
        if callback and not (self._private or self.interaction.message):
            self._forced_private = callback.is_ephemeral()
        return True

    async def _original(self) -> discord.InteractionMessage:
        return await _retried(self.interaction.original_response)

    async def _edit_original(self, screen: Screen) -> int:
        message = await _retried(
            lambda: self.interaction.edit_original_response(**self._marked_up(screen).as_edit())
        )
        return message.id

    def _message(self, screen: Screen) -> dict[str, Any]:
        return self._marked_up(screen).as_post() | {"ephemeral": screen.private}

    def _marked_up(self, screen: Screen) -> Screen:
        text = link_commands(screen.text, self.command_ids)
        if self._forced_private and screen.subject:
            text = stack(text, small(FORCED_PRIVATE))
        return screen if text == screen.text else replace(screen, text=text)


async def _retried(request: Callable[[], Awaitable[Result]]) -> Result:
    """Repeat a request whose connection drops. discord.py repeats only after a 5xx or a 429."""
    for pause in RETRY_PAUSES:
        with suppress(*DROPPED):
            return await request()
        await asyncio.sleep(pause)
    return await request()
