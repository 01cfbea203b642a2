import re
from io import BytesIO

import pytest
from PIL import Image

from core.darts import finishes
from core.text import PHONE_COLUMNS
from tests.support.messages import grid_of, walk


async def test_the_answer_comes_first_with_what_to_do_after_a_miss(pub):
    reply = await pub.ann.type("checkout", score=121)
    assert reply.text.startswith("### 121: T20 T11 D14\nSingle 20? T17 BULL")
    assert not reply.private


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({"score": 50, "darts": 1}, "### 50: BULL"),
        ({"score": 50, "darts": 1, "average": 40.0}, "### 50: S18 leaves 32"),
        ({"score": 50, "darts": 1, "average": 50.0, "opponent": 32}, "Go for it: they are on 32."),
        ({"score": 501, "average": 45.0, "opponent": 501}, "Chance to win the leg: 56%"),
        ({"score": 60, "darts": 1, "out": "master"}, "### 60: T20"),
        ({"score": 159}, "### 159: no finish\nSet up:"),
        ({"score": 1}, "### 1: no finish"),
        ({"score": 40, "average": 40.0}, "Chance to finish"),
        ({"score": 52, "double": "tops"}, "S12 D20"),
    ],
)
async def test_options_change_the_advice(pub, options, expected):
    assert expected in (await pub.ann.type("checkout", **options)).text


async def test_anyone_replans_dart_by_dart_across_a_restart(pub):
    reply = await pub.ann.type("checkout", score=121)
    await pub.bo.press(reply, "S20")
    assert reply.text.startswith("### 101: T17 BULL")
    await pub.restart()
    await pub.bo.press(reply, "S17")
    assert reply.text.startswith("### 84: no finish\nSet up:")
    await pub.ann.fill(await pub.ann.press(reply, "Other bed"), "treble 4")
    assert reply.text.startswith("### 72 left")
    for label in ("Back", "Back", "T17", "BULL"):
        await pub.ann.press(reply, label)
    assert reply.text == "### 🎯 Game shot: 121!\nFrom 121: S20 T17 BULL"


async def test_the_buttons_are_asked_for_and_follow_the_one_recommendation(pub):
    reply = await pub.ann.type("checkout", score=50, darts=1, average=40.0)
    assert reply.text.endswith("**Where did the dart land?**")
    assert "Chance" not in reply.text
    assert [label for label, button in reply.buttons.items() if button["style"] == 1] == ["S18"]
    await pub.ann.press(reply, "Board")
    [gallery] = (part for part in walk(reply.handle.components) if "items" in part)
    assert gallery["items"][0]["description"].endswith("dart 1, single 18.")


async def test_the_opponent_counts_for_the_whole_visit_and_no_longer(pub):
    reply = await pub.ann.type(
        "checkout", score=70, darts=2, average=50.0, opponent=32, opponent_average=60.0
    )
    await pub.ann.fill(await pub.ann.press(reply, "Other bed"), "20")
    assert reply.text.startswith("### 50: BULL\nGo for it")
    assert "opponent on 32, average 60" in reply.text
    await pub.ann.press(reply, "25")
    assert "opponent" not in (await pub.ann.press(reply, "Next visit")).text


@pytest.mark.parametrize(("score", "wins", "busts"), [(24, "D12", "T8"), (16, "D8", "S16")])
async def test_a_value_that_may_finish_or_bust_is_asked_about(pub, score, wins, busts):
    reply = await pub.ann.type("checkout", score=score)
    await pub.ann.fill(await pub.ann.press(reply, "Other bed"), str(score))
    assert f"{wins} finishes." in reply.text
    assert f"{busts} busts." in reply.text
    assert (await pub.ann.press(reply, busts)).text.startswith(f"### Bust: back to {score}")


async def test_a_value_whose_beds_come_to_the_same_is_not(pub):
    reply = await pub.ann.type("checkout", score=64)
    await pub.ann.fill(await pub.ann.press(reply, "Other bed"), "24")
    assert reply.text.startswith("### 40: D20")


async def test_a_bust_goes_back_to_the_visits_start(pub):
    reply = await pub.ann.type("checkout", score=50)
    await pub.ann.fill(await pub.ann.press(reply, "Other bed"), "25 25")
    assert reply.text.startswith("### Bust: back to 50")
    await pub.ann.press(reply, "Next visit")
    assert "### 50:" in reply.text
    assert "3 darts" in reply.text


async def test_a_bust_does_not_guess_where_the_visit_began(pub):
    reply = await pub.ann.type("checkout", score=40, darts=2)
    await pub.ann.fill(await pub.ann.press(reply, "Other bed"), "T20")
    assert reply.text.startswith("### Bust\nFrom 40: T20\nYou go back to the score that")
    assert list(reply.buttons) == ["Back"]


async def test_a_bust_goes_back_to_the_start_that_the_match_knows(pub):
    await pub.ann.type("darts start", players="Cy, Di", points=60)
    reply = await pub.ann.type("checkout", score=40, darts=2)
    await pub.ann.fill(await pub.ann.press(reply, "Other bed"), "T20")
    assert reply.text.startswith("### Bust: back to 60")


@pytest.mark.parametrize(
    "options",
    [{"score": 70, "darts": 2, "average": 60.0, "opponent": 300}, {"score": 170, "average": 45.0}],
)
async def test_hitting_the_blue_button_follows_the_route_shown(pub, options):
    reply = await pub.ann.type("checkout", **options)
    route, _, left = reply.text.splitlines()[0].partition(": ")[2].partition(" leaves ")
    for bed in route.split():
        assert reply.buttons[bed]["style"] == 1
        await pub.ann.press(reply, bed)
    assert reply.text.startswith(f"### {left} left" if left else "### 🎯 Game shot")


@pytest.mark.parametrize(
    ("score", "out"), [*((s, "double") for s in (110, 80, 76, 40)), (24, "straight")]
)
async def test_every_two_dart_finish_is_on_the_first_page(pub, score, out):
    reply = await pub.ann.press(await pub.ann.type("checkout", score=score, out=out), "All routes")
    grid = grid_of(reply.text)
    listed = {route.strip() for route in re.split(r"\d+\. ", grid)}
    assert listed >= set(map(str, finishes(score, darts=2, out=out)))
    assert max(map(len, grid.splitlines())) <= PHONE_COLUMNS


async def test_the_board_stays_open_until_it_is_hidden(pub):
    reply = await pub.ann.press(await pub.ann.type("checkout", score=121), "Board")
    for label in ("S20", "Back", "T20"):
        await pub.ann.press(reply, label)
        assert reply.handle.attachments
    await pub.ann.fill(await pub.ann.press(reply, "Other bed"), "1")
    assert reply.handle.attachments
    for label in ("S20", "Next visit"):
        await pub.ann.press(reply, label)
    assert reply.handle.attachments
    for label in ("Hide board", "S20"):
        await pub.ann.press(reply, label)
        assert not reply.handle.attachments


async def test_the_drill_is_one_tap_away_for_whoever_presses(pub):
    drill = await pub.bo.press(await pub.ann.type("checkout", score=40), "Practise 121")
    assert "Bo" in drill.text
    assert "T20 T11 D14" in drill.text


async def test_the_round_limit_of_the_match_reaches_the_buttons(pub):
    await pub.ann.type("darts start", players="Cy, Di", points=301, rounds=3)
    for visit in ("180", "26", "11", "26"):
        await pub.ann.type("darts score", visit=visit)
    reply = await pub.ann.type("checkout", score=110, average=40.0)
    await pub.ann.fill(await pub.ann.press(reply, "Other bed"), "T20 miss")
    assert reply.text.startswith("### 50: BULL\nGo for it: it is the last visit.")
    assert "Chance to win the leg: 52%" in reply.text


async def test_the_list_pages_through_every_route_once(pub):
    reply = await pub.ann.type("checkout", score=121)
    await pub.ann.press(reply, "All routes")
    lines = grid_of(reply.text).splitlines()
    while not reply.buttons["Next"]["disabled"]:
        await pub.ann.press(reply, "Next")
        lines += grid_of(reply.text).splitlines()
    routes = [line.split(". ")[1] for line in lines]
    assert routes[0] == "T20 T11 D14"
    assert f"{len(set(routes))} routes" in reply.text
    assert len(set(routes)) == len(routes) > 24
    assert (await pub.ann.press(reply, "Advice")).text.startswith("### 121: T20")


async def test_the_board_is_a_picture_with_alt_text_that_can_be_hidden(pub):
    reply = await pub.ann.type("checkout", score=170)
    await pub.ann.press(reply, "Board")
    assert Image.open(BytesIO(await reply.file())).format == "PNG"
    [gallery] = (part for part in walk(reply.handle.components) if "items" in part)
    assert "treble 20" in gallery["items"][0]["description"]
    await pub.ann.press(reply, "Hide board")
    assert not reply.handle.attachments


async def test_autocomplete_previews_the_route_and_shrugs_at_the_rest(pub):
    assert await pub.ann.suggest("checkout", "score", "170") == [
        {"name": "170: T20 T20 BULL", "value": 170}
    ]
    [choice] = await pub.ann.suggest("checkout", "score", "60", darts=1, out="master")
    assert choice["name"] == "60: T20"
    for typed in ("", "abc", "99999"):
        assert await pub.ann.suggest("checkout", "score", typed) == []


async def test_the_profile_is_the_askers_unless_the_score_is_taken_from_the_match(pub):
    await pub.ann.type("darts profile", average=40.0, double="16")
    await pub.ann.type("darts profile", average=80.0, guest="cy")
    assert "for Ann · average 40, likes D16" in (await pub.ann.type("checkout", score=60)).text
    assert "for " not in (await pub.bo.type("checkout", score=60)).text
    await pub.ann.type("darts start", players="CY, Di", out="master")
    assert "master out · for Ann · average 40" in (await pub.ann.type("checkout", score=60)).text
    assert "for Ann" in (await pub.ann.type("checkout", score=60, darts=1)).text
    assert "master out · for cy · average 80" in (await pub.ann.type("checkout", score=501)).text
    assert "for cy" in (await pub.ann.type("checkout", score=441, darts=2)).text


async def test_a_match_fills_in_the_opponents_of_the_throwers_own_score(pub):
    await pub.ann.type("darts start", players="Cy, Di", points=101)
    for visit in ("51", "69"):
        await pub.ann.type("darts score", visit=visit)
    reply = await pub.ann.type("checkout", score=50, darts=1, average=50.0)
    assert reply.text.startswith("### 50: BULL\nGo for it: Di is on 32.")
    assert "Di" not in (await pub.bo.type("checkout", score=32)).text
    assert "opponent on 300" in (await pub.ann.type("checkout", score=50, opponent=300)).text


async def test_the_biggest_match_fits_its_buttons(pub):
    players = ", ".join(letter + "%" * 20 for letter in "abcdefgh")
    await pub.ann.type("darts start", players=players, points=1001)
    reply = await pub.ann.type("checkout", score=1001, average=119.9, double="bull")
    await pub.ann.fill(await pub.ann.press(reply, "Other bed"), "bull bull")
    assert "7 opponents" in (await pub.ann.press(reply, "Board")).text


@pytest.mark.parametrize("name", ["%" * 32, ":" * 32, "🎯" * 32])
async def test_the_longest_visit_fits_its_buttons(pub, name):
    player = pub.person(name)
    await player.type("darts profile", average=119.94, double="bull")
    reply = await player.type("checkout", score=1001, out="straight")
    await player.fill(await player.press(reply, "Other bed"), "bull bull")
    assert "### 901" in reply.text


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"score": 0}, "from 1 to 1001"),
        ({"score": 40, "darts": 4}, "1, 2 or 3"),
        ({"score": 40, "average": 500.0}, "from 15 to 120"),
        ({"score": 40, "double": "T20"}, "not a double"),
        ({"score": 40, "opponent": 1}, "from 2 to 1001"),
        ({"score": 40, "opponent": 40, "opponent_average": 0.0}, "from 15 to 120"),
        ({"score": 40, "opponent_average": 50.0}, "score as well"),
    ],
)
async def test_bad_input_is_private_with_a_cause_and_an_example(pub, options, cause):
    reply = await pub.ann.type("checkout", **options)
    assert reply.private
    assert cause in reply.text
    assert "Example: `" in reply.text
