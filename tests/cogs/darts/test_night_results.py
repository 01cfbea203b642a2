"""One person and one result: merges, links and mended scores in the middle of a night."""

import pytest

from tests.support.nights import (
    amend,
    amend_player,
    choose,
    end,
    offers,
    open_night,
    points,
    posted_by,
    press_id,
    thrower,
    win,
)


async def merge(pub, name, into):
    moderator = pub.moderator()
    return await moderator.pick(await amend_player(moderator, name, "Merge"), into)


async def play_out(person, result, winners):
    """Play every match that is left. The first of `winners` who is in a match wins it."""
    played = []
    while offers(result):
        played.append(offers(result)[0].removeprefix("Next: ").split(" v "))
        board = await person.press(result, offers(result)[0])
        result = await win(person, board, min(played[-1], key=winners.index))
    return played


async def season(person):
    return points(await person.type("darts table"))


@pytest.mark.parametrize(("misspelt", "into"), [("Di", "Flo"), ("Flo", "Di")])
async def test_a_merged_entrant_has_both_records_in_a_round_robin(pub, misspelt, into):
    ann = pub.ann
    card = await open_night(ann, 4, format="round-robin", boards=2)
    for board, winner in zip(await posted_by(ann, card, "Start"), ("Di", "Flo"), strict=True):
        await win(ann, board, winner)
    await merge(pub, misspelt, into)
    assert await play_out(ann, await ann.press(card, "Refresh"), ["Cy", "Ed"]) == [["Ed", "Cy"]]
    summary = await ann.press(card, "Refresh")
    assert f"{into} wins the night" in summary.text
    assert points(summary) == await season(ann) == {into: 4, "Cy": 2, "Ed": 0}


async def test_two_merged_names_that_each_met_the_same_player_keep_both_matches(pub):
    ann = pub.ann
    card = await open_night(ann, 3, format="round-robin")
    result = await win(ann, await ann.press(card, "Start"), "Cy")
    assert offers(result) == ["Next: Ed v Cy"]
    await win(ann, await ann.press(result, "Next: Ed v Cy"), "Cy")
    await merge(pub, "Ed", "Di")
    assert points(await ann.press(card, "Refresh")) == await season(ann) == {"Cy": 4, "Di": 0}


@pytest.mark.parametrize(
    ("misspelt", "into", "left_to_play"),
    [("Ed", "Cy", [["Cy", "Di"]]), ("Ed", "Flo", [["Cy", "Di"]]), ("Ed", "Di", [["Cy", "Di"]])],
)
async def test_a_merge_leaves_one_place_in_the_bracket(pub, misspelt, into, left_to_play):
    ann = pub.ann
    card = await open_night(ann, 4, format="knockout")
    await win(ann, await ann.press(card, "Start"), "Cy")  # against Flo
    await merge(pub, misspelt, into)
    assert await play_out(ann, await ann.press(card, "Refresh"), ["Di", "Cy"]) == left_to_play
    assert "Di wins the night" in (await ann.press(card, "Refresh")).text
    assert points(card) == await season(ann) == {"Di": 2, "Cy": 2, "Flo": 0}


async def test_a_name_that_was_taken_off_the_list_does_not_take_its_person_with_it(pub):
    ann = pub.ann
    card = await open_night(ann, players="Cy, Di, Diana, Ed")
    await choose(ann, card, "Remove Diana")
    await merge(pub, "Di", "Diana")
    assert "3 players: Cy, Diana, Ed" in (await ann.press(card, "Refresh")).text


async def test_undoing_a_link_leaves_the_guest_their_night(pub):
    ann, bo, moderator = pub.ann, pub.bo, pub.moderator()
    card = await open_night(ann, players="Cy, Robert, Ed", format="knockout")
    await moderator.press(await amend_player(bo, "Robert", "That is me"), "Yes, link")
    await win(ann, await ann.press(await ann.press(card, "Refresh"), "Start"), "Bo")
    await moderator.pick(
        await moderator.pick(await moderator.type("darts players"), "Bo"), "Robert"
    )
    assert offers(await ann.press(card, "Refresh")) == ["Next: Cy v Robert"]


async def test_a_member_who_stands_for_a_guest_is_not_added_again(pub):
    ann, bo = pub.ann, pub.bo
    last = await open_night(ann, players=f"{bo.mention}, Cy, Di")
    await ann.press(last, "Start")
    await end(ann, last)
    guest = "INSERT INTO dart_players (place_id, kind, name, folded_name) VALUES (?, ?, ?, ?)"
    pub.query(guest, pub.guild.id, "guest", "Bo", "bo")
    card = await open_night(ann, players="Bo")
    card = await bo.press(await bo.press(card, "Join"), "That's me")
    assert list(card.options) == ["All 2", "Cy", "Di"]
    assert "3 players: Bo, Cy, Di\n" in (await ann.pick(card, "All 2")).text
    assert "Already on the list" in (await ann.pick_members(card, bo)).text


async def test_a_typed_at_sign_means_a_member_and_never_a_new_guest(pub):
    ann, ivy = pub.ann, pub.person("Ivy")
    card = await open_night(ann, 2)
    refusal = await ann.fill(await ann.press(card, "Add guests"), "@Ivy")
    assert refusal.private
    assert pub.query("SELECT count(*) FROM dart_players WHERE name LIKE '%Ivy'") == [(0,)]
    await ivy.press(card, "Join")
    assert (
        "Already on the list: Ivy."
        in (await ann.fill(await ann.press(card, "Add guests"), "@Ivy")).text
    )


async def test_mending_an_older_match_leaves_the_queue_as_it_was(pub):
    ann = pub.ann
    card = await open_night(ann, 6)
    board = await ann.press(card, "Start")
    for _ in range(3):
        pub.now += 60
        result = await win(ann, board)
        board = await ann.press(result, offers(result)[0])
    assert "Queue: Hal, Di, Ed, Flo" in (await ann.press(card, "Refresh")).text
    pub.now += 60
    question = await amend(ann, "Reopen")
    assert "It will stand" in question.text
    reopened = await ann.press(question, "Yes, change it")
    assert "Playing: Cy v Di\nOn hold: Cy v Gus" in (await ann.press(card, "Refresh")).text
    await win(ann, reopened)
    assert "Playing: Cy v Gus\nQueue: Hal, Di, Ed, Flo" in (await ann.press(card, "Refresh")).text


async def test_matches_that_a_mended_result_sets_aside_count_nowhere(pub):
    ann = pub.ann
    card = await open_night(ann, 4, format="knockout", points=100)
    await ann.press(card, "Start")
    for visits in (["60", "0", "D20"], ["60", "0", "D20"], ["T20 D20"]):
        for visit in visits:
            result = await ann.type("darts score", visit=visit)
        if offers(result):
            await ann.press(result, offers(result)[0])
    assert "Highest finish: 100 by Cy" in (await ann.press(card, "Refresh")).text
    await ann.press(await amend(ann, "Reopen"), "Yes, change it")
    for visit in ("0", "60", "0", "D20"):
        await ann.type("darts score", visit=visit)
    summary = await end(ann, await ann.type("darts night"))
    assert points(summary) == await season(ann) == {"Di": 2, "Flo": 2, "Cy": 0, "Ed": 0}
    assert "Highest finish: 40" in summary.text


@pytest.mark.parametrize(
    ("second_winner", "state"), [("Di", "Final: Cy v Di"), ("Ed", "Next on board")]
)
async def test_undoing_both_semi_finals_does_what_it_promised(pub, second_winner, state):
    ann = pub.ann
    card = await open_night(ann, 4, format="knockout", boards=2)
    results = [await win(ann, board) for board in await posted_by(ann, card, "Start")]
    await ann.press(await ann.press(results[1], "Next: Cy v Di"), "No score")
    boards = []
    for result in results:
        question = await ann.press(result, "Undo")
        assert "Cy v Di. If the winner changes, that is set aside" in question.text
        boards.append(await ann.press(question, "Yes, change it"))
    await ann.press(card, "Refresh")
    assert "Semi-final: Cy v Flo\nBoard 2 · Semi-final: Di v Ed\nOn hold: Cy v Di" in card.text
    await win(ann, boards[0], "Cy")
    await win(ann, boards[1], second_winner)
    assert state in (await ann.press(card, "Refresh")).text
    assert ("Cy v Di" in card.text) == (second_winner == "Di")


@pytest.mark.parametrize("change", ["Reopen", "Void"])
async def test_a_final_can_be_mended_after_the_next_night_has_opened(pub, change):
    ann = pub.ann
    card = await open_night(ann, 2, format="knockout")
    await win(ann, await ann.press(card, "Start"), "Cy")
    assert "Press Join" in (await ann.type("darts night")).text
    board = await amend(ann, change)
    assert "no winner" not in (await ann.press(card, "Refresh")).text
    if change == "Void":
        board = await ann.press(card, "Next: Cy v Di")
    assert "Di wins the night" in (await win(ann, board, "Di")).text
    assert "Di wins the night" in (await ann.press(card, "Refresh")).text


async def test_leaving_a_called_match_asks_first_and_the_season_counts_nothing(pub):
    ann, bo = pub.ann, pub.bo
    card = await open_night(ann, players=f"{bo.mention}, Di, Ed, Flo", format="knockout")
    board = await ann.press(card, "Start")
    question = await choose(bo, card, "I'm leaving")
    assert pub.query("SELECT running FROM dart_matches") == [(1,)]
    card = await bo.press(question, "Yes, leave")
    assert "Called off: Bo v Flo." in card.text
    assert "Called off." in (await ann.press(board, "No score")).text
    assert await play_out(ann, card, ["Flo", "Di", "Ed"]) == [["Di", "Ed"], ["Flo", "Di"]]
    assert await season(ann) == {"Flo": 2, "Di": 2, "Ed": 0}


async def test_a_dart_thrown_since_the_question_about_leaving_asks_again(pub):
    ann = pub.ann
    card = await open_night(ann, 3)
    board = await ann.press(card, "Start")
    question = await choose(ann, card, "Remove Di")
    assert "season counts nothing" in question.text
    await ann.press(board, "No score")
    assert "They lose it" in (await ann.press(question, "Yes, remove")).text


@pytest.mark.parametrize("style", ["winner-stays", "knockout", "round-robin", "league", "groups"])
@pytest.mark.parametrize("label", ["Ed sits out", "Remove Ed"])
async def test_someone_absent_is_never_announced(pub, style, label):
    ann = pub.ann
    card = await open_night(ann, 5, format=style)
    board = await ann.press(card, "Start")
    await choose(ann, card, label)
    result = await win(ann, board)
    for message in (result, await ann.press(card, "Refresh")):
        announced = [
            line for line in message.text.splitlines() if line.startswith(("Next", "Then", "Queue"))
        ]
        assert announced
        assert "Ed" not in str(announced)


async def test_a_start_from_a_card_that_has_changed_starts_nothing(pub):
    card = await open_night(pub.ann, 2)
    start = card.buttons["Start"]["custom_id"]
    await pub.bo.press(card, "Join")
    answer = await press_id(pub.ann, start)
    assert "nothing began" in answer
    assert "3 players: Cy, Di, Bo" in answer
    assert pub.query("SELECT count(*) FROM dart_matches") == [(0,)]
    assert thrower(await pub.ann.press(card, "Start")) == "Cy"


async def test_the_card_shows_the_starts_for_the_present_levels(pub):
    ann = pub.ann
    for guest in ("Cy", "Di"):
        await ann.type("darts profile", average=60.0, guest=guest)
    card = await open_night(ann, 2, points=501, handicap=True)
    assert "Di (average 60)" in card.text
    await ann.type("darts profile", average=35.0, guest="Di")
    await ann.press(card, "Start")
    [(start,)] = pub.query("SELECT min(start) FROM dart_sides")
    assert start < 300
    assert f"Playing: Cy v Di (from 501 and {start})" in card.text


async def test_a_final_that_is_won_while_on_hold_says_so(pub):
    ann = pub.ann
    card = await open_night(ann, 4, format="knockout", boards=2)
    semis = [await win(ann, board) for board in await posted_by(ann, card, "Start")]
    final = await ann.press(semis[1], offers(semis[1])[0])
    await ann.press(await ann.press(semis[0], "Undo"), "Yes, change it")
    assert "On hold" in (await win(ann, final)).text
