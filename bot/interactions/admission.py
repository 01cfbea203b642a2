"""The door that every interaction passes once."""

import asyncio
from collections import OrderedDict
from itertools import takewhile

import discord

from bot.errors import Restarting
from bot.interactions import failures, replies

REMEMBERED_IDS = 20_000
"""A resumed gateway may repeat recent events. This covers over a minute at full load."""


class Admission:
    """Drops repeated deliveries, and knows what is in hand when it is time to stop."""

    def __init__(self) -> None:
        self._seen: OrderedDict[int, None] = OrderedDict()
        self._in_hand: dict[asyncio.Task[object], int] = {}
        """The user of each running task, oldest first."""
        self._closed = False

    async def admit(self, interaction: discord.Interaction) -> bool:
        """Whether the running task should go on to handle `interaction`."""
        if interaction.id in self._seen:
            return False
        self._seen[interaction.id] = None
        if len(self._seen) > REMEMBERED_IDS:
            self._seen.popitem(last=False)
        if interaction.type is discord.InteractionType.autocomplete:
            return True  # it changes nothing, and cannot be deferred
        if self._closed:
            await failures.report(interaction, Restarting())
            return False
        task = asyncio.current_task()
        assert task is not None
        timer = replies.defer_if_slow(interaction)
        self._in_hand[task] = interaction.user.id
        task.add_done_callback(self._in_hand.pop)
        task.add_done_callback(lambda _: timer.cancel())
        return True

    async def wait_for_earlier(self, user_id: int, seconds: float | None = None) -> None:
        """Let the user's interactions that came before the running one finish."""
        running = asyncio.current_task()
        earlier = takewhile(lambda task: task is not running, self._in_hand)
        if theirs := [task for task in earlier if self._in_hand[task] == user_id]:
            await asyncio.wait(theirs, timeout=seconds)

    async def drain(self, seconds: float) -> None:
        """Turn new work away, and wait up to `seconds` for what is in hand."""
        self._closed = True
        if self._in_hand:
            await asyncio.wait(self._in_hand, timeout=seconds)
