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
        "-# Too few darts to tell: D20 1 of 2"
    )
    assert not reply.handle.attachments
    assert "average 180.0" in (await pub.in_private(pub.bo).type("darts stats")).text
    assert "Bo" in (await pub.ann.type("darts stats")).text


async def test_a_total_counts_at_a_double_only_after_recorded_darts(pub):
    await practise(pub.ann, 40, "40")
    await pub.ann.press(await pub.ann.type("darts show"), "1 dart")
    dm = pub.in_private(pub.ann)
    assert "D20" not in (await dm.type("darts stats")).text
    for visit in ("miss miss miss", "0", "40"):
        reply = await pub.ann.type("darts score", visit=visit)
    await pub.ann.press(reply, "1 dart")
    assert "D20 1 of 7" in (await dm.type("darts stats")).text
    assert "1 of 7 darts" in (await pub.ann.type("darts stats", player=pub.ann.mention)).text


async def test_the_drill_counts_for_the_doubles_and_not_for_the_average(pub):
    dm = pub.in_private(pub.ann)
    await dm.press(await dm.type("darts stats"), "Practise 121")
    for visit in ("T20 T11 miss", "D14", "T18 T18 S7"):
        await dm.type("darts score", visit=visit)
    assert (await dm.type("darts stats")).text.splitlines()[1:] == [
        "121: highest finish 121",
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
