"""Nights that carry a season: the league, groups, pairs, draws and results without darts."""

import random
from collections import Counter
from itertools import combinations

import pytest

from tests.cogs.darts.records.test_season import close_season
from tests.support import tables
from tests.support.nights import (
    GUESTS,
    amend_player,
    choose,
    end,
    offers,
    open_night,
    points,
    thrower,
    win,
)

WEEK = 7 * 86_400


def sides(pub):
    """The sides of the newest match, each as its names."""
    rows = pub.query(
        "SELECT group_concat(name, ' + ') FROM dart_seats JOIN dart_people ON id = player_id"
        " WHERE match_id = (SELECT max(id) FROM dart_matches) GROUP BY side"
    )
    return [names for (names,) in rows]


async def test_a_league_calls_only_what_is_owed_until_every_pair_has_met(pub):
    ann, rng, scores = pub.ann, random.Random(1), []
    club = GUESTS[:5]
    await pub.moderator().type("darts settings", meetings=2, win=3)
    for present in (club[:3], club[1:], club[::2], club, club):
        pub.now += WEEK
        card = await open_night(ann, players=", ".join(present), format="league")
        if "Start" not in card.buttons:
            break
        board = await ann.press(card, "Start")
        for _ in range(5 if present != club else 20):
            two = sides(pub)
            rng.shuffle(two)
            scores.append((*two, 1, 0))
            result = await win(ann, board, two[0])
            if not offers(result):
                break
            board = await ann.press(result, offers(result)[0])
    met = Counter(frozenset(score[:2]) for score in scores)
    assert met == {frozenset(two): 2 for two in combinations(club, 2)}
    assert (
        "have no fixture left to play in League"
        in (await ann.press(result, "Night's summary")).text
    )
    assert "have no fixture left to play in League" in card.text
    expected = {row[-1]: row[-2] for row in tables.table(scores, win=3)}
    assert points(await ann.type("darts table")) == expected


async def test_groups_lead_to_a_knockout(pub):
    ann = pub.ann
    card = await open_night(ann, 6, format="groups")
    assert "9 matches" in card.text
    board, titles = await ann.press(card, "Start"), []
    assert "Group B" in (await ann.press(card, "Standings")).text
    while board:
        titles += [title for title in ("Group", "Semi-final", "Final") if title in board.text]
        result = await win(ann, board, min(sides(pub)))
        board = offers(result) and await ann.press(result, offers(result)[0])
    assert titles == ["Group"] * 6 + ["Semi-final"] * 2 + ["Final"]
    assert "Cy wins the night" in result.text


async def test_given_pairs_play_together_and_have_their_own_lines(pub):
    ann = pub.ann
    card = await open_night(ann, players="Cy + Di, Ed + Flo, Gus + Hal", format="knockout")
    assert "pairs given" in card.text
    result = await win(ann, await ann.press(card, "Start"))
    assert offers(result) == ["Next: Cy + Di v Ed + Flo"]
    result = await win(ann, await ann.press(result, offers(result)[0]))
    assert "Cy + Di win the night" in result.text
    card = await ann.pick(await ann.type("darts night"), "Di")
    assert "6 players: Cy + Di, Ed + Flo, Gus + Hal\n" in (await ann.pick(card, "All 5")).text


async def test_a_player_merged_across_pairs_is_not_called_to_a_second_board(pub):
    ann, moderator = pub.ann, pub.moderator()
    card = await open_night(ann, players="Cy + Di, Ed + Flo, Gus + Hal", boards=2)
    await ann.press(card, "Start")
    await ann.fill(await choose(ann, card, "Add guests"), "Ivy + Kit")
    assert offers(await ann.press(card, "Refresh")) == ["Next: Gus + Hal v Ivy + Kit"]
    await moderator.pick(await amend_player(moderator, "Kit", "Merge"), "Di")
    assert offers(await ann.press(card, "Refresh")) == []
    assert "Board 1: Cy + Di v Ed + Flo" in card.text


@pytest.mark.parametrize(
    ("answer", "sizes"),
    [("Plays alone", [1, 2, 2]), ("Makes a three", [2, 3]), ("Waits for a partner", [2, 2])],
)
async def test_the_draw_asks_what_becomes_of_the_odd_one_out(pub, answer, sizes):
    question = await pub.ann.press(await open_night(pub.ann, 5, pairs="drawn"), "Start")
    odd_one = question.text.split()[0]
    await pub.ann.press(question, answer)
    rows = pub.query("SELECT count(*) FROM dart_night_events WHERE kind = 'side' GROUP BY number")
    assert sorted(size for (size,) in rows) == sizes
    card = await pub.ann.type("darts night")
    assert (f"No partner: {odd_one}" in card.text) == (answer == "Waits for a partner")


async def test_whoever_loses_a_partner_gets_the_next_latecomer_or_plays_alone(pub):
    ann, bo = pub.ann, pub.bo
    card = await open_night(ann, players="Cy + Di, Ed + Flo, Gus + Hal, Ivy + Kit")
    await ann.press(card, "Start")
    assert "No partner: Gus" in (await choose(ann, card, "Remove Hal")).text
    assert "Queue: Ivy + Kit, Gus + Bo" in (await bo.press(card, "Join")).text
    await choose(ann, card, "Remove Kit")
    assert "Queue: Ivy, Gus + Bo\n" in (await choose(ann, card, "Ivy plays alone")).text
    refusal = await ann.fill(await choose(ann, card, "Add guests"), "Cy + Lou")
    assert "Cy has a partner already" in refusal.text


async def test_a_draw_sends_both_off_but_a_knockout_plays_a_deciding_leg(pub):
    ann = pub.ann
    card = await open_night(ann, 4, best_of=2)
    result = await win(ann, await win(ann, await ann.press(card, "Start"), "Cy"), "Di")
    assert offers(result) == ["Next: Ed v Flo"]
    assert points(summary := await end(ann, card)) == {"Cy": 1, "Di": 1}
    assert "Cy, Di share the night" in summary.text
    card = await open_night(ann, 2, format="knockout")
    board = await win(ann, await win(ann, await ann.press(card, "Start"), "Cy"), "Di")
    assert thrower(board) == "Cy"
    assert "Cy wins the night" in (await win(ann, board)).text


async def test_a_called_match_takes_its_result_without_darts(pub):
    ann = pub.ann
    card = await open_night(ann, 3, format="round-robin", legs=3)
    board = await ann.press(card, "Start")
    result = await ann.fill(await ann.press(board, "Enter the result"), "1-3")
    assert len(offers(result)) == 1
    assert points(summary := await end(ann, card)) == {"Di": 2, "Cy": 0}
    assert "average" not in summary.text


async def test_a_pairs_match_counts_nothing_once_two_of_its_players_are_one_person(pub):
    ann, moderator = pub.ann, pub.moderator()
    card = await open_night(ann, players="Cy + Di, Ed + Flo, Gus + Hal")
    await win(ann, await ann.press(card, "Start"))
    question = await moderator.pick(await amend_player(moderator, "Flo", "Merge"), "Di")
    await moderator.press(question, next(iter(question.buttons)))
    assert "```" not in (await ann.press(card, "Refresh")).text


async def test_last_times_pairs_come_back_after_their_members_have_joined(pub):
    ann, bo = pub.ann, pub.bo
    await ann.press(await open_night(ann, players=f"me + Cy, {bo.mention} + Di"), "Start")
    pub.now += WEEK
    card = await ann.type("darts night")
    await ann.press(card, "Join")
    await bo.press(card, "Join")
    await ann.pick(card, "All 2")
    assert "Ann + Cy, Bo + Di" in card.text


async def chalk(person, players, score="3-0"):
    person.pub.now += 60
    return await person.type("darts result", players=players, score=score)


async def groups_won_by_cy(pub, mod):
    """Bo loses a semi-final. Gives the card, and the result of the group match Di v Hal."""
    players = f"Cy, Di, {pub.bo.mention}, Flo, Gus, Hal"
    card = await open_night(mod, players=players, format="groups", legs=3)
    await mod.press(card, "Start")
    for two in ("Cy, Flo", "Flo, Gus", "Cy, Gus", "Di, Bo", "Bo, Hal", "Di, Hal"):
        result = await chalk(mod, two)
    for two in ("Cy, Bo", "Di, Flo", "Cy, Di"):
        await chalk(mod, two)
    assert "Cy wins the night" in (await mod.press(card, "Refresh")).text
    return card, result


@pytest.mark.parametrize("later", [60, WEEK])
@pytest.mark.parametrize("removed", [False, True], ids=["deleted", "removed"])
async def test_a_finished_night_stays_as_it_was_when_a_player_is_erased(pub, later, removed):
    mod = pub.moderator()
    card, result = await groups_won_by_cy(pub, mod)
    await mod.press(await mod.fill(await mod.press(result, "Correct"), "3-1"), "Yes, change it")
    pub.now += later
    if removed:
        await mod.press(await amend_player(mod, "Bo", "Remove"), "Yes, remove")
    else:
        await pub.bo.press(await pub.bo.type("mydata delete"), "Yes, delete")
    assert "Cy wins the night" in (await mod.press(card, "Refresh")).text
    assert points(await mod.type("darts table"))["Cy"] == 8


async def test_a_round_robin_that_was_ended_gives_no_walkovers_for_a_later_deletion(pub):
    mod = pub.moderator()
    card = await open_night(mod, players=f"Cy, Di, {pub.bo.mention}", format="round-robin")
    await mod.press(card, "Start")
    await chalk(mod, "Cy, Bo")
    await end(mod, card)
    await pub.bo.press(await pub.bo.type("mydata delete"), "Yes, delete")
    assert points(await mod.press(card, "Refresh")) == {"Cy": 2, "Anonymous": 0}


async def test_voiding_a_group_match_says_that_the_knockout_waits_for_it(pub):
    mod = pub.moderator()
    _, result = await groups_won_by_cy(pub, mod)
    pub.now += WEEK
    question = await mod.press(result, "Void")
    assert "Cy v Di. That counts in no table until this is restored" in question.text
    void = await mod.press(question, "Yes, change it")
    assert not offers(void)
    assert "Night's summary" in void.buttons
    assert points(await mod.type("darts table"))["Cy"] == 4
    await mod.press(await mod.press(void, "Restore"), "Yes, change it")
    assert points(await mod.type("darts table"))["Cy"] == 8


async def test_a_match_that_a_merge_sets_aside_leaves_the_season_too(pub):
    mod = pub.moderator()
    card = await open_night(mod, players="Ivy + Gus, Cy + Di, Hal + Ed", format="knockout")
    await mod.press(card, "Start")
    await chalk(mod, "Cy + Di, Hal + Ed")
    await chalk(mod, "Ivy + Gus, Cy + Di")
    await mod.press(await mod.pick(await amend_player(mod, "Cy", "Merge"), "Ed"), "Yes, one person")
    assert offers(await mod.press(card, "Refresh")) == ["Next: Ivy + Gus v Hal + Ed"]
    assert "No results" in (await mod.type("darts table")).text


async def test_a_league_night_that_is_played_out_stays_so_when_the_season_closes(pub):
    mod = pub.moderator()
    await mod.press(await open_night(mod, 2, format="league"), "Start")
    await chalk(mod, "Cy, Di")
    pub.now += WEEK
    card = await open_night(mod, 3, format="league")
    await mod.press(card, "Start")
    for two in ("Cy, Ed", "Di, Ed"):
        await chalk(mod, two)
    await close_season(mod)
    pub.now += 60
    assert "share the night" in (await mod.press(card, "Refresh")).text
    assert "Knockout" in (await pub.ann.type("darts night", format="knockout")).text


async def test_a_result_entered_in_another_channel_is_asked_about_on_the_scoreboard(pub):
    mod = pub.moderator()
    board = await mod.press(await open_night(mod, 2, format="round-robin", legs=3), "Start")
    await chalk(mod.at(pub.guild.create_text_channel("results")), ", ".join(sides(pub)), "3-1")
    question = await mod.fill(await mod.press(board, "Enter the result"), "3-1")
    assert "is in already. Did they play again?" in question.text
    assert sorted(points(await mod.type("darts table")).values()) == [0, 2]
    await mod.press(question, "Count it again")
    assert sorted(points(await mod.type("darts table")).values()) == [0, 4]


async def test_a_league_result_entered_in_another_channel_ends_the_nights_match(pub):
    mod = pub.moderator()
    card = await open_night(mod, 2, format="league", legs=3)
    await mod.press(card, "Start")
    away = mod.at(pub.guild.create_text_channel("results"))
    await away.press(await chalk(away, ", ".join(sides(pub)), "3-1"), "League")
    assert "wins the night" in (await mod.press(card, "Refresh")).text
    assert sorted(points(await mod.type("darts table", competition="friendly")).values()) == [0, 2]


@pytest.mark.parametrize(("answer", "matches"), [("That's me", 2), ("Someone else", 3)])
async def test_a_member_who_joins_a_league_is_asked_about_the_guest_of_their_name(
    pub, answer, matches
):
    mod = pub.moderator()
    await mod.press(await open_night(mod, players="Bo, Cy", format="league"), "Start")
    await chalk(mod, "Bo, Cy")
    card = await open_night(mod, 2, format="league")
    question = await pub.bo.press(card, "Join")
    assert "A guest called Bo has played here" in question.text
    await pub.bo.press(question, answer)
    assert f"{matches} matches" in (await mod.press(card, "Refresh")).text


async def test_a_match_played_while_two_partners_were_merged_stays_in_the_nights_table(pub):
    mod = pub.moderator()
    card = await open_night(mod, players="Cy + Di, Ed + Flo")
    await win(mod, await mod.press(card, "Start"), "Cy")
    await mod.press(await mod.pick(await amend_player(mod, "Di", "Merge"), "Cy"), "Yes, one person")
    await mod.press(card, "Refresh")
    await win(mod, await mod.press(card, offers(card)[0]), "Cy")
    await mod.pick(await mod.pick(await mod.type("darts players"), "Cy"), "Di")
    expected = {"Cy": 2, "Cy + Di": 2, "Ed + Flo": 0}
    assert points(await mod.press(card, "Refresh")) == expected
    assert points(await mod.type("darts table")) == expected
