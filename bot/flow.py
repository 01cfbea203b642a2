"""The one path of an interaction with a stored game: lock, load, decide, save, draw, reply."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Hashable
from contextlib import suppress
from typing import Generic, TypeVar

from bot.client import Interaction
from bot.db import receipts
from bot.errors import TryAgain
from bot.interactions import context, replies
from bot.ui.screens import Form, Reply, Screen
from core.actor import Actor

Command = TypeVar("Command")
State = TypeVar("State")
Outcome = TypeVar("Outcome")

CROSSING_SECONDS = 0.5
"""The next command can reach the bot before Discord's word that the last reply arrived."""


class Flow(ABC, Generic[Command, State, Outcome]):
    """A game subclasses this, and each of its handlers is `await ItsFlow(interaction).run(...)`."""

    def __init__(self, interaction: Interaction) -> None:
        self.interaction = interaction
        self.bot = interaction.client
        self.database = self.bot.database
        self.user_id = interaction.user.id
        self.channel_id = context.channel_id(interaction)
        self.place_id = context.place_id(interaction)

    @property
    @abstractmethod
    def key(self) -> Hashable:
        """Interactions with the same key take turns, in the order that they came."""

    @abstractmethod
    async def load(self, command: Command) -> State:
        """Fetch all that deciding and drawing will need."""

    @abstractmethod
    def decide(self, state: State, command: Command, actor: Actor, now: float) -> Outcome:
        """Ask `core` what comes of the command. It runs in a thread."""

    @abstractmethod
    async def save(self, state: State, outcome: Outcome) -> Outcome:
        """Store what changed, if anything did, and give the outcome back with any new ids."""

    @abstractmethod
    def draw(
        self, state: State, command: Command, outcome: Outcome
    ) -> Screen | Form | Reply | None:
        """It runs in a thread. A screen takes the place of the pressed message, or is posted.

        None says nothing yet, for a handler that will ask a worker and then run the flow again.
        """

    def receipt(self, outcome: Outcome) -> str | None:
        """What the reply confirms, for an entry that must not count twice. See `Actor`."""
        return None

    async def run(self, command: Command) -> Outcome:
        async with self.bot.locks[self.key]:
            actor = context.actor(self.interaction, await self._unanswered())
            state = await self.load(command)
            outcome = await asyncio.to_thread(self.decide, state, command, actor, self.bot.now())
            receipt = self.receipt(outcome)
            outcome = await (
                self._save_with(receipt, state, outcome) if receipt else self.save(state, outcome)
            )
            # Drawn under the lock, so that pictures reach `replies` in the order of the changes.
            answer = await asyncio.to_thread(self.draw, state, command, outcome)
        if answer:
            await replies.answer(self.interaction, answer)
        if receipt and replies.was_prompt(self.interaction):
            await self._settle()
        return outcome

    async def _unanswered(self) -> str | None:
        if self.interaction.message:  # a press names its revision, so it cannot count twice
            return None
        if not await self._open_receipt():
            return None
        await self.bot.admission.wait_for_earlier(self.user_id, CROSSING_SECONDS)
        return await self._open_receipt()

    async def _open_receipt(self) -> str | None:
        return await receipts.unanswered(
            self.database, user_id=self.user_id, channel_id=self.channel_id, now=self.bot.now()
        )

    async def _save_with(self, receipt: str, state: State, outcome: Outcome) -> Outcome:
        async with self.database.transaction():
            await receipts.issue(
                self.database,
                receipt,
                user_id=self.user_id,
                channel_id=self.channel_id,
                interaction_id=self.interaction.id,
                now=self.bot.now(),
            )
            return await self.save(state, outcome)

    async def _settle(self) -> None:
        with suppress(TryAgain):  # the change stands, and at worst its repeat is queried
            await receipts.settle(
                self.database,
                user_id=self.user_id,
                channel_id=self.channel_id,
                interaction_id=self.interaction.id,
            )
