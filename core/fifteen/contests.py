"""Contests: one start that anyone may try in private until it closes, won by the fewest moves.

The daily is one, and so is each challenge.
"""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time

DAY_SECONDS = 86_400

_DAILY, _CHALLENGE = "daily-", "challenge-"


@dataclass(frozen=True, slots=True)
class Contest:
    closes_at: float
    day: date | None = None
    challenge: int | None = None

    @classmethod
    def daily(cls, day: date) -> "Contest":
        return cls(datetime.combine(day, time(), UTC).timestamp() + DAY_SECONDS, day=day)

    @property
    def slot(self) -> str:
        """All dailies share one slot, but each challenge has its own, since several can be open."""
        return "daily" if self.day else f"{_CHALLENGE}{self.challenge}"

    @property
    def ranking(self) -> str:
        return f"{_DAILY}{self.day}" if self.day else self.slot

    def is_over(self, now: float) -> bool:
        return now >= self.closes_at


def day_of(now: float) -> date:
    return datetime.fromtimestamp(now, UTC).date()


def day_ranked(ranking: str) -> date | None:
    """Return the day of a daily's ranking, or None for any other ranking."""
    return date.fromisoformat(ranking[len(_DAILY) :]) if ranking.startswith(_DAILY) else None


def is_contest(ranking: str) -> bool:
    return ranking.startswith((_DAILY, _CHALLENGE))
