"""What people do next: a second tap, a question ignored, another match, a result to mend."""

import re
from io import BytesIO

import pytest
from PIL import Image

from bot.interactions.receipts import Receipts
from bot.ui.screens import Button, Screen
from cogs.darts.match.actions import OnMatch
from core.darts.match.commands import Amend
from tests.cogs.darts.test_matches import enter
from tests.support.messages import text_of
from tests.support.scoreboards import left, more

HOUR = 3600


async def score(person, *visits):
    for visit in visits:
        reply = await person.type("darts score", visit=str(visit))
    return reply


def totals(pub):
    return pub.query("SELECT side, total FROM dart_visits ORDER BY number")


@pytest.mark.parametrize("typed", ["T11 D14", "T20 T11 D14"])
async def test_typed_darts_follow_the_tapped_one(pub, typed):
    board = await pub.ann.type("darts start", players="Cy, Di", points=121)
    await pub.ann.press(board, "T20")
    await enter(pub.ann, board, typed)
    assert "Game shot, Cy: 121 in 3 darts (T20 T11 D14)" in board.text


async def test_a_total_after_a_tapped_dart_is_asked_about_only_if_it_has_two_readings(pub):
    board = await pub.ann.type("darts start", players="Cy, Di", points=121)
    await pub.ann.press(board, "T20")
    question = await score(pub.ann, 61)
    assert list(question.buttons) == ["60 + 1 = 61, leaves 60", "60 + 61 = 121, out in 3", "Back"]
    await pub.ann.press(question, "Back")
    assert (await score(pub.ann, 25)).text.startswith("Cy: 85\n")


async def test_a_tapped_dart_is_kept_by_repost_and_taken_back_by_undo(pub):
    await pub.ann.type("darts start", players="Di, Cy 121")
    board = await score(pub.ann, 5)
    await pub.ann.press(board, "T20")
    await pub.restart()
    reposted = await more(pub.ann, board, "Repost")
    assert "Thrown: T20" in reposted.text
    await pub.ann.press(reposted, "Undo")
    assert "Thrown" not in reposted.text
    await pub.ann.press(board, "Undo")  # which still shows the dart
    await pub.ann.press(board, "T20")
    assert "Took back T20" in (await pub.ann.type("darts undo")).text
    assert totals(pub) == [(0, 5)]


async def test_a_bare_value_is_asked_about_only_where_the_bed_matters(pub):
    board = await pub.ann.type("darts start", players="Cy, Di", points=24)
    await pub.ann.fill(await pub.ann.press(board, "Other bed"), "24")
    assert list(board.buttons) == ["D12", "T8", "Back"]
    await pub.ann.press(board, "T8")
    assert "Cy: bust (T8)" in board.text
    assert "Di: bust (S20 D12)" in (await score(pub.ann, "20 24")).text


async def test_an_ignored_question_is_put_again(pub):
    await pub.ann.type("darts start", players="Cy, Di", points=40)
    await score(pub.ann, 40)
    again = await score(pub.ann, 26)
    assert "40 out: how many darts?" in again.text
    assert totals(pub) == []
    await pub.ann.press(again, "Back")
    assert "Di to throw" in (await score(pub.ann, 26)).text
    await score(pub.ann, 40)
    assert "Di wins" in (await score(pub.ann, "miss D20")).text


async def test_what_was_left_survives_a_restart_and_a_correction(pub):
    await pub.ann.type("darts start", players="Cy, Di", points=301)
    board = await score(pub.ann, 60, 45, "left 141")
    await pub.restart()
    visits = await more(pub.ann, board, "Correct")
    board = await pub.ann.fill(await pub.ann.pick(visits, "Cy: 60 (round 1)"), "100")
    assert left(board)["Cy"] == 141
    assert "Cy's visit in round 2 has changed: now 60; before, 100." in board.text


@pytest.mark.parametrize("undo", ["button", "typed"])
async def test_a_wrong_win_can_be_mended_after_rematch(pub, undo):
    await pub.ann.type("darts start", players="Cy, Di", points=40)
    summary = await score(pub.ann, "D20")
    await pub.ann.press(summary, "Rematch")
    board = await (
        pub.ann.type("darts undo") if undo == "typed" else pub.ann.press(summary, "Undo")
    )
    assert "Undid Cy's 40.\n# Cy to throw" in board.text
    assert "Di wins" in (await score(pub.ann, 20, "D20")).text
    assert pub.query("SELECT winner, running FROM dart_matches") == [(1, 0), (None, 1)]


@pytest.mark.parametrize("command", ["start", "end"])
async def test_anyone_may_close_a_match_that_has_lain_idle(pub, command):
    await pub.ann.type("darts start", players="Cy, Di")
    pub.now += 6 * HOUR
    if command == "start":
        assert "# Ed to throw" in (await pub.bo.type("darts start", players="Ed, Flo")).text
    else:
        await pub.bo.press(await pub.bo.type("darts end"), "Yes, abandon")
    assert pub.query("SELECT abandoned FROM dart_matches ORDER BY id")[0] == (1,)


async def two_matches(pub):
    first = await pub.ann.type("darts start", players=f"{pub.bo.mention}, Di", points=101)
    question = await pub.ann.type("darts start", players="Ed, Flo")
    pub.now += 60
    return first, await pub.ann.press(question, "Play alongside")


async def test_a_typed_visit_goes_to_ones_own_match_or_the_last_touched_or_asks(pub):
    await two_matches(pub)
    assert (await score(pub.bo, 1)).text.startswith("Bo v Di\nBo: 1")
    assert (await score(pub.ann, 2)).text.startswith("Ed v Flo\nEd: 2")
    await pub.ann.press(await pub.bo.type("darts show"), "No score")
    assert "Bo: 3" in (await score(pub.ann, 3)).text
    mod = pub.moderator()
    question = await score(mod, 4)
    assert list(question.buttons) == ["Bo v Di", "Ed v Flo"]
    assert "Flo: 4" in (await mod.press(question, "Ed v Flo")).text
    assert "Undid Flo's 4" in (await mod.type("darts undo")).text


async def test_when_ones_match_ends_the_next_command_does_not_stray_into_the_other(pub):
    first, _ = await two_matches(pub)
    pub.now += 60
    await enter(pub.ann, first, "T17 BULL")
    assert "Which match" in (await score(pub.ann, 60)).text
    assert "Undid Bo's 101" in (await pub.ann.type("darts undo")).text


async def test_a_stranger_may_play_alongside_once_but_abandon_nothing(pub):
    await pub.ann.type("darts start", players="Cy, Di")
    question = await pub.bo.type("darts start", players="Ed")
    assert list(question.buttons) == ["Play alongside", "Cancel"]
    twin = await pub.bo.type("darts start", players="Ed")
    await pub.bo.press(question, "Play alongside")
    assert "has started since" in (await pub.bo.press(twin, "Play alongside")).text
    assert pub.query("SELECT running FROM dart_matches") == [(1,), (1,)]


async def test_open_scoring_lets_anyone_score_but_not_end(pub):
    board = await pub.ann.type("darts start", players="Cy, Di")
    await more(pub.ann, board, "Anyone scores")
    assert "Cy: 60" in (await pub.bo.press(board, 60)).text
    assert "Only this match's" in (await pub.bo.type("darts end")).text
    await more(pub.ann, board, "Players only")
    assert "Only this match's" in (await pub.bo.press(board, 60)).text


async def test_a_match_whose_starter_is_forgotten_is_anybodys(pub):
    board = await pub.ann.type("darts start", players="Cy, Di")
    await pub.ann.press(board, 60)
    question = await pub.ann.type("mydata delete")
    await pub.ann.press(question, next(iter(question.buttons)))
    assert pub.query("SELECT starter_user_id FROM dart_matches") == [(None,)]
    assert "Di: 45" in (await score(pub.bo, 45)).text


async def test_rounds_end_on_the_bull_and_an_even_best_of_can_be_drawn(pub):
    await pub.ann.type("darts start", players="Cy, Di", points=101, best_of=2, rounds=1)
    board = await score(pub.ann, 26, 26)
    assert "Who won the bull?" in board.text
    assert "rounds are up" in (await score(pub.ann, 26)).text
    await pub.ann.press(board, "Cy")
    assert (await score(pub.ann, "T17 BULL")).text.startswith("# Drawn 1-1")
    assert pub.query("SELECT legs, result FROM dart_sides") == [(1, "drawn"), (1, "drawn")]
    assert pub.query("SELECT wins_leg FROM dart_visits") == [(0,), (0,), (1,)]
    await pub.ann.type("darts undo")
    assert "Undid the bull-off.\n# Who won" in (await pub.ann.type("darts undo")).text
    assert pub.query("SELECT legs, result FROM dart_sides") == [(0, None), (0, None)]


async def test_a_computer_throws_for_the_bull_and_then_opens_the_next_leg(pub):
    await pub.ann.type("darts start", players="Cy, bot 45", legs=2, rounds=1)
    board = await score(pub.ann, 26)
    assert "# Who won the bull?\nBot 45 hit " in board.text
    dart = re.search(r"Bot 45 hit \w+, \d+ mm from the centre\.", board.text)[0]
    await pub.ann.press(board, "Cy")
    assert board.text.startswith(f"{dart}\nCy won the leg on the bull.")
    assert pub.query("SELECT leg, side FROM dart_visits") == [(1, 0), (1, 1), (2, 1)]


async def test_a_bull_off_can_be_called_and_a_set_is_announced(pub):
    board = await pub.ann.type("darts start", players="Cy, Di", points=40, sets=3)
    board = await pub.ann.press(await more(pub.ann, board, "Bull-off"), "Di")
    assert board.text.startswith("Di won the leg on the bull.\nSet to Di.")
    assert "(D20)\nSet to Cy." in (await score(pub.ann, 0, "D20")).text


async def test_options_that_do_not_fit_are_refused_with_the_reason(pub):
    for options, cause in [
        ({"best_of": 3, "legs": 2}, "not both"),
        ({"best_of": 3, "players": "Cy, Di, Ed"}, "two sides"),
        ({"rounds": 5, "players": "Cy"}, "two sides"),
        ({"rounds": 0}, "from 1 to"),
        ({"beds": "any"}, "beds does not apply to x01"),
        ({"game": "cricket", "points": 301}, "points does not apply to cricket"),
        ({"game": "killer", "handicap": True}, "does not apply to killer"),
        ({"game": "cricket", "players": "Cy 301, Di"}, "start of their own"),
        ({"handicap": True, "players": "Cy 301, Di"}, "not both"),
        ({"handicap": True, "players": "Cy"}, "two sides"),
    ]:
        reply = await pub.ann.type("darts start", **{"players": "Cy, Di", **options})
        assert cause in reply.text.replace("\\", "")
    assert pub.query("SELECT id FROM dart_matches") == []


async def test_each_side_keeps_its_own_start_in_a_rematch(pub):
    board = await pub.ann.type("darts start", players="Cy 101, Di")
    assert left(board) == {"Cy": 101, "Di": 501}
    await pub.restart()
    rematch = await pub.ann.press(await score(pub.ann, "T17 BULL"), "Rematch")
    assert list(left(rematch).items()) == [("Di", 501), ("Cy", 101)]
    assert pub.query("SELECT handicapped FROM dart_matches") == [(1,), (1,)]


async def test_a_handicap_asks_for_the_level_that_it_lacks(pub):
    await pub.ann.type("darts profile", average=60.0, guest="Di")
    question = await pub.ann.type("darts start", players="Cy, Di", handicap=True)
    assert "Cy's three-dart average" in question.text
    board = await pub.ann.press(question, "Casual 35")
    weak, strong = left(board).values()
    assert "a leg even for averages of Cy 35, Di 60." in board.text
    assert (weak, strong) == (pytest.approx(258, abs=10), 501)
    assert "leg: Cy 5" in (await pub.ann.type("darts show")).text


@pytest.mark.parametrize(
    ("average", "start", "advice"),
    [
        (45.0, 132, "to throw: 50\n## BULL"),
        (45.0, 400, " leaves "),
        (0.0, 200, "to throw: 50\n## BULL"),
    ],
)
async def test_advice_and_chances_follow_the_opponent(pub, average, start, advice):
    await pub.ann.type("darts profile", average=average, guest="Cy")
    await pub.ann.type("darts profile", average=average, guest="Di")
    await pub.ann.type("darts start", players=f"Di {start}, Cy 110")
    board = await score(pub.ann, 100)
    await pub.ann.fill(await pub.ann.press(board, "Other bed"), "T20 miss")
    assert advice in board.text
    assert ("leg: Di " in board.text) == bool(average)


@pytest.mark.parametrize(
    ("players", "line"),
    [
        ("Cy, bot 110", None),
        ("Cy, Di", None),
        ("Cy, Ace", None),
        ("Cy + Di, Ace", None),
        ("Ace, bot 95", "Ace 65% · Bot 95 35%"),
    ],
)
async def test_no_chance_is_shown_that_rests_on_a_guess(pub, players, line):
    await pub.ann.type("darts profile", average=95.0, guest="Ace")
    board = await pub.ann.type("darts start", players=players)
    assert f"-# Chance of the leg: {line}" in board.text if line else "%" not in board.text


async def test_a_handicap_asks_about_every_partner(pub):
    question = await pub.ann.type(
        "darts start", players="Cy + bot 60, bot 25", points=101, handicap=True
    )
    assert "What is Cy's" in question.text
    await pub.ann.press(question, "League 60")
    [(start,), (rivals,)] = pub.query("SELECT start FROM dart_sides ORDER BY side")
    assert start > rivals


async def test_a_handicapped_leg_is_no_best_leg_on_the_card(pub):
    await pub.ann.type("darts start", players="Di 101, Ed 301")
    assert "Di wins" in (await score(pub.ann, "T17 BULL")).text
    card = (await pub.ann.type("darts stats", player="Di")).text
    assert "- Best leg\n" in card
    assert "101 Highest finish" in card
    assert "101 v 301" in (await pub.ann.type("darts history")).text


async def test_a_member_who_is_listed_as_a_guest_is_told_why_they_may_not_score(pub):
    board = await pub.ann.type("darts start", players="Ann, Bo")
    assert "is a guest in this match" in (await pub.bo.press(board, 60)).text


async def test_the_summary_shows_the_swing_and_the_visit_that_turned_it(pub):
    await pub.ann.type("darts start", players="Cy, Di", points=301)
    summary = await score(pub.ann, 60, 60, 60, 180, 60, "T11 D14")
    assert not summary.handle.attachments
    summary = await pub.ann.press(summary, "Statistics")
    assert "Turning point: Di's 180 in round 2" in summary.text
    assert Image.open(BytesIO(await summary.file())).format == "PNG"


async def test_score_buttons_suit_the_thrower_and_stay_until_a_finish_is_plausible(pub):
    await pub.ann.type("darts profile", average=25.0, guest="Cy")
    await pub.ann.type("darts profile", average=95.0, guest="Di")
    board = await pub.ann.type("darts start", players="Cy, Di", points=141)
    assert "26" in board.buttons
    assert not {"100", "Game shot"} & set(board.buttons)
    await pub.ann.press(board, 26)
    assert "Game shot" in board.buttons
    assert len(board.buttons) <= 11


async def test_no_button_offers_what_an_unopened_player_cannot_score(pub):
    board = await pub.ann.type("darts start", players="Cy", **{"in": "double"})
    assert "180" not in board.buttons
    for label in [label for label in board.buttons if label.isdigit()]:
        await pub.ann.press(board, label)
        assert board.text.startswith(f"Cy: {label}\n")
        await pub.ann.press(board, "Undo")


async def test_a_visit_whose_reply_was_lost_is_queried_once(pub, monkeypatch):
    await pub.ann.type("darts start", players="Cy, Di")
    await lose_the_reply(pub, monkeypatch, "T20 5 1")
    query = await score(pub.ann, "t20 5 1")
    assert "may have counted already" in query.text
    assert totals(pub) == [(0, 66)]
    await pub.ann.press(query, "Count it again")
    await score(pub.ann, "T20 5 1")
    assert totals(pub) == [(0, 66), (1, 66), (0, 66)]


async def test_a_press_on_an_old_picture_shows_the_visit_that_did_count(pub):
    old = await pub.ann.type("darts start", players="Cy, Di")
    await pub.ann.type("darts score", visit="60")
    await pub.ann.press(old, "60")
    assert "did not count.\nCy: 60\n# Di to throw" in old.text
    assert totals(pub) == [(0, 60)]


async def test_after_six_hours_only_a_moderator_changes_a_result(pub):
    await pub.ann.type("darts start", players="Cy, Di", points=40)
    summary = await score(pub.ann, "D20")
    pub.now += 6 * HOUR
    assert "over six hours ago" in (await pub.ann.press(summary, "Undo")).text
    await pub.moderator().press(summary, "Undo")
    assert pub.query("SELECT running FROM dart_matches") == [(1,)]
    assert "reopened by Mod" in (await pub.ann.type("darts history")).text


async def test_ones_own_typed_name_is_oneself(pub):
    await pub.ann.type("darts profile", average=45.0, double="16")
    board = await pub.ann.type("darts start", players="ann, Cy", points=40)
    assert "Advice for Ann: average 45, likes D16" in board.text
    assert pub.query("SELECT user_id FROM dart_players ORDER BY id") == [(pub.ann.id,), (None,)]


@pytest.mark.parametrize(("answer", "name"), [("Di", "Di"), ("Add Dii", "Dii")])
async def test_a_new_name_close_to_a_known_one_is_asked_about(pub, answer, name):
    await pub.ann.type("darts start", players="Di", points=40)
    await score(pub.ann, "D20")
    question = await pub.ann.type("darts start", players="Dii 301, Cy")
    assert question.text == "Dii is new. Did you mean Di?"
    assert f"# {name} to throw: 301" in (await pub.ann.press(question, answer)).text


async def test_a_match_is_voided_and_restored_from_another_channel(pub):
    await pub.ann.type("darts start", players="Cy, Di", points=40)
    await score(pub.ann, "D20")
    [(match_id,)] = pub.query("SELECT id FROM dart_matches")
    snug = pub.guild.create_text_channel("snug")
    changes = ("voided", "restored", "reopened")
    buttons = [
        Button(change, OnMatch(match=match_id, command=Amend(change, sure=True)))
        for change in changes
    ]
    channel = pub.env.bot.get_channel(snug.id)

    async def press(person, number):
        listing = await channel.send(view=Screen("List", [buttons]).view())
        result = await person.actor.click(listing, custom_id=buttons[number].action.id)
        return text_of(result.response.components)

    assert "Only this match's" in await press(pub.bo, 0)
    assert "Ann voided it" in await press(pub.ann, 0)
    assert "void already" in await press(pub.ann, 0)
    assert "Cy wins" in await press(pub.ann, 1)
    assert "Cy to throw: 40" in await press(pub.ann, 2)


async def test_a_match_that_was_never_in_doubt_has_no_turning_point(pub):
    board = await pub.ann.type("darts start", players="Cy, bot 110")
    while "0" in board.buttons:
        await pub.ann.press(board, 0)
    assert (
        "Bot 110 was the favourite all the way" in (await pub.ann.press(board, "Statistics")).text
    )


async def test_the_last_round_is_shown_and_played_for_the_finish(pub):
    for guest in ("Cy", "Di"):
        await pub.ann.type("darts profile", average=45.0, guest=guest)
    await pub.ann.type("darts start", players="Cy, Di", points=301, rounds=3)
    board = await score(pub.ann, 180, 26, 11, 26)
    await pub.ann.fill(await pub.ann.press(board, "Other bed"), "T20 miss")
    assert "# Cy to throw: 50\n## BULL\n" in board.text
    assert "Round 3 of 3" in board.text
    assert 50 <= int(re.search(r"Cy (\d+)%", board.text)[1]) <= 55


@pytest.mark.parametrize(
    ("tapped", "ending", "beds", "points"),
    [
        ("miss", ["Bust"], "MISS", 0),
        ("miss S20", ["Game shot"], "MISS S20 D10", 40),
        ("miss", ["Game shot", "3 darts"], "MISS", 40),
        ("S1", ["Game shot"], "S1", 40),
    ],
)
async def test_tapped_darts_are_kept_however_the_visit_ends(pub, tapped, ending, beds, points):
    board = await pub.ann.type("darts start", players="Cy, Di", points=40)
    await pub.ann.fill(await pub.ann.press(board, "Other bed"), tapped)
    for label in ending:
        await pub.ann.press(board, label)
    assert pub.query("SELECT beds, points, darts FROM dart_visits") == [(beds, points, 3)]
    await pub.restart()
    assert ("Cy wins" in (await pub.ann.type("darts show")).text) == bool(points)


async def test_the_chances_of_an_even_best_of_leave_room_for_the_draw(pub):
    await pub.ann.type("darts start", players="Cy, Di", points=301, best_of=2)
    result = await score(pub.ann, 60, 60, 180, 60, "T11 D14", 60, 180, 60, "T20 T11 D14")
    text = (await pub.ann.press(result, "Statistics")).text
    win, draw = map(int, re.search(r"from (\d+)% .* draw had stood at (\d+)%", text).groups())
    assert win + draw == 100  # Di can no longer win the match


async def lose_the_reply(pub, monkeypatch, visit):
    async def never_seen(*_, **__):
        pass

    with monkeypatch.context() as patch:
        patch.setattr(Receipts, "settle", never_seen)
        await score(pub.ann, visit)


async def test_anothers_lost_visit_is_asked_about_under_the_scoreboard(pub, monkeypatch):
    await pub.ann.type("darts start", players=f"Cy, {pub.bo.mention}")
    visit = "treble twenty," + " " * 90 + "5, 1"
    await lose_the_reply(pub, monkeypatch, visit)
    question = await score(pub.bo, visit)
    assert (question.private, list(question.buttons)) == (True, ["Count it again", "Carry on"])
    assert "# Bo to throw: 501" in question.earlier[0].text
    assert totals(pub) == [(0, 66)]


async def test_count_it_again_holds_only_for_the_scoreboard_that_was_shown(pub, monkeypatch):
    await pub.ann.type("darts start", players="Cy, Di")
    await lose_the_reply(pub, monkeypatch, 60)
    question = await score(pub.ann, 60)
    await score(pub.ann, 45)
    assert "did not count" in (await pub.ann.press(question, "Count it again")).text
    assert totals(pub) == [(0, 60), (1, 45)]


async def test_a_handicap_says_when_the_round_limit_leaves_it_uneven(pub):
    options = {"players": "bot 60, Cy", "points": 301, "handicap": True, "rounds": 3}
    await pub.ann.type("darts profile", guest="Cy", average=35.0)
    assert (
        "No starts make this even in 3 rounds"
        in (await pub.ann.type("darts start", **options)).text
    )
