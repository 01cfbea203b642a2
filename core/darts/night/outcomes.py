"""What comes of a command: a change to the night, or a question."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from core.darts.match import Match
from core.darts.night.commands import Call, Names, Start
from core.darts.night.night import Night
from core.darts.night.schedule import Pairing


class Called(NamedTuple):
    pairing: Pairing
    match: Match
    notes: tuple[str, ...]
    """For the top of its scoreboard."""


@dataclass(frozen=True, slots=True)
class Changed:
    night: Night
    note: str = ""
    cut_short: Sequence[tuple[Match, Match]] = ()
    """Each match that was called off or given up, before and after."""
    called: Called | None = None
    then: Sequence[Start | Call] = ()
    """Commands to run next, whose answers are the answer to this one."""


@dataclass(frozen=True, slots=True)
class Stale:
    """Asked of a night that has moved on."""

    night: Night
    note: str


@dataclass(frozen=True, slots=True)
class WhichGuests:
    night: Night


@dataclass(frozen=True, slots=True)
class AboutNames:
    question: str
    answers: Mapping[str, Names]
    """By the label of each answer, the names to try next."""


@dataclass(frozen=True, slots=True)
class IsThatYou:
    night: Night
    guest: int


@dataclass(frozen=True, slots=True)
class WhatLevel:
    night: Night
    player: int
    waiting: Start | Call


@dataclass(frozen=True, slots=True)
class SureToEnd:
    night: Night


Outcome = Changed | Stale | WhichGuests | AboutNames | IsThatYou | WhatLevel | SureToEnd
