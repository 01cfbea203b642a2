"""What /darts result asks before it counts a result."""

from datetime import datetime, timedelta, timezone

import pytest

HOUR = 3600


async def enter(person, players, score, **options):
    return await person.type("darts result", players=players, score=score, **options)


def guests(pub):
    return [name for (name,) in pub.query("SELECT name FROM dart_players WHERE kind = 'guest'")]


async def test_a_new_name_with_an_and_is_asked_about_once(pub):
    question = await enter(pub.ann, "Rose & Crown, me", "3-1")
    assert question.text == "Is “Rose & Crown” one name, or a pair?"
    assert "Rose & Crown wins 3-1" in (await pub.ann.press(question, "One name")).text
    assert "Ann wins" in (await enter(pub.ann, "me vs rose & crown", "3-2")).text
    assert guests(pub) == ["Rose & Crown"]


async def test_a_pair_is_asked_about_only_while_a_partner_is_new(pub):
    question = await enter(pub.ann, "me and Cy, Di and Ed", "3-1")
    assert "Ann+Cy win 3-1" in (await pub.ann.press(question, "A pair")).text
    assert "Di+Ed win" in (await enter(pub.ann, "Di & Ed, me", "3-2")).text
    assert "Ann wins" in (await enter(pub.ann, "me and Flo", "3-0")).text
    assert guests(pub) == ["Cy", "Di", "Ed", "Flo"]


async def test_todays_date_in_auckland_is_today(pub):
    pub.now += 12 * HOUR  # 20:00 UTC on 15 January
    result = await enter(pub.ann, "me, Cy", "3-1", played="2027-01-16")
    assert "Ann wins" in result.text
    assert pub.query("SELECT decided_at FROM dart_matches") == [(pub.now,)]


async def test_someone_who_cannot_rename_or_merge_is_told_who_can(pub):
    card = await pub.ann.type("darts night", players="Cy, Di")
    await pub.ann.press(card, "Start")
    players = await pub.ann.press(await pub.ann.press(card, "More"), "Rename or merge")
    assert "To rename or merge players, ask a member who may manage messages" in players.text


@pytest.mark.parametrize("days", [("yesterday", None), (None, "yesterday"), ("4 January", None)])
async def test_the_same_result_with_and_without_its_day_is_asked_about(pub, days):
    first, second = ({"played": day} if day else {} for day in days)
    pub.now += 12 * HOUR
    await enter(pub.ann, "me, Cy", "3-1", **first)
    question = await enter(pub.ann, "Cy, me", "1-3", **second)
    assert question.text == "Cy 1-3 Ann is in already. Did they play again?"
    await pub.ann.press(question, "Count it again")
    assert pub.query("SELECT count(*) FROM dart_matches") == [(2,)]


async def test_equal_results_of_two_given_days_are_two_matches(pub):
    for day in ("4 January", "11 January"):
        assert "Ann wins" in (await enter(pub.ann, "me, Cy", "3-1", played=day)).text


async def test_a_half_scored_match_is_ended_by_a_score_once_that_is_confirmed(pub):
    await pub.ann.type("darts start", players="me, Cy", points=100, legs=2)
    for visit in ("100", "60", "45"):
        reply = await pub.ann.type("darts score", visit=visit)
        if "3 darts" in reply.buttons:
            await pub.ann.press(reply, "3 darts")
    question = await enter(pub.ann, "Cy, me", "2-1")
    assert question.text.startswith("Ann v Cy is being scored. End it with Ann 1-2 Cy?")
    result = await pub.ann.press(question, "Yes, end it")
    assert result.text.startswith("# 🏆 Cy wins 2-1")
    await pub.restart()
    assert "Cy beat Ann 2-1" in (await pub.ann.type("darts history")).text
    assert "72.5 Average" in (await pub.ann.type("darts stats", player="Ann")).text
    assert "Cy to throw: 40" in (await pub.ann.type("darts undo")).text


@pytest.mark.parametrize(
    ("length", "score", "asked"),
    [
        ({"legs": 2}, "2-1", False),
        ({"legs": 2}, "w/o", False),
        ({"legs": 2}, "7-5", True),
        ({"legs": 2}, "1-1", True),
        ({"legs": 2}, "2-2", True),
        ({"legs": 2}, "1-0", True),
        ({"best_of": 6}, "3-3", False),
        ({"best_of": 6}, "4-2", False),
        ({"best_of": 6}, "4-3", True),
        ({"best_of": 5}, "4-1", True),
        ({}, "3-1", False),
    ],
)
async def test_a_score_that_does_not_fit_the_matchs_length_is_asked_about(
    pub, length, score, asked
):
    await pub.ann.type("darts start", players="me, Cy", **length)
    reply = await enter(pub.ann, "me, Cy", score)
    assert ("Was it really" in reply.text) == asked
    if asked:
        await pub.ann.press(reply, "Yes, count it")
    assert pub.query("SELECT running FROM dart_matches") == [(0,)]


@pytest.mark.parametrize("offset", [13, 0, -10], ids=["Auckland", "London", "Hawaii"])
@pytest.mark.parametrize("hour", [0, 9, 23])
async def test_yesterday_and_todays_date_are_right_in_every_time_zone(pub, offset, hour):
    zone = timezone(timedelta(hours=offset))
    pub.now = datetime(2027, 1, 20, hour, 30, tzinfo=zone).timestamp()
    await pub.ann.type("darts start", players="me, Cy")
    assert "Played yesterday" in (await enter(pub.ann, "me, Cy", "3-1", played="Yesterday")).text
    await enter(pub.ann, "me, Cy", "1-0", played="20 January")
    decided = pub.query("SELECT decided_at FROM dart_matches ORDER BY id")
    assert [datetime.fromtimestamp(at, zone).day for (at,) in decided] == [20, 19]
