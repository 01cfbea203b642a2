"""The HTTP API: it sends interactions, records their answers, and fails on request."""

import asyncio
import json
import time
from collections import deque
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime
from itertools import count
from weakref import WeakValueDictionary

from aiohttp import web
from aiohttp.typedefs import Handler
from discord.utils import time_snowflake

from tests.support.loopback import payloads
from tests.support.loopback.gateway import Gateway
from tests.support.loopback.payloads import Json, Sender

TOKEN = "loopback-token"
COMMAND, PRESS = 2, 3
DEFERRALS = (5, 6)


@dataclass
class Exchange:
    """One interaction, and what the bot has said to it."""

    payload: Json
    sender: Sender
    sent_at: float = field(default_factory=time.perf_counter)
    latency: float | None = None
    """Seconds from dispatch to the first response."""
    response_type: int | None = None
    deleted: bool = False
    messages: list[Json] = field(default_factory=list)
    """Each message sent, and each edit."""
    changed: asyncio.Event = field(default_factory=asyncio.Event)

    async def message(self, number: int = 0, *, seconds: float = 60) -> Json:
        async with asyncio.timeout(seconds):
            while len(self.messages) <= number:
                self.changed.clear()
                await self.changed.wait()
        return self.messages[number]


class Loopback:
    def __init__(self) -> None:
        self.api_url = ""
        self.gateway = Gateway()
        self.faults: deque[tuple[int, int]] = deque()
        """HTTP status and Discord's code, for the next answers to interactions."""
        self.commands: dict[int | None, list[Json]] = {}
        self.clock_error = 0.0
        self.syncs = 0
        self.repeated_responses = 0
        self._exchanges: WeakValueDictionary[str, Exchange] = WeakValueDictionary()
        self._ids = count(10**6)

    async def type(self, sender: Sender, name: str, **options: object) -> Exchange:
        return await self.send(COMMAND, sender, payloads.command(name, options))

    async def press(self, sender: Sender, message: Json, custom_id: str) -> Exchange:
        data = {"component_type": 2, "custom_id": custom_id}
        return await self.send(PRESS, sender, data, message=message)

    async def send(
        self, kind: int, sender: Sender, data: Json, *, age: float = 0, **more: object
    ) -> Exchange:
        made = time.time() + self.clock_error - age
        id_ = time_snowflake(datetime.fromtimestamp(made, UTC)) + next(self._ids) % 2**22
        exchange = Exchange(payloads.interaction(id_, kind, sender, data) | more, sender)
        self._exchanges[exchange.payload["token"]] = exchange
        await self.deliver(exchange)
        return exchange

    async def deliver(self, exchange: Exchange) -> None:
        await self.gateway.dispatch("INTERACTION_CREATE", exchange.payload)

    def application(self) -> web.Application:
        def fixed(body: Callable[[], Json]) -> Callable[[web.Request], Awaitable[web.Response]]:
            async def respond(_: web.Request) -> web.Response:
                return _json(body())

            return respond

        limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        shards = {"shards": 1, "session_start_limit": limit}
        app = web.Application(middlewares=[self._gate], client_max_size=2**25)
        api, hook = "/api/v10", "/api/v10/webhooks/{application}/{token}"
        app.add_routes(
            [
                web.get("/gateway", self.gateway.serve),
                web.get(f"{api}/gateway/bot", fixed(lambda: shards | {"url": self.gateway.url})),
                web.get(f"{api}/oauth2/applications/@me", fixed(payloads.application)),
                web.get(f"{api}/users/{{user}}", self._user),
                web.put(f"{api}/applications/{{id}}/commands", self._sync),
                web.put(f"{api}/applications/{{id}}/guilds/{{guild}}/commands", self._sync),
                web.post(f"{api}/interactions/{{id}}/{{token}}/callback", self._callback),
                web.post(hook, self._webhook),
                web.route("*", f"{hook}/messages/@original", self._webhook),
            ]
        )
        return app

    @web.middleware
    async def _gate(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        if token := request.match_info.get("token"):
            if self.faults:
                return _error(*self.faults.popleft())
            if token not in self._exchanges:
                return _error(404, 10062)
        elif request.path != "/gateway" and request.headers["Authorization"] != f"Bot {TOKEN}":
            return _error(401, 0)
        return await handler(request)

    async def _user(self, request: web.Request) -> web.Response:
        wanted = request.match_info["user"]
        return _json(payloads.user(payloads.APPLICATION_ID if wanted == "@me" else int(wanted)))

    async def _sync(self, request: web.Request) -> web.Response:
        self.commands[int(request.match_info.get("guild", 0)) or None] = await request.json()
        self.syncs += 1
        return _json([])

    async def _callback(self, request: web.Request) -> web.Response:
        exchange = self._exchanges[request.match_info["token"]]
        body = await _body(request)
        if exchange.latency is not None:
            self.repeated_responses += 1
            return _error(400, 40060)
        exchange.latency = time.perf_counter() - exchange.sent_at
        exchange.response_type = body["type"]
        resource = {"type": body["type"]}
        if body["type"] not in DEFERRALS:
            resource["message"] = self._record(exchange, body["data"])
        return _json({"interaction": {"id": exchange.payload["id"]}, "resource": resource})

    async def _webhook(self, request: web.Request) -> web.Response:
        exchange = self._exchanges[request.match_info["token"]]
        if request.method == "DELETE":
            exchange.deleted = True
            return web.Response(status=204)
        return _json(self._record(exchange, await _body(request)))

    def _record(self, exchange: Exchange, body: Json) -> Json:
        message = payloads.message(next(self._ids), exchange.sender.channel_id, body)
        kept = {key: body[key] for key in ("allowed_mentions", "file") if key in body}
        exchange.messages.append(message | kept)
        exchange.changed.set()
        return message


@asynccontextmanager
async def open_loopback() -> AsyncIterator[Loopback]:
    loopback = Loopback()
    runner = web.AppRunner(loopback.application(), access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    try:
        await web.TCPSite(runner, "127.0.0.1", 0, backlog=2048).start()
        address = "{}:{}".format(*runner.addresses[0])
        loopback.api_url = f"http://{address}/api/v10"
        loopback.gateway.url = f"ws://{address}/gateway"
        yield loopback
    finally:
        await runner.cleanup()


async def _body(request: web.Request) -> Json:
    """The JSON of a request, with the name of any file that came with it."""
    if request.content_type == "application/json":
        return dict(await request.json())
    form = await request.post()
    body, file = json.loads(str(form["payload_json"])), form["files[0]"]
    assert isinstance(file, web.FileField)
    body.get("data", body)["file"] = file.filename
    return dict(body)


def _json(body: object, status: int = 200) -> web.Response:
    # discord.py wants this exact content type, and takes a 429 without Via for a ban.
    headers = {"Content-Type": "application/json", "Via": "loopback"}
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)


def _error(status: int, code: int) -> web.Response:
    return _json({"code": code, "message": "injected", "retry_after": 0.2}, status)
