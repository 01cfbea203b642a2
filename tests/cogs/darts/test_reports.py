import csv
from io import BytesIO

from PIL import Image

from tests.support.messages import grid_of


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
