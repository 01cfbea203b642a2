"""The one path of an interaction with a stored game: lock, load, decide, save, draw, reply."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Hashable
from contextlib import suppress
from typing import Any, Generic, TypeVar

from bot import questions
from bot.client import Interaction
from bot.errors import TryAgain
from bot.interactions import context, replies
from bot.ui.actions import Action
from bot.ui.screens import Form, Reply, Screen
from core.actor import Actor
from core.outcomes import Answer, Ask, Needs

Command = TypeVar("Command")
State = TypeVar("State")
Outcome = TypeVar("Outcome")

MOST_JOBS = 4
"""How often one command may need slow work. The game can move on during each job."""


class Flow(ABC, Generic[Command, State, Outcome]):
    """A game subclasses this, and each of its handlers is `await ItsFlow(interaction).run(...)`.

    A flow holds only what it was built with. Each step is given what the earlier ones returned.
    """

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
        """The name of the lock. Interactions with the same key run one at a time, in order."""

    @abstractmethod
    async def load(self, command: Command) -> State:
        """Read all that deciding and drawing will need."""

    @abstractmethod
    def decide(
        self, state: State, command: Command, actor: Actor, now: float, /
    ) -> Outcome | Ask[Command] | Needs[Any]:
        """Ask `core` what comes of the command. This runs in a thread."""

    @abstractmethod
    async def save(self, state: State, outcome: Outcome) -> Outcome:
        """Store what changed, if anything did, and return the outcome with any new ids."""

    @abstractmethod
    def draw(
        self, state: State, command: Command, outcome: Outcome
    ) -> Screen | Form | Reply | None:
        """Turn the outcome into the reply, or None for no reply. This runs in a thread."""

    async def work(self, command: Command, job: Any) -> Command:
        """Do the job of a `Needs`, with no lock held. Return the command with the result in it."""
        raise NotImplementedError

    def action(self, command: Command) -> Action:
        """Return the action that runs `command`, for an answer to an `Ask`."""
        raise NotImplementedError

    def receipt(self, outcome: Outcome) -> str | None:
        """Name what was entered, if it must not count twice. See `Actor.unconfirmed`."""
        return None

    def follow_up(self, command: Command, outcome: Outcome) -> Command | Needs[Any] | None:
        """Return a command to run after the reply, or slow work from which `work` makes one."""
        return None

    async def run(self, command: Command) -> Outcome | None:
        """Run a command to its end. Return its outcome, or None if a question was asked."""
        outcome = await self._attempt(command)
        for _ in range(MOST_JOBS):
            if isinstance(outcome, Needs):
                command = await self.work(command, outcome.job)
                outcome = await self._attempt(command)
        if isinstance(outcome, Needs):
            raise TryAgain("The game kept changing while I worked on it. Ask again.")
        if isinstance(outcome, Ask):
            await questions.ask(self.interaction, self._with_actions(outcome))
            return None
        following = self.follow_up(command, outcome)
        if isinstance(following, Needs):
            with suppress(TryAgain):  # the reply stands without the extra work
                await self.run(await self.work(command, following.job))
        elif following is not None:
            await self.run(following)
        return outcome

    async def _attempt(self, command: Command) -> Outcome | Ask[Command] | Needs[Any]:
        """Load, decide, save and draw under the lock, and then reply."""
        async with self.bot.locks[self.key]:
            # A press names the revision that it saw, so only a typed command can count twice.
            typed = not self.interaction.message
            unconfirmed = await self.bot.receipts.unconfirmed(self.interaction) if typed else {}
            actor = context.actor(self.interaction, unconfirmed)
            state = await self.load(command)
            outcome = await asyncio.to_thread(self.decide, state, command, actor, self.bot.now())
            if isinstance(outcome, Ask | Needs):
                return outcome
            if receipt := self.receipt(outcome):
                async with self.database.transaction():
                    await self.bot.receipts.issue(self.interaction, receipt)
                    outcome = await self.save(state, outcome)
            else:
                outcome = await self.save(state, outcome)
            # Drawn under the lock, so that screens are sent in the order of the changes.
            reply = await asyncio.to_thread(self.draw, state, command, outcome)
        if reply:
            await replies.answer(self.interaction, reply)
        if receipt:
            await self.bot.receipts.settle(self.interaction, receipt)
        return outcome

    def _with_actions(self, ask: Ask[Command]) -> Ask[Action]:
        answers = [Answer(a.label, self.action(a.command), a.destructive) for a in ask.answers]
        return Ask(ask.question, answers, ask.note, ask.cancel)
