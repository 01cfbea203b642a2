"""Playing a night through the bot. Its legs are from 40, so one tap wins each."""

import re

from tests.support.messages import walk
from tests.support.pub import Message

GUESTS = ("Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Kit", "Lou", "Max", "Ned", "Pam")


async def open_night(person, guests=0, **options):
    if guests:
        options["players"] = ", ".join(GUESTS[:guests])
    if "game" not in options:
        options.setdefault("points", 40)
    return await person.type("darts night", **options)


async def posted_by(person, message, label):
    """Every new message that a press brings."""
    custom_id = message.buttons[label]["custom_id"]
    result = await person.actor.click(message.handle.message, custom_id=custom_id)
    handles = (result.response, *result.followups)
    return [Message(handle) for handle in handles if handle and handle.id != message.id]


def menu_options(message):
    """By label, each option's menu and value."""
    menus = (part for part in walk(message.handle.components) if part["type"] == 3)
    return {o["label"]: (menu["custom_id"], o["value"]) for menu in menus for o in menu["options"]}


async def choose(person, card, label):
    """Press a button or pick from a menu, behind More if need be."""
    if label not in {**card.buttons, **menu_options(card)}:
        await person.press(card, "More")
    if label in card.buttons:
        return await person.press(card, label)
    menu, value = menu_options(card)[label]
    result = await person.actor.select(card.handle.message, [value], custom_id=menu)
    return Message([result.response, *result.followups][-1])


def offers(message):
    return [label for label in message.buttons if label.startswith("Next: ")]


def thrower(scoreboard):
    return re.search(r"### (.*) to throw", scoreboard.text)[1]


async def win(person, scoreboard, name=None):
    """Make `name` the winner, or else whoever is to throw. Gives the result."""
    if name and thrower(scoreboard) != name:
        await person.press(scoreboard, "No score")
    return await person.press(scoreboard, "D20")


async def end(person, card):
    return await person.press(await choose(person, card, "End night"), "Yes, end it")


def points(message):
    """The table, in its order."""
    return {" ".join(row[6:]): int(row[5]) for row in message.table}
