"""Contests: one start that anyone may try in private until it closes, won by the fewest moves.

The daily is one, and so is each challenge, and each route of a solved shared board.
"""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time

DAY_SECONDS = 86_400

_DAILY, _CHALLENGE, _ROUTE = "daily-", "challenge-", "route-"


@dataclass(frozen=True, slots=True)
class Contest:
    closes_at: float
    day: date | None = None
    challenge: int | None = None
    route: int | None = None

    @classmethod
    def daily(cls, day: date) -> "Contest":
        return cls(datetime.combine(day, time(), UTC).timestamp() + DAY_SECONDS, day=day)

    @property
    def slot(self) -> str:
        """All dailies share one slot. The others have one each, since several can be open."""
        if self.route:
            return route_slot(self.route)
        return "daily" if self.day else f"{_CHALLENGE}{self.challenge}"

    @property
    def ranking(self) -> str:
        return f"{_DAILY}{self.day}" if self.day else self.slot

    def is_over(self, now: float) -> bool:
        return now >= self.closes_at


def route_slot(route: int) -> str:
    return f"{_ROUTE}{route}"


def route_in(slot: str) -> int | None:
    """Return the id of the route whose tries are kept in `slot`, or None for any other slot."""
    return int(slot.removeprefix(_ROUTE)) if slot.startswith(_ROUTE) else None


def day_of(now: float) -> date:
    return datetime.fromtimestamp(now, UTC).date()


def day_ranked(ranking: str) -> date | None:
    """Return the day of a daily's ranking, or None for any other ranking."""
    return date.fromisoformat(ranking[len(_DAILY) :]) if ranking.startswith(_DAILY) else None


def is_contest(ranking: str) -> bool:
    return ranking.startswith((_DAILY, _CHALLENGE))
