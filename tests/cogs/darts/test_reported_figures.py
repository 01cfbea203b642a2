"""Averages, 180s, finishes and walkovers that are typed with a result."""

import json

import pytest

from tests.cogs.darts.records.test_season import close_season, enter, play
from tests.cogs.darts.test_disputes import table
from tests.support.messages import walk
from tests.support.scoreboards import more, void

WHOLE = {"averages": "58.3, 51.2", "180s": "1, 0", "finishes": "120, 76"}
STORED = "SELECT legs, reported_average, reported_maximums, reported_finish FROM dart_sides"


async def card(pub, player):
    return (await pub.ann.type("darts stats", player=player, period="all")).text


async def test_the_card_shows_reported_figures_apart_from_scored_darts(pub):
    result = await enter(pub.ann, "me, Cy", "3-1", **WHOLE)
    assert "Averages: 58.3, 51.2\n180s: 1, 0\nHighest finishes: 120, 76" in result.text
    assert "Visits" not in await card(pub, "Ann")
    await enter(pub.ann, "Cy, me", "1-1", averages="40, 70", finishes="-, 100")
    await enter(pub.ann, "me + Di, Cy + Ed", "3-0", averages="99, 99")
    await void(pub.ann, await enter(pub.ann, "me, Di", "3-0", averages="99, 99"))
    await play(pub.ann, "me, Cy", "160", "0", "141")
    scored, reported = (await card(pub, "Ann")).split("**Reported**, from 2 matches")
    assert "150.5 Average" in scored
    assert "141 Highest finish" in scored
    # (58.3 in four legs + 70 in two) / 6
    assert "62.2 Average\n 120 Highest finish\n   1 180s" in reported


async def test_the_honours_name_reported_figures_as_such(pub):
    await play(pub.ann, "Cy, Di", "180", "60", "T20 T11 D14")
    for score in ("3-1", "3-2"):
        await enter(pub.ann, "me, Cy", score, **WHOLE)
    await enter(pub.ann, "Di, Ed", "1-0", averages="90, 30", finishes="170, 0")
    await pub.ann.press(await enter(pub.ann, "me, Ed", "3-0", **{"180s": "0, 5"}), "Dispute")
    post = await close_season(pub.moderator())
    for line in (
        "Best average: Cy, 150.5",
        "Most 180s: Cy, 1",
        "Best reported average: Ann, 58.3",
        "Most reported 180s: Ann, 2",
        "Highest reported finish: Di, 170",
    ):
        assert line in post.text


@pytest.mark.parametrize(
    ("score", "options", "cause"),
    [
        ("3-1", {"finishes": "169, 40"}, "169 is impossible"),
        ("3-0", {"finishes": "40, 40"}, "won no leg"),
        ("3-1", {"averages": "583, 51"}, "583 is impossible"),
        ("3-1", {"averages": "58,3"}, "each side's average"),
        ("1-0", {"180s": "3, 0"}, "at most 2"),
        ("w/o", {"averages": "50, 50"}, "A walkover has no"),
        ("3-1", {"averages": "2.1, 1.9", "game": "cricket"}, "x01 only"),
    ],
)
async def test_impossible_figures_are_refused(pub, score, options, cause):
    assert cause in (await enter(pub.ann, "me, Cy", score, **options)).text
    assert pub.query("SELECT * FROM dart_matches") == []


async def test_figures_follow_their_sides_into_an_open_match(pub):
    await pub.ann.type("darts start", players="Cy, me")
    await enter(pub.ann, "me, Cy", "3-1", **WHOLE)
    assert pub.query(STORED) == [(1, 51.2, 0, 76), (3, 58.3, 1, 120)]


async def test_the_form_takes_figures_and_a_correction_starts_from_them(pub):
    board = await pub.ann.type("darts start", players="me, Cy")
    form = await more(pub.ann, board, "Enter the result")
    result = await pub.ann.fill(
        form, **{"text": "3-1", "average": "58,3 51,2", "finish": "120, 76"}
    )
    await pub.restart()
    form = await pub.ann.press(result, "Correct")
    filled = {p["custom_id"]: p["value"] for p in walk(form.modal["components"]) if p.get("value")}
    assert filled == {"text": "3-1", "average": "58.3, 51.2", "finish": "120, 76"}
    await pub.ann.fill(form, **filled, maximums="1, 0")
    assert pub.query(STORED) == [(3, 58.3, 1, 120), (1, 51.2, 0, 76)]
    data = json.loads(await (await pub.ann.type("mydata export")).file())
    assert data["dart_sides"][0]["reported_average"] == 58.3


@pytest.mark.parametrize("text", ["w/o", "W/O", "wo", "w.o.", "Walkover"])
async def test_a_walkover_is_a_win_with_no_legs(pub, text):
    assert "Cy wins by walkover" in (await enter(pub.ann, "Cy, me", text)).text
    assert await table(pub) == ["0 2 Cy", "0 0 Ann"]
    assert "Cy beat Ann by walkover" in (await pub.ann.type("darts history")).text


async def test_the_form_takes_a_walkover_for_either_side_or_legs_but_not_both(pub):
    board = await pub.ann.type("darts start", players="me, Cy")
    for fields in ({"text": "3-1", "walkover": ["1"]}, {"text": ""}):
        form = await more(pub.ann, board, "Enter the result")
        assert "either the legs" in (await pub.ann.fill(form, **fields)).text
    form = await more(pub.ann, board, "Enter the result")
    assert "Cy wins by walkover" in (await pub.ann.fill(form, walkover=["1"])).text


async def test_a_walkover_that_is_typed_at_a_night_counts(pub):
    await pub.ann.press(await pub.ann.type("darts night", players="Cy, Di"), "Start")
    await enter(pub.ann, "Di, Cy", "w/o")
    assert await table(pub) == ["0 2 Di", "0 0 Cy"]
