"""The one path of an interaction with a stored game: lock, load, decide, save, draw, reply."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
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


@dataclass(frozen=True, slots=True)
class Entry(Generic[Command]):
    """A typed command that must not count twice, though people retype when they see no reply."""

    name: str
    """The same for every command in this channel that may be a repeat of this one."""
    show: Command
    """The command that shows the game, and changes nothing."""
    again: Callable[[Any], Command]
    """Given the outcome of `show`, returns the typed command as a press on that screen."""


class Flow(ABC, Generic[Command, State, Outcome]):
    """A game subclasses this, and each of its handlers is `await ItsFlow(interaction).run(...)`.

    `load` reads, `decide` decides, `save` writes and `draw` draws. No flow overrides `run`.
    """

    def __init__(self, interaction: Interaction) -> None:
        self.interaction = interaction
        self.bot = interaction.client
        self.database = self.bot.database
        self.actor = context.actor(interaction)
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

    def entry(self, command: Command) -> Entry[Command] | None:
        """Describe a typed command that must not count twice."""
        return None

    async def follow_up(self, command: Command, outcome: Outcome) -> None:
        """Go on after the reply, with no lock held: run another command, or another flow."""
        return

    async def run(self, command: Command) -> Outcome | None:
        """Run a command to its end. Return its outcome, or None if a question was asked."""
        # A press names the revision that it saw, so only a typed command can count twice.
        entry = None if self.interaction.message else self.entry(command)
        outcome = await self._attempt(command, entry)
        for _ in range(MOST_JOBS):
            if isinstance(outcome, Needs):
                command = await self.work(command, outcome.job)
                outcome = await self._attempt(command, entry)
        match outcome:
            case Needs():
                raise TryAgain("The game kept changing while I worked on it. Ask again.")
            case Ask():
                await self._ask(outcome)
            case Entry():
                await self._ask_about_repeat(outcome)
            case _:
                await self.follow_up(command, outcome)
                return outcome
        return None

    async def _attempt(
        self, command: Command, entry: Entry[Command] | None
    ) -> Outcome | Ask[Command] | Needs[Any] | Entry[Command]:
        """Load, decide, save, draw and reply. Return `entry` instead if it may be a repeat."""
        receipts = self.bot.receipts
        async with self.bot.locks[self.key]:
            if entry and await receipts.is_open(self.interaction, entry.name):
                await receipts.issue(self.interaction, entry.name)  # this reply may be lost too
                return entry
            state = await self.load(command)
            now = self.bot.now()
            outcome = await asyncio.to_thread(self.decide, state, command, self.actor, now)
            if isinstance(outcome, Ask | Needs):
                return outcome
            if entry:
                async with self.database.transaction():
                    await receipts.issue(self.interaction, entry.name)
                    outcome = await self.save(state, outcome)
            else:
                outcome = await self.save(state, outcome)
            # Drawn under the lock, so that screens are sent in the order of the changes.
            reply = await asyncio.to_thread(self.draw, state, command, outcome)
        if reply:
            await replies.answer(self.interaction, reply)
        if entry:
            await receipts.settle(self.interaction, entry.name)
        return outcome

    async def _ask_about_repeat(self, entry: Entry[Command]) -> None:
        """Show the game in place of counting the entry, and offer to count it all the same."""
        shown = await self.run(entry.show)
        await self.bot.receipts.settle(self.interaction, entry.name)
        if shown:
            question = "My last reply was lost, so that may have counted already. Check above."
            again = Answer("Count it again", entry.again(shown))
            await self._ask(Ask(question, [again], cancel="Carry on"))

    async def _ask(self, ask: Ask[Any]) -> None:
        answers = [replace(answer, command=self.action(answer.command)) for answer in ask.answers]
        await questions.ask(self.interaction, replace(ask, answers=answers))
