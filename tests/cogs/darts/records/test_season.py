"""Results without darts, settings, the tables, and closing a season."""

import json

import pytest

from tests.support.messages import walk
from tests.support.scoreboards import void

DAY = 86_400


async def enter(person, players, score, **options):
    person.pub.now += 60
    reply = await person.type("darts result", players=players, score=score, **options)
    person.pub.now += 60
    return reply


async def table(pub, **options):
    reply = await pub.ann.type("darts table", **options)
    return [" ".join(row) for row in reply.table] if "```" in reply.text else []


async def play(person, players, *visits, points=301):
    await person.type("darts start", players=players, points=points)
    for visit in visits:
        person.pub.now += 20
        await person.type("darts score", visit=visit)
    person.pub.now += 20


async def close_season(mod):
    question = await mod.pick(await mod.type("darts table"), "Start a new season")
    return await mod.press(question, "Yes, start")


async def test_a_result_counts_in_the_table_and_never_in_averages(pub):
    await play(pub.ann, "Ann, Cy", "160", "0", "141")
    reply = await enter(pub.ann, "Cy, Ann", "3-1")
    assert not reply.private
    assert "Cy wins" in reply.text
    assert await table(pub) == ["2 1 0 1 +1 2 Cy", "2 1 0 1 -1 2 Ann"]
    card = (await pub.ann.type("darts stats", player="Ann")).text
    assert "150.5 Average" in card
    assert "Played 2: won 1, drawn 0, lost 1" in card


async def test_a_draw_alone_makes_a_night(pub):
    await enter(pub.ann, "me, Cy", "2:2", game="cricket")
    assert await table(pub, period="tonight") == ["1 0 1 0 0 1 Ann", "1 0 1 0 0 1 Cy"]
    assert "Average" not in (await pub.ann.type("darts stats", player="Cy")).text
    assert (await pub.ann.type("darts stats")).table == [["0", "Ann"], ["0", "Cy"]]


async def test_only_its_players_or_a_moderator_enter_a_result(pub):
    assert (
        "Only this match's players" in (await enter(pub.bo, f"{pub.ann.mention}, Cy", "3-1")).text
    )
    assert pub.query("SELECT * FROM dart_players") == []
    await enter(pub.moderator(), "Bo, Cy", "3-1")
    await enter(pub.bo, "Bo Cy", "3-0")
    assert await table(pub) == ["2 2 0 0 +5 4 Bo", "2 0 0 2 -5 0 Cy"]


@pytest.mark.parametrize(
    ("players", "score", "options", "cause"),
    [
        ("me, Cy", "three", {}, "not a score"),
        ("me, Cy", "0-0", {}, "at least one leg"),
        ("me", "3-1", {}, "between two"),
        ("me, Cy, Di", "3-1", {}, "between two"),
        ("me, bot 50", "3-1", {}, "between two"),
        ("me, Cy", "3-1", {"played": "2031-01-01"}, "future"),
        ("me, Cy", "3-1", {"played": "soon"}, "not a date"),
    ],
)
async def test_a_bad_result_is_refused_with_its_cause(pub, players, score, options, cause):
    assert cause in (await enter(pub.ann, players, score, **options)).text
    assert pub.query("SELECT * FROM dart_matches") == []


async def test_the_same_result_is_asked_about_whoever_sends_it(pub):
    await enter(pub.ann, f"me, {pub.bo.mention}", "3-1")
    question = await enter(pub.bo, "Bo, Ann", "1-3")
    assert question.private
    assert "is in already" in question.text
    twin = await enter(pub.bo, "Bo, Ann", "1-3")
    assert (await table(pub))[0] == "1 1 0 0 +2 2 Ann"
    assert "Ann wins" in (await pub.bo.press(question, "Count it again")).text
    assert "is in already" in (await pub.bo.press(twin, "Count it again")).text
    pub.now += 7 * DAY
    await enter(pub.ann, "Ann, Bo", "3-1")
    assert (await table(pub))[0] == "3 3 0 0 +6 6 Ann"


async def test_a_backdated_result_is_corrected_and_voided_like_any_match(pub):
    question = await enter(pub.ann, "me, Cy", "3-1", played="3/4/2026")
    result = await pub.ann.press(question, "03 April 2026")
    await pub.ann.fill(await pub.ann.press(result, "Correct"), "1-3")
    assert await table(pub) == ["1 1 0 0 +2 2 Cy", "1 0 0 1 -2 0 Ann"]
    assert b"2026-04-03,Ann,Cy,1,3,x01" in await (await pub.ann.type("darts export")).file()
    history = await pub.ann.type("darts history")
    await pub.ann.pick(history, "#1 Cy beat Ann 3-1")
    await void(pub.ann, history)
    assert await table(pub) == []


async def test_a_result_settles_the_match_that_a_night_has_called(pub):
    card = await pub.ann.type("darts night", players="Cy, Di", format="round-robin", legs=3)
    await pub.ann.press(card, "Start")
    await enter(pub.ann, "Di, Cy", "3-1")
    assert "Di wins the night" in (await pub.ann.press(card, "Refresh")).text
    assert await table(pub) == ["1 1 0 0 +2 2 Di", "1 0 0 1 -2 0 Cy"]


async def test_pairs_have_their_own_table_and_the_computer_is_in_none(pub):
    await play(pub.ann, "me, bot 40", "D20", points=40)
    assert await table(pub) == []
    await enter(pub.ann, "me + Cy, Di + Ed", "2-0")
    await enter(pub.ann, "Ed + Di, Cy + me", "1-2")
    assert await table(pub) == ["2 2 0 0 +3 4 Ann + Cy", "2 0 0 2 -3 0 Di + Ed"]
    await enter(pub.ann, "Di, me", "1-0")
    reply = await pub.ann.type("darts table")
    assert [row[-1] for row in reply.table] == ["Di", "Ann"]
    assert "Ann + Cy" in (await pub.ann.press(reply, "Pairs")).text


async def test_settings_are_a_moderators_to_change_and_anyones_to_see(pub):
    mod = pub.moderator()
    assert "2 points for a win, 1 for a draw" in (await pub.ann.type("darts settings")).text
    assert "manage messages" in (await pub.ann.type("darts settings", win=3)).text
    assert "no more than a win" in (await mod.type("darts settings", draw=3)).text
    await mod.type("darts settings", win=3, draw=0)
    assert "3 points for a win, 0 for" in (await mod.type("darts settings", meetings=2)).text
    await enter(mod, "Cy, Di", "1-0", competition="League")
    await enter(mod, "Cy, Di", "1-1", competition="League")
    assert await table(pub) == ["2 1 1 0 +1 3 Cy", "2 0 1 1 -1 0 Di"]
    assert "2 points for a win" in (await pub.elsewhere(pub.ann).type("darts settings")).text


async def test_a_league_table_of_deleted_players_alone_has_no_empty_menu(pub):
    mod = pub.moderator()
    await mod.type("darts settings", meetings=2)
    await enter(pub.bo, "me, Cy", "3-0", competition="League")
    await pub.bo.press(await pub.bo.type("mydata delete"), "Yes, delete")
    guest = await mod.pick(await mod.type("darts players"), "Cy")
    await mod.press(await mod.press(guest, "Remove"), "Yes, remove")
    reply = await pub.ann.type("darts table")
    assert [row[-1] for row in reply.table] == ["Anonymous"]
    assert all(part["options"] for part in walk(reply.handle.components) if part["type"] == 3)


async def test_closing_a_season_posts_its_champion_and_honours_which_then_stand(pub):
    mod = pub.moderator()
    await mod.type("darts settings", win=3)
    await play(pub.ann, "Cy, Di", "180", "60", "T20 T11 D14")
    await play(pub.ann, "Di, Cy", "140", "0", "T20 T17 BULL")
    await play(pub.ann, "Ed", "D20", points=40)
    await enter(mod, "Di, Ed", "2-0")
    await enter(mod, "Cy + Ed, Di + Flo", "2-0")
    post = await close_season(mod)
    assert not post.private
    for line in (
        "Champion: Di",
        "Pairs champions: Cy + Ed",
        "Best average: Di, 120.3",
        "Most 180s: Cy, 1",
        "Highest finish: Di, 161",
        "Shortest leg of 301: Cy and Di, 6 darts",
    ):
        assert line in post.text
    pub.now += DAY
    await mod.type("darts settings", win=1, draw=1)
    old = await pub.ann.pick(await pub.ann.type("darts table"), "Season 1")
    assert "Champion: Di" in old.text
    assert old.table[0] == ["3", "2", "0", "1", "+2", "6", "Di"]


async def test_a_closed_season_keeps_its_matches_and_takes_results_only_from_a_moderator(pub):
    mod = pub.moderator()
    await play(pub.ann, "Cy, Di", "D20", points=40)
    pub.now += 3 * DAY
    await close_season(mod)
    pub.now += 60
    history = await mod.type("darts history")
    await mod.pick(history, "#1 Cy beat Di 1-0")
    await mod.press(history, "Reopen")
    for visit in ("0", "D20"):
        await mod.type("darts score", visit=visit)
    assert "closed" in (await enter(pub.ann, "me, Di", "0-1", played="yesterday")).text
    assert "earlier season" in (await enter(mod, "Ed, Di", "0-1", played="yesterday")).text
    assert await table(pub) == []
    old = await pub.ann.pick(await pub.ann.type("darts table"), "Season 1")
    assert old.table[0] == ["1", "1", "0", "0", "+1", "2", "Cy"]
    assert "manage messages" in (await pub.ann.pick(old, "Reopen season 1")).text
    recounted = await mod.press(await mod.pick(old, "Reopen season 1"), "Recount")
    assert recounted.table[0] == ["2", "2", "0", "0", "+2", "4", "Di"]
    assert "Mod recounted season 1." in recounted.text
    assert not recounted.private


async def test_a_members_results_are_exported_and_outlive_their_name(pub):
    await enter(pub.ann, "me, Cy", "3-1")
    data = json.loads(await (await pub.ann.type("mydata export")).file())
    assert [side["legs"] for side in data["dart_sides"]] == [3, 1]
    await pub.ann.press(await pub.ann.type("mydata delete"), "Yes, delete")
    assert await table(pub) == ["1 1 0 0 +2 2 Anonymous", "1 0 0 1 -2 0 Cy"]


async def test_a_result_of_another_day_says_which_day_was_understood(pub):
    assert (
        "Played on 20 January 2026" in (await enter(pub.ann, "me, Cy", "3-1", played="20 Jan")).text
    )
    assert "Played on" not in (await enter(pub.ann, "me, Cy", "3-0", played="today")).text


async def test_partners_with_long_names_get_a_line_each(pub):
    await enter(pub.ann, "Alexandra + Christopher, Ann + Cy", "3-1")
    await enter(pub.ann, "Alexandra + Christine, Ann + Cy", "3-2")
    assert await table(pub) == [
        "1 1 0 +2 2 Alexandra",
        "+ Christopher",
        "1 1 0 +1 2 Alexandra",
        "+ Christine",
        "2 0 2 -3 0 Ann + Cy",
    ]
