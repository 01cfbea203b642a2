"""Tonight, the seasons and all time, and the rules that a season's table goes by."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, time
from math import inf
from typing import Literal

from core.actor import Actor
from core.darts.competitions.settings import Settings
from core.errors import InputError

Period = Literal["tonight", "season", "all"]

BREAK_SECONDS = 6 * 3600
"""Tonight began after the last break this long."""


@dataclass(frozen=True, slots=True)
class LeagueRules:
    """The points for a win and a draw, and how often each two sides meet in a season."""

    win: int = 2
    draw: int = 1
    meetings: int = 1

    def __post_init__(self) -> None:
        Settings(self.win, self.draw, meetings=self.meetings)  # which checks their ranges


@dataclass(frozen=True, slots=True)
class Span:
    """A period, as the times from `start` up to `end`."""

    period: Period
    start: float = -inf
    end: float = inf
    season: int | None = None

    def __str__(self) -> str:
        return {"tonight": "tonight", "all": "all time"}.get(self.period, f"season {self.season}")

    @property
    def closed(self) -> bool:
        return self.end < inf


@dataclass(frozen=True, slots=True)
class Seasons:
    starts: Sequence[float]
    """When each season after the first began."""
    rules: Sequence[LeagueRules]
    """Each season's. A closed season keeps the points that it ended with."""

    @property
    def current(self) -> int:
        return len(self.starts) + 1

    def span(self, number: int | None = None) -> Span:
        number = min(number or self.current, self.current)
        bounds = [-inf, *self.starts, inf]
        return Span("season", bounds[number - 1], bounds[number], number)

    def rules_for(self, span: Span) -> LeagueRules:
        return self.rules[(span.season or self.current) - 1]

    def check_start(self, number: int, actor: Actor) -> None:
        """Refuse to start season `number` unless it is next, so that a second tap does nothing."""
        if not actor.moderator:
            raise InputError("Only a member who may manage messages can start a season.")
        if number != self.current + 1:
            raise InputError(f"Season {self.current} has started already.", "/darts table")


def day_of(moment: float) -> date:
    return datetime.fromtimestamp(moment, UTC).date()


def moment_on(day: date | None, now: float) -> float:
    """Return when a result of that day counts as decided: at noon UTC, or now unless it is past."""
    if day is None or day >= day_of(now):
        return now
    return datetime.combine(day, time(12), UTC).timestamp()
