import pytest

from tests.support.scoreboards import more, sides


async def enter(person, board, text):
    return await person.fill(await person.press(board, "Enter score"), text)


async def test_a_best_of_three_with_a_restart_in_the_middle(pub):
    ann, bo = pub.ann, pub.bo
    board = await ann.type("darts start", players=f"{ann.mention} {bo.mention}", points=301, legs=2)
    await ann.press(board, 180)
    assert "ONE HUNDRED AND EIGHTY" in board.text
    form = await bo.press(board, "Enter score")
    assert form.modal["title"] == "Bo: 301 left"
    await bo.fill(form, "treble 20, 5, 1")
    assert sides(board) == {
        "Ann": ["121 left", "0 legs", "average 180.0"],
        "Bo": ["235 left", "0 legs", "average 66.0"],
    }
    assert "# Ann to throw: 121\n## T20 T11 D14" in board.text
    await ann.press(board, "S20")
    await ann.fill(await ann.press(board, "Other bed"), "T17")
    await ann.press(board, "Game shot")
    assert "Big finish! Game shot, Ann: 121 in 3 darts" in board.text
    assert "# Bo to throw: 301" in board.text

    await bo.press(board, 140)
    form = await ann.press(board, "Enter score")
    await pub.restart()
    await ann.fill(form, "left 275")
    await enter(bo, board, "121")
    await ann.press(board, 60)
    await bo.press(board, "Game shot")
    assert list(board.buttons) == ["1 dart", "2 darts", "3 darts", "Back"]
    await bo.press(board, "2 darts")
    assert "# Ann to throw: 301" in board.text

    for visit in ("160", "0", "141"):
        board = await ann.type("darts score", visit=visit)
    assert board.text.startswith("# 🏆 Ann wins 2-1")
    statistics = await pub.person("Cy").press(board, "Statistics")
    assert statistics.private
    assert [(row[0], row[-1]) for row in statistics.table[:2]] == [("114.7", "Ann"), ("78.6", "Bo")]
    await ann.press(board, "Undo")
    assert "# Ann to throw: 141" in board.text
    await ann.press(board, "Game shot")
    rematch = await bo.press(board, "Rematch")
    assert "# Bo to throw: 301" in rematch.text
    assert "under way" in (await bo.press(board, "Rematch")).text


async def test_on_a_finish_the_buttons_change(pub):
    board = await pub.ann.type("darts start", players="Ann", points=60)
    assert {"Game shot", "Bust", "No score", "S20"} <= set(board.buttons)
    assert "26" not in board.buttons
    await pub.ann.press(board, "S20")
    await pub.ann.press(board, "Undo")
    assert "Thrown" not in board.text
    await pub.ann.press(board, "S20")
    await pub.ann.press(board, "Rest missed")
    await pub.ann.press(board, "No score")
    await pub.ann.press(board, "Bust")
    await pub.ann.fill(await pub.ann.press(board, "Other bed"), "T20")
    assert "bust (T20), still 40" in board.text
    await pub.ann.press(board, "S20")
    await pub.ann.press(board, "Game shot")
    assert list(board.buttons) == ["2 darts", "3 darts", "Back"]


async def test_refused_input_is_private_and_changes_nothing(pub):
    assert "no match" in (await pub.ann.type("darts score", visit="60")).text
    await pub.ann.type("darts start", players="Ann, Bo", points=159)
    before = pub.dump()
    for command, options, cause in [
        ("score", {"visit": "179"}, "Three darts cannot score 179"),
        ("score", {"visit": "159"}, "No finish exists"),
        ("undo", {}, "no visit to undo"),
        ("start", {"players": "Ann", "points": 1002}, "from 2 to 1001"),
        ("start", {"players": "Ann", "points": 3, "in": "double"}, "cannot be won"),
        ("start", {"players": "Ann", "legs": 0}, "from 1 to 25"),
        ("start", {"players": "Ann, ann"}, "twice"),
        ("start", {"players": "<@12345>"}, "nobody on Discord"),
        ("profile", {"average": 10.0}, "from 15 to 120"),
        ("stats", {"player": "Zed"}, "has not played"),
    ]:
        reply = await pub.ann.type(f"darts {command}", **options)
        assert reply.private
        assert cause in reply.text
    assert pub.dump() == before


async def test_players_the_starter_and_moderators_may_score(pub):
    board = await pub.ann.type("darts start", players=f"{pub.bo.mention}, Guest")
    stranger = pub.person("Cy")
    for attempt in (
        stranger.press(board, 60),
        stranger.press(board, "Enter score"),
        stranger.type("darts score", visit="60"),
        stranger.type("darts end"),
    ):
        reply = await attempt
        assert reply.private
        assert "Only this match's players" in reply.text
    for scorer in (pub.ann, pub.bo, pub.moderator()):
        await scorer.press(board, 100)
    assert "# Guest to throw: 401" in (await stranger.type("darts show")).text


async def test_two_people_who_enter_the_same_visit_record_it_once(pub):
    board = await pub.ann.type("darts start", players=f"{pub.ann.mention}, {pub.bo.mention}")
    forms = [await person.press(board, "Enter score") for person in (pub.ann, pub.bo)]
    await pub.ann.fill(forms[0], "60")
    await pub.bo.fill(forms[1], "60")
    assert "did not count" in board.text
    assert pub.query("SELECT total FROM dart_visits") == [(60,)]


async def test_an_earlier_visit_is_corrected_from_a_paged_list(pub):
    board = await pub.ann.type("darts start", players="Ann, Bo")
    for _ in range(14):
        await pub.ann.press(board, 26)
        await pub.ann.press(board, 0)
    visits = await pub.ann.press(await more(pub.ann, board, "Correct"), "Next")
    board = await pub.ann.fill(await pub.ann.pick(visits, "Ann: 26 (round 1)"), "T20 5 1")
    assert "# Ann to throw: 97" in board.text
    assert pub.query("SELECT remaining FROM dart_visits WHERE number = 2") == [(435,)]


async def test_teams_take_turns_and_a_side_may_drop_out(pub):
    board = await pub.ann.type("darts start", players="Ann + Bo, Cy + Di, Ed")
    await pub.ann.press(board, 26)
    board = await pub.ann.pick(await more(pub.ann, board, "Drop out"), "Cy+Di")
    assert "# Ed to throw" in board.text
    await pub.ann.press(board, 26)
    assert "# Bo to throw: 475" in board.text


@pytest.mark.parametrize(("answer", "count"), [("One player", 1), ("Several players", 2)])
async def test_words_with_no_separator_ask(pub, answer, count):
    question = await pub.ann.type("darts start", players="Mary Ann")
    assert question.private
    await pub.restart()
    board = await pub.ann.press(question, answer)
    assert (len(sides(board)), board.private) == (count, False)


async def test_starting_over_a_match_and_ending_one_ask_first(pub):
    old = await pub.ann.type("darts start", players="Ann, Bo")
    question = await pub.ann.type("darts start", players="Cy Di")
    await pub.ann.press(question, "Several players")
    assert "Ann v Bo is under way" in question.text
    new = await pub.ann.press(question, "Abandon it")
    assert "# Cy to throw" in new.text
    assert "Match abandoned" in (await pub.ann.press(old, 60)).text

    await pub.ann.press(await pub.ann.type("darts end"), "Keep playing")
    question = await pub.ann.type("darts end")
    await pub.ann.press(new, 60)
    assert "Abandon Cy v Di?" in (await pub.ann.press(question, "Yes, abandon")).text
    assert "# Match abandoned" in (await pub.ann.press(question, "Yes, abandon")).text
    assert "is over" in (await pub.ann.type("darts score", visit="60")).text


async def test_each_channel_has_its_own_match_which_outlives_its_message(pub):
    board = await pub.ann.type("darts start", players="Ann")
    snug = pub.ann.at(pub.guild.create_text_channel("snug"))
    await snug.type("darts start", players="Bo", points=301)
    await pub.moderator().actor.delete(board.handle.message)
    assert "# Ann to throw: 501" in (await pub.bo.type("darts show")).text
    assert "# Bo to throw: 301" in (await snug.type("darts show")).text


async def test_a_computer_answers_each_visit_and_may_throw_first(pub):
    board = await pub.in_private(pub.ann).type(
        "darts start", players="bot 55, Ann", **{"in": "double"}
    )
    assert board.text.startswith("Bot 55: ")
    assert "Needs a double to start" in board.text
    await pub.in_private(pub.ann).press(board, 60)
    assert board.text.startswith("Ann: 60\nBot 55: ")


async def test_advice_is_for_the_throwers_profile_or_else_their_measured_scoring(pub):
    board = await pub.ann.type("darts start", players="Cy", points=591)
    for _ in range(11):
        await enter(pub.ann, board, "41")
    assert "Advice for Cy: measured average " in board.text
    await pub.ann.type("darts profile", average=70.0, double="tops", guest="CY")
    assert "Advice for Cy: average 70, likes D20" in (await pub.ann.type("darts show")).text
    cleared = await pub.ann.type("darts profile", average=0.0, double="none", guest="cy")
    assert "no profile" in cleared.text


async def test_the_biggest_match_with_awkward_names_stays_text_and_fits(pub):
    odd = ["@everyone", "**x", "```", "=1+1"]
    names = odd + [f"{'🎯' * 14}{'*' * 8}{number}" for number in range(28)]
    teams = ", ".join(" + ".join(names[side::8]) for side in range(8))
    board = await pub.ann.type("darts start", players=teams, points=200)
    assert "# @\u200beveryone to throw" in board.text
    await enter(pub.ann, board, "1")
    assert r"# \*\*x to throw" in board.text
    for _ in range(31):
        await enter(pub.ann, board, "1")
        assert "```" not in board.text
    visits = await more(pub.ann, board, "Correct")
    await pub.ann.pick(visits, next(iter(visits.options)))
    summary = await pub.ann.press(await pub.ann.type("darts end"), "Yes, abandon")
    summary = await pub.ann.press(summary, "Statistics")
    assert summary.text.count("```") == 2
    assert "'=1+1" in (await (await pub.ann.press(summary, "CSV")).file()).decode()
    assert "page 2 of 7" in (await pub.ann.press(await pub.ann.type("darts stats"), "Next")).text
