"""A server on simcord, with people who type commands and press buttons."""

import sqlite3
from contextlib import AsyncExitStack, closing

from discord import Permissions

from bot.client import Pubnight
from bot.db.database import open_database
from core.fifteen import Board
from tests.support.messages import buttons_of, check_limits, grid_of, length, text_of, walk
from tests.support.sql import query


class Message:
    """A live view of one message: it changes when the message is edited."""

    def __init__(self, handle):
        self.handle = handle
        check_limits(handle.components)
        assert length(handle.content or "") <= 2000

    id = property(lambda self: self.handle.id)
    private = property(lambda self: self.handle.ephemeral)
    text = property(lambda self: self.handle.content or text_of(self.handle.components))
    buttons = property(lambda self: buttons_of(self.handle.components))
    board = property(lambda self: Board.parse(grid_of(self.text)))

    menus = property(lambda self: [p for p in walk(self.handle.components) if p["type"] == 3])

    @property
    def table(self):
        """The cells of each row under the heading, without a league table's positions."""
        heading, *rows = (row.split() for row in grid_of(self.text).splitlines())
        return [row[1:] if heading[:2] == ["#", "P"] and row[0] != "+" else row for row in rows]

    @property
    def options(self):
        return {o["label"]: o["value"] for menu in self.menus for o in menu["options"]}

    async def file(self):
        [attachment] = self.handle.attachments
        return await attachment.read()

    def __repr__(self):
        return f"<{self.text!r} {list(self.buttons)}>"


class Person:
    """Each act returns the last message that it sent or redrew, or the form that it opened.

    That message's `earlier` lists the others.
    """

    def __init__(self, pub, actor, channel):
        self.pub, self.actor, self.channel = pub, actor, channel
        self.id, self.mention = actor.id, actor.mention

    def at(self, channel):
        return Person(self.pub, self.actor, channel)

    async def type(self, command, **options):
        where = [self.channel] if self.channel else []
        return _outcome(await self.actor.slash(*where, command, **options))

    async def suggest(self, command, option, typed, **options):
        return await self.actor.autocomplete(self.channel, command, option, typed, **options)

    async def press(self, message, label):
        custom_id = message.buttons[str(label)]["custom_id"]
        return _outcome(await self.actor.click(message.handle.message, custom_id=custom_id))

    async def pick(self, message, label):
        value, target = message.options[label], message.handle.message
        menu = next(m for m in message.menus if any(o["value"] == value for o in m["options"]))
        return _outcome(await self.actor.select(target, [value], custom_id=menu["custom_id"]))

    async def pick_members(self, message, *people):
        [picker] = (part for part in walk(message.handle.components) if part["type"] == 5)
        chosen = [person.actor for person in people]
        target = message.handle.message
        return _outcome(await self.actor.select(target, chosen, custom_id=picker["custom_id"]))

    async def fill(self, form, text=None, **fields):
        """Give a choice's value in a list."""
        typed = {} if text is None else {"text": text}
        return _outcome(await self.actor.submit_modal(form, typed | fields))


def _outcome(result):
    assert result.acknowledged
    if result.modal:
        assert length(result.modal["title"]) <= 45
        return result
    messages = [Message(handle) for handle in (result.response, *result.followups) if handle]
    messages[-1].earlier = messages[:-1]
    return messages[-1]


class Pub:
    def __init__(self, path, workers):
        self.path, self.workers = path, workers
        self.now = 1_800_000_000.0  # 2027-01-15, 08:00 UTC
        self.resources = AsyncExitStack()

    async def new_bot(self, **options):
        await self.resources.aclose()
        database = await self.resources.enter_async_context(open_database(self.path))
        return Pubnight(database, self.workers, now=lambda: self.now, shard_count=1, **options)

    def open(self, env):
        self.env = env
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("pub")
        self.ann, self.bo = self.person("Ann"), self.person("Bo")

    def person(self, name, **options):
        member = self.guild.add_member(self.env.create_user(name), **options)
        return Person(self, member, self.channel)

    def moderator(self):
        role = self.guild.create_role("Mod", permissions=Permissions(manage_messages=True))
        return self.person("Mod", roles=[role])

    def elsewhere(self, person, *, moderator=False):
        """The same user, in another server."""
        guild = self.env.create_guild("Elsewhere")
        role = guild.create_role("Role", permissions=Permissions(manage_messages=moderator))
        member = guild.add_member(person.actor.user, roles=[role])
        return Person(self, member, guild.create_text_channel("bar"))

    def in_private(self, person):
        return Person(self, person.actor.user, None)

    async def restart(self, **options):
        await self.env.restart_bot(await self.new_bot(**options))

    def query(self, sql, *values):
        return query(self.path, sql, *values)

    def dump(self):
        with closing(sqlite3.connect(self.path)) as connection:
            return list(connection.iterdump())
