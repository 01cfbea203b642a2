"""The gateway: sessions, heartbeats, events, and resuming."""

import asyncio
import json
from collections import deque
from contextlib import suppress

from aiohttp import WSMsgType, web

from tests.support.loopback import payloads
from tests.support.loopback.payloads import Json

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, RECONNECT, INVALID_SESSION, HELLO, ACK = (
    0, 1, 2, 6, 7, 9, 10, 11,
)  # fmt: skip


class Gateway:
    def __init__(self) -> None:
        self.url = ""
        self.guilds = [payloads.GUILD_ID]
        self.in_outage: list[int] = []
        self.connected = asyncio.Event()
        self.handshakes: list[Json] = []
        """Each IDENTIFY and RESUME that came."""
        self._socket: web.WebSocketResponse | None = None
        self._sequence = 0
        self._recent: deque[tuple[int, str]] = deque(maxlen=1000)

    async def dispatch(self, event: str, data: Json) -> None:
        """Send an event, or keep it for the resume if the bot is away."""
        self._sequence += 1
        frame = json.dumps({"op": DISPATCH, "t": event, "s": self._sequence, "d": data})
        self._recent.append((self._sequence, frame))
        if self._socket is not None:
            with suppress(ConnectionError):
                await self._socket.send_str(frame)

    async def drop(self, *, code: int = 4000, first_sending: Json | None = None) -> None:
        socket, self._socket = self._socket, None
        assert socket is not None
        self.connected.clear()
        # Either way the bot closes the socket. Closing it here could lose the code on the way.
        if first_sending:
            await socket.send_json(first_sending)
        else:
            await socket.send_frame(code.to_bytes(2), WSMsgType.CLOSE)

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": 41_250}})
        with suppress(ConnectionError):
            async for frame in socket:
                await self._receive(socket, frame.json())
        return socket

    async def _receive(self, socket: web.WebSocketResponse, frame: Json) -> None:
        if frame["op"] == HEARTBEAT:
            await socket.send_json({"op": ACK})
        elif frame["op"] in (IDENTIFY, RESUME):
            self.handshakes.append(frame)
            self._socket = socket
            if frame["op"] == IDENTIFY:
                await self._begin_session()
            else:
                for sequence, missed in list(self._recent):
                    if sequence > frame["d"]["seq"]:
                        await socket.send_str(missed)
                await self.dispatch("RESUMED", {})
            self.connected.set()

    async def _begin_session(self) -> None:
        self._sequence = 0
        self._recent.clear()
        listed = [{"id": str(id_), "unavailable": True} for id_ in self.guilds + self.in_outage]
        await self.dispatch(
            "READY",
            {
                "user": payloads.user(payloads.APPLICATION_ID),
                "application": {"id": str(payloads.APPLICATION_ID), "flags": 0},
                "guilds": listed,
                "session_id": "session",
                "resume_gateway_url": self.url,
                "shard": [0, 1],
            },
        )
        for guild_id in self.guilds:
            await self.dispatch("GUILD_CREATE", payloads.guild(guild_id))
