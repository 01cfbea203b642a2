"""What linking a guest to a member, and unlinking them, does to entrants and their fixtures."""

import pytest

from tests.support.competitions import close, left, more, play, points, started
from tests.support.nights import amend_player


async def link(pub, mod):
    """Link the guest Bobby to the member Bo."""
    await play(pub.bo, "friendly", "me 9-0 Oscar")  # which puts Bo on the list
    await mod.pick(await amend_player(mod, "Bobby", "Link"), "Bo")


async def unlink(mod):
    await mod.pick(await mod.pick(await mod.type("darts players"), "Bo"), "Bobby")


async def test_an_unlinked_guest_has_their_entry_back_without_the_members_matches(pub):
    mod = pub.moderator()
    await started(mod, "L", "Bobby, Cy, Di, Ed")
    await play(mod, "L", "Bobby 3-0 Cy")
    await link(pub, mod)
    await play(pub.bo, "L", "me 3-1 Di")
    await mod.type("darts league", name="L", players="Flo")
    assert (await points(mod, "L"))[0] == "Bo 4"
    await unlink(mod)
    assert sorted(await points(mod, "L")) == ["Bobby 2", "Cy 0", "Di 0", "Ed 0", "Flo 0"]
    assert sorted(await left(mod, player="Bobby")) == ["Bobby Di", "Bobby Ed", "Bobby Flo"]
    assert "Bo is not playing in L" in (await play(pub.bo, "L", "me 3-0 Ed")).text
    await play(mod, "L", "Di 3-2 Bobby")
    assert (await points(mod, "L"))[:2] == ["Di 2", "Bobby 2"]


@pytest.mark.parametrize("players", ["Bobby, {}, Cy, Di", "{}, Bobby, Cy, Di"])
async def test_two_entrants_who_are_unlinked_each_keep_what_they_played(pub, players):
    mod = pub.moderator()
    await started(mod, "L", players.format(pub.bo.mention))
    await link(pub, mod)
    await play(pub.bo, "L", "me 3-0 Cy", "me 3-0 Di")
    await unlink(mod)
    assert sorted(await points(mod, "L")) == ["Bo 4", "Bobby 0", "Cy 0", "Di 0"]
    assert sorted(await left(mod)) == ["Bo Bobby", "Bobby Cy", "Bobby Di", "Cy Di"]


@pytest.mark.parametrize("players", ["Bobby, {}, Cy", "{}, Bobby, Cy"])
async def test_of_two_who_are_linked_at_the_start_the_member_keeps_the_entry(pub, players):
    mod = pub.moderator()
    card = await mod.type("darts league", name="L", players=players.format(pub.bo.mention))
    await link(pub, mod)
    await mod.press(card, "Start")
    await play(pub.bo, "L", "me 3-0 Cy")
    await unlink(mod)
    assert await points(mod, "L") == ["Bo 2", "Cy 0"]


async def test_a_withdrawal_stays_with_the_guests_entry(pub):
    mod = pub.moderator()
    await started(mod, "L", "Bobby, Cy, Di")
    await play(mod, "L", "Cy 3-0 Bobby")
    await link(pub, mod)
    await pub.bo.press(await pub.bo.press(await more(pub.bo, "L"), "I withdraw"), "Yes, withdraw")
    await unlink(mod)
    assert "Withdrawn: Bobby" in (await mod.type("darts league", name="L")).text
    assert await left(mod) == ["Cy Di"]


async def test_a_cup_tie_that_the_member_played_is_the_guests_to_play_afresh(pub):
    mod = pub.moderator()
    await started(mod, "Cup", "Cy, Bobby, Di", "cup")
    await link(pub, mod)
    await play(pub.bo, "Cup", "me 3-0 Di")
    assert await left(mod) == ["Bo Cy"]
    await unlink(mod)
    assert await left(mod) == ["Bobby Di"]
    await play(mod, "Cup", "Di 3-0 Bobby")
    assert await left(mod) == ["Cy Di"]


async def test_a_closed_league_keeps_its_champion_through_an_unlinking(pub):
    mod = pub.moderator()
    await started(mod, "L", "Bobby, Cy")
    await link(pub, mod)
    await play(pub.bo, "L", "me 3-0 Cy")
    await close(mod, "L")
    await unlink(mod)
    assert await points(mod, "L") == ["Bo 2", "Cy 0"]
