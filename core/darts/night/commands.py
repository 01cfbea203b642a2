"""What people can ask of a night."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from core.darts.night.schedule import Presence


@dataclass(frozen=True, slots=True)
class Names:
    """People as someone typed them, with the answers to any questions so far."""

    text: str
    members: Mapping[int, str] = field(default_factory=dict)
    several: bool | None = None
    answers: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Open:
    """Open a night, or show the open one, with any options and people that were given."""

    options: Mapping[str, Any] = field(default_factory=dict)
    names: Names | None = None


@dataclass(frozen=True, slots=True)
class Look:
    pass


@dataclass(frozen=True, slots=True)
class Join:
    as_guest: bool | None = None
    """Whether the member is the listed guest of their name, once they have been asked."""


@dataclass(frozen=True, slots=True)
class Add:
    names: Names | None = None
    """None until they have been asked for."""


@dataclass(frozen=True, slots=True)
class Invite:
    """Add someone from last time's list, or for None all of them."""

    player: int | None


@dataclass(frozen=True, slots=True)
class Mark:
    """Say where a player is. None is whoever asks."""

    presence: Presence
    player: int | None = None


@dataclass(frozen=True, slots=True)
class Lock:
    locked: bool


@dataclass(frozen=True, slots=True)
class Start:
    pass


@dataclass(frozen=True, slots=True)
class Call:
    board: int
    players: tuple[int, ...]
    """Empty for whoever is next, as in a game for everyone."""


@dataclass(frozen=True, slots=True)
class Rate:
    """Give a player's average, and go on with what the handicap needed it for."""

    player: int
    average: int
    waiting: Start | Call


@dataclass(frozen=True, slots=True)
class End:
    sure: bool = False


Command = Open | Look | Join | Add | Invite | Mark | Lock | Start | Call | Rate | End
