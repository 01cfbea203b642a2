"""The checks that every interaction passes before its handler runs."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager
from itertools import takewhile

import discord
from cachetools import FIFOCache

from bot.errors import Restarting
from bot.interactions import failures
from bot.interactions.locks import KeyedLocks
from bot.interactions.responder import LIFE_SECONDS, Responder

log = logging.getLogger(__name__)

REMEMBERED_IDS = 20_000
"""A resumed gateway may repeat recent events. This covers over a minute at full load."""
LATE_SECONDS = 1.5
"""An interaction that arrives this late may have expired, so Discord is asked first."""
BASELINE_MINUTES = 10
GUESS_LIFE = 20
"""For how many interactions the host's own clock counts toward the baseline."""


class Lateness:
    """Estimates how long interactions took to arrive, although the host's clock may be wrong.

    An offset is the time of arrival by our clock, less the time of creation by Discord's. The
    least offset of the last few minutes is taken to be that of an interaction that came at once.
    """

    def __init__(self) -> None:
        self._least_by_minute: deque[tuple[int, float]] = deque(maxlen=BASELINE_MINUTES)
        self._latest: deque[float] = deque(maxlen=GUESS_LIFE)

    def guess(self, offset: float) -> None:
        """Start from an offset that may be wrong. The next few interactions push it out."""
        self._latest.append(offset)

    def of(self, offset: float) -> float:
        return offset - min([offset, *self._latest, *(least for _, least in self._least_by_minute)])

    def record(self, offset: float) -> None:
        """Count an interaction that was still answerable."""
        if self.of(offset) > LIFE_SECONDS:  # it cannot have been so late, so a clock was wrong
            self._least_by_minute.clear()
            self._latest.clear()
        self._latest.append(offset)
        minute = int(time.monotonic() // 60)
        if self._least_by_minute and self._least_by_minute[-1][0] == minute:
            offset = min(offset, self._least_by_minute.pop()[1])
        self._least_by_minute.append((minute, offset))


class Admission:
    """Drops interactions that came twice or too late, and tracks those being handled."""

    def __init__(self) -> None:
        self._seen: FIFOCache[int, None] = FIFOCache(REMEMBERED_IDS)
        self._running: dict[asyncio.Task[object], discord.Interaction] = {}
        """Oldest first."""
        self._paused_users: dict[int, asyncio.Event] = {}
        self._closed = False
        self._channel_locks = KeyedLocks()
        self._lateness = Lateness()

    def set_clock(self, now: float) -> None:
        """Judge the first interactions by the host's clock. If it is wrong, they correct it."""
        self._lateness.guess(time.monotonic() - now)

    async def admit(self, interaction: discord.Interaction) -> bool:
        """Return whether the running task should go on to handle `interaction`."""
        if interaction.id in self._seen:
            return False
        self._seen[interaction.id] = None
        if interaction.type is discord.InteractionType.autocomplete:
            return True  # it changes nothing, and cannot be deferred
        if self._closed:
            await failures.report(interaction, Restarting())
            return False
        task = asyncio.current_task()
        assert task is not None
        timer = Responder.of(interaction).defer_if_slow()
        self._running[task] = interaction
        task.add_done_callback(self._running.pop)
        task.add_done_callback(lambda _: timer.cancel())
        paused = self._paused_users.get(interaction.user.id)
        if not await self._is_answerable(interaction):
            log.warning("Interaction %s came too late, and changed nothing", interaction.id)
            return False
        if paused:
            await paused.wait()
        return True

    def is_awaited(self, interaction_id: int) -> bool:
        """Return whether it is being handled, and nobody can have given up on its reply yet."""
        running = (each for each in self._running.values() if each.id == interaction_id)
        return any(Responder.of(each).age < LIFE_SECONDS for each in running)

    async def wait_for(self, interaction_ids: Collection[int], seconds: float) -> None:
        """Wait up to `seconds` for these interactions to be handled."""
        running = {task for task, each in self._running.items() if each.id in interaction_ids}
        if others := running - {asyncio.current_task()}:
            await asyncio.wait(others, timeout=seconds)

    @asynccontextmanager
    async def alone(self, user_id: int) -> AsyncIterator[None]:
        """Run after the user's earlier interactions, and before their later ones."""
        done = self._paused_users[user_id] = asyncio.Event()
        earlier = takewhile(lambda task: task is not asyncio.current_task(), self._running)
        try:
            if theirs := [task for task in earlier if self._running[task].user.id == user_id]:
                await asyncio.wait(theirs)
            yield
        finally:
            done.set()
            self._paused_users.pop(user_id, None)

    async def drain(self, seconds: float) -> None:
        """Turn new interactions away, and wait up to `seconds` for those being handled."""
        self._closed = True
        if self._running:
            await asyncio.wait(self._running, timeout=seconds)

    async def _is_answerable(self, interaction: discord.Interaction) -> bool:
        """Return whether Discord still accepts a reply. If not, the user will try again.

        About one that looks late we ask Discord, by deferring it, because our clock may be wrong.
        """
        responder = Responder.of(interaction)
        offset = time.monotonic() - interaction.created_at.timestamp()
        late = self._lateness.of(offset)
        responder.began -= late
        deferral = asyncio.create_task(responder.defer()) if late > LATE_SECONDS else None
        # A second try, by any player, waits here so that it cannot overtake the first.
        async with self._channel_locks[interaction.channel_id]:
            if deferral and not await deferral:
                return False
        self._lateness.record(offset)
        return True
