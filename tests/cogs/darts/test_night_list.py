"""Who is on a night's list: coming, going, and changing their names."""

import pytest

from core.text import width
from tests.support.messages import grid_of
from tests.support.nights import (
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
from tests.support.scoreboards import sides


async def delete_data(person):
    await person.press(await person.type("mydata delete"), "Yes, delete")


async def test_a_latecomer_queues_and_a_break_goes_to_the_back(pub):
    ann, bo = pub.ann, pub.bo
    card = await open_night(ann, 3)
    await ann.press(card, "Start")
    assert "Queue: Ed, Bo" in (await bo.press(card, "Join")).text
    await ann.fill(await choose(ann, card, "Add guests"), "Flo")
    assert "Queue: Ed, Flo\nSitting out: Bo" in (await choose(bo, card, "I sit out")).text
    assert "Queue: Ed, Flo, Bo" in (await bo.press(card, "Join")).text


async def test_leaving_gives_up_the_match_in_play(pub):
    card = await open_night(pub.ann, players=f"{pub.bo.mention}, Cy, Di")
    await pub.bo.press(await pub.ann.press(card, "Start"), "No score")
    question = await choose(pub.bo, card, "I'm leaving")
    assert "They lose it" in question.text
    card = await pub.bo.press(question, "Yes, leave")
    assert (points(card), offers(card)) == ({"Cy": 2, "Bo": 0}, ["Next: Cy v Di"])


async def test_a_latecomer_takes_a_bye_while_there_is_one(pub):
    card = await open_night(pub.ann, 3, format="knockout")
    board = await pub.ann.press(card, "Start")
    await pub.bo.press(card, "Join")
    assert "no bye left for Ann" in (await pub.ann.press(card, "Join")).text
    assert offers(await win(pub.ann, board)) == ["Next: Cy v Bo"]


async def test_the_opener_locks_the_list_and_removes_people(pub):
    ann, bo = pub.ann, pub.bo
    card = await open_night(ann, 2)
    await bo.press(card, "Join")
    more = await bo.press(card, "More")
    assert not {"Remove Cy", "Lock list", "End night"} & {*more.options, *more.buttons}
    for custom_id in ("night:1:mark:1:more:left:1", "night:1:switch:1:more:lock"):
        assert "Only whoever opened" in await press_id(bo, custom_id)
    await choose(ann, card, "Remove Bo")
    await choose(ann, card, "Lock list")
    for label in ("Join", "Add guests"):
        assert "The list is locked" in (await bo.press(card, label)).text
    assert "The list is locked" in (await bo.type("darts night", players="Ed")).text
    await choose(pub.moderator(), card, "Unlock list")
    assert "3 players: Cy, Di, Bo" in (await bo.press(card, "Join")).text


async def test_last_times_list_is_offered(pub):
    ann = pub.ann
    card = await open_night(ann, 4)
    await ann.press(card, "Start")
    await end(ann, card)
    moderator = pub.moderator()
    await moderator.pick(await amend_player(moderator, "Flo", "Merge"), "Ed")
    card = await open_night(ann)
    assert list(card.options) == ["All 3", "Cy", "Di", "Ed"]
    await choose(ann, card, "Di")
    assert "3 players: Di, Cy, Ed" in (await choose(ann, card, "All 2")).text
    assert not card.options


async def test_a_doubtful_name_is_asked_about_and_the_options_are_kept(pub):
    ann = pub.ann
    await ann.type("darts profile", average=40.0, guest="Di")
    question = await open_night(ann, players="Cy, Dii", format="knockout")
    assert (question.private, question.text) == (True, "Dii is new. Did you mean Di?")
    await pub.restart()
    card = await ann.press(question, "Di")
    assert not card.private
    assert "2 players: Cy, Di\n" in card.text
    assert "Knockout · 40" in card.text
    question = await ann.fill(await ann.press(card, "Add guests"), "Mary Jo")
    assert "Darts night" in card.text
    assert "Cy, Di, Mary Jo\n" in (await ann.press(question, "One player")).text


@pytest.mark.parametrize(
    ("answer", "listed"), [("That's me", "Bo, Cy\n"), ("Someone else", "Bo (guest), Cy, Bo\n")]
)
async def test_a_member_may_be_the_guest_of_their_name(pub, answer, listed):
    card = await open_night(pub.ann, players="Bo, Cy")
    card = await pub.bo.press(await pub.bo.press(card, "Join"), answer)
    assert listed in card.text.replace("\\", "")
    assert " wins" in (await win(pub.bo, await pub.bo.press(card, "Start"))).text


async def test_members_of_one_name_are_told_apart(pub):
    card = await open_night(pub.ann)
    await pub.bo.press(card, "Join")
    await pub.person("Robert", nick="Bo").press(card, "Join")
    assert "Bo, Bo (2)" in card.text.replace("\\", "")


async def test_a_rename_shows_on_the_card(pub):
    card, moderator = await open_night(pub.ann, 3), pub.moderator()
    board = await pub.ann.press(card, "Start")
    await moderator.fill(await amend_player(moderator, "Ed", "Rename"), "Edna")
    assert offers(await win(pub.ann, board)) == ["Next: Cy v Edna"]


async def test_a_guest_linked_in_mid_night_is_that_member(pub):
    bo, moderator = pub.bo, pub.moderator()
    card = await open_night(pub.ann, players="Cy, Robert")
    board = await pub.ann.press(card, "Start")
    await moderator.press(await amend_player(bo, "Robert", "That is me"), "Yes, link")
    assert "Already on the list: Bo." in (await bo.press(card, "Join")).text
    assert offers(await win(bo, board, "Bo")) == ["Next: Bo v Cy"]


async def test_start_is_offered_only_when_enough_are_here(pub):
    card = await open_night(pub.ann, players="Cy, Di, Ed", format="groups")
    await choose(pub.ann, card, "Ed sits out")
    assert "It takes 3 players to start." in (await pub.ann.press(card, "Refresh")).text
    assert "Start" not in card.buttons
    await pub.ann.press(card, "Join")
    assert "Start" in card.buttons


async def test_a_name_that_has_left_does_not_bring_back_one_that_sits_out(pub):
    ann, moderator = pub.ann, pub.moderator()
    card = await open_night(ann, players="Cy, Di, Rosa, Rose")
    await ann.press(card, "Start")
    await choose(ann, card, "Rosa sits out")
    await choose(ann, card, "Rose sits out")
    await choose(ann, card, "Rose is back")
    await choose(ann, card, "Remove Rose")
    await moderator.pick(await amend_player(moderator, "Rose", "Merge"), "Rosa")
    assert "Sitting out: Rosa" in (await ann.press(card, "Refresh")).text
    assert "Queue" not in card.text


async def test_two_names_merged_in_mid_night_play_as_one(pub):
    ann, moderator = pub.ann, pub.moderator()
    card = await open_night(ann, players="Cy, Di, Diana, Ed")
    board = await ann.press(card, "Start")
    await moderator.pick(await amend_player(moderator, "Di", "Merge"), "Diana")
    await win(ann, board, "Diana")
    assert offers(await ann.press(card, "Refresh")) == ["Next: Diana v Ed"]
    await choose(ann, card, "Remove Diana")
    assert offers(card) == ["Next: Ed v Cy"]
    assert "Queue" not in card.text


@pytest.mark.parametrize("style", ["winner-stays", "knockout", "round-robin"])
async def test_a_player_removed_from_the_records_is_not_called(pub, style):
    ann, moderator = pub.ann, pub.moderator()
    card = await open_night(ann, 4, format=style)
    board = await ann.press(card, "Start")
    waiting = next(name for name in ("Ed", "Flo") if name not in sides(board))
    await moderator.press(await amend_player(moderator, waiting, "Remove"), "Yes, remove")
    result = await win(ann, board)
    for _ in range(3):
        if offers(result):
            result = await win(ann, await ann.press(result, offers(result)[0]))
    assert len(points(await ann.press(card, "Refresh"))) == 3
    assert "Removed" not in card.text


@pytest.mark.parametrize("style", ["winner-stays", "knockout", "round-robin"])
async def test_the_night_goes_on_when_people_delete_their_data(pub, style):
    ann, bo, cy = pub.ann, pub.bo, pub.person("Cy")
    people = f"{ann.mention}, Di, Ed, Flo, Gus, {bo.mention}, {cy.mention}, Hal"
    card = await open_night(ann, players=people, format=style)
    board = await ann.press(card, "Start")
    await delete_data(ann)
    await delete_data(bo)
    assert thrower(await cy.press(board, "More")) == "Anonymous"
    result = await win(cy, board)
    assert offers(result)
    assert "Anonymous" not in str(offers(result))
    assert points(await end(cy, card))["Anonymous"] == 2
    dump = "\n".join(pub.dump())
    assert not any(trace in dump for trace in (str(ann.id), str(bo.id), "'Ann'", "'Bo'"))


@pytest.mark.parametrize("style", ["winner-stays", "knockout", "round-robin", "groups"])
@pytest.mark.parametrize("stem", ["*_~|" * 8, "👨‍👩‍👧‍👦" * 4 + "🎯" * 2], ids=["markdown", "emoji"])
async def test_thirty_two_long_names_fit(pub, style, stem):
    people = [pub.person(f"p{number}", nick=f"{stem[:30]}{number}") for number in range(33)]
    card = await open_night(pub.ann, format=style, boards=4)
    for some in (people[:16], people[16:32]):
        await pub.ann.pick_members(card, *some)
    assert "room for 0" in (await people[32].press(card, "Join")).text
    boards = await posted_by(pub.ann, card, "Start")
    assert len(boards) == 4
    for _ in range(2):
        result = [await win(pub.ann, board) for board in boards][-1]
        boards = [await pub.ann.press(result, label) for label in offers(result)]
    assert len((await pub.ann.press(card, "More")).options) >= 64
    assert "Standings" in await press_id(pub.ann, "night:1:look:1:card:standings")
    summary = await end(pub.ann, card)
    assert max(map(width, grid_of(summary.text).splitlines())) <= 32
