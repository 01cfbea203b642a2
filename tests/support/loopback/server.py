"""The HTTP API: it sends interactions, records their answers, and fails on request."""

import asyncio
import json
import time
from collections import defaultdict, deque
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime
from itertools import count
from typing import NamedTuple
from weakref import WeakValueDictionary

from aiohttp import web
from aiohttp.typedefs import Handler
from discord.utils import time_snowflake

from tests.support.loopback import payloads
from tests.support.loopback.gateway import Gateway
from tests.support.loopback.payloads import Json, Sender

TOKEN = "loopback-token"
COMMAND, PRESS, SUBMIT = 2, 3, 5
POST, THINK, HOLD, EDIT, FORM = 4, 5, 6, 7, 9
PRIVATE, LOADING = 64, 128
TOKEN_SECONDS = 3
_BODY = web.RequestKey("body", dict)


class Fault(NamedTuple):
    """What goes wrong with one request. The first two are the HTTP status and Discord's code."""

    status: int = 0
    code: int = 0
    drop: bool = False
    """The connection closes with no status."""
    accepted: bool = False
    """The request takes effect, though it seems to fail."""
    before: float = 0
    after: float = 0
    """Seconds of delay on the way there, and on the way back."""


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
    dead: bool = False
    faults: list[Fault] = field(default_factory=list)
    """What was done to each of its requests."""
    original: int | None = None
    """The id of the message that an edit changes."""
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
        self.faults: deque[Fault] = deque()
        """For the next answers to interactions. After them, `weather` gives each one's."""
        self.weather: Callable[[web.Request], Fault] = lambda _: Fault()
        self.tokens_expire = False
        self.forces_private = False
        """Whether replies are made private, as where members may not use external apps."""
        self.sync_fault = Fault()
        self.channels: defaultdict[int, dict[int, Json]] = defaultdict(dict)
        """The messages on screen in each channel, by id, from the top down."""
        self.commands: dict[int | None, list[Json]] = {}
        self.clock_error = 0.0
        """How far Discord's clock is ahead of the bot's."""
        self.syncs = 0
        self.repeated_responses = 0
        self._exchanges: WeakValueDictionary[str, Exchange] = WeakValueDictionary()
        self._recent: deque[Exchange] = deque(maxlen=500)
        """Keeps them answerable, though whoever sent them may not wait."""
        self._ids = count(10**6)

    async def type(self, sender: Sender, name: str, **options: object) -> Exchange:
        return await self.send(COMMAND, sender, payloads.command(name, options))

    async def press(self, sender: Sender, message: Json, custom_id: str) -> Exchange:
        data = {"component_type": 2, "custom_id": custom_id}
        return await self.send(PRESS, sender, data, message=message)

    async def send(self, kind: int, sender: Sender, data: Json, **more: object) -> Exchange:
        exchange = self.make(kind, sender, data, more)
        await self.deliver(exchange)
        return exchange

    def make(self, kind: int, sender: Sender, data: Json, more: Json, age: float = 0) -> Exchange:
        """An interaction that was made `age` seconds ago, and has yet to be delivered."""
        made = datetime.fromtimestamp(time.time() + self.clock_error - age, UTC)
        id_ = time_snowflake(made) + next(self._ids) % 2**22
        exchange = Exchange(payloads.interaction(id_, kind, sender, data) | more, sender)
        exchange.dead = age > TOKEN_SECONDS
        self._exchanges[exchange.payload["token"]] = exchange
        self._recent.append(exchange)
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
                web.route("*", f"{api}/applications/{{id}}/commands", self._commands),
                web.route(
                    "*", f"{api}/applications/{{id}}/guilds/{{guild}}/commands", self._commands
                ),
                web.post(f"{api}/interactions/{{id}}/{{token}}/callback", self._callback),
                web.post(hook, self._webhook),
                web.route("*", f"{hook}/messages/@original", self._webhook),
                web.patch(f"{hook}/messages/{{message}}", self._webhook),
            ]
        )
        return app

    @web.middleware
    async def _gate(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        if token := request.match_info.get("token"):
            if exchange := self._exchanges.get(token):
                return await self._with_fault(exchange, request, handler)
            return _error(404, 10062)
        if request.path != "/gateway" and request.headers["Authorization"] != f"Bot {TOKEN}":
            return _error(401, 0)
        return await handler(request)

    async def _with_fault(
        self, exchange: Exchange, request: web.Request, handler: Handler
    ) -> web.StreamResponse:
        fault = Fault(*self.faults.popleft()) if self.faults else self.weather(request)
        exchange.faults.append(fault)
        try:
            request[_BODY] = await _body(request) if request.can_read_body else {}
        except ConnectionError:  # the bot was killed in mid-request
            return _error(400, 0)
        if fault.before:
            await asyncio.sleep(fault.before)
        if exchange.latency is None:
            expired = time.perf_counter() - exchange.sent_at > TOKEN_SECONDS
            exchange.dead |= fault.code == 10062 or (expired and self.tokens_expire)
        response: web.StreamResponse = _error(404, 10062)
        if not exchange.dead and (fault.accepted or not (fault.status or fault.drop)):
            response = await handler(request)
        if fault.after:
            await asyncio.sleep(fault.after)
        if fault.drop and request.transport:
            request.transport.abort()
        return _error(fault.status, fault.code) if fault.status else response

    async def _user(self, request: web.Request) -> web.Response:
        wanted = request.match_info["user"]
        return _json(payloads.user(payloads.APPLICATION_ID if wanted == "@me" else int(wanted)))

    async def _commands(self, request: web.Request) -> web.Response:
        if self.sync_fault.status:
            return _error(*self.sync_fault[:2])
        scope = int(request.match_info.get("guild", 0)) or None
        if request.method == "PUT":
            self.commands[scope] = await request.json()
            self.syncs += 1
        return _json(payloads.registered(self.commands.get(scope, [])))

    async def _callback(self, request: web.Request) -> web.Response:
        exchange, body = self._exchanges[request.match_info["token"]], request[_BODY]
        if exchange.latency is not None:
            self.repeated_responses += 1
            return _error(400, 40060)
        exchange.latency = time.perf_counter() - exchange.sent_at
        exchange.response_type = kind = body["type"]
        pressed = exchange.payload.get("message") if kind in (HOLD, EDIT) else None
        exchange.original = int(pressed["id"]) if pressed else next(self._ids)
        resource, about = {"type": kind}, {"id": exchange.payload["id"]}
        if kind in (POST, THINK):
            data = body.setdefault("data", {})
            data["flags"] = data.get("flags", 0) | PRIVATE * self.forces_private
            about["response_message_ephemeral"] = bool(data["flags"] & PRIVATE)
        if kind == THINK:
            flags = body["data"]["flags"] | LOADING
            self._show(exchange, exchange.original, {"flags": flags})
        elif kind != HOLD:
            resource["message"] = self._record(exchange, exchange.original, body["data"])
            about["response_message_id"] = str(exchange.original)
        return _json({"interaction": about, "resource": resource})

    async def _webhook(self, request: web.Request) -> web.Response:
        exchange = self._exchanges[request.match_info["token"]]
        channel = self.channels[exchange.sender.channel_id]
        if exchange.original is None:
            return _error(404, 10015)
        if request.method == "POST":
            return _json(self._record(exchange, next(self._ids), request[_BODY]))
        if edited := request.match_info.get("message"):
            return _json(self._record(exchange, int(edited), request[_BODY]))
        if exchange.deleted:
            return _error(404, 10008)
        if request.method == "GET":
            return _json(channel[exchange.original])
        if request.method == "DELETE":
            exchange.deleted = True
            del channel[exchange.original]
            return web.Response(status=204)
        return _json(self._record(exchange, exchange.original, request[_BODY]))

    def _record(self, exchange: Exchange, message_id: int, body: Json) -> Json:
        message = self._show(exchange, message_id, body)
        kept = {key: body[key] for key in ("allowed_mentions", "file", "custom_id") if key in body}
        exchange.messages.append(message | kept)
        exchange.changed.set()
        return message

    def _show(self, exchange: Exchange, message_id: int, body: Json) -> Json:
        channel = self.channels[exchange.sender.channel_id]
        message = payloads.message(message_id, exchange.sender.channel_id, body)
        message["flags"] |= channel.get(message_id, {}).get("flags", 0) & PRIVATE
        origin = channel.get(message_id, {}).get("interaction_metadata")
        message["interaction_metadata"] = origin or payloads.origin(
            exchange.payload, exchange.sender
        )
        channel[message_id] = message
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
