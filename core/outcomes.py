"""The outcomes that any game's `decide` may return in place of a change."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

Command = TypeVar("Command", covariant=True)
Job = TypeVar("Job", covariant=True)


@dataclass(frozen=True, slots=True)
class Needs(Generic[Job]):
    """Slow work that must be done first. The command is then decided again, with the result."""

    job: Job


@dataclass(frozen=True, slots=True)
class Answer(Generic[Command]):
    """One way to answer a question, and the command to run if it is chosen."""

    label: str
    command: Command
    destructive: bool = False


@dataclass(frozen=True, slots=True)
class Ask(Generic[Command]):
    """A question for the user, in plain text. Nothing changes until it is answered."""

    question: str
    answers: Sequence[Answer[Command]]
    note: str = ""
    """Small print under the question."""
    cancel: str | None = "Cancel"
    """The label of the answer that changes nothing, or None to offer no such answer."""
