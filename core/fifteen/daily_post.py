"""When a server's daily post is sent, and when it stops.

A post must never appear twice, so each try is saved before it is made. A try whose result is
unknown, because the reply was lost or the bot was killed, is repeated only while Discord still
remembers its nonce and so would drop the copy.
"""

from dataclasses import dataclass, replace
from datetime import date
from typing import Literal

from core.errors import InputError
from core.fifteen.contests import DAY_SECONDS, day_of

QUIET_DAYS = 14
RETRY_SECONDS = 10
RETRY_WINDOW_SECONDS = 90
"""Discord remembers a nonce for "a few minutes"."""
FURTHEST_SECONDS = 2 * DAY_SECONDS
"""No time in a schedule is further ahead than this, unless a wrong clock set it."""

Stop = Literal[
    "off", "no permission", "no channel", "locked", "no text", "refused", "nobody played"
]


@dataclass(frozen=True, slots=True)
class Schedule:
    channel_id: int
    hour: int
    """In UTC."""
    since: float
    """When it was last switched on."""
    tried_at: float | None
    """When the latest post was first tried. No other post is sent on that day."""
    due_at: float | None
    """When there is next something to do, or None while it is stopped."""
    stopped: Stop | None = None

    def was_tried_today(self, now: float) -> bool:
        return self.tried_at is not None and day_of(self.tried_at) >= day_of(now)

    def awaits_retry(self, now: float) -> bool:
        due_today = self.due_at is not None and day_of(self.due_at) <= day_of(now)
        return due_today and self.was_tried_today(now)


def switch_on(old: Schedule | None, channel_id: int, hour: int | None, now: float) -> Schedule:
    """Start or move the post. The hour stays as it was, or at first is the present one."""
    if hour is None:
        hour = old.hour if old else int(now % DAY_SECONDS // 3600)
    if hour not in range(24):
        raise InputError("The hour must be from 0 to 23, in UTC.", "18")
    new = Schedule(channel_id, hour, now, old.tried_at if old else None, None)
    if old and old.channel_id == channel_id and old.awaits_retry(now):
        return replace(new, due_at=old.due_at)
    return wait_for_next(new, now)


def stop(schedule: Schedule, reason: Stop) -> Schedule:
    return replace(schedule, due_at=None, stopped=reason)


def wait_for_next(schedule: Schedule, now: float) -> Schedule:
    """Make the post due at today's hour, or at tomorrow's if today's has been tried."""
    day = now // DAY_SECONDS + schedule.was_tried_today(now)
    return replace(schedule, due_at=day * DAY_SECONDS + schedule.hour * 3600)


def correct_clock(schedule: Schedule, now: float) -> Schedule:
    """Undo what was done while the clock was ahead: a try, a wait, or a pause for quiet days."""
    schedule = replace(schedule, since=min(schedule.since, now))
    if schedule.tried_at is not None and schedule.tried_at > now + FURTHEST_SECONDS:
        stopped = None if schedule.stopped == "nobody played" else schedule.stopped
        schedule = replace(schedule, tried_at=None, stopped=stopped)
    return schedule if schedule.stopped else wait_for_next(schedule, now)


def begin_try(schedule: Schedule, now: float) -> Schedule | None:
    """Return what to save before sending a post that is due, or None if it is too late for it."""
    if schedule.tried_at is not None and schedule.was_tried_today(now):
        may_repeat = 0 <= now - schedule.tried_at <= RETRY_WINDOW_SECONDS
        return replace(schedule, due_at=now + RETRY_SECONDS) if may_repeat else None
    if now % DAY_SECONDS < schedule.hour * 3600:  # it was due on a day that was missed
        return None
    return replace(schedule, tried_at=now, due_at=now + RETRY_SECONDS)


def is_last(schedule: Schedule, last_played: date | None, today: date) -> bool:
    """Return whether nobody has played for QUIET_DAYS whole days since it was switched on."""
    days_on = (today - day_of(schedule.since)).days
    return days_on >= QUIET_DAYS and (
        last_played is None or (today - last_played).days > QUIET_DAYS
    )
