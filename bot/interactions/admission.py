"""The door that every interaction passes once."""

import asyncio
import logging
import time
from collections import OrderedDict, deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from itertools import takewhile

import discord

from bot.errors import Restarting
from bot.interactions import failures
from bot.interactions.locks import KeyedLocks
from bot.interactions.responder import LIFE_SECONDS, Responder

log = logging.getLogger(__name__)

REMEMBERED_IDS = 20_000
"""A resumed gateway may repeat recent events. This covers over a minute at full load."""
OLD_SECONDS = 1.5
"""An interaction that took this much longer to arrive than the quickest may be past answering."""
CLOCK_SAMPLES = 20
"""The quickest of this many interactions is taken to have come at once."""


class Admission:
    """Drops what came twice or too late, and knows what is in hand."""

    def __init__(self) -> None:
        self._seen: OrderedDict[int, None] = OrderedDict()
        self._in_hand: dict[asyncio.Task[object], int] = {}
        """The user of each running task, oldest first."""
        self._held_back: dict[int, asyncio.Event] = {}
        self._closed = False
        self._doors = KeyedLocks()
        self._clock_leads = deque([float("inf")], maxlen=CLOCK_SAMPLES)
        """How far the monotonic clock was ahead of each of the latest live interactions."""

    def set_clock(self, now: float) -> None:
        """Judge the first interactions by this clock. If it is wrong, they soon correct it."""
        self._clock_leads.append(time.monotonic() - now)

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
        timer = Responder.of(interaction).defer_if_slow()
        self._in_hand[task] = interaction.user.id
        task.add_done_callback(self._in_hand.pop)
        task.add_done_callback(lambda _: timer.cancel())
        held_back = self._held_back.get(interaction.user.id)
        if not await self._is_alive(interaction):
            log.warning("Interaction %s came too late, and changed nothing", interaction.id)
            return False
        if held_back:
            await held_back.wait()
        return True

    async def wait_for_earlier(self, user_id: int, seconds: float | None = None) -> None:
        """Let the user's interactions that came before the running one finish."""
        running = asyncio.current_task()
        earlier = takewhile(lambda task: task is not running, self._in_hand)
        if theirs := [task for task in earlier if self._in_hand[task] == user_id]:
            await asyncio.wait(theirs, timeout=seconds)

    @asynccontextmanager
    async def alone(self, user_id: int) -> AsyncIterator[None]:
        """Run after the user's earlier interactions, and before their later ones."""
        done = self._held_back[user_id] = asyncio.Event()
        try:
            await self.wait_for_earlier(user_id)
            yield
        finally:
            done.set()
            self._held_back.pop(user_id, None)

    async def drain(self, seconds: float) -> None:
        """Turn new work away, and wait up to `seconds` for what is in hand."""
        self._closed = True
        if self._in_hand:
            await asyncio.wait(self._in_hand, timeout=seconds)

    async def _is_alive(self, interaction: discord.Interaction) -> bool:
        """Its user will try again if it is dead. Only Discord can tell: a clock may be wrong."""
        responder = Responder.of(interaction)
        lead = time.monotonic() - interaction.created_at.timestamp()
        late = max(lead - min(self._clock_leads), 0)
        responder.began -= late
        deferral = asyncio.create_task(responder.defer()) if late > OLD_SECONDS else None
        # In order, or a second try could be counted while Discord is asked about the first.
        async with self._doors[interaction.user.id]:
            if deferral and not await deferral:
                return False
        if late > LIFE_SECONDS:  # and yet it lives, so the clock was wrong
            self._clock_leads.clear()
        self._clock_leads.append(lead)
        return True
