"""The bot in this process, on loopback. An interaction costs far less here than on simcord."""

import asyncio
from contextlib import AsyncExitStack

import discord
import yarl
from discord.gateway import DiscordWebSocket

from bot.client import Pubnight
from bot.db.database import open_database
from tests.support.loopback import payloads
from tests.support.loopback.server import COMMAND, FORM, PRESS, PRIVATE, SUBMIT, TOKEN
from tests.support.messages import buttons_of, check_limits, text_of, walk


class Copy:
    """A message or a form, as it was when it was sent."""

    def __init__(self, payload, is_form=False):
        self.payload, self.is_form = payload, is_form
        self.parts = list(walk(payload["components"]))
        self.id, self.private = payload["id"], bool(payload["flags"] & PRIVATE)
        self.text, self.buttons = text_of(payload["components"]), buttons_of(payload["components"])
        menus = [] if is_form else [part for part in self.parts if part["type"] == 3]
        self.options = {o["label"]: (m, o["value"]) for m in menus for o in m["options"]}
        self.controls = [k for k, b in self.buttons.items() if not b.get("disabled")]
        self.controls += self.options
        if not is_form:
            check_limits(payload["components"])

    def __repr__(self):
        return f"<{self.text!r} {self.controls}>"


class QuickPub:
    def __init__(self, loopback, path, workers, monkeypatch):
        self.loopback, self.path, self.workers = loopback, path, workers
        self.now, self.log, self.resources = 1_800_000_000.0, [], AsyncExitStack()
        monkeypatch.setattr(discord.http.Route, "BASE", loopback.api_url)
        monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(loopback.gateway.url))

    async def restart(self):
        await self.resources.aclose()
        self.loopback.gateway.connected.clear()
        database = await self.resources.enter_async_context(open_database(self.path))
        bot = Pubnight(database, self.workers, now=lambda: self.now, shard_count=1)
        self.bot = await self.resources.enter_async_context(bot)
        await bot.login(TOKEN)
        self.resources.callback(asyncio.create_task(bot.connect()).cancel)
        await self.loopback.gateway.connected.wait()

    async def type(self, sender, command, **options):
        data = payloads.command(command, options)
        return await self._send(f"/{command} {options}", COMMAND, sender, data)

    async def press(self, sender, message, label):
        """Press a button, or pick from a menu."""
        if label in message.buttons:
            data = {"component_type": 2, "custom_id": message.buttons[label]["custom_id"]}
        else:
            menu, value = message.options[label]
            data = {"component_type": 3, "custom_id": menu["custom_id"], "values": [value]}
        answer = await self._send(f"[{label}]", PRESS, sender, data, message=message.payload)
        answer.opened_from = message
        return answer

    async def fill(self, sender, form, *values):
        fields = [part["component"] for part in form.parts if "component" in part]
        given = [
            {"type": 18, "component": {**_named(field), **_filled(field, value)}}
            for field, value in zip(fields, values, strict=True)
        ]
        data = {"custom_id": form.payload["custom_id"], "components": given}
        return await self._send(values, SUBMIT, sender, data, message=form.opened_from.payload)

    async def _send(self, what, kind, sender, data, **more):
        """Gives the last message that was sent or redrawn, or the form that was opened."""
        self.now += 1
        exchange = await self.loopback.send(kind, sender, data, **more)
        await exchange.message()
        await self.bot.admission.wait_for([int(exchange.payload["id"])], 60)
        is_form = exchange.response_type == FORM
        answer = Copy(exchange.messages[0 if is_form else -1], is_form)
        self.log.append(f"{sender.user_id} {what} -> {answer}")
        assert "went wrong" not in answer.text
        return answer


def _named(field):
    return {"type": field["type"], "custom_id": field["custom_id"]}


def _filled(field, value):
    return {"values": [value] if value else []} if "options" in field else {"value": value}
