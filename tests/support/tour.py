"""Plays a script with awkward names, and from each reply follows every control that is new.

The database is put back before each press, so that a button that destroys something spoils
neither the other buttons nor the script.
"""

import asyncio
import re
import sqlite3
from contextlib import closing
from typing import NamedTuple

from bot.questions import Choose
from bot.ui.actions import route_of
from tests.support.escaping import CODE_BLOCK
from tests.support.loopback import payloads
from tests.support.loopback.payloads import Sender
from tests.support.loopback.server import COMMAND, FORM, PRESS, PRIVATE, SUBMIT, Fault
from tests.support.messages import raw_text_of, walk
from tests.support.wire import until

BUTTON, MENU, TEXT_INPUT, USER_PICKER = 2, 3, 4, 5
CODE_SPAN = re.compile(r"(?<!\\)`[^`]*`")


def awkward(word):
    """A name that is a link and opens a code span, and is known by its first two letters."""
    return f"Q[{word}](e)`*"


ANN, BO, MOD = Sender(101), Sender(102), Sender(103, moderator=True)
MEMBERS = {101: awkward("ann"), 102: awkward("boris"), 103: awkward("mod"), 104: awkward("ursula")}
TYPED = [awkward("newcomer"), awkward("cyrill"), "60", "2-1", "T20", "r"]
"""What is tried in a form's text fields."""


def faults(message):
    """Yield each line in which a name is live markdown, or shows the backslashes that escape it."""
    text = message["content"] or raw_text_of(message["components"])
    for block in CODE_BLOCK.findall(text):
        yield from (line for line in block.splitlines()[1:-1] if re.search(r"(?i)q\\|`", line))
    for line in CODE_BLOCK.sub("", text).splitlines():
        spans = CODE_SPAN.findall(line)
        if re.search(r"(?i)q\[|q\\\\", CODE_SPAN.sub("", line)) or any(
            re.search(r"(?i)q\\|\(e\)`", span) for span in spans
        ):
            yield line
    for part in walk(message["components"]):
        for plain in [part, *part.get("options", ()), *part.get("items", ())]:
            labels = (plain.get(key) for key in ("label", "placeholder", "description", "value"))
            yield from (label for label in labels if "Q\\" in (label or ""))


class Reply(NamedTuple):
    sender: Sender
    message: dict
    cause: str
    """The command or the route that brought it."""
    form_of: dict | None = None
    """For a form, the message that it was opened from, or an empty dict."""


class Tour:
    def __init__(self, pub):
        self.pub, self.loopback = pub, pub.loopback
        self.visited, self.faults, self._followed = set(), {}, set()
        for route, (action, handler) in pub.bot.router.routes.items():
            pub.bot.router.routes[route] = action, self._noting(route, handler)
        pub.bot.add_listener(self.on_app_command_completion)

    @property
    def unvisited(self):
        commands = self.pub.bot.command_ids
        return sorted({*commands, *self.pub.bot.router.routes} - self.visited)

    async def on_app_command_completion(self, _, command):
        self.visited.add(command.qualified_name)

    async def type(self, sender, command, **options):
        """Type a command, explore what it brings, and return its last message."""
        data = payloads.command(command, options)
        return await self._explored(await self._send(command, COMMAND, sender, data))

    async def upload(self, sender, command, text):
        exchange = await self.loopback.upload(sender, command, "results.csv", text.encode())
        return await self._explored(await self._replies(command, exchange))

    async def press(self, sender, message, label):
        data = next((data for shown, data in _controls(message) if shown.startswith(label)), None)
        assert data, f"No {label} among {[shown for shown, _ in _controls(message)]}"
        replies = await self._send(_route(data), PRESS, sender, data, message=message)
        return await self._explored(replies)

    async def run(self, sender, action):
        """Press a button that only a long history would bring."""
        data = {"component_type": BUTTON, "custom_id": action.id}
        message = payloads.message(1, sender.channel_id, {})
        await self._explored(await self._send(action.route, PRESS, sender, data, message=message))

    async def lose(self, sender, command, **options):
        """Type a command whose reply never arrives."""
        self.loopback.faults.append(Fault(404, 10062))
        exchange = await self.loopback.type(sender, command, **options)
        await until(lambda: exchange.dead)
        await self.pub.bot.admission.wait_for([int(exchange.payload["id"])], 60)

    def check(self, message, cause):
        self.faults |= dict.fromkeys(faults(message), cause)

    def _noting(self, route, handler):
        async def handle(interaction, action):
            await handler(interaction, action)
            self.visited.add(route)  # only if it was not refused

        return handle

    async def _explored(self, replies):
        await self._explore(replies)
        return replies[-1].message

    async def _explore(self, replies):
        with (
            closing(sqlite3.connect(self.pub.path)) as live,
            closing(sqlite3.connect(":memory:")) as snapshot,
        ):
            live.execute("PRAGMA synchronous = OFF")
            live.backup(snapshot)
            for reply in replies:
                for key, kind, sender, data, message in self._ways_on(reply):
                    if key not in self._followed:
                        self._followed.add(key)
                        more = {"message": message} if message else {}
                        answers = await self._send(key[0], kind, sender, data, **more)
                        if key[0] not in self.visited:  # it was refused, and may work another time
                            self._followed.remove(key)
                        else:
                            await self._explore(answers)
                        snapshot.backup(live)

    def _ways_on(self, reply):
        """Yield each press or submission, after a key that is the same for those that are alike."""
        message = reply.message
        if reply.form_of is not None:
            for typed in TYPED:
                data = _filled(message, typed)
                key = _route(data), str(data["components"])
                yield key, SUBMIT, reply.sender, data, reply.form_of
            return
        senders = [reply.sender] if message["flags"] & PRIVATE else [ANN, BO, MOD]
        controls = list(_controls(message))
        kind = frozenset(_route(data) for _, data in controls)
        if kind.intersection(Choose.routes):  # all questions share one route
            kind = reply.cause, _gist(raw_text_of(message["components"]))
        for label, data in controls:
            for sender in senders:
                yield (_route(data), _gist(label), kind, sender), PRESS, sender, data, message

    async def _send(self, cause, kind, sender, data, **more):
        return await self._replies(cause, await self.loopback.send(kind, sender, data, **more))

    async def _replies(self, cause, exchange):
        async with asyncio.timeout(60):
            while not exchange.response_type:  # noqa: ASYNC110 - a deferral sets no event
                await asyncio.sleep(0.001)
        await self.pub.bot.admission.wait_for([int(exchange.payload["id"])], 60)
        replies = [Reply(exchange.sender, message, cause) for message in exchange.messages]
        if exchange.response_type == FORM:
            replies = [replies[0]._replace(form_of=exchange.payload.get("message", {}))]
        for reply in replies:
            self.check(reply.message, cause)
        return replies


def _controls(message):
    """Yield the label and the interaction's data for each thing that can be pressed or picked."""
    for part in walk(message["components"]):
        data = {"component_type": part["type"], "custom_id": part.get("custom_id")}
        if part["type"] == BUTTON and not part.get("disabled"):
            yield part["label"], data
        elif part["type"] == MENU:
            yield from ((o["label"], data | {"values": [o["value"]]}) for o in part["options"])
        elif part["type"] == USER_PICKER:
            resolved = {"users": {"104": payloads.user(104)}}
            yield part["placeholder"], data | {"values": ["104"], "resolved": resolved}


def _gist(text):
    return re.sub(r"Q\\?\[[^*…]*|[\d\W]", "", text)[:12]


def _route(data):
    return route_of(data["values"][0] if data.get("component_type") == MENU else data["custom_id"])


def _filled(form, typed):
    def filled(field):
        named = {"type": field["type"], "custom_id": field["custom_id"]}
        if field["type"] != TEXT_INPUT:
            chosen = [option["value"] for option in field["options"] if option["default"]]
            first = [field["options"][0]["value"]] * field.get("required", True)
            return named | {"values": chosen or first}
        return named | {"value": typed if field is fields[0] else field.get("value") or ""}

    fields = [part["component"] for part in walk(form["components"]) if "component" in part]
    given = [{"type": 18, "component": filled(field)} for field in fields]
    return {"custom_id": form["custom_id"], "components": given}
