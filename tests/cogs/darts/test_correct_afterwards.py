"""Correct, on a match that is over."""

import pytest


async def finished(pub, *visits, **options):
    await pub.ann.type("darts start", players=f"{pub.ann.mention}, Cy", **options)
    for visit in visits:
        result = await pub.ann.type("darts score", visit=visit)
    return result


async def correct(person, result, option, text):
    visits = await person.press(result, "Correct")
    assert visits.private
    return await person.fill(await person.pick(visits, option), text)


async def test_a_wrong_visit_is_mended_and_the_game_shot_stands(pub):
    question = await finished(pub, "81", "26", "40", points=121)
    result = await pub.ann.press(question, "2 darts")
    decided = pub.query("SELECT winner, decided_at, running FROM dart_matches")
    pub.now += 60
    mended = await correct(pub.ann, result, "Ann: 81 (round 1)", "85")
    assert "Ann wins 1-0" in mended.text
    assert "now 36; before, 40" in mended.text
    assert "Ann corrected a visit" in mended.text
    await pub.restart()
    assert pub.query("SELECT points, darts FROM dart_visits") == [(85, 3), (26, 3), (36, 2)]
    assert pub.query("SELECT winner, decided_at, running FROM dart_matches") == decided
    assert "36 Highest finish" in (await pub.ann.type("darts stats", player="me")).text


async def test_the_finish_itself_is_asked_for_its_darts(pub):
    result = await finished(pub, "81", "26", "miss miss D20", points=121)
    question = await correct(pub.ann, result, "Ann: 40 (round 2)", "40")
    assert "Ann wins" in (await pub.ann.press(question, "1 dart")).text
    assert pub.query("SELECT darts FROM dart_visits WHERE wins_leg") == [(1,)]


@pytest.mark.parametrize(
    ("option", "text"),
    [("Ann: 81 (round 1)", "60"), ("Ann: 40 (round 2)", "20"), ("Cy: 26 (round 1)", "T20 T11 D14")],
)
async def test_a_correction_never_changes_the_result(pub, option, text):
    result = await finished(pub, "81", "26", "D20", points=121)
    before = pub.query("SELECT * FROM dart_visits")
    assert "Undo back to it" in (await correct(pub.ann, result, option, text)).text
    assert pub.query("SELECT * FROM dart_visits") == before


async def test_it_takes_the_right_to_change_the_result(pub):
    result = await finished(pub, "81", "26", "D20", points=121)
    assert "Only this match's players" in (await pub.bo.press(result, "Correct")).text
    form = await pub.ann.pick(await pub.ann.press(result, "Correct"), "Cy: 26 (round 1)")
    pub.now += 7 * 3600
    assert "over six hours ago" in (await pub.ann.fill(form, "45")).text
    assert "Cy: 45" in (await correct(pub.moderator(), result, "Cy: 26 (round 1)", "45")).text


async def test_the_clock_is_corrected_after_the_way_home(pub):
    result = await finished(pub, *["3 hits", "0"] * 6, "3 hits", game="clock")
    assert "Cy 2" in (await correct(pub.ann, result, "Cy: 0 hits (round 6)", "2 hits")).text
