"""Players who tap their puzzles on a loopback server, and the timing of what they get back."""

import asyncio
import random
import time
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field

from tests.support.loopback.payloads import Json, Sender
from tests.support.loopback.server import Exchange, Loopback


@dataclass
class Timings:
    latencies: list[float] = field(default_factory=list)
    lost: int = 0
    seconds: float = 0.0

    def __add__(self, other: "Timings") -> "Timings":
        latencies = self.latencies + other.latencies
        return Timings(latencies, self.lost + other.lost, self.seconds + other.seconds)

    def milliseconds(self, quantile: float) -> float:
        ordered = sorted(self.latencies)
        return 1000 * ordered[min(int(quantile * len(ordered)), len(ordered) - 1)]

    @property
    def rate(self) -> float:
        return len(self.latencies) / self.seconds

    def __str__(self) -> str:
        p50, p99, worst = map(self.milliseconds, (0.5, 0.99, 1))
        return (
            f"{len(self.latencies):,} answered at {self.rate:.0f}/s, {self.lost} lost; "
            f"p50 {p50:.1f} ms, p99 {p99:.1f} ms, worst {worst:.0f} ms"
        )


class Crowd:
    """`checked` holds each answer to be the board one move on, which a bare bot's is not."""

    def __init__(self, loopback: Loopback, *, checked: bool = True) -> None:
        self._loopback, self._checked = loopback, checked
        self._idle: deque[tuple[Sender, Json]] = deque()
        self._rng = random.Random(1)

    def __len__(self) -> int:
        return len(self._idle)

    async def seat(self, user_ids: Sequence[int]) -> None:
        async def play(user_id: int) -> None:
            sender = Sender(user_id, channel_id=user_id % 100 + 1)
            exchange = await self._loopback.type(sender, "fifteen play")
            self._idle.append((sender, await exchange.message()))

        for start in range(0, len(user_ids), 20):
            await asyncio.gather(*map(play, user_ids[start : start + 20]))

    async def steady(self, rate: int, seconds: float) -> Timings:
        """Presses on a fixed schedule, whether or not the bot keeps up."""
        timings, began = Timings(seconds=seconds), time.perf_counter()
        async with asyncio.TaskGroup() as presses:
            for number in range(int(rate * seconds)):
                await asyncio.sleep(began + number / rate - time.perf_counter())
                presses.create_task(self._press(timings))
        return timings

    async def flat_out(self, seconds: float, at_once: int = 32) -> Timings:
        """The top rate: each answer is followed by another press."""
        timings, end = Timings(seconds=seconds), time.perf_counter() + seconds

        async def keep_pressing() -> None:
            while time.perf_counter() < end:
                await self._press(timings)

        await asyncio.gather(*(keep_pressing() for _ in range(at_once)))
        return timings

    async def _press(self, timings: Timings) -> None:
        if not self._idle:
            timings.lost += 1  # everyone is still waiting for an answer
            return
        sender, message = self._idle.popleft()
        exchange = await self._loopback.press(sender, message, self._tile_beside_gap(message))
        answer = await answer_to(exchange)
        if answer and (not self._checked or _revision(answer) == _revision(message) + 1):
            timings.latencies.append(exchange.latency or 0)
            message = answer
        else:
            timings.lost += 1
        self._idle.append((sender, message))

    def _tile_beside_gap(self, message: Json) -> str:
        rows = [row["components"] for row in message["components"][1:5]]
        cells = [(r, c) for r in range(4) for c in range(4)]
        row, column = next(((r, c) for r, c in cells if rows[r][c]["disabled"]), (0, 0))
        r, c = self._rng.choice([(r, c) for r, c in cells if abs(r - row) + abs(c - column) == 1])
        return str(rows[r][c]["custom_id"])


async def answer_to(exchange: Exchange, seconds: float = 10) -> Json | None:
    try:
        return await exchange.message(seconds=seconds)
    except TimeoutError:
        return None


def _revision(message: Json) -> int:
    rows = message["components"][1:]
    return int(rows[0]["components"][0]["custom_id"].split(":")[5]) if rows else -1
