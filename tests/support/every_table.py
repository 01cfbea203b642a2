"""Play that leaves a row in every table, and Ann's id in each one that can hold a user."""

from tests.support.puzzles import ONE_MOVE
from tests.support.sql import query


async def fill_every_table(pub):
    ann, bo = pub.ann, pub.bo
    snug = pub.guild.create_text_channel("snug")
    card = await bo.at(snug).type("darts night", players="ann")  # a guest, as she is new here
    await ann.at(snug).press(await ann.at(snug).press(card, "Join"), "That's me")
    await ann.type("darts start", players=f"{ann.mention}, bot 40")
    await ann.press(await ann.type("darts end"), "Yes, abandon")
    await ann.type("darts start", players=f"{ann.mention}, {bo.mention}")
    for visit in ("100", "60", "45"):
        await ann.type("darts score", visit=visit)
    await ann.type("darts start", players="Mary Jo")
    await bo.type("darts start", players=f"{ann.mention}, Cy")
    await ann.type("darts night", players=f"{ann.mention}, Di, Ed")
    await ann.type("darts profile", average=44.0)
    await ann.type("darts profile", average=30.0, guest="Zed")
    await ann.press(await ann.pick(await ann.type("darts players"), "Zed"), "That is me")
    await ann.press(await ann.type("darts league", name="League", players="me, Ed"), "Start")
    moderator = pub.moderator()
    await moderator.type("darts settings", win=3)
    table = await moderator.type("darts table", period="season")
    question = await moderator.pick(table, "Start a new season")
    await moderator.press(question, next(iter(question.buttons)))

    await ann.type("fifteen settings", letters="gap")
    await ann.type("fifteen daily")
    await ann.type("fifteen new", board=ONE_MOVE)
    await ann.press(await ann.type("fifteen move", moves="d"), "Challenge")
    await ann.type("fifteen new", board=ONE_MOVE, together=True)
    await ann.type("fifteen move", moves="d")
    await ann.press(await ann.type("fifteen solve", board=ONE_MOVE), "Help me anyway")
    shared = await bo.type("fifteen new", board=ONE_MOVE, together=True)
    await ann.press(shared, 11)
    await bo.press(await bo.press(shared, "Manage"), "Undo, shut Ann out")
    await bo.type("fifteen new", board=ONE_MOVE, together=True)
    await bo.type("fifteen move", moves="d")
    await ann.type("fifteen new", board=ONE_MOVE, together=True)
    await bo.type("fifteen move", moves="u")
    await ann.type("fifteen move", moves="l")
    pub.query("INSERT INTO receipts VALUES (?, 1, 'a reply that was lost', 1, 1e10)", ann.id)


def tables_with(path, column_ending):
    columns = query(
        path,
        "SELECT t.name, c.name FROM sqlite_schema AS t, pragma_table_info(t.name) AS c"
        " WHERE t.type = 'table'",
    )
    return {table for table, column in columns if column.endswith(column_ending)}
