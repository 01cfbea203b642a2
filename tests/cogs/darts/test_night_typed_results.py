"""/darts result while a night is under way."""

import pytest

from tests.support.nights import choose, end, offers, open_night, points, posted_by, win


async def result(person, players, score="1-0"):
    return await person.type("darts result", players=players, score=score)


@pytest.mark.parametrize("style", ["winner-stays", "knockout", "round-robin", "league", "groups"])
async def test_a_result_typed_for_the_next_match_counts_in_the_night_and_once(pub, style):
    mod = pub.moderator()
    card = await open_night(mod, 4, format=style)
    [label] = offers(await win(mod, await mod.press(card, "Start")))
    loser, winner = label.removeprefix("Next: ").split(" v ")
    result = await mod.type("darts result", players=f"{winner}, {loser}", score="1-0")
    assert offers(result) == offers(await mod.press(card, "Refresh")) != [label]
    assert sum(points(await mod.type("darts table")).values()) == 4
    assert sum(points(await end(mod, card)).values()) == 4


async def test_a_typed_draw_is_refused_for_a_knockouts_next_match(pub):
    mod = pub.moderator()
    card = await open_night(mod, 4, format="knockout")
    [label] = offers(await win(mod, await mod.press(card, "Start")))
    refusal = await mod.type("darts result", players=label.removeprefix("Next: "), score="1-1")
    assert "needs a winner" in refusal.text


@pytest.mark.parametrize("style", ["round-robin", "league"])
async def test_a_chalkboard_may_be_typed_up_in_any_order(pub, style):
    ann = pub.ann
    await ann.press(await open_night(ann, 3, format=style), "Start")
    for two in ("Ed, Di", "Ed, Cy", "Di, Cy"):
        last = await result(ann, two)
    assert "Ed wins the night" in last.text
    assert points(await ann.type("darts table")) == {"Ed": 4, "Di": 2, "Cy": 0}


async def test_a_result_that_the_night_has_no_place_for_says_so(pub):
    mod = pub.moderator()
    await mod.press(await open_night(mod, 4), "Start")
    assert "not one of tonight's matches" in (await result(mod, "Ed, Flo")).text


async def test_a_member_who_stands_for_a_guest_ends_that_guests_match(pub):
    ann, bo = pub.ann, pub.bo
    card = await open_night(ann, players="Bo, Cy", format="knockout")
    await bo.press(await bo.press(card, "Join"), "That's me")
    await ann.press(await ann.press(card, "Refresh"), "Start")
    assert "Bo wins the night" in (await result(bo, "Cy, me", "0-1")).text


async def test_undo_takes_back_the_typed_result_and_not_an_older_match(pub):
    ann = pub.ann
    await ann.press(await ann.type("darts start", players="me, Cy", points=40), "D20")
    await result(ann, "me, Di", "3-1")
    await ann.press(await ann.type("darts undo"), "Yes, void")
    assert points(await ann.type("darts table")) == {"Ann": 2, "Cy": 0}


async def test_undo_takes_back_the_typed_result_and_not_the_other_boards_visit(pub):
    ann = pub.ann
    _, second = await posted_by(ann, await open_night(ann, 6, boards=2, points=501), "Start")
    await result(ann, "Cy, Di")
    await ann.press(second, "60")
    await result(ann, "Cy, Gus")
    assert "Took back the result." in (await ann.type("darts undo")).text


async def test_sitting_out_does_not_redraw_the_knockout_after_groups(pub):
    ann = pub.ann
    card = await open_night(ann, 6, format="groups")
    await ann.press(card, "Start")
    for two in ("Cy, Flo", "Di, Ed", "Cy, Gus", "Di, Hal", "Flo, Gus", "Ed, Hal"):
        last = await result(ann, two)
    await ann.press(last, "Next: Cy v Ed")
    for label in ("Remove Di", "Cy sits out", "Cy is back"):
        await choose(ann, card, label)
    assert offers(card) == ["Next: Cy v Ed"]
