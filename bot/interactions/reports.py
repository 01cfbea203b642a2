"""Taking turns at statistics, leaderboards and exports."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.errors import TryAgain

AT_ONCE = 2
"""So that one long export does not hold up every table, and many do not fill the memory."""


class Reports:
    def __init__(self) -> None:
        self._users: set[int] = set()
        self._turns = asyncio.Semaphore(AT_ONCE)

    @asynccontextmanager
    async def turn(self, user_id: int) -> AsyncIterator[None]:
        """Hold this while a report is read and drawn. A user has one in hand at a time."""
        if user_id in self._users:
            raise TryAgain("I am still working on your last one. Try again when it is done.")
        self._users.add(user_id)
        try:
            async with self._turns:
                yield
        finally:
            self._users.remove(user_id)
