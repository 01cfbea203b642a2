"""Limits on what runs at the same time: one change to a game, and a few long reports."""

import asyncio
from collections.abc import AsyncIterator, Hashable
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

from bot.errors import TryAgain

REPORTS_AT_ONCE = 2
"""With one, a long export would hold up every table. With many, reports would fill the memory."""


class KeyedLocks:
    """A lock for each key, which exists only while someone holds or awaits it.

    Waiters go in the order they came, so fast taps apply in the order they were made.
    """

    def __init__(self) -> None:
        self._locks: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()

    def __getitem__(self, key: Hashable) -> asyncio.Lock:
        return self._locks.setdefault(key, asyncio.Lock())


class Reports:
    """The queue for statistics, leaderboards and exports."""

    def __init__(self) -> None:
        self._users: set[int] = set()
        self._semaphore = asyncio.Semaphore(REPORTS_AT_ONCE)

    @asynccontextmanager
    async def turn(self, user_id: int) -> AsyncIterator[None]:
        """Wait for a turn to read and draw a report. Refuse a user's second one meanwhile."""
        if user_id in self._users:
            raise TryAgain("I am still working on your last one. Try again when it is done.")
        self._users.add(user_id)
        try:
            async with self._semaphore:
                yield
        finally:
            self._users.remove(user_id)
