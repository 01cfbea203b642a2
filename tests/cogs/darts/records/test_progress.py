import pytest

from tests.support.messages import grid_of


async def practise(person, points, *visits, players=None):
    await person.type("darts start", players=players or person.mention, points=points, legs=25)
    for visit in visits:
        await person.type("darts score", visit=visit)


async def test_a_dm_covers_the_askers_play_in_every_place_and_nobody_elses(pub):
    await practise(pub.ann, 301, "60", "180", players=f"{pub.ann.mention}, {pub.bo.mention}")
    await practise(pub.elsewhere(pub.ann), 100, "T20 MISS D20")
    reply = await pub.in_private(pub.ann).type("darts stats")
    assert reply.text == (
        "### Your darts · all time\n"
        "x01: three-dart average 80.0, highest finish 100\n"
        "Checkout 50%: 1 of 2 darts at a double\n"
        "-# Too few darts to tell: D20 1 of 2"
    )
    assert not reply.handle.attachments
    assert "average 180.0" in (await pub.in_private(pub.bo).type("darts stats")).text
    assert "Bo" in (await pub.ann.type("darts stats")).text


async def test_ten_game_shots_give_all_their_darts_overall_and_none_at_one_double(pub):
    board = await pub.ann.type("darts start", players=pub.ann.mention, points=40, legs=25)
    for _ in range(10):
        board = await pub.ann.press(await pub.ann.press(board, "Game shot"), "2 darts")
    card = await pub.ann.type("darts stats", player=pub.ann.mention)
    assert "Checkout 50%: 10 of 20 darts at a double" in card.text
    own = await pub.ann.press(card, "My doubles")
    assert own.private
    assert "10 of 20" in own.text
    assert "D20" not in own.text
    assert "tap the beds" in own.text
    assert "My doubles" not in (await pub.bo.type("darts stats", player=pub.ann.mention)).buttons
    assert "no darts at a double" in (await pub.bo.press(card, "My doubles")).text


@pytest.mark.parametrize(
    ("rule", "visit"), [({"out": "straight"}, "D20"), ({"in": "double"}, "1 1")]
)
async def test_no_dart_is_at_a_double_on_straight_out_or_before_opening(pub, rule, visit):
    await pub.ann.type("darts start", players=pub.ann.mention, points=40, **rule)
    await pub.ann.type("darts score", visit=visit)
    card = await pub.ann.type("darts stats", player=pub.ann.mention)
    assert "Average" in card.text
    assert "Checkout" not in card.text


async def test_the_drill_counts_for_the_doubles_and_not_for_the_average(pub):
    dm = pub.in_private(pub.ann)
    await dm.press(await dm.type("darts stats"), "Practise 121")
    for visit in ("T20 T11 miss", "D14", "T18 T18 S7"):
        await dm.type("darts score", visit=visit)
    assert (await dm.type("darts stats")).text.splitlines()[1:] == [
        "121: 1 checkout in 1 attempt, highest finish 121",
        "Checkout 33%: 1 of 3 darts at a double",
        "-# Too few darts to tell: D14 1 of 2, D7 0 of 1",
    ]


async def test_periods_and_guests_in_a_dm(pub):
    dm = pub.in_private(pub.ann)
    assert (await dm.type("darts stats")).text.endswith("\nNo darts thrown yet.")
    await practise(pub.ann, 301, "100")
    pub.now += 7 * 3600
    await practise(dm, 301, "40", "26", players=f"{pub.ann.mention}, Cy")
    assert "average 40.0" in (await dm.type("darts stats", period="tonight")).text
    reply = await dm.type("darts stats", period="season")
    assert "average 70.0" in reply.text
    assert "Cy" not in reply.text
    assert "Cy" in (await dm.press(reply, "Players in this chat")).text


async def test_a_clearly_best_double_becomes_the_favourite_in_one_tap(pub):
    await pub.ann.type("darts profile", average=50.0)
    await practise(pub.ann, 40, *["miss miss miss"] * 6, "miss D20")
    await practise(pub.elsewhere(pub.ann), 32, *["D16"] * 9, "miss miss D16")
    dm = pub.in_private(pub.ann)
    reply = await dm.type("darts stats")
    assert [line.split() for line in grid_of(reply.text).splitlines()[1:]] == [
        ["83%", "10", "12", "D16"],
        ["5%", "1", "20", "D20"],
    ]
    assert "Last 5 legs: 68.6. The 5 before: 96.0." in reply.text
    assert reply.handle.attachments
    assert "D16 is clearly your best double" in reply.text
    await dm.press(reply, "Make D16 my favourite")
    assert "Make D16 my favourite" not in reply.buttons
    advice = await pub.bo.type("checkout", score=47)
    assert "likes" not in advice.text
    assert "average 50, likes D16" in (await dm.type("checkout", score=47)).text
    own = await pub.ann.press(await pub.ann.type("darts stats", player="me"), "My doubles")
    assert "D16 is your best double" in own.text
