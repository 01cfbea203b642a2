"""What /darts result asks before it counts a result."""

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
