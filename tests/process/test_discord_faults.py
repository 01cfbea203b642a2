import pytest

from tests.support.loopback import payloads
from tests.support.loopback.gateway import IDENTIFY, INVALID_SESSION, RECONNECT, RESUME
from tests.support.loopback.process import connected
from tests.support.loopback.server import COMMAND, EDIT, FORM, PRESS, THINK, Fault
from tests.support.messages import buttons_of, raw_text_of
from tests.support.puzzles import HARD
from tests.support.wire import ANN, begin_press, is_private, press, say, text, until, visits


@pytest.fixture
async def scoreboard(loopback, bot):
    return await say(loopback, ANN, "darts start", players="Ann")


@pytest.mark.parametrize("how", [{"code": 4000}, {"first_sending": {"op": RECONNECT, "d": None}}])
async def test_what_is_sent_while_the_gateway_is_down_counts_once(
    loopback, scoreboard, database, how
):
    await loopback.gateway.drop(**how)
    assert "441" in text(await say(loopback, ANN, "darts score", visit="60"))
    assert loopback.gateway.handshakes[-1]["op"] == RESUME
    assert visits(database) == [60]


async def test_a_new_session_carries_on_the_game(loopback, scoreboard):
    await loopback.gateway.drop(first_sending={"op": INVALID_SESSION, "d": False})
    await until(loopback.gateway.connected.is_set)
    assert [frame["op"] for frame in loopback.gateway.handshakes] == [IDENTIFY] * 2
    assert "441" in text(await press(loopback, ANN, scoreboard, 60))
    assert loopback.syncs == 1


async def test_an_interaction_delivered_twice_applies_once(loopback, scoreboard, database):
    exchange = await loopback.type(ANN, "darts score", visit="60")
    await loopback.deliver(exchange)
    await exchange.message()
    await loopback.deliver(exchange)
    await say(loopback, ANN, "darts score", visit="26")
    assert visits(database) == [60, 26]
    assert loopback.repeated_responses == 0


@pytest.mark.parametrize("fault", [(429, 0), (500, 0), (404, 10008)])
async def test_a_refused_reply_is_sent_again(loopback, scoreboard, database, fault):
    loopback.faults.append(fault)
    exchange = await begin_press(loopback, ANN, scoreboard, 60)
    assert "441" in text(await exchange.message())
    assert exchange.response_type == (4 if fault[1] else 7)  # a deleted message is posted anew
    assert visits(database) == [60]


async def test_a_press_that_expired_is_kept_and_not_counted_again(
    loopback, bot, scoreboard, database
):
    loopback.faults.append((404, 10062))
    await begin_press(loopback, ANN, scoreboard, 60)
    await until(lambda: "can no longer be answered" in bot.log)
    assert "441" in text(await press(loopback, ANN, scoreboard, 60))
    assert visits(database) == [60]


async def test_a_slow_answer_whose_placeholder_was_deleted_is_posted_anew(loopback, bot):
    search = await loopback.type(ANN, "fifteen solve", board=HARD)
    await until(lambda: search.response_type)
    loopback.faults.append((404, 10008))
    solution = await search.message()
    assert "not proven shortest" in text(solution)
    assert is_private(solution)
    assert not loopback.faults


async def test_a_file_over_the_upload_limit_is_zipped_or_else_refused(loopback, scoreboard):
    await press(loopback, ANN, scoreboard, 60)
    command = payloads.command("mydata export", {})
    zipped = await (await loopback.send(COMMAND, ANN, command, attachment_size_limit=700)).message()
    assert zipped["file"] == "pubnight-data.json.zip"
    refusal = await (await loopback.send(COMMAND, ANN, command, attachment_size_limit=9)).message()
    assert "over the 9 bytes" in text(refusal)


async def test_a_deferral_that_arrives_but_seems_to_fail_is_followed_by_the_answer(loopback, bot):
    loopback.faults.append(Fault(502, accepted=True))
    search = await loopback.type(ANN, "fifteen solve", board=HARD)
    assert "not proven shortest" in text(await search.message())
    assert (search.response_type, loopback.repeated_responses) == (THINK, 1)


async def test_a_reply_that_automod_blocks_says_how_to_change_the_name(loopback, scoreboard):
    loopback.faults.append(Fault(400, 200000))
    answer = await press(loopback, ANN, scoreboard, 60)
    assert "AutoMod blocked" in text(answer)
    assert "rename a player under `/darts players`" in text(answer)


@pytest.mark.parametrize("age", [0, 2])
async def test_a_shared_game_that_the_server_keeps_private_says_so(loopback, bot, age):
    await say(loopback, ANN, "help")
    loopback.forces_private = True
    command = payloads.command("fifteen play", {"together": True})
    await loopback.deliver(exchange := loopback.make(COMMAND, ANN, command, {}, age=age))
    await until(lambda: any("Only you can see this" in text(m) for m in exchange.messages))
    assert is_private(exchange.messages[-1])


async def test_a_ping_has_content_for_the_phones_notification(loopback, bot):
    card = await say(loopback, ANN, "darts night", players="<@101>, Cy")
    await press(loopback, ANN, await press(loopback, ANN, card, "More"), "Ping me when I'm on")
    started = await begin_press(loopback, ANN, await press(loopback, ANN, card, "Refresh"), "Start")
    await until(lambda: any(message["content"] for message in started.messages))
    [ping] = (message for message in started.messages if message["content"])
    assert ping["content"] == "<@101> You are on: user101 v Cy."
    assert (ping["flags"], ping["allowed_mentions"]["users"]) == (0, [101])


async def test_a_nickname_that_is_a_link_stays_text(loopback, bot):
    command = payloads.command("darts result", {"players": "me, Cy", "score": "3-1"})
    member = payloads.interaction(1, COMMAND, ANN, command)["member"] | {"nick": "[a](http://e.x)"}
    result = text(await (await loopback.send(COMMAND, ANN, command, member=member)).message())
    assert result.count("[a]") == result.count(r"\[a](http\://e.x)") > 1


async def test_a_command_that_a_message_names_can_be_tapped(loopback, bot):
    answer = await say(loopback, ANN, "darts players")
    [darts] = (c for c in payloads.registered(loopback.commands[None]) if c["name"] == "darts")
    assert f"</darts start:{darts['id']}>" in raw_text_of(answer["components"])


@pytest.mark.parametrize(("choice", "response"), [("darts:1:ask:1:0", FORM), ("gone", EDIT)])
async def test_a_menu_is_drawn_again_so_that_its_choice_can_be_picked_twice(
    loopback, scoreboard, choice, response
):
    data = {"component_type": 3, "custom_id": "menu:0", "values": [choice]}
    exchange = await loopback.send(PRESS, ANN, data, message=scoreboard)
    await until(lambda: any(m["id"] == scoreboard["id"] for m in exchange.messages))
    [redrawn] = (m for m in exchange.messages if m["id"] == scoreboard["id"])
    assert exchange.response_type == response
    assert (text(redrawn), buttons_of(redrawn["components"]).keys()) == (
        text(scoreboard),
        buttons_of(scoreboard["components"]).keys(),
    )


async def test_a_servers_own_commands_come_back_when_the_bot_is_invited_again(loopback, database):
    async with connected(loopback, database, PUBNIGHT_GUILD="800") as bot:
        await until(lambda: "Connected as" in bot.log)
        await loopback.gateway.dispatch("GUILD_DELETE", {"id": "800"})
        loopback.commands.clear()
        await loopback.gateway.dispatch("GUILD_CREATE", payloads.guild(800) | {"unavailable": None})
        await until(lambda: loopback.commands.get(800))
    loopback.commands.clear()  # and if that happened while the bot was stopped
    async with connected(loopback, database, PUBNIGHT_GUILD="800"):
        assert loopback.commands[800]
