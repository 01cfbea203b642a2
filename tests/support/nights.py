"""Playing a night through the bot. Its legs are from 40, so one tap wins each."""

import re

from discord import ui

from tests.support.messages import text_of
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


async def choose(person, card, label):
    """Press a button or pick from a menu, behind More if need be, and bring the card up to date."""
    screen = card if label in {**card.buttons, **card.options} else await person.press(card, "More")
    answer = await (person.press if label in screen.buttons else person.pick)(screen, label)
    if screen is not card and isinstance(answer, Message) and answer.id == screen.id:
        await person.press(card, "Refresh")
    return answer


async def press_id(person, custom_id):
    """Press a button that the person's own screen does not have, or no longer has."""
    view = ui.LayoutView().add_item(ui.ActionRow(ui.Button(label="x", custom_id=custom_id)))
    view.stop()
    message = await person.pub.env.bot.get_channel(person.channel.id).send(view=view)
    result = await person.actor.click(message, custom_id=custom_id)
    return result.modal["title"] if result.modal else text_of(result.response.components)


async def amend(person, change, number=1):
    """Change a match from the history, where 1 is the oldest."""
    history = await person.type("darts history")
    reply = await person.press(await person.pick(history, list(history.options)[-number]), change)
    return await person.press(reply, "Yes, void") if "Yes, void" in reply.buttons else reply


async def amend_player(moderator, name, button):
    player = await moderator.pick(await moderator.type("darts players"), name)
    return await moderator.press(player, button)


def offers(message):
    return [label for label in message.buttons if label.startswith("Next: ")]


def thrower(scoreboard):
    return re.search(r"# (.*) to throw", scoreboard.text)[1]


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
