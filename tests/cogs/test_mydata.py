import json
import re
import sqlite3
from contextlib import closing

import pytest

from bot.privacy import POLICY
from tests.support.every_table import fill_every_table, tables_with


@pytest.fixture
async def played(pub):
    await fill_every_table(pub)


def tables_with_users(pub):
    return tables_with(pub.path, "user_id")


async def test_the_export_covers_every_table_that_holds_user_ids(pub, played):
    reply = await pub.ann.type("mydata export")
    assert reply.private
    text = (await reply.file()).decode()
    data = json.loads(text)
    assert tables_with_users(pub) <= set(data)
    assert all(data[table] for table in tables_with_users(pub))
    assert [visit["points"] for visit in data["dart_visits"]] == [100, 45]
    assert str(pub.bo.id) not in text


async def test_every_column_is_either_exported_or_stated_to_be_withheld(pub):
    """A statement lists what it leaves out in a comment: `-- Withheld: a, b (the reason)`."""
    for feature in pub.env.bot.features.values():
        for table, select in feature.export_user.items():
            assert not re.search(r"(SELECT|DISTINCT|,)\s*(\w+\.)?\*", select, re.I), table
            with closing(sqlite3.connect(pub.path)) as connection:
                cursor = connection.execute(select, {"user": pub.ann.id})
                exported = {name for name, *_ in cursor.description}
            lists = " ".join(re.findall(r"-- Withheld:([^(\n]*)", select))
            withheld = set(re.findall(r"\w+", lists))
            stored = {
                name for (name,) in pub.query("SELECT name FROM pragma_table_xinfo(?)", table)
            }
            assert stored, table
            assert stored - exported == withheld, table


async def test_deleting_asks_and_then_leaves_no_trace_but_whole_matches(pub, played):
    for table in tables_with_users(pub):
        assert str(pub.ann.id) in str(pub.query(f"SELECT * FROM {table}")), table
    before = pub.dump()
    await pub.ann.press(await pub.ann.type("mydata delete"), "Keep my data")
    assert pub.dump() == before

    await pub.ann.press(await pub.ann.type("mydata delete"), "Yes, delete")
    dump = "\n".join(pub.dump())
    assert str(pub.ann.id) not in dump
    assert "Ann" not in dump
    assert pub.query("SELECT count(*) FROM dart_matches") == [(1,)]
    board = await pub.bo.type("darts score", visit="26")
    assert "# Anonymous to throw: 356" in board.text
    assert "Last move: a former player" in (await pub.bo.type("fifteen play", together=True)).text
    assert not any(json.loads(await (await pub.ann.type("mydata export")).file()).values())


@pytest.mark.parametrize("command", ["help", "mydata export", "mydata delete"])
async def test_the_whole_privacy_policy_can_be_read_in_the_bot(pub, command):
    reply = await pub.ann.type(command)
    before = reply.text
    page = await pub.ann.press(reply, "Privacy policy")
    assert page.private
    assert reply.text == before
    shown = page.text
    for heading in list(page.buttons):
        shown += "\n" + (await pub.ann.press(page, heading)).text
    assert shown.replace("#", "").split() == POLICY.read_text("utf-8").replace("#", "").split()
    assert not re.search(r"(?m)^\||\]\(", shown)  # Discord draws no tables or relative links
    assert not re.search(r"[\w,]\n *[a-z]", shown)  # and would keep a break inside a sentence
