"""Where a match counts."""

from tests.support.competitions import close, left, play, points, started


async def two_members_in(pub, *names, **options):
    mod = pub.moderator()
    for name in names:
        kind = "cup" if name == "Cup" else "league"
        card = await started(mod, name, f"{pub.ann.mention}, {pub.bo.mention}", kind, **options)
    return mod, card


async def test_a_member_goes_from_the_card_to_a_result_in_two_taps_and_a_form(pub):
    _, card = await two_members_in(pub, "Cup", "L")
    late = await pub.bo.press(await pub.bo.press(card, "Enter a result"), "v Ann")
    form = await pub.ann.press(await pub.ann.press(card, "Enter a result"), "v Bo")
    result = await pub.ann.fill(form, "3-1")
    assert (result.private, "Counts in L, round 1" in result.text) == (False, True)
    assert await points(pub.bo, "L") == ["Ann 2", "Bo 0"]
    assert await left(pub.bo) == ["Ann Bo"]
    assert "no match to play in L" in (await pub.bo.fill(late, "1-3")).text


async def test_a_typed_result_asks_once_and_counts_only_where_it_is_told(pub):
    await two_members_in(pub, "Cup", "L")

    async def enter(score):
        return await pub.ann.type("darts result", players="me, Bo", score=score)

    question = await enter("0-3")
    assert list(question.buttons) == ["Cup", "L", "A friendly", "Cancel"]
    assert "A friendly" in (await pub.ann.press(question, "A friendly")).text
    assert "Counts in Cup, final" in (await pub.ann.press(await enter("1-3"), "Cup")).text
    assert await points(pub.ann, "L") == ["Ann 0", "Bo 0"]
    question = await enter("3-0")
    assert list(question.buttons) == ["L", "A friendly", "Cancel"]
    await pub.ann.press(question, "L")
    beyond = await enter("2-3")
    assert ("A friendly" in beyond.text, beyond.private) == (True, False)
    assert await points(pub.ann, "L") == ["Ann 2", "Bo 0"]
    assert await points(pub.ann, "friendly") == ["Bo 6", "Ann 2"]
    assert "in hand" not in (await pub.ann.type("darts table")).text


async def test_a_result_that_cannot_count_where_it_says_is_refused_with_the_cause(pub):
    mod, _ = await two_members_in(pub, "L", legs=3)
    await mod.type("darts league", name="Later", players="Ann, Bo")
    for person, options, cause in [
        (pub.ann, {"competition": "M"}, "no league or cup called"),
        (pub.ann, {"competition": "later"}, "has not started"),
        (pub.ann, {"players": "me, Cy"}, "Cy is not playing in L"),
        (pub.ann, {"game": "cricket"}, "not played at Cricket"),
        (pub.ann, {"score": "7-5"}, "first to 3"),
        (pub.person("Zoe"), {"players": "Ann, Bo"}, "the organiser"),
    ]:
        options = {"players": "me, Bo", "score": "3-1", "competition": "L"} | options
        assert cause in (await person.type("darts result", **options)).text
    assert pub.query("SELECT id FROM dart_matches") == []


async def test_a_started_match_is_a_friendly_until_its_result_is_counted(pub):
    await two_members_in(pub, "L", points=40)
    await pub.ann.type("darts start", players="me, Bo", points=40)
    result = await pub.ann.type("darts score", visit="D20")
    assert "A friendly" in result.text
    assert await points(pub.ann, "L") == ["Ann 0", "Bo 0"]
    assert "Only this match's players" in (await pub.person("Zoe").press(result, "Count in L")).text
    await pub.ann.press(result, "Count in L")
    assert ("Counts in L" in result.text, "Count in L" in result.buttons) == (True, False)
    assert await points(pub.ann, "L") == ["Ann 2", "Bo 0"]
    await pub.ann.press(result, "Rematch")
    again = await pub.bo.type("darts score", visit="D20")
    assert ("A friendly" in again.text, "Count in L" in again.buttons) == (True, False)


async def test_a_fixture_is_scored_in_any_channel_with_its_own_format_and_first_throw(pub):
    _, card = await two_members_in(pub, "L", points=40, meetings=2)
    snug = pub.guild.create_text_channel("snug")
    board = await pub.bo.at(snug).type("darts start", players="me, Ann", competition="l")
    assert ("# Ann" in board.text, "L, round 1" in board.text) == (True, True)
    board = await pub.ann.pick(await pub.ann.press(card, "My matches"), "Score Bo v Ann")
    assert ("# Bo" in board.text, "L, round 2" in board.text) == (True, True)
    third = await pub.ann.type("darts start", players="me, Bo", competition="L")
    assert "being played" in third.text
    await pub.bo.at(snug).type("darts score", visit="D20")
    await pub.bo.press(await pub.bo.type("darts end"), "Yes, abandon")
    assert await points(pub.ann, "L") == ["Ann 2", "Bo 0"]
    assert await left(pub.ann) == ["Ann Bo"]


async def test_a_void_result_frees_its_fixture_and_a_replay_takes_its_place(pub):
    mod, _ = await two_members_in(pub, "L")
    first = await play(pub.ann, "L", "me 3-0 Bo")

    async def void():
        question = await mod.press(first, "Void")
        return await mod.press(question, next(iter(question.buttons)))

    voided = await void()
    assert await left(pub.ann) == ["Ann Bo"]
    await mod.press(voided, "Restore")
    assert await points(pub.ann, "L") == ["Ann 2", "Bo 0"]
    voided = await void()
    await play(pub.bo, "L", "me 3-2 Ann")
    await mod.press(voided, "Restore")
    assert "A friendly" in voided.text
    assert await points(pub.ann, "L") == ["Bo 2", "Ann 0"]


async def test_the_table_opens_on_the_askers_league_with_the_others_in_a_menu(pub):
    await started(pub.ann, "One", "me, Cy")
    await started(pub.ann, "Two", f"{pub.bo.mention}, Di")
    await play(pub.ann, "friendly", "me 3-0 Bo")
    assert (await pub.ann.type("darts table")).text.startswith("### One")
    table = await pub.bo.type("darts table")
    assert table.text.startswith("### Two")
    assert "Di · 1 left to play" in (await pub.bo.pick(table, "Di")).text
    assert (await pub.bo.pick(table, "All matches")).table[0][-2:] == ["2", "Ann"]
    assert (await pub.bo.pick(table, "One")).text.startswith("### One")
    await close(pub.ann, "Two")
    assert (await pub.bo.type("darts table")).text.startswith("### One")


async def test_a_place_with_no_competition_hears_of_none(pub):
    result = await pub.ann.type("darts result", players="me, Cy", score="3-0")
    table = await pub.ann.type("darts table")
    assert "friendly" not in result.text
    assert table.text.startswith("### Table · season 1")
    assert [menu["placeholder"] for menu in table.menus] == ["Seasons"]


async def test_meetings_makes_a_league_that_takes_whoever_plays_and_follows_the_seasons(pub):
    mod = pub.moderator()
    await mod.type("darts settings", win=3, meetings=2)
    for players, score in (("Cy, Di", "3-0"), ("Di, Cy", "3-1"), ("Cy, Ed", "3-0")):
        pub.now += 60
        await mod.press(await mod.type("darts result", players=players, score=score), "League")
    table = await pub.ann.type("darts table")
    assert "Matches in hand: Di 1, Ed 2" in table.text
    assert "Ed · 3 left to play" in (await pub.ann.pick(table, "Ed")).text
    await mod.type("darts settings", meetings=1)
    assert await points(mod, "League") == ["Cy 6", "Di 0", "Ed 0"]
    question = await mod.pick(table, "Start a new season")
    assert "Unplayed in League: " in question.text
    final = await mod.press(question, "Yes, start")
    assert "Champion: Cy" in final.text
    assert "Counts in League, season 2" in (await play(mod, "League", "Di 1-0 Ed")).text
    assert await points(mod, "League") == ["Di 3", "Cy 0", "Ed 0"]
    await mod.press(await mod.pick(final, "Reopen season 1"), "Carry on")
    assert await points(mod, "League") == ["Cy 6", "Di 3", "Ed 0"]


async def test_meetings_means_a_places_only_league_and_never_guesses_among_several(pub):
    mod = pub.moderator()
    await started(mod, "One", "Cy, Di")
    assert "One: 501 · all meet twice" in (await mod.type("darts settings", meetings=2)).text
    await started(mod, "Two", "Ed, Flo")
    assert "several leagues" in (await mod.type("darts settings", meetings=3)).text
    assert len(await left(mod)) == 3


async def test_counting_a_friendly_asks_about_its_length_and_tells_the_other_side(pub):
    await two_members_in(pub, "L", legs=3)
    result = await play(pub.ann, "friendly", "me 1-0 Bo")
    question = await pub.ann.press(result, "Count in L")
    assert "first to 3 legs. Was it really Ann 1-0 Bo?" in question.text
    counted = await pub.ann.press(question, "Yes, count it")
    assert counted.earlier[-1].text == f"Ann counted Ann v Bo in L. {pub.bo.mention}"
    assert "Counts in L" in counted.text
    assert "counts in L already" in (await pub.bo.press(result, "Count in L")).text
    assert await points(pub.ann, "L") == ["Ann 2", "Bo 0"]


async def test_an_old_friendly_is_only_the_organisers_to_count(pub):
    mod, _ = await two_members_in(pub, "L")
    result = await play(pub.ann, "friendly", "me 1-0 Bo")
    pub.now += 7 * 3600
    assert "six hours" in (await pub.ann.press(result, "Count in L")).text
    await mod.press(result, "Count in L")
    assert await points(pub.ann, "L") == ["Ann 2", "Bo 0"]


async def test_a_result_from_the_card_leaves_a_friendly_in_play_alone(pub):
    _, card = await two_members_in(pub, "L")
    await pub.ann.type("darts start", players="me, Bo")
    form = await pub.bo.press(await pub.bo.press(card, "Enter a result"), "v Ann")
    await pub.bo.fill(form, "3-2")
    assert await points(pub.ann, "L") == ["Bo 2", "Ann 0"]
    assert pub.query("SELECT id FROM dart_matches WHERE running") == [(1,)]


async def test_a_result_that_was_counted_by_mistake_can_become_a_friendly_or_move(pub):
    await two_members_in(pub, "Cup", "L")
    result = await play(pub.ann, "L", "me 3-0 Bo")
    assert "Ask its winner" in (await pub.bo.press(result, "Make it a friendly")).text
    assert "Only this" in (await pub.person("Zoe").press(result, "Make it a friendly")).text
    question = await pub.ann.press(result, "Make it a friendly")
    assert "Take Ann v Bo out of L?" in question.text
    assert await points(pub.ann, "L") == ["Ann 2", "Bo 0"]
    friendly = await pub.ann.press(question, "Yes, a friendly")
    assert friendly.earlier[-1].text == f"Ann took Ann v Bo out of L. {pub.bo.mention}"
    assert await points(pub.ann, "L") == ["Ann 0", "Bo 0"]
    assert await points(pub.ann, "friendly") == ["Ann 2", "Bo 0"]
    assert "no result in a league" in (await pub.ann.press(result, "Make it a friendly")).text
    await pub.ann.press(friendly, "Count in Cup")
    assert "Champion: Ann" in (await pub.ann.type("darts cup", name="Cup")).text


async def test_making_a_friendly_warns_of_later_ties_and_is_refused_once_closed(pub):
    mod = pub.moderator()
    await started(mod, "Cup", "Cy, Di, Ed", "cup")
    semi = await play(mod, "Cup", "Di 3-0 Ed")
    await play(mod, "Cup", "Di 3-0 Cy")
    question = await mod.press(semi, "Make it a friendly")
    assert "Play has gone on from this result: Cy v Di" in question.text
    await close(mod, "Cup", "cup")
    assert "closed" in (await mod.press(question, "Yes, a friendly")).text


async def test_a_score_for_a_fixture_in_play_goes_to_its_scoreboard_in_any_channel(pub):
    card = await started(pub.ann, "L", "me, Cy, Di")
    away = pub.ann.at(pub.guild.create_text_channel("games"))
    board = await away.type("darts start", players="me, Cy", competition="L")
    await away.press(board, "60")
    form = await pub.ann.press(await pub.ann.press(card, "Enter a result"), "v Cy")
    question = await pub.ann.fill(form, "3-1")
    assert "is being scored" in question.text
    assert "Counts in L" in (await pub.ann.press(question, "Yes, end it")).text
    assert pub.query("SELECT count(*), sum(running) FROM dart_matches") == [(1, 0)]
    assert (await points(pub.ann, "L"))[0] == "Ann 2"


async def test_a_draw_is_not_offered_to_a_cup(pub):
    await started(pub.ann, "L", "me, Cy")
    await started(pub.ann, "Cup", "me, Cy", kind="cup")
    question = await pub.ann.type("darts result", players="me, Cy", score="2-2")
    assert list(question.buttons) == ["L", "A friendly", "Cancel"]


async def test_a_misspelt_competition_is_answered_with_the_name_that_it_resembles(pub):
    for name in ("Division 1", "Division 2"):
        await started(pub.ann, name, "Cy, Di")
    for typed in ("Divison 2", "division2"):
        assert "`Division 2`" in (await pub.ann.type("darts table", competition=typed)).text


async def test_the_table_opens_on_a_players_singles_league_before_their_pairs(pub):
    await started(pub.ann, "Doubles", "me + Cy, Di + Ed")
    await started(pub.ann, "Singles", "me, Cy")
    assert "### Singles" in (await pub.ann.type("darts table")).text


async def test_the_places_points_say_that_they_are_not_a_leagues(pub):
    await started(pub.ann, "L", "Cy, Di")
    reply = await pub.moderator().type("darts settings", win=3)
    assert reply.text.startswith("In the table of all matches: 3 points")


async def test_a_cups_night_goes_on_with_a_tie_that_opens_elsewhere_that_evening(pub):
    await started(pub.ann, "Cup", "Cy, Di, Ed, Flo", kind="cup")
    card = await pub.ann.type("darts night", competition="Cup", players="Cy, Di, Flo")
    await pub.ann.press(card, "Start")
    assert "semi-final" in (await play(pub.ann, "Cup", "Cy 1-0 Flo")).text
    await play(pub.ann.at(pub.guild.create_text_channel("home")), "Cup", "Di 1-0 Ed")
    assert "Next: Cy v Di" in (await pub.ann.press(card, "Refresh")).buttons


async def test_the_menu_tells_a_closed_season_from_the_next_and_an_empty_table_has_no_file(pub):
    await started(pub.ann, "L", "Cy, Di")
    await pub.ann.press(await close(pub.ann, "L"), "Next season")
    table = await pub.ann.type("darts table", competition="L")
    assert list(table.options) == ["All matches", "L, season 1"]
    assert list(table.buttons) == ["Card"]
