"""Nights that start late, lose people, or need their winner explained."""

import pytest

from tests.cogs.darts.test_night_season import WEEK, chalk, sides
from tests.support.nights import (
    amend,
    amend_player,
    choose,
    offers,
    open_night,
    points,
    thrower,
    win,
)

HOUR = 3600


async def test_a_card_that_is_posted_at_noon_starts_at_seven_and_the_night_goes_on(pub):
    card = await open_night(pub.ann, 3, format="round-robin")
    pub.now += 7 * HOUR
    assert "3 players: Cy, Di, Ed" in (await pub.bo.type("darts night")).text
    assert offers(await win(pub.ann, await pub.ann.press(card, "Start")))


async def test_a_card_waits_a_week_and_anyone_may_replace_one_that_has_lain_for_hours(pub):
    card = await open_night(pub.ann, 3)
    assert "Only whoever opened" in (await pub.bo.type("darts night", format="knockout")).text
    pub.now += 7 * HOUR
    new = await pub.bo.press(await pub.bo.type("darts night", format="knockout"), "End it")
    assert "Knockout" in new.text
    assert "ended before it began" in (await pub.ann.press(card, "Start")).text
    pub.now += WEEK
    assert "ended before it began" in (await pub.bo.press(new, "Join")).text


@pytest.mark.parametrize("style", ["round-robin", "knockout", "groups", "winner-stays"])
@pytest.mark.parametrize("leaves_after", [0, 1])
async def test_two_of_a_three_play_on_with_its_results(pub, style, leaves_after):
    ann = pub.ann
    card = await open_night(ann, players="Gus + Hal, Ed + Flo, Cy + Di, Ivy", format=style)
    await ann.press(await ann.press(card, "Start"), "Makes a three")
    played = 0
    for step in range(6):
        if step == leaves_after:
            await choose(ann, card, "Remove Ivy")
        await ann.press(card, "Refresh")
        if not (labels := [k for k in card.buttons if k.startswith(("Next: ", "Score "))]):
            break
        board = await ann.press(card, labels[0])
        played += "Cy" in min(sides(pub))
        assert step < leaves_after or "Ivy" not in str(sides(pub))
        await win(ann, board, min(sides(pub)).partition(" + ")[0])
    table = points(await ann.press(card, "Refresh"))
    assert table["Cy + Di"] == 2 * played > 0
    assert len(table) == 3


async def test_the_turns_of_one_of_a_three_who_leaves_in_mid_match_pass_to_the_others(pub):
    ann = pub.ann
    card = await open_night(ann, players="Ed + Flo, Cy + Di, Ivy")
    await ann.press(await ann.press(card, "Start"), "Makes a three")
    await ann.press(card, "Refresh")
    await ann.type("darts score", visit="0")
    await choose(ann, card, "Remove Di")
    board = await ann.type("darts show")
    throwers = [thrower(await ann.press(board, "No score")) for _ in range(8)]
    assert [name for name in throwers if name not in ("Ed", "Flo")] == ["Ivy", "Cy"] * 2


async def test_a_final_counts_again_once_its_voided_semi_finals_loser_deletes_their_data(pub):
    mod, bo = pub.moderator(), pub.bo
    card = await open_night(mod, players=f"Cy, Di, {bo.mention}", format="knockout")
    semi_final = await win(mod, await mod.press(card, "Start"), "Di")
    await win(mod, await mod.press(semi_final, "Next: Cy v Di"), "Cy")
    await mod.press(await amend(mod, "Void"), "Yes, change it")
    assert "No results" in (await mod.type("darts table")).text
    await bo.press(await bo.type("mydata delete"), "Yes, delete")
    assert points(await mod.type("darts table")) == {"Cy": 2, "Di": 0}


async def test_two_who_have_each_lost_a_partner_can_be_paired(pub):
    ann = pub.ann
    card = await open_night(ann, players="Cy + Di, Ed + Flo, Gus + Hal")
    await win(ann, await ann.press(card, "Start"))
    for name in ("Flo", "Hal"):
        await choose(ann, card, f"Remove {name}")
    assert not offers(card)
    assert offers(await ann.press(card, "Pair Ed + Gus")) == ["Next: Cy + Di v Ed + Gus"]


async def test_a_round_robin_that_walkovers_have_finished_still_offers_to_pair_two(pub):
    ann = pub.ann
    card = await open_night(ann, players="Cy + Di, Ed + Flo, Gus + Hal", format="round-robin")
    await win(ann, await ann.press(card, "Start"))
    for name in ("Flo", "Hal"):
        await choose(ann, card, f"Remove {name}")
    assert offers(await ann.press(await ann.press(card, "Refresh"), "Pair Ed + Gus"))


async def test_a_misspelt_name_that_sits_out_does_not_take_its_player_along(pub):
    mod = pub.moderator()
    card = await open_night(mod, players="Cy, Di, Ed, Flo")
    await choose(mod, card, "Flo sits out")
    await mod.pick(await amend_player(mod, "Flo", "Merge"), "Di")
    assert "3 players: Cy, Di, Ed" in (await mod.press(card, "Refresh")).text
    assert "Sitting out" not in card.text
    await choose(mod, card, "Di sits out")
    assert "Sitting out: Di" in card.text
    await choose(mod, card, "Di is back")
    assert "3 players" in card.text


async def test_the_summary_names_the_tie_break_that_decided_the_night(pub):
    card = await open_night(pub.ann, 3, format="round-robin", legs=3)
    await pub.ann.press(card, "Start")
    for two, score in (("Ed, Di", "3-1"), ("Di, Cy", "3-0"), ("Cy, Ed", "3-2")):
        await chalk(pub.ann, two, score)
    summary = await pub.ann.press(card, "Refresh")
    assert "Ed wins the night\nEd is above Di on head-to-head." in summary.text


async def test_the_summary_of_a_knockout_gives_the_final(pub):
    card = await open_night(pub.ann, 3, format="knockout", legs=3)
    await pub.ann.press(card, "Start")
    await chalk(pub.ann, "Di, Ed")
    await chalk(pub.ann, "Di, Cy", "2-3")
    assert "Final: Cy 3-2 Di" in (await pub.ann.press(card, "Refresh")).text


async def test_a_final_that_is_given_up_names_its_winner_first(pub):
    card = await open_night(pub.ann, 2, format="knockout")
    await pub.ann.press(card, "Start")
    await chalk(pub.ann, "Di, Cy", "w/o")
    assert "Final: Di w/o Cy" in (await pub.ann.press(card, "Refresh")).text


async def test_a_removed_winner_is_no_longer_named(pub):
    mod = pub.moderator()
    card = await open_night(mod, 2, format="knockout")
    await win(mod, await mod.press(card, "Start"), "Cy")
    await mod.press(await amend_player(mod, "Cy", "Remove"), "Yes, remove")
    assert "A former player wins the night" in (await mod.press(card, "Refresh")).text
    assert "Cy" not in card.text


@pytest.mark.parametrize("score", ["7-5", "1-1"])
@pytest.mark.parametrize("on_a_board", [True, False])
async def test_a_score_that_first_to_two_cannot_give_is_asked_about(pub, score, on_a_board):
    await pub.ann.press(await open_night(pub.ann, 3, format="round-robin", legs=2), "Start")
    playing = sides(pub)
    waiting = next(name for name in ("Cy", "Di", "Ed") if name not in playing)
    question = await chalk(pub.ann, f"{playing[0]}, {playing[1] if on_a_board else waiting}", score)
    assert "first to 2" in question.text
    assert not pub.query("SELECT * FROM dart_sides WHERE result IS NOT NULL")
