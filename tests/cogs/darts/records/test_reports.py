import csv
from io import BytesIO

from PIL import Image

from tests.support.messages import grid_of
from tests.support.scoreboards import more


async def play(person, players, *visits):
    await person.type("darts start", players=players, points=301)
    for visit in visits:
        await person.type("darts score", visit=visit)


def card(reply):
    pairs = (line.split(maxsplit=1) for line in grid_of(reply.text).splitlines())
    return {label: figure for figure, label in pairs}


async def test_a_players_statistics_follow_the_log_through_an_undo(pub):
    await play(pub.ann, f"{pub.ann.mention}, Cy", "180", "26", "21", "bust", "T20 D20")
    reply = await pub.bo.type("darts stats", player=pub.ann.mention)
    assert card(reply) == {
        **{"Average": "112.9", "First nine": "112.9", "Wins": "1", "Visits": "3"},
        **{"Best leg, darts (301)": "8", "Highest finish": "100"},
        **{"100+": "1", "140+": "0", "180": "1"},
    }
    assert Image.open(BytesIO(await reply.file())).format == "PNG"
    await pub.ann.type("darts undo")
    figures = card(await pub.bo.type("darts stats", player="ann"))
    assert (figures["Wins"], figures["Best leg"], figures["Highest finish"]) == ("0", "-", "-")
    assert card(await pub.bo.type("darts stats", player="cy"))["Average"] == "13.0"


async def test_tonight_starts_after_a_six_hour_break_and_guests_are_remembered(pub):
    await play(pub.ann, "Cy, Di", "160", "0", "141")
    pub.now += 7 * 3600
    assert "all time" in (await pub.ann.type("darts stats")).text
    assert "No darts thrown" in (await pub.ann.type("darts stats", period="tonight")).text
    await play(pub.ann, "CY, Di", "60")
    reply = await pub.ann.type("darts stats", player="Cy")
    assert (card(reply)["Visits"], card(reply)["Wins"]) == ("1", "0")
    await pub.ann.press(reply, "All time")
    assert (card(reply)["Visits"], card(reply)["Wins"]) == ("3", "1")
    file = await (await pub.bo.press(reply, "CSV")).file()
    rows = csv.DictReader(file.decode("utf-8-sig").splitlines())
    assert [(row["player"], row["points"]) for row in rows] == [
        ("Cy", points) for points in ("160", "141", "60")
    ]
    assert await pub.ann.suggest("darts stats", "player", "c") == [{"name": "Cy", "value": "Cy"}]


async def test_practice_alone_is_no_win(pub):
    await play(pub.ann, "Cy", "160", "141")
    assert card(await pub.ann.type("darts stats", player="Cy"))["Wins"] == "0"


async def test_one_server_never_sees_anothers_matches(pub):
    await play(pub.ann, f"{pub.ann.mention}, Cy", "180", "60")
    await pub.ann.type("darts profile", average=50.0, guest="Cy")
    away = pub.elsewhere(pub.ann)
    assert "No darts thrown" in (await away.type("darts stats")).text
    assert "has not played" in (await away.type("darts stats", player=pub.ann.mention)).text
    assert "no profile" in (await away.type("darts profile", guest="Cy")).text


async def win(person, players, **options):
    """The first side wins a leg of 40 with its first dart."""
    await person.type("darts start", players=players, points=40, **options)
    person.pub.now += 1
    board = await person.type("darts score", visit="D20")
    person.pub.now += 1
    return board


def rows_by_name(reply):
    return {row[-1]: row[:-1] for row in reply.table}


async def test_the_table_and_the_card_agree_on_walkovers_and_idle_partners(pub):
    await win(pub.ann, "Cy + Flo, Di + Gus")
    board = await pub.ann.type("darts start", players="Di, Ed")
    await pub.ann.pick(await more(pub.ann, board, "Drop out"), "Di")
    reply = await pub.ann.type("darts table", period="tonight")
    table = rows_by_name(reply)
    assert table == {"Ed": ["1", "1", "0", "0", "0", "2"], "Di": ["1", "0", "0", "1", "0", "0"]}
    pairs = rows_by_name(await pub.ann.press(reply, "Pairs"))
    assert pairs["Flo"] == ["1", "1", "0", "0", "+1", "2", "Cy", "+"]
    assert pairs["Gus"] == ["1", "0", "0", "1", "-1", "0", "Di", "+"]
    table |= pairs
    overview = grid_of((await pub.ann.type("darts stats")).text).split("\n\n")[0]
    wins = {line.split()[-1]: line.split()[0] for line in overview.splitlines()}
    for name, row in table.items():
        assert card(await pub.ann.type("darts stats", player=name))["Wins"] == row[1] == wins[name]
    assert "Ed beat Di by walkover" in (await pub.ann.type("darts history")).text


async def test_a_card_has_checkouts_and_head_to_head_records(pub):
    for rival in ("Di", "Di", "Ed", "Flo", "Gus"):
        await win(pub.ann, f"Cy, {rival}")
    await pub.ann.type("darts start", players="Cy, Di", points=40, best_of=2)
    for visit in ("miss miss D20", "D20"):
        await pub.ann.type("darts score", visit=visit)
    reply = await pub.ann.type("darts stats", player="Cy")
    assert "Checkout 75%: 6 of 8 darts at a double" in reply.text
    assert "Played 6: won 5, drawn 1, lost 0" in reply.text
    await pub.ann.press(reply, "Head to head")
    assert reply.table == [
        ["2", "1", "0", "Di"],
        *(["1", "0", "0", n] for n in ("Ed", "Flo", "Gus")),
    ]


async def test_games_are_kept_apart_and_the_csv_names_them(pub):
    await play(pub.ann, "Cy, Di", "T20 T20 D20", "bust", "141")
    await pub.ann.type("darts start", players="Cy, Di", game="cricket")
    await pub.ann.type("darts score", visit="T20 19 5")
    reply = await pub.ann.type("darts stats", player="Cy")
    assert card(reply)["Average"] == "150.5"
    await pub.ann.pick(reply, "Cricket")
    assert card(reply) == {"Marks per round": "4.00", "Wins": "0", "Visits": "1"}
    file = await (await pub.ann.press(reply, "CSV")).file()
    rows = csv.DictReader(file.decode("utf-8-sig").splitlines())
    assert [(row["game"], row["points"], row["won_leg"], row["beds"]) for row in rows] == [
        ("x01", "160", "0", "T20 T20 D20"),
        ("x01", "141", "1", ""),
        ("cricket", "4", "0", "T20 S19 S5"),
    ]


async def test_a_moderator_starts_a_season_once_and_the_old_one_stays_readable(pub):
    await win(pub.ann, "Cy, Di")
    table, mod = await pub.ann.type("darts table"), pub.moderator()
    assert "manage messages" in (await pub.ann.pick(table, "Start a new season")).text
    questions = [await mod.pick(table, "Start a new season") for _ in range(2)]
    assert "Season 2 has started." in (await mod.press(questions[0], "Yes, start")).text
    assert "started already" in (await mod.press(questions[1], "Yes, start")).text
    await win(pub.ann, "Ed, Cy")
    table = await pub.ann.type("darts table")
    assert ("season 2" in table.text, list(rows_by_name(table))) == (True, ["Ed", "Cy"])
    assert list(rows_by_name(await pub.bo.pick(table, "Season 1"))) == ["Cy", "Di"]
    assert list(rows_by_name(await pub.bo.press(table, "All time"))) == ["Ed", "Cy", "Di"]
    assert card(await pub.ann.type("darts stats", player="Cy", period="season"))["Wins"] == "0"


async def test_history_voids_restores_and_reopens_and_says_who_did(pub):
    await win(pub.ann, "Cy, Di")

    async def change(person, label):
        listing = await person.type("darts history")
        await person.pick(listing, next(iter(listing.options)))
        reply = await person.press(listing, label)
        if "Yes, void" in reply.buttons:
            reply = await person.press(reply, "Yes, void")
        return reply, await person.type("darts history")

    _, listing = await change(pub.bo, "Void")
    assert "voided" not in listing.text
    _, listing = await change(pub.ann, "Void")
    assert "~~Cy beat Di 1-0~~" in listing.text
    assert "voided by Ann" in listing.text
    assert "No results" in (await pub.ann.type("darts table")).text
    assert "No darts" in (await pub.ann.type("darts stats")).text
    pub.now += 7 * 3600
    assert "voided by Ann" in (await change(pub.ann, "Restore"))[1].text
    mod = pub.moderator()
    assert "restored by Mod" in (await change(mod, "Restore"))[1].text
    assert card(await pub.ann.type("darts stats", player="Cy"))["Wins"] == "1"
    board, listing = await change(mod, "Reopen")
    assert "Cy to throw" in board.text
    assert "in play · reopened by Mod" in listing.text


async def test_history_pages_back_and_follows_one_player(pub):
    for rival in ["Di", *["Ed"] * 8]:
        await win(pub.ann, f"Cy, {rival}")
    listing = await pub.ann.type("darts history")
    assert len(listing.options) == 8
    assert list((await pub.ann.press(listing, "Older")).options) == ["#1 Cy beat Di 1-0"]
    assert len((await pub.ann.type("darts history", player="di")).options) == 1
    assert "No matches" in (await pub.elsewhere(pub.ann).type("darts history")).text


async def test_a_match_voided_by_mistake_is_restored_with_one_tap(pub):
    await win(pub.ann, "Cy, Di")
    message = await pub.ann.type("darts history")
    await pub.ann.pick(message, "#1 Cy beat Di 1-0")
    message = await pub.ann.press(await pub.ann.press(message, "Void"), "Yes, void")
    assert "Match void" in message.text
    await pub.ann.press(message, "Restore")
    assert "Cy wins" in message.text


async def test_anyone_may_turn_a_line_of_history_into_its_scoreboard(pub):
    await win(pub.ann, "Cy, Di")
    message = await pub.bo.type("darts history")
    await pub.bo.pick(message, "#1 Cy beat Di 1-0")
    assert (await pub.bo.press(message, "Scoreboard")).id == message.id
    assert "Cy wins" in message.text
