"""The night's card: setting it up, what it remembers, and what lies behind More."""

from tests.support.messages import walk
from tests.support.nights import choose, end, offers, open_night, posted_by, thrower, win

DAY = 86_400


def chosen(form):
    menus = (part for part in walk(form.modal["components"]) if part["type"] == 3)
    return {m["custom_id"]: [o["value"] for o in m["options"] if o.get("default")] for m in menus}


async def set_up(person, card, **changes):
    form = await person.press(card, "Settings")
    return await person.fill(form, **chosen(form) | {name: [to] for name, to in changes.items()})


async def test_ten_matches_take_one_command_and_at_most_twenty_taps(pub):
    ann, members = pub.ann, [pub.bo, pub.person("Ivy")]
    await ann.press(last := await open_night(ann, 2), "Start")
    await end(ann, last)
    card = await ann.type("darts night")
    await set_up(ann, card, format="Round robin")
    await ann.press(card, "Join")
    await ann.pick_members(card, *members)
    await ann.pick(card, "All 2")
    board = await ann.press(card, "Start")
    # A form or a menu takes a tap to open, one for each choice, and perhaps one to send.
    taps, matches = 4 + 1 + 3 + 2 + 1, 1
    while offers(result := await win(ann, board)):
        board = await ann.press(result, offers(result)[0])
        taps, matches = taps + 1, matches + 1
    assert "the night" in result.text
    assert (matches, taps <= 20) == (10, True)


async def test_the_form_sets_the_night_and_the_next_night_opens_with_it(pub):
    ann = pub.ann
    card = await ann.type("darts night", players="Cy, Di")
    assert "Only whoever opened" in (await pub.bo.press(card, "Settings")).text
    await set_up(ann, card, format="Knockout", game="Cricket", length="First to 2 legs", boards="2")
    assert (terms := "Knockout · Cricket · first to 2 legs · 2 boards") in card.text
    await ann.press(card, "Start")
    pub.now += DAY
    await pub.restart()
    card = await pub.bo.type("darts night")
    assert terms in card.text
    assert "Start" not in card.buttons
    assert list(chosen(await pub.bo.press(card, "Settings")).values()) == [
        ["Knockout"], ["Cricket"], ["First to 2 legs"], ["2"], ["Singles"]
    ]  # fmt: skip
    assert "Everyone plays · Killer" in (await set_up(pub.bo, card, game="Killer")).text
    assert "Winner stays on · 501" in (await pub.elsewhere(ann).type("darts night")).text


async def test_an_option_that_the_last_settings_rule_out_begins_afresh(pub):
    await pub.ann.press(await open_night(pub.ann, 2, game="cricket"), "Start")
    pub.now += DAY
    assert "Winner stays on · 301" in (await pub.ann.type("darts night", points=301)).text


async def test_the_form_keeps_an_option_that_it_does_not_offer(pub):
    card = await open_night(pub.ann, 2, sets=2, legs=3, out="master")
    await set_up(pub.ann, card, boards="3")
    assert "40 · master out · first to 2 sets · first to 3 legs · 3 boards" in card.text


async def test_guests_levels_are_remembered_and_can_be_changed(pub):
    ann = pub.ann
    question = await ann.press(await open_night(ann, 2, points=501, handicap=True), "Start")
    await ann.press(await ann.press(question, "League 60"), "Casual 35")
    pub.now += DAY
    card = await ann.pick(await ann.type("darts night"), "All 2")
    assert "Cy (average 60), Di (average 35)" in card.text
    card = await ann.press(await choose(ann, card, "Set Di's level"), "League 60")
    await ann.press(card, "Start")
    assert pub.query("SELECT start FROM dart_sides WHERE match_id = 2") == [(501,), (501,)]


async def test_the_regulars_came_last_time_or_twice_lately(pub):
    for players in ("Cy, Di, Gus", "Cy, Ed", "Flo, Hal"):
        await pub.ann.press(await open_night(pub.ann, players=players), "Start")
        pub.now += DAY
    assert list((await open_night(pub.ann)).options) == ["All 3", "Flo", "Hal", "Cy"]


async def test_it_says_how_long_the_night_will_take_at_the_places_own_pace(pub):
    ann = pub.ann
    card = await open_night(ann, 3, format="round-robin")
    assert "3 matches: about 10 min, at a guess." in card.text
    result = await ann.press(card, "Start")
    for _ in range(3):
        pub.now += 15 * 60
        await win(ann, result)
        result = offers(result) and await ann.press(result, offers(result)[0])
    assert "10 matches: about 2 h 30 min, at your usual pace." in (await open_night(ann, 5)).text
    assert "about 1 h 15 min" in (await ann.type("darts night", boards=2)).text
    assert "4 matches: about 45 min" in (await ann.type("darts night", format="knockout")).text


async def test_anyone_scores_for_the_whole_night(pub):
    tablet, card = pub.person("Tablet"), await open_night(pub.ann, 3)
    board = await pub.ann.press(card, "Start")
    assert (await win(tablet, board)).private
    await choose(pub.ann, card, "Anyone scores")
    board = await tablet.press(await win(tablet, board), "Next: Cy v Ed")
    await choose(pub.ann, card, "Only the list scores")
    assert (await win(pub.bo, board)).private


async def test_only_a_player_who_chose_it_is_pinged_once_for_each_call(pub):
    ann, bo = pub.ann, pub.bo

    def pinged(message):
        return [user.id for user in message.handle.message.mentions]

    card = await open_night(ann, players=f"{ann.mention}, Cy, {bo.mention}")
    await choose(bo, card, "Ping me when I'm on")
    board = await ann.press(card, "Start")
    result = await win(ann, board)
    assert pinged(result) == pinged(card) == []
    call, board = await posted_by(ann, result, "Next: Ann v Bo")
    assert (pinged(call), pinged(board)) == ([bo.id], [])
    assert call.handle.content == f"{bo.mention} You are on: Ann v Bo."
    assert pinged(await ann.press(await ann.press(card, "Refresh"), "Score Ann v Bo")) == []
    await choose(bo, card, "Stop pinging me")
    board = await ann.press(await win(ann, board, "Bo"), "Next: Bo v Cy")
    assert (thrower(board), pinged(board)) == ("Bo", [])


async def test_more_opens_privately_and_reaches_renaming(pub):
    card, moderator = await open_night(pub.ann, 2), pub.moderator()
    before = card.text, list(card.buttons)
    more = await moderator.press(card, "More")
    assert (more.private, (card.text, list(card.buttons))) == (True, before)
    assert "Cy" in (await moderator.press(more, "Rename or merge")).options


async def test_a_long_table_is_cut_on_the_card_and_whole_under_standings(pub):
    ann = pub.ann
    card = await open_night(ann, 8, boards=4)
    for board in await posted_by(ann, card, "Start"):
        await win(ann, board)
    assert len((await ann.press(card, "Refresh")).table) == 5
    standings = await ann.press(card, "Standings")
    assert (standings.private, len(standings.table)) == (True, 8)


async def test_other_options_in_mid_night_offer_to_end_it_and_open_another(pub):
    ann = pub.ann
    await win(ann, await ann.press(await open_night(ann, 2), "Start"))
    assert not (await pub.bo.type("darts night", format="knockout")).buttons
    question, again = [await open_night(ann, 3, format="knockout") for _ in range(2)]
    summary, card = await posted_by(ann, question, "End it")
    assert "Cy wins the night" in summary.text
    assert "3 players" in card.text
    assert "Knockout" in card.text
    await ann.press(again, "End it")
    assert pub.query("SELECT night_id FROM dart_night_events WHERE kind = 'end'") == [(1,)]
