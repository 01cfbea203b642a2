import json

from cogs.darts.people import levels
from core.darts.players import Player


async def win(person, players):
    reply = await person.type("darts start", players=players, points=40)
    if added := [label for label in reply.buttons if label.startswith("Add ")]:
        await person.press(reply, *added)
    return await person.type("darts score", visit="D20")


async def opened(person, name):
    return await person.pick(await person.type("darts players"), name)


async def wins(pub):
    table = await pub.ann.type("darts table")
    return {" ".join(row[6:]): int(row[1]) for row in table.table}


async def test_typing_your_own_name_is_you_with_your_profile(pub):
    await pub.ann.type("darts profile", average=44.0, double="16")
    board = await pub.ann.type("darts start", players="Ann, Bo", points=40)
    assert "average 44" in board.text
    await pub.ann.type("darts score", visit="D20")
    await win(pub.ann, f"{pub.ann.mention}, Bo")
    assert await wins(pub) == {"Ann": 2, "Bo": 0}


async def test_a_misspelt_guest_is_queried_and_can_be_merged_and_unlinked(pub):
    await win(pub.ann, "Di, Cy")
    question = await pub.ann.type("darts start", players="Dii, Cy", points=40)
    assert "Dii is new. Did you mean Di?" in question.text
    await win(pub.ann, "Dii, Cy")
    mod = pub.moderator()
    screen = await mod.press(await opened(mod, "Dii"), "Merge")
    assert "have been in one match" in (await mod.pick(screen, "Cy")).text
    assert "Also played as Dii" in (await mod.pick(screen, "Di")).text
    await win(pub.ann, "Dii, Cy")
    assert await wins(pub) == {"Di": 3, "Cy": 0}
    await mod.pick(screen, "Dii")
    assert await wins(pub) == {"Di": 2, "Dii": 1, "Cy": 0}


async def test_a_misspelling_goes_back_with_its_guest_on_an_unlink(pub):
    for name in ("Rosa", "Rossa", "Rosza", "Bosse", "me"):
        await win(pub.bo, f"{name}, Cy")
    mod = pub.moderator()
    for guest, button, into in [
        ("Rosza", "Merge", "Rossa"),
        ("Rossa", "Merge", "Rosa"),
        ("Rosa", "Link", "Bo"),
        ("Bosse", "Link", "Bo"),
    ]:
        await mod.pick(await mod.press(await opened(mod, guest), button), into)
    assert await wins(pub) == {"Bo": 5, "Cy": 0}
    await mod.pick(await opened(mod, "Bo"), "Rosa")
    assert await wins(pub) == {"Rosa": 3, "Bo": 2, "Cy": 0}
    await mod.pick(await opened(mod, "Rosa"), "Rossa")
    assert await wins(pub) == {"Rossa": 2, "Bo": 2, "Rosa": 1, "Cy": 0}


async def test_merging_two_who_have_met_asks_and_then_leaves_out_their_match(pub):
    for players in ("Rosa, Cy", "Rose, Cy", "Rosa, Rose"):
        await win(pub.ann, players)
    mod = pub.moderator()
    question = await mod.pick(await mod.press(await opened(mod, "Rose"), "Merge"), "Rosa")
    assert "have been in one match" in question.text
    assert await wins(pub) == {"Rosa": 2, "Rose": 1, "Cy": 0}
    await mod.press(question, "Yes, one person")
    assert (await pub.ann.type("darts table")).table[0] == ["2", "2", "0", "0", "+2", "4", "Rosa"]
    await mod.pick(await opened(mod, "Rosa"), "Rose")
    assert await wins(pub) == {"Rosa": 2, "Rose": 1, "Cy": 0}


async def test_two_who_are_both_playing_are_not_merged_until_one_has_finished(pub):
    mod, far_board = pub.moderator(), pub.bo.at(pub.guild.create_text_channel("back"))
    await pub.ann.type("darts start", players="Rosa, Cy", points=40)
    await far_board.type("darts start", players="Rosalind, Di")
    menu = await mod.press(await opened(mod, "Rosa"), "Merge")
    assert "still in play" in (await mod.pick(menu, "Cy")).text
    assert "each in a match" in (await mod.pick(menu, "Rosalind")).text
    await pub.ann.type("darts score", visit="D20")
    assert "Also played as Rosa" in (await mod.pick(menu, "Rosalind")).text


async def test_an_unknown_member_typed_with_an_at_sign_makes_no_guest(pub):
    assert "Pick them" in (await pub.ann.type("darts start", players="me, @Ivy")).text
    assert "Pick them" in (await pub.ann.type("darts profile", guest="@Ivy", average=30.0)).text
    assert pub.query("SELECT * FROM dart_players") == []


async def test_a_guest_and_a_member_of_one_name_are_apart_until_linked(pub):
    await win(pub.ann, "Bo, Cy")
    await win(pub.bo, f"{pub.bo.mention}, Cy")
    assert await wins(pub) == {"Bo (guest)": 1, "Bo": 1, "Cy": 0}
    mod = pub.moderator()
    await mod.pick(await mod.press(await opened(mod, "Bo (guest)"), "Link"), "Bo")
    assert await wins(pub) == {"Bo": 2, "Cy": 0}
    assert (
        "their own profile" in (await pub.ann.type("darts profile", guest="Bo", average=20.0)).text
    )


async def test_a_claim_waits_for_a_moderator_and_deleting_data_then_covers_the_guest(pub):
    await win(pub.ann, "Bosse, Cy")
    screen = await opened(pub.bo, "Bosse")
    assert list(screen.buttons) == ["That is me", "Back"]
    claim = await pub.bo.press(screen, "That is me")
    assert not claim.private
    assert "manage messages" in (await pub.bo.press(claim, "Yes, link")).text
    assert "manage messages" in (await pub.ann.press(claim, "No")).text
    assert await wins(pub) == {"Bosse": 1, "Cy": 0}
    await pub.restart()
    assert (
        "Mod linked the guest Bosse to the member Bo"
        in (await pub.moderator().press(claim, "Yes, link")).text
    )
    assert await wins(pub) == {"Bo": 1, "Cy": 0}

    data = json.loads(await (await pub.bo.type("mydata export")).file())
    assert len(data["dart_visits"]) == len(data["dart_stints"]) == 1
    question = await pub.bo.type("mydata delete")
    assert "guest's name stay" in question.text
    assert "guest's name stay" in (await pub.bo.press(question, "Yes, delete")).text
    dump = "\n".join(pub.dump())
    assert "osse" not in dump
    assert str(pub.bo.id) not in dump
    assert await wins(pub) == {"Anonymous": 1, "Cy": 0}


async def test_a_claim_can_be_withdrawn_and_is_settled_once(pub):
    await win(pub.ann, "Bosse, Cy")
    first, second = [await pub.bo.press(await opened(pub.bo, "Bosse"), "That is me") for _ in "12"]
    assert "dropped" in (await pub.bo.press(first, "No")).text
    assert "settled already" in (await pub.moderator().press(second, "Yes, link")).text


async def test_a_new_name_lasts_and_must_be_free_and_typable(pub):
    await win(pub.ann, "Ann, Cy")
    mod = pub.moderator()

    async def rename(old, new):
        return (await mod.fill(await mod.press(await opened(mod, old), "Rename"), new)).text

    assert "is taken" in await rename("Cy", "ann")
    assert "one name" in await rename("Cy", "Cy, Di")
    await rename("Cy", "*Cyril*")
    await rename("Ann", "Annie")
    await win(pub.ann, "Ann, *cyril*")
    assert await wins(pub) == {"Annie": 2, "*Cyril*": 0}


async def test_removing_a_player_leaves_their_opponents_results(pub):
    await win(pub.ann, "Cy, Rude")
    await pub.ann.type("darts start", players="Rude, Cy", points=40)
    mod = pub.moderator()
    question = await mod.press(await opened(mod, "Rude"), "Remove")
    assert "is in a match" in (await mod.press(question, "Yes, remove")).text
    await pub.ann.type("darts score", visit="D20")
    await mod.press(question, "Yes, remove")
    assert (await pub.ann.type("darts table")).table == [["2", "1", "0", "1", "0", "2", "Cy"]]
    assert "rude" not in "\n".join(pub.dump()).lower()


async def test_in_a_dm_its_user_keeps_the_list(pub):
    alone = pub.in_private(pub.ann)
    await win(alone, "Annika, Cy")
    assert (
        "Also played as Annika"
        in (await alone.press(await opened(alone, "Annika"), "That is me")).text
    )


async def test_measured_scoring_follows_a_link_and_leaves_out_void_matches(pub):
    await pub.ann.type("darts start", players="Annika", points=1001)
    for _ in range(10):
        await pub.ann.type("darts score", visit="60")
    mod = pub.moderator()
    await mod.press(await opened(mod, "Annika"), "That is me")

    async def level():
        place, me = pub.guild.id, Player("member", "Mod", mod.id)
        return (await levels.load(pub.env.bot.database, place, [me])).of(me)

    assert (await level()).measured
    listing = await mod.type("darts history")
    question = await mod.press(await mod.pick(listing, "#1 Mod alone"), "Void")
    await mod.press(question, "Yes, void")
    assert (await level()).average is None


async def test_a_profile_never_makes_a_guest_of_a_members_name_or_of_a_list(pub):
    await pub.bo.type("darts start", players="me, Cy")
    assert "**Ann**" in (await pub.ann.type("darts profile", guest="ann", average=50.0)).text
    assert "average 50" in (await pub.ann.type("darts profile")).text
    assert "is a member" in (await pub.ann.type("darts profile", guest="Bo", average=20.0)).text
    assert "one name" in (await pub.ann.type("darts profile", guest="Di, Ed", average=20.0)).text
    assert pub.query("SELECT name FROM dart_players WHERE kind = 'guest'") == [("Cy",)]


async def test_a_removed_player_gets_no_rematch(pub):
    await pub.ann.type("darts start", players="Cy, Di", points=40)
    summary, mod = await pub.ann.type("darts score", visit="D20"), pub.moderator()
    await mod.press(await mod.press(await opened(mod, "Cy"), "Remove"), "Yes, remove")
    assert "has left the list" in (await pub.ann.press(summary, "Rematch")).text
