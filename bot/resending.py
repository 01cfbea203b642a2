"""Keeps discord.py from sending a message again once Discord has forgotten its nonce.

discord.py repeats a request by itself, after however long a rate limit asks. A timeout cannot stop
that, because a request that is cancelled in a global limit never lifts it. So each request is
checked as it leaves.
"""

from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass
from http import HTTPStatus

import aiohttp


class TooLate(aiohttp.ClientError):
    """An earlier request may have arrived, and Discord would no longer drop a copy of it."""


@dataclass(frozen=True)
class Window:
    """A message may be sent again for `seconds` after the first request that may have arrived."""

    seconds: float
    now: Callable[[], float]
    sent_at: list[float]


window: ContextVar[Window | None] = ContextVar("window", default=None)
"""Set by a task that sends one message."""


def guard() -> aiohttp.TraceConfig:
    """Return the client's `http_trace`."""
    trace = aiohttp.TraceConfig()
    trace.on_request_start.append(_before_request)
    trace.on_request_end.append(_after_response)
    return trace


async def _before_request(*_: object) -> None:
    if own := window.get():
        own.sent_at.append(own.now())
        if own.sent_at[-1] - own.sent_at[0] > own.seconds:
            raise TooLate("it may have arrived already, and it is too late to send it again")


async def _after_response(_: object, __: object, end: aiohttp.TraceRequestEndParams) -> None:
    if (own := window.get()) and end.response.status == HTTPStatus.TOO_MANY_REQUESTS:
        own.sent_at.pop()  # this one certainly posted nothing
