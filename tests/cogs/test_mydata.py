import json

import pytest

from tests.support.puzzles import ONE_MOVE


@pytest.fixture
async def played(pub):
    """Ann has left something in every table that can hold a user."""
    ann, bo = pub.ann, pub.bo
    await ann.type("darts start", players=f"{ann.mention}, bot 40")
    await ann.press(await ann.type("darts end"), "Yes, abandon")
    await ann.type("darts start", players=f"{ann.mention}, {bo.mention}")
    for visit in ("100", "60", "45"):
        await ann.type("darts score", visit=visit)
    await ann.type("darts start", players="Mary Jo")
    await bo.type("darts start", players=f"{ann.mention}, Cy")
    await ann.type("darts profile", average=44.0)
    await ann.type("darts profile", average=30.0, guest="Zed")
    await ann.press(await ann.pick(await ann.type("darts players"), "Zed"), "That is me")
    await ann.type("fifteen settings", letters="gap")
    await ann.type("fifteen new", board=ONE_MOVE)
    await ann.type("fifteen move", moves="d")
    await ann.type("fifteen play", together=True)
    await bo.type("fifteen move", moves="u")
    await ann.type("fifteen move", moves="l")
    pub.query("INSERT INTO receipts VALUES (?, 1, 'a reply that was lost', 1, 1e10)", ann.id)


def tables_with_users(pub):
    columns = pub.query(
        "SELECT t.name, c.name FROM sqlite_schema AS t, pragma_table_info(t.name) AS c"
        " WHERE t.type = 'table'"
    )
    return {table for table, column in columns if "user" in column}


async def test_the_export_covers_every_table_that_holds_user_ids(pub, played):
    reply = await pub.ann.type("mydata export")
    assert reply.private
    text = (await reply.file()).decode()
    data = json.loads(text)
    assert tables_with_users(pub) <= set(data)
    assert all(data[table] for table in tables_with_users(pub))
    assert [visit["points"] for visit in data["dart_visits"]] == [100, 45]
    assert str(pub.bo.id) not in text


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
    assert "### Anonymous to throw: 356" in board.text
    assert "Last move: a former player" in (await pub.bo.type("fifteen play", together=True)).text
    assert not any(json.loads(await (await pub.ann.type("mydata export")).file()).values())
