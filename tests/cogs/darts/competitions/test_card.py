"""Making, running and closing leagues and cups."""

import json

import pytest

from tests.support.competitions import DAY, close, left, more, play, points, started


async def test_a_league_is_filled_from_its_card_and_comes_back_by_name(pub):
    card = await pub.ann.type("darts league", name="Division 1")
    assert "Start" not in card.buttons
    await pub.bo.press(card, "Join")
    assert "Entered already" in (await pub.bo.press(card, "Join")).text
    await pub.ann.pick_members(card, pub.ann, pub.person("Flo"))
    await pub.ann.fill(await pub.ann.press(card, "Add guests"), "Cy, Di")
    form = await pub.ann.press(card, "Settings")
    choices = {"game": ["301"], "length": ["First to 3 legs"]}
    await pub.ann.fill(form, **choices, days="7", meetings="2", points="3, 1, 1")
    await pub.restart()
    card = await pub.bo.type("darts league", name="  division 1")
    assert "5 entrants: Bo, Ann, Flo, Cy, Di" in card.text
    assert "301 · first to 3 legs · all meet twice · 7 days a round" in card.text
    await pub.ann.press(card, "Start")
    assert f"Round 1, due <t:{pub.now + 7 * DAY:.0f}:d> · 0 of 20 played" in card.text
    await play(pub.ann, "Division 1", "Cy 3-2 Di")
    assert (await points(pub.bo, "Division 1"))[:2] == ["Cy 6", "Di 2"]


async def test_only_the_organiser_or_a_moderator_runs_it(pub):
    card = await pub.ann.type("darts league", name="L", players="Cy, Di")
    own = await pub.ann.press(card, "More")
    before = pub.dump()
    refusals = [
        await pub.bo.press(card, "Start"),
        await pub.bo.press(card, "Settings"),
        await pub.bo.press(card, "Add guests"),
        await pub.bo.pick_members(card, pub.ann),
        await pub.bo.type("darts league", name="L", meetings=3),
        await pub.bo.type("darts league", name="L", players="Ed"),
    ]
    assert all("Only the organiser of L" in reply.text for reply in refusals)
    assert pub.dump() == before
    assert list((await pub.bo.press(card, "More")).buttons) == ["Join"]
    assert {"Rename", "Delete"} <= own.buttons.keys()
    assert "0 of 1 played" in (await pub.moderator().press(card, "Start")).text


@pytest.mark.parametrize(
    ("kind", "options", "cause"),
    [
        ("league", {"name": "Friendly"}, "is taken"),
        ("league", {"name": "x" * 33}, "1 to 32 characters"),
        ("league", {"name": "\u200b"}, "1 to 32 characters"),
        ("league", {"meetings": 0}, "1 to 20 times"),
        ("league", {"days": -1}, "up to 90 days"),
        ("league", {"draw": 3}, "no more than a win"),
        ("league", {"game": "cricket", "points": 301}, "does not apply"),
        ("league", {"legs": 3, "best_of": 5}, "not both"),
        ("league", {"players": "Cy, bot 40"}, "single people"),
        ("league", {"players": "Cy + Di, Ed"}, "is for pairs"),
        ("league", {"players": "Cy + Di + Ed, Flo + Gus"}, "one name, or a pair"),
        ("league", {"players": ", ".join(f"P{n}" for n in range(65))}, "64"),
        ("cup", {"best_of": 4}, "needs a winner"),
    ],
)
async def test_bad_options_are_refused_and_store_nothing(pub, kind, options, cause):
    assert cause in (await pub.ann.type(f"darts {kind}", **{"name": "L"} | options)).text
    assert pub.query("SELECT id FROM dart_competitions UNION SELECT id FROM dart_players") == []


async def test_a_place_has_up_to_25_open_and_sees_only_its_own(pub):
    for number in range(25):
        await pub.ann.type("darts cup", name=f"Cup {number}")
    assert "25 leagues and cups" in (await pub.ann.type("darts league", name="L")).text
    assert "is a cup" in (await pub.ann.type("darts league", name="cup 3")).text
    assert len(await pub.ann.suggest("darts table", "competition", "cup")) == 25
    away = await pub.elsewhere(pub.ann).type("darts table", competition="Cup 3")
    assert "no league or cup called" in away.text


async def test_the_longest_names_fit_every_screen_of_64_entrants(pub):
    name = "*_" * 16
    for start in range(0, 64, 16):
        players = ", ".join(f"{'_*' * 14}a{n:02}x" for n in range(start, start + 16))
        cards = [
            await pub.ann.type(f"darts {k}", name=name[:-1] + k[0], players=players, days=1)
            for k in ("league", "cup")
        ]
        assert "entrants" in cards[0].text
    await pub.ann.press(cards[0], "Start")
    cards[1] = await pub.ann.press(await pub.ann.press(cards[1], "Start"), "At random")
    pub.now += 9 * DAY
    for card in cards:
        assert "\\*\\_" in card.text
        assert "left to play" in (await pub.ann.press(card, "My matches")).text
        assert "Next" in (await pub.ann.press(card, "Enter a result")).buttons
        question = await pub.ann.press(await pub.ann.press(card, "More"), "Close")
        assert " more. Close" in question.text
    assert len((await pub.ann.type("darts table")).table) == 16


async def test_pairs_join_together_and_nobody_has_two_partners(pub):
    card = await pub.ann.type("darts league", name="Pairs", players="Cy + Di")
    await pub.bo.fill(await pub.bo.press(card, "Join"), "me + Ed")
    await pub.ann.pick_members(card, pub.ann, pub.person("Flo"))
    assert "3 entrants: Cy + Di, Bo + Ed, Ann + Flo" in card.text
    assert (
        "has a partner"
        in (await pub.ann.type("darts league", name="Pairs", players="Cy + Gus")).text
    )
    await pub.ann.press(card, "Start")
    form = await pub.bo.press(await pub.bo.press(card, "Enter a result"), "v Cy + Di")
    await pub.bo.fill(form, "2-0")
    assert (await pub.ann.press(card, "Refresh")).table[0][-4:] == ["2", "Bo", "+", "Ed"]


async def test_a_member_is_asked_before_joining_beside_a_guest_of_their_name(pub):
    card = await pub.ann.type("darts league", name="L", players="Bo, Cy")
    question = await pub.bo.press(card, "Join")
    assert "A guest called Bo is in L already" in question.text
    await pub.bo.press(question, "That's me")
    assert pub.query("SELECT name FROM dart_claims") == [("Bo",)]
    await pub.ann.press(card, "Start")
    assert "I am the guest Bo" in (await pub.bo.press(card, "Enter a result")).buttons
    question = await pub.ann.type("darts league", name="L", players=pub.bo.mention)
    assert len((await pub.ann.press(question, "Someone else")).table) == 3


async def test_fixtures_come_soonest_first_and_the_organiser_sees_what_is_overdue(pub):
    await started(pub.ann, "L", f"{pub.bo.mention}, me, Cy, Di", days=7)
    await started(pub.ann, "Cup", f"{pub.bo.mention}, Ed", "cup", days=10)
    assert await left(pub.bo) == ["Bo Di", "Bo Ed", "Ann Bo", "Bo Cy"]
    assert await left(pub.bo, competition="cup") == ["Bo Ed"]
    assert await left(pub.bo, player="Ed") == ["Bo Ed"]
    pub.now += 8 * DAY
    await play(pub.ann, "L", "me 1-0 Cy")
    assert "**Overdue:** Bo v Di" in (await pub.ann.type("darts fixtures")).text
    own = await pub.bo.type("darts fixtures")
    assert (own.private, own.text.count("overdue"), "Overdue" in own.text) == (True, 1, False)
    await pub.ann.type("darts league", name="L", players="Flo")
    late = await pub.ann.type("darts fixtures", player="Flo")
    assert ("4 left to play" in late.text, "overdue" in late.text) == (True, False)


@pytest.mark.parametrize(
    ("answer", "table"),
    [
        ("Results stand", ["Cy 2", "Ed 2", "Di 0", "Flo 0"]),
        ("Strike them out", ["Ed 2", "Di 0", "Flo 0"]),
    ],
)
async def test_the_organiser_chooses_whether_a_leavers_results_stand(pub, answer, table):
    await started(pub.ann, "L", "Cy, Di, Ed, Flo")
    await play(pub.ann, "L", "Cy 3-0 Di", "Ed 1-0 Flo")
    await pub.ann.press(await pub.ann.pick(await more(pub.ann, "L"), "Cy"), answer)
    assert sorted(await points(pub.ann, "L")) == sorted(table)
    assert sorted(await left(pub.ann)) == ["Di Ed", "Di Flo"]
    assert "Cy is not playing in L" in (await play(pub.ann, "L", "Cy 3-0 Ed")).text
    await pub.ann.type("darts league", name="L", players="Cy")
    assert (await points(pub.ann, "L"))[0] == "Cy 2"
    assert sorted(await left(pub.ann, player="Cy")) == ["Cy Ed", "Cy Flo"]


async def test_someone_who_withdraws_cannot_take_their_results_along_or_come_back_alone(pub):
    await started(pub.ann, "L", f"{pub.bo.mention}, Cy, Di")
    await play(pub.ann, "L", "Cy 3-0 Bo")
    question = await pub.bo.press(await more(pub.bo, "L"), "I withdraw")
    assert list(question.buttons) == ["Yes, withdraw", "Cancel"]
    assert "Withdrawn: Bo" in (await pub.bo.press(question, "Yes, withdraw")).text
    assert (await points(pub.ann, "L"))[0] == "Cy 2"
    assert "Only the organiser" in (await pub.bo.type("darts league", name="L", players="me")).text


async def test_a_cup_waits_for_its_final_and_shows_it(pub):
    card = await started(pub.ann, "Cup", "Cy, Di, Ed, Flo, Gus", "cup")
    assert "Quarter-final: Flo v Gus" in card.text
    await pub.ann.press(
        await pub.ann.pick(await more(pub.ann, "Cup", "cup"), "Flo"), "Yes, withdraw"
    )
    assert "needs a winner" in (await play(pub.ann, "Cup", "Di 2-2 Ed")).text
    await play(pub.ann, "Cup", "Gus 3-2 Cy", "Di 3-0 Ed")
    pub.now += 30 * DAY
    assert "Final: Gus v Di" in (await pub.ann.press(card, "Refresh")).text
    await play(pub.ann, "Cup", "Gus 3-1 Di")
    for shown in (await pub.ann.press(card, "Refresh"), await close(pub.ann, "Cup", "cup")):
        assert "Champion: Gus**\nFinal: Gus 3-1 Di" in shown.text
        assert (await shown.file()).startswith(b"\x89PNG")


async def test_a_new_winner_of_a_cup_tie_plays_the_next_round_afresh(pub):
    mod = pub.moderator()
    await started(mod, "Cup", "Cy, Di, Ed", "cup")
    semi = await play(mod, "Cup", "Di 3-0 Ed")
    await play(mod, "Cup", "Di 3-0 Cy")
    question = await mod.fill(await mod.press(semi, "Correct"), "0-3")
    assert "Cy v Di" in question.text
    await mod.press(question, next(iter(question.buttons)))
    assert await left(mod) == ["Cy Ed"]
    assert "Champion" not in (await mod.type("darts cup", name="Cup")).text


async def test_closing_names_what_is_unplayed_and_then_nothing_changes_the_table(pub):
    mod = pub.moderator()
    await started(pub.ann, "L", f"{pub.bo.mention}, Cy, Di, Dii", points=40)
    await pub.ann.type("darts start", players="Cy, Di", competition="L")
    await pub.ann.type("darts score", visit="D20")
    result = await play(pub.ann, "L", "Bo 1-0 Cy", "Bo 1-0 Dii", "Bo 1-0 Di")
    question = await pub.ann.press(await more(pub.ann, "L"), "Close")
    assert question.text.count(" v ") == 2
    final = await pub.ann.press(question, "Yes, close")
    assert (final.private, "Champion: Bo" in final.text, "Highest finish" in final.text) == (
        False,
        True,
        True,
    )
    figures = [row[:-1] for row in final.table]
    assert "closed" in (await play(mod, "L", "Cy 1-0 Dii")).text
    assert "closed" in (await mod.press(result, "Void")).text
    assert "closed" in (await mod.type("darts league", name="L", win=5)).text
    player = await mod.pick(await mod.type("darts players"), "Bo")
    await mod.press(await mod.press(player, "Remove"), "Yes, remove")
    later = await mod.type("darts table", competition="L")
    assert [row[:-1] for row in later.table] == figures
    assert ("Champion: Removed" in later.text, "Bo" in later.text) == (True, False)
    assert "Reopen" not in (await more(pub.ann, "L")).buttons
    await mod.press(await more(mod, "L"), "Reopen")
    assert "Dii" in " ".join(await left(mod))
    assert not any("Removed" in line for line in await points(mod, "L"))


async def test_two_divisions_exchange_their_bottom_and_top_for_next_season(pub):
    await started(pub.ann, "One", "Cy, Di, Ed", win=3)
    await started(pub.ann, "Two", "Flo, Gus, Hal")
    await play(pub.ann, "One", "Cy 1-0 Di", "Cy 1-0 Ed", "Di 1-0 Ed")
    await play(pub.ann, "Two", "Hal 1-0 Gus", "Hal 1-0 Flo", "Flo 1-1 Gus")
    final = await close(pub.ann, "One")
    assert "Two is still open" in (await pub.ann.pick(final, "The bottom go down to Two")).text
    await close(pub.ann, "Two")
    assert "3 entrants: Cy, Di, Ed" in (await pub.ann.press(final, "Next season")).text
    assert "Only the organiser" in (await pub.bo.pick(final, "The bottom go down to Two")).text

    async def exchange(count):
        return await pub.ann.press(await pub.ann.pick(final, "The bottom go down to Two"), count)

    assert "Nothing parts these two in Two: Flo, Gus" in (await exchange(2)).text
    await exchange(3)
    assert "Up: Hal. Down: Ed." in (await exchange(1)).text
    one, two = [await pub.ann.type("darts league", name=name) for name in ("One", "Two")]
    assert "One, season 2\n3 entrants: Cy, Di, Hal" in one.text
    assert "3 points for a win" in one.text
    assert "3 entrants: Ed, Flo, Gus" in two.text
    await pub.ann.press(one, "Start")
    assert await points(pub.ann, "One") == ["Cy 0", "Di 0", "Hal 0"]
    assert await points(pub.ann, "One, season 1") == ["Cy 6", "Di 3", "Ed 0"]


async def test_renaming_keeps_it_and_deleting_leaves_friendlies(pub):
    card = await started(pub.ann, "L", "Cy, Di")
    await pub.ann.type("darts cup", name="Cup")
    await play(pub.ann, "L", "Cy 3-0 Di")

    async def rename(name):
        return await pub.ann.fill(
            await pub.ann.press(await pub.ann.press(card, "More"), "Rename"), name
        )

    assert "is taken" in (await rename("CUP")).text
    await rename("Premier")
    assert await points(pub.ann, "premier") == ["Cy 2", "Di 0"]
    question = await pub.ann.press(await pub.ann.press(card, "More"), "Delete")
    await pub.ann.press(question, "Yes, delete")
    assert "out of date" in (await pub.ann.press(card, "Refresh")).text
    assert await points(pub.ann, "friendly") == ["Cy 2", "Di 0"]


async def merge(mod, guest, into):
    player = await mod.pick(await mod.type("darts players"), guest)
    reply = await mod.pick(await mod.press(player, "Merge"), into)
    if "Yes, one person" in reply.buttons:
        await mod.press(reply, "Yes, one person")


async def test_two_entrants_who_are_merged_are_one_and_meet_nobody_twice(pub):
    mod = pub.moderator()
    await started(mod, "L", "Cy, Diana, Di, Ed")
    for result in ("Diana 3-0 Cy", "Cy 3-0 Di", "Di 1-0 Diana"):
        pub.now += 60
        await play(mod, "L", result)
    before = await points(mod, "L")
    await merge(mod, "Diana", "Di")
    assert await points(mod, "L") == ["Di 2", "Ed 0", "Cy 0"]
    assert sorted(await left(mod)) == ["Cy Ed", "Di Ed"]
    player = await mod.pick(await mod.type("darts players"), "Di")
    await mod.pick(player, next(iter(player.options)))
    assert await points(mod, "L") == before


async def test_deleting_ones_data_withdraws_one_and_leaves_the_opponents_results(pub):
    await started(pub.bo, "L", "me, Cy, Di")
    await started(pub.ann, "Cup", f"{pub.bo.mention}, Cy", "cup")
    await pub.ann.type("darts league", name="Later", players=f"{pub.bo.mention} + Ed, Cy + Di")
    await play(pub.bo, "L", "Cy 3-0 me")
    exported = json.loads(await (await pub.bo.type("mydata export")).file())
    assert [row["name"] for row in exported["dart_competitions"]] == ["L", "Cup", "Later"]
    assert (len(exported["dart_entrants"]), len(exported["dart_fixtures"])) == (3, 2)
    await pub.bo.press(await pub.bo.type("mydata delete"), "Yes, delete")
    assert not any(str(pub.bo.id) in line for line in pub.dump())
    assert sorted(await points(pub.ann, "L")) == ["Anonymous 0", "Cy 2", "Di 0"]
    assert await left(pub.ann) == ["Cy Di"]
    assert "Champion: Cy" in (await pub.ann.type("darts cup", name="Cup")).text
    assert "1 entrant: Cy + Di" in (await pub.ann.type("darts league", name="Later")).text


async def test_someone_who_withdraws_before_playing_leaves_the_table(pub):
    await started(pub.ann, "L", f"{pub.bo.mention}, Cy, Di")
    await pub.bo.press(await pub.bo.press(await more(pub.bo, "L"), "I withdraw"), "Yes, withdraw")
    assert await points(pub.ann, "L") == ["Cy 0", "Di 0"]


async def test_a_disputed_result_is_not_among_those_played(pub):
    card = await started(pub.ann, "L", f"me, {pub.bo.mention}, Cy")
    await pub.bo.press(await play(pub.ann, "L", "Ann 3-0 Bo"), "Dispute")
    assert "0 of 3 played" in (await pub.ann.press(card, "Refresh")).text


async def test_more_names_an_organiser_who_does_not_play(pub):
    await started(pub.ann, "L", "Cy, Di")
    assert f"{pub.ann.mention} and the moderators run it" in (await more(pub.bo, "L")).text


async def test_points_can_be_written_with_hyphens(pub):
    form = await pub.ann.press(await pub.ann.type("darts league", name="L"), "Settings")
    choices = {"game": ["501"], "length": ["One leg"], "days": "0", "meetings": "1"}
    card = await pub.ann.fill(form, **choices, points="3-1")
    assert "3 points for a win, 1 for a draw" in card.text
