"""User installs, group DMs, and servers that come and go."""

import pytest

from bot.db.servers import GRACE_DAYS
from tests.support.loopback import payloads
from tests.support.loopback.gateway import INVALID_SESSION
from tests.support.loopback.payloads import Sender, guild
from tests.support.loopback.process import connected
from tests.support.loopback.server import COMMAND
from tests.support.puzzles import HARD, MIXED, ONE_MOVE
from tests.support.sql import query
from tests.support.wire import begin_press, press, say, text, until


@pytest.mark.parametrize("guild_id", [None, 555], ids=["group DM", "server without the bot"])
async def test_a_users_own_install_plays_shared_games(loopback, bot, database, guild_id):
    ann, bo = (Sender(id_, 42, guild_id, user_install=True) for id_ in (101, 102))
    board = await say(loopback, ann, "fifteen new", board=MIXED, together=True)
    assert "Last move: user102" in text(await press(loopback, bo, board, 9))
    scoreboard = await say(loopback, ann, "darts start", players="<@101> <@102>")
    assert "user102 to throw" in text(await press(loopback, bo, scoreboard, 60))
    assert (await say(loopback, bo, "darts stats"))["file"] == "average.png"
    assert query(database, "SELECT place_id FROM dart_matches") == [(guild_id or 42,)]


async def test_a_server_is_forgotten_after_its_grace_and_only_if_it_removed_the_bot(
    loopback, database
):
    removed, removed_while_away, rejoined, in_outage, never_joined, in_grace = places = range(1, 7)
    gateway = loopback.gateway
    gateway.guilds = [place for place in places if place != never_joined]

    def removals():
        return {id_ for (id_,) in query(database, "SELECT place_id FROM servers WHERE removed_at")}

    def pass_days(days, *, but):
        for table, column in [
            ("servers", "removed_at"),
            ("dart_matches", "started_at"),
            ("puzzle_games", "dealt_at"),
        ]:
            query(
                database,
                f"UPDATE {table} SET {column} = {column} - {days * 86_400} WHERE place_id != {but}",
            )

    async with connected(loopback, database):
        for place in places:
            sender = Sender(101, 10 + place, place, user_install=place == never_joined)
            await say(loopback, sender, "darts start", players="<@101>, Guest")
            await say(loopback, sender, "darts score", visit="60")
            await say(loopback, sender, "fifteen new", board=ONE_MOVE, together=True)
            await say(loopback, sender, "fifteen move", moves="d")
        await say(loopback, Sender(101, 10 + removed, removed), "fifteen play")
        await until(lambda: len(query(database, "SELECT * FROM servers")) == 5)
        await gateway.dispatch("GUILD_DELETE", {"id": str(in_outage), "unavailable": True})
        for place in (removed, rejoined, in_grace):
            await gateway.dispatch("GUILD_DELETE", {"id": str(place)})
        await until(lambda: removals() == {removed, rejoined, in_grace})
        await gateway.dispatch("GUILD_CREATE", guild(rejoined) | {"unavailable": None})
        await until(lambda: removals() == {removed, in_grace})

    gateway.guilds, gateway.in_outage = [rejoined], [in_outage]
    async with connected(loopback, database):
        await until(lambda: removals() == {removed, removed_while_away, in_grace})
    pass_days(GRACE_DAYS - 1, but=0)
    pass_days(2, but=in_grace)
    async with connected(loopback, database):
        await until(lambda: removals() == {in_grace})

    kept = {(place,) for place in (rejoined, in_outage, never_joined, in_grace)}
    for table in ("dart_matches", "dart_players", "puzzle_games", "puzzle_players"):
        assert set(query(database, f"SELECT place_id FROM {table} WHERE place_id")) == kept, table
    assert query(database, "SELECT count(*) FROM dart_visits") == [(len(kept),)]
    assert query(database, "SELECT count(*) FROM puzzle_games WHERE slot = 'own'") == [(1,)]


async def test_a_mention_is_named_as_the_server_knows_the_member(loopback, bot):
    command = payloads.command("darts start", {"players": "<@102>"})
    command["resolved"] = {
        "users": {"102": payloads.user(102)},
        "members": {"102": {"nick": "Bo the Bold", "roles": [], "flags": 0}},
    }
    board = await (await loopback.send(COMMAND, Sender(101), command)).message()
    assert "Bo the Bold to throw" in text(board)


async def test_a_removal_between_two_sessions_is_noticed_from_ready(loopback, database):
    loopback.gateway.guilds = [1, 2]
    async with connected(loopback, database):
        await until(lambda: len(query(database, "SELECT * FROM servers")) == 2)
        loopback.gateway.guilds = [2]
        await loopback.gateway.drop(first_sending={"op": INVALID_SESSION, "d": False})
        await until(
            lambda: query(database, "SELECT place_id FROM servers WHERE removed_at") == [(1,)]
        )


async def test_deleted_data_is_in_no_file_and_no_tap_in_hand_brings_it_back(
    loopback, bot, database
):
    ann = Sender(123_456_789_012)
    board = await say(loopback, ann, "fifteen new", board=HARD, together=True)
    await say(loopback, ann, "darts start", players=f"<@{ann.user_id}>, Guest")
    question = await say(loopback, ann, "mydata delete")
    asked = await press(loopback, ann, board, "Hint")
    hint = await begin_press(loopback, ann, asked, "Help me anyway")
    await until(lambda: hint.response_type)
    assert "is deleted." in text(await press(loopback, ann, question, "Yes, delete"))
    await hint.message()
    stored = b"".join(file.read_bytes() for file in database.parent.glob("pubnight.sqlite3*"))
    assert b"Guest" in stored
    assert b"user123456789012" not in stored
    assert ann.user_id.to_bytes(6) not in stored
