"""Playing against the real process, on loopback."""

import asyncio

from tests.support.loopback.payloads import Sender
from tests.support.loopback.server import PRESS
from tests.support.messages import buttons_of, text_of, walk
from tests.support.sql import query

ANN, BO, MODERATOR = Sender(101), Sender(102), Sender(103, moderator=True)


def text(message):
    return message.get("content") or text_of(message["components"])


def is_private(message):
    return bool(message["flags"] & 64)


async def say(loopback, sender, command, **options):
    return await (await loopback.type(sender, command, **options)).message()


async def begin_press(loopback, sender, message, label):
    custom_id = buttons_of(message["components"])[str(label)]["custom_id"]
    return await loopback.press(sender, message, custom_id)


async def press(loopback, sender, message, label):
    return await (await begin_press(loopback, sender, message, label)).message()


async def pick(loopback, sender, message, label):
    menus = (part for part in walk(message["components"]) if part["type"] == 3)
    [data] = (
        {"component_type": 3, "custom_id": menu["custom_id"], "values": [option["value"]]}
        for menu in menus
        for option in menu["options"]
        if option["label"] == label
    )
    return await loopback.send(PRESS, sender, data, message=message)


async def at_once(loopback, message, *presses):
    """Dispatch every press before any is answered."""
    exchanges = [await begin_press(loopback, sender, message, label) for sender, label in presses]
    return [await exchange.message() for exchange in exchanges]


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():  # noqa: ASYNC110 - another process sets no event
            await asyncio.sleep(0.02)


def visits(database):
    return [total for (total,) in query(database, "SELECT total FROM dart_visits")]
