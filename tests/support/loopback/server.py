"""The HTTP API: it sends interactions, records their answers, and fails on request."""

import asyncio
import json
import time
from collections import Counter, defaultdict, deque
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime
from itertools import count
from typing import Any, NamedTuple
from weakref import WeakValueDictionary

from aiohttp import web
from aiohttp.typedefs import Handler
from discord.utils import time_snowflake

from tests.support.loopback import openapi, payloads
from tests.support.loopback.errors import error, json_response, rate_limit
from tests.support.loopback.gateway import Gateway
from tests.support.loopback.payloads import Json, Sender

TOKEN = "loopback-token"
COMMAND, PRESS, SUBMIT = 2, 3, 5
POST, THINK, HOLD, EDIT, FORM = 4, 5, 6, 7, 9
PRIVATE, LOADING = 64, 128
TOKEN_SECONDS = 3
NONCE_SECONDS = 120
API = "/api/v10"
_BODY = web.RequestKey[Any]("body")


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
    retry_after: float = 0.2
    is_global: bool = False
    """These two describe a 429."""

    def response(self) -> web.Response:
        if self.status == 429:
            return rate_limit(self.retry_after, is_global=self.is_global, code=self.code)
        return error(self.status, self.code)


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
        self.call_faults: defaultdict[str, deque[Fault]] = defaultdict(deque)
        """For the next calls that answer no interaction, by the name that `application` gives."""
        self.calls: Counter[str] = Counter()
        self.posts: list[Json] = []
        """The messages that the bot has sent unasked."""
        self.misfits: list[str] = []
        """How requests departed from Discord's description of its API."""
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
        self._nonces: dict[str, tuple[float, Json]] = {}
        self._files: dict[str, bytes] = {}

    async def type(self, sender: Sender, name: str, **options: object) -> Exchange:
        return await self.send(COMMAND, sender, payloads.command(name, options))

    async def upload(self, sender: Sender, name: str, filename: str, content: bytes) -> Exchange:
        """Type a command with an attachment in its option `file`."""
        id_ = str(next(self._ids))
        self._files[id_] = content
        url = f"{self.api_url.removesuffix(API)}/attachments/{id_}"
        file = {"id": id_, "filename": filename, "size": len(content), "url": url, "proxy_url": url}
        return await self.send(COMMAND, sender, payloads.command_with_file(name, file))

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
                return json_response(body())

            return respond

        limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        shards = {"shards": 1, "session_start_limit": limit}
        app = web.Application(middlewares=[self._gate], client_max_size=2**25)
        hook, own = f"{API}/webhooks/{{application}}/{{token}}", f"{API}/applications/{{id}}"
        app.add_routes(
            [
                web.get("/gateway", self.gateway.serve),
                web.get("/attachments/{id}", self._attachment, name="attachment"),
                web.get(
                    f"{API}/gateway/bot",
                    fixed(lambda: shards | {"url": self.gateway.url}),
                    name="gateway",
                ),
                web.get(
                    f"{API}/oauth2/applications/@me",
                    fixed(payloads.application),
                    name="application",
                ),
                web.get(
                    f"{API}/users/@me",
                    fixed(lambda: payloads.user(payloads.APPLICATION_ID)),
                    name="login",
                ),
                web.get(f"{API}/users/{{user}}", self._user, name="user"),
                web.put(f"{own}/commands", self._commands, name="commands"),
                web.put(f"{own}/guilds/{{guild}}/commands", self._commands, name="guild_commands"),
                web.post(f"{API}/channels/{{channel}}/messages", self._post, name="post"),
                web.post(f"{API}/interactions/{{id}}/{{token}}/callback", self._callback),
                web.post(hook, self._webhook),
                web.route("*", f"{hook}/messages/@original", self._webhook),
                web.patch(f"{hook}/messages/{{message}}", self._webhook),
            ]
        )
        return app

    @web.middleware
    async def _gate(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        try:
            request[_BODY] = await _body(request) if request.can_read_body else {}
        except ConnectionError:  # the bot was killed in mid-request
            return error(400)
        is_api = request.path.startswith(API)
        if is_api and openapi.is_available():
            path = request.path.removeprefix(API)
            self.misfits += openapi.faults(request.method, path, request[_BODY])
        if token := request.match_info.get("token"):
            if exchange := self._exchanges.get(token):
                fault = Fault(*self.faults.popleft()) if self.faults else self.weather(request)
                exchange.faults.append(fault)
                return await self._with_fault(fault, request, handler, exchange)
            return error(404, 10062)
        if is_api and request.headers["Authorization"] != f"Bot {TOKEN}":
            return error(401)
        call = request.match_info.route.name or ""
        self.calls[call] += 1
        fault = self.call_faults[call].popleft() if self.call_faults[call] else Fault()
        return await self._with_fault(fault, request, handler)

    async def _with_fault(
        self, fault: Fault, request: web.Request, handler: Handler, exchange: Exchange | None = None
    ) -> web.StreamResponse:
        if fault.before:
            await asyncio.sleep(fault.before)
        if exchange and exchange.latency is None:
            expired = time.perf_counter() - exchange.sent_at > TOKEN_SECONDS
            exchange.dead |= fault.code == 10062 or (expired and self.tokens_expire)
        response: web.StreamResponse = error(404, 10062)
        is_dead = exchange and exchange.dead
        if not is_dead and (fault.accepted or not (fault.status or fault.drop)):
            response = await handler(request)
        if fault.after:
            await asyncio.sleep(fault.after)
        if fault.drop and request.transport:
            request.transport.abort()
        return fault.response() if fault.status else response

    async def _user(self, request: web.Request) -> web.Response:
        return json_response(payloads.user(int(request.match_info["user"])))

    async def _commands(self, request: web.Request) -> web.Response:
        scope = int(request.match_info.get("guild", 0)) or None
        self.commands[scope] = request[_BODY]
        self.syncs += 1
        return json_response(payloads.registered(self.commands[scope]))

    async def _post(self, request: web.Request) -> web.Response:
        body, channel_id = request[_BODY], int(request.match_info["channel"])
        sent_at, message = self._nonces.get(body.get("nonce"), (0, {}))
        if not (message and body["enforce_nonce"] and time.monotonic() - sent_at < NONCE_SECONDS):
            message = payloads.message(next(self._ids), channel_id, body)
            self.channels[channel_id][int(message["id"])] = message
            self.posts.append(message)
            if "nonce" in body:
                self._nonces[body["nonce"]] = time.monotonic(), message
        return json_response(message)

    async def _attachment(self, request: web.Request) -> web.Response:
        return web.Response(body=self._files[request.match_info["id"]])

    async def _callback(self, request: web.Request) -> web.Response:
        exchange, body = self._exchanges[request.match_info["token"]], request[_BODY]
        if exchange.latency is not None:
            self.repeated_responses += 1
            return error(400, 40060)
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
        return json_response({"interaction": about, "resource": resource})

    async def _webhook(self, request: web.Request) -> web.Response:
        exchange = self._exchanges[request.match_info["token"]]
        channel = self.channels[exchange.sender.channel_id]
        if exchange.original is None:
            return error(404, 10015)
        if request.method == "POST":
            return json_response(self._record(exchange, next(self._ids), request[_BODY]))
        if edited := request.match_info.get("message"):
            return json_response(self._record(exchange, int(edited), request[_BODY]))
        if exchange.deleted:
            return error(404, 10008)
        if request.method == "GET":
            return json_response(channel[exchange.original])
        if request.method == "DELETE":
            exchange.deleted = True
            del channel[exchange.original]
            return web.Response(status=204)
        return json_response(self._record(exchange, exchange.original, request[_BODY]))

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
async def open_loopback(port: int = 0) -> AsyncIterator[Loopback]:
    loopback = Loopback()
    runner = web.AppRunner(loopback.application(), access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    try:
        await web.TCPSite(runner, "127.0.0.1", port, backlog=2048).start()
        address = "{}:{}".format(*runner.addresses[0])
        loopback.api_url = f"http://{address}{API}"
        loopback.gateway.url = f"ws://{address}/gateway"
        yield loopback
    finally:
        await runner.cleanup()
    assert not loopback.misfits, loopback.misfits[0]


async def _body(request: web.Request) -> Any:
    """The JSON of a request, with the name of any file that came with it."""
    if request.content_type == "application/json":
        return await request.json()
    form = await request.post()
    body, file = json.loads(str(form["payload_json"])), form["files[0]"]
    assert isinstance(file, web.FileField)
    body.get("data", body)["file"] = file.filename
    return dict(body)
