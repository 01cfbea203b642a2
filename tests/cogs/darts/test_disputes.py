"""Telling the other side of a result, disputing it, settling it, and the history of all that."""

import json

import pytest

from tests.cogs.darts.records.test_season import DAY, close_season
from tests.support import scoreboards
from tests.support.competitions import close, left, more, points, started
from tests.support.nights import amend_player, offers, open_night
from tests.support.scoreboards import void

HOUR = 3600


async def claim(pub, score="9-0", **options):
    """Ann enters a result against Bo."""
    return await pub.ann.type(
        "darts result", players=f"me, {pub.bo.mention}", score=score, **options
    )


async def table(pub):
    """Each line's leg difference, points and name."""
    reply = await pub.ann.type("darts table")
    return [" ".join(row[-3:]) for row in reply.table] if "```" in reply.text else []


def pings(reply):
    """The plain messages of an act, which are what a phone's notification shows."""
    return [each for each in (*reply.earlier, reply) if each.handle.content]


def pinged(reply):
    return [user.id for each in pings(reply) for user in each.handle.message.mentions]


async def offer(person, disputed, score):
    return await person.fill(await person.press(disputed, "Another score"), score)


async def history(pub):
    listing = await pub.ann.type("darts history")
    opened = await pub.ann.pick(listing, next(iter(listing.options)))
    return opened.text.splitlines()[2:]


async def test_the_other_side_is_told_the_score_once_and_can_dispute_it_next_day(pub):
    result = await claim(pub)
    [notice] = pings(result)
    assert notice.handle.content == f"Ann entered Ann 9-0 Bo. {pub.bo.mention}"
    assert pinged(result) == [pub.bo.id]
    assert "Entered by Ann" in result.text
    assert await table(pub) == ["+9 2 Ann", "-9 0 Bo"]
    assert not pings(await pub.ann.fill(await pub.ann.press(result, "Correct"), "9-1"))
    assert not pings(await pub.ann.type("darts show"))

    pub.now += DAY
    await pub.restart()
    assert "Dispute it" in (await pub.bo.press(result, "Correct")).text
    told = await pub.bo.press(result, "Dispute")
    assert told.handle.content == f"Bo disputed it: Ann 9-1 Bo. {pub.ann.mention}"
    assert result.text.startswith("# Disputed: Ann 9-1 Bo\nIt is out of the table until")
    assert await table(pub) == []
    assert "Disputed: Ann 9-1 Bo" in (await pub.ann.type("darts history")).text


async def test_the_notice_can_be_disputed_as_it_stands(pub):
    [notice] = pings(await claim(pub))
    await pub.bo.press(notice, "Dispute")
    assert notice.text.startswith("# Disputed")


async def test_a_correction_that_changes_the_winner_is_told_too(pub):
    result = await claim(pub, "0-3")
    assert pinged(await pub.ann.fill(await pub.ann.press(result, "Correct"), "9-0")) == [pub.bo.id]


async def test_a_third_persons_entry_pings_both_sides_and_nobody_pings_a_partner(pub):
    cy, players = pub.person("Cy"), f"{pub.ann.mention}, {pub.bo.mention}"
    result = await pub.moderator().type("darts result", players=players, score="3-1")
    assert sorted(pinged(result)) == sorted([pub.ann.id, pub.bo.id])
    result = await cy.type("darts result", players=f"me + {players} + Di", score="3-1")
    assert pinged(result) == [pub.bo.id]


async def test_nobody_is_pinged_at_a_night_that_they_are_attending(pub):
    card = await open_night(pub.ann, players=f"me, {pub.bo.mention}, Cy", format="round-robin")
    await pub.ann.press(card, "Start")
    assert not pings(await claim(pub, "1-0"))
    assert not pings(await claim(pub, "3-1"))
    absent = pub.person("Di")
    assert pings(await pub.ann.type("darts result", players=f"me, {absent.mention}", score="1-0"))
    pub.now += DAY
    assert pings(await claim(pub, "3-2"))


@pytest.mark.parametrize("by_typing", [False, True])
async def test_a_dispute_ends_when_the_two_agree(pub, by_typing):
    result = await claim(pub)
    decided = pub.now
    pub.now += DAY
    await pub.bo.press(result, "Dispute")
    asked = await offer(pub.bo, result, "3-2")
    assert asked.handle.content == f"Bo asked to make it Ann 3-2 Bo. {pub.ann.mention}"
    assert "for the other side" in (await pub.bo.press(result, "Agree")).text
    assert "asked that already" in (await offer(pub.bo, result, "3-2")).text
    await offer(pub.ann, result, "3-1")
    assert "for the other side" in (await pub.ann.press(asked, "Agree")).text
    if by_typing:
        question = await pub.bo.type("darts result", players="me, Ann", score="1-3")
        await pub.bo.press(question, "That match")
    else:
        await pub.bo.press(result, "Agree")
    assert await table(pub) == ["+2 2 Ann", "-2 0 Bo"]
    assert pub.query("SELECT decided_at FROM dart_matches") == [(decided,)]
    then, now = (f" · <t:{at:.0f}:R>" for at in (decided, pub.now))
    assert await history(pub) == [
        f"-# Ann entered Ann 9-0 Bo{then}",
        f"-# Bo disputed it{now}",
        f"-# Bo asked to make it Ann 3-2 Bo{now}",
        f"-# Ann asked to make it Ann 3-1 Bo{now}",
        f"-# Bo agreed to make it Ann 3-1 Bo{now}",
    ]


async def test_the_two_can_agree_that_it_was_never_played(pub):
    result = await claim(pub)
    await pub.bo.press(result, "Dispute")
    asked = await pub.bo.press(await pub.bo.press(result, "Void"), "Yes, ask")
    assert (await pub.ann.press(asked, "Agree")).text.startswith("# Match void")
    assert pub.query("SELECT void, disputed FROM dart_matches") == [(1, 0)]


async def test_a_dispute_has_no_timer_and_another_match_counts_beside_it(pub):
    await pub.bo.press(await claim(pub), "Dispute")
    pub.now += 400 * DAY
    await pub.ann.press(await claim(pub, "3-0"), "Another match")
    assert await table(pub) == ["+3 2 Ann", "-3 0 Bo"]


async def test_a_moderators_ruling_on_a_scored_match_keeps_its_darts(pub):
    await pub.ann.type("darts start", players=f"me, {pub.bo.mention}", points=40)
    result = await pub.ann.type("darts score", visit="D20")
    assert not pings(result)
    assert "Scored by Ann" in result.text
    await pub.bo.press(result, "Dispute")
    await offer(pub.moderator(), result, "0-1")
    assert result.text.startswith("# 🏆 Bo wins 1-0")
    assert "Mod ruled, as moderator, to make it Ann 0-1 Bo" in result.text
    assert "Dispute" not in result.buttons
    assert "120.0 Average" in (await pub.ann.type("darts stats", player="Ann")).text


async def test_a_correction_does_not_renew_the_six_hours(pub):
    result = await claim(pub)
    pub.now += 5 * HOUR
    await pub.ann.fill(await pub.ann.press(result, "Correct"), "9-1")
    pub.now += HOUR
    assert "over six hours ago" in (await pub.ann.press(result, "Correct")).text
    assert "corrected by Ann" in (await pub.ann.type("darts history")).text


async def test_opening_a_scoreboard_for_members_gives_no_right_to_their_result(pub):
    cy, players = pub.person("Cy"), f"{pub.ann.mention}, {pub.bo.mention}"
    private = await cy.press(await cy.type("darts start", players=players), "More")
    refusals = [
        await cy.type("darts result", players=players, score="3-0"),
        await cy.pick(await cy.press(private, "Drop out"), "Bo"),
        await cy.press(await cy.press(await cy.press(private, "Back"), "Bull-off"), "Ann"),
    ]
    assert all("Only this match's players" in refusal.text for refusal in refusals)
    assert pub.query("SELECT running FROM dart_matches") == [(1,)]


async def test_closing_a_season_asks_about_its_disputes(pub):
    result, mod = await claim(pub), pub.moderator()
    await pub.bo.press(result, "Dispute")
    pub.now += 60
    question = await mod.pick(await mod.type("darts table"), "Start a new season")
    assert "Disputed, and not counted: Ann v Bo." in question.text
    assert (await mod.press(question, "Settle Ann v Bo")).text.startswith("# Disputed")
    await close_season(mod)
    assert "Season 1 is closed" in (await pub.bo.press(result, "Let it stand")).text


async def test_a_history_is_exported_and_loses_the_name_of_whoever_goes(pub):
    result, mod = await claim(pub), pub.moderator()
    await pub.bo.press(result, "Dispute")
    await void(mod, result)
    data = json.loads(await (await pub.bo.type("mydata export")).file())
    assert [row["change"] for row in data["dart_amendments"]] == ["disputed"]
    await mod.press(await amend_player(mod, "Ann", "Remove"), "Yes, remove")
    for person in (pub.bo, mod):
        await person.press(await person.type("mydata delete"), "Yes, delete")
    assert pub.query("SELECT user_id, name FROM dart_amendments") == [
        (None, "Removed"),
        (None, "Anonymous"),
        (None, "Anonymous"),
    ]


async def test_names_stay_text_in_the_notice_and_the_history(pub):
    rogue = pub.person("[a](http://e.x) @everyone")
    result = await rogue.type("darts result", players=f"me, {pub.bo.mention}", score="1-0")
    for message in (result, *pings(result)):
        assert "\\[a](http\\://e.x) @\N{ZERO WIDTH SPACE}everyone" in message.text


async def league(pub):
    """Cy organises a league in which Ann has beaten Bo."""
    organiser = pub.person("Cy")
    card = await started(organiser, "Division", f"{pub.ann.mention}, {pub.bo.mention}, Di")
    return organiser, card, await claim(pub, "3-0", competition="Division")


async def test_the_organiser_finds_a_dispute_on_the_card_and_rules(pub):
    organiser, card, result = await league(pub)
    pub.now += 30 * DAY
    await pub.bo.press(result, "Dispute")
    assert await points(pub.ann, "Division") == ["Ann 0", "Bo 0", "Di 0"]
    assert "Ann Bo" not in await left(pub.ann)
    closing = await organiser.press(await more(organiser, "Division"), "Close")
    assert "Disputed, and not counted: Ann v Bo" in closing.text.replace("Bo v Ann", "Ann v Bo")

    await organiser.press(card, "Refresh")
    [tie] = card.options
    assert f"Disputed, and not counted: {tie}" in card.text
    disputed = await organiser.pick(card, tie)
    assert "Division" in card.text
    told = await offer(organiser, disputed, "1-3")
    assert told.text.startswith("Cy ruled, as organiser, to make it Ann 1-3 Bo.")
    assert (await points(pub.ann, "Division"))[0] == "Bo 2"
    assert "The organiser has settled" in (await pub.ann.press(result, "Another score")).text


async def test_a_defeat_in_a_fixture_stands_until_the_winner_says_yes(pub):
    _, _, result = await league(pub)
    asked = await pub.bo.press(await pub.bo.press(result, "Void"), "Yes, ask")
    assert pinged(asked) == [pub.ann.id]
    assert "Bo asks to void it. It stands until Ann agrees." in asked.text
    assert "Ann declined it" in (await pub.ann.press(asked, "No")).text
    assert (await points(pub.ann, "Division"))[0] == "Ann 2"
    asked = await pub.bo.fill(await pub.bo.press(asked, "Correct"), "1-3")
    pub.now += DAY
    await pub.ann.press(asked, "Agree")
    assert (await points(pub.ann, "Division"))[0] == "Bo 2"


async def test_an_organiser_cannot_overturn_their_own_defeat_by_a_member(pub):
    await started(pub.bo, "Division", f"{pub.ann.mention}, me, Di")
    result = await claim(pub, "3-0", competition="Division")
    await pub.bo.press(result, "Dispute")
    await offer(pub.bo, result, "0-3")
    assert "for the other side" in (await pub.bo.press(result, "Agree")).text
    assert await points(pub.ann, "Division") == ["Ann 0", "Bo 0", "Di 0"]


async def test_a_closed_competition_names_its_reported_honours(pub):
    organiser, _, result = await league(pub)
    await pub.ann.fill(await pub.ann.press(result, "Correct"), "3-0", average="60, 40")
    await claim(pub, "3-1", competition="friendly", averages="50, 99")
    assert "Best reported average: Ann, 60.0" in (await close(organiser, "Division")).text


async def test_an_imported_result_can_be_disputed_and_its_history_keeps_the_first_score(pub):
    await claim(pub, "1-0")
    mod, file = pub.moderator(), ("results.csv", b"Home,Away,Score\nAnn,Bo,9-0\n")
    await mod.press(await mod.type("darts import", file=file), "Import")
    listing = await pub.bo.type("darts history")
    await pub.bo.press(await pub.bo.pick(listing, "#2 Ann beat Bo 9-0"), "Dispute")
    await offer(mod, listing, "3-2")
    assert (await history(pub))[0].startswith("-# Mod entered Ann 9-0 Bo")


async def test_the_organiser_answers_for_a_guest(pub):
    organiser, _, _ = await league(pub)
    result = await pub.bo.type(
        "darts result", players="me, Di", score="0-3", competition="Division"
    )
    asked = await pub.bo.press(await pub.bo.press(result, "Void"), "Yes, ask")
    assert "It stands until the organiser agrees." in asked.text
    assert pinged(await organiser.press(asked, "Agree")) == [pub.bo.id]
    assert asked.text.startswith("# Match void")


async def test_a_disputed_tie_holds_up_its_cup_until_it_is_settled(pub):
    players = f"{pub.ann.mention}, Di, Ed, {pub.bo.mention}"
    await started(organiser := pub.person("Cy"), "Cup", players, kind="cup")
    result = await claim(pub, "3-0", competition="Cup")
    await organiser.type("darts result", players="Di, Ed", score="3-0", competition="Cup")
    await pub.bo.press(result, "Dispute")
    assert await left(pub.ann, player="Di") == []
    assert "needs a winner" in (await offer(pub.bo, result, "2-2")).text
    await pub.ann.press(await offer(pub.bo, result, "2-3"), "Agree")
    assert await left(pub.bo) == ["Bo Di"]


async def test_a_dispute_at_a_knockout_night_takes_back_its_winner_until_it_is_dropped(pub):
    card = await open_night(pub.ann, players=f"me, {pub.bo.mention}", format="knockout")
    await pub.ann.press(card, "Start")
    result = await claim(pub, "1-0")
    assert not pings(await pub.bo.press(result, "Dispute"))
    assert "wins the night" not in (await pub.ann.press(card, "Refresh")).text
    assert "Ann wins the night" in (await pub.bo.press(result, "Let it stand")).text


async def test_a_long_dispute_between_the_longest_names_fits_its_screens(pub):
    people = [pub.person(f"{'*_' * 15}{letter}") for letter in "ab"]
    players = f"me + {'~|' * 15}c, {people[1].mention} + {'~|' * 15}d"
    result = await people[0].type("darts result", players=players, score="999-998")
    await people[1].press(result, "Dispute")
    for number in range(14):
        await offer(people[number % 2], result, f"999-{900 + number}")
    lines = await history(pub)
    assert (lines[0], len(lines)) == ("-# 4 earlier changes", 13)


@pytest.mark.parametrize("style", ["knockout", "round-robin", "league"])
async def test_a_night_waits_for_a_disputed_match_and_calls_it_again_only_if_void(pub, style):
    card = await open_night(pub.ann, players=f"me, {pub.bo.mention}", format=style)
    await pub.ann.press(card, "Start")
    result = await claim(pub, "1-0")
    await pub.bo.press(result, "Dispute")
    assert "Waiting for the dispute over" in (await pub.ann.press(card, "Refresh")).text
    assert offers(card) == []
    mod = pub.moderator()
    await mod.press(await mod.press(result, "Void"), "Yes, void")
    assert len(offers(await pub.ann.press(card, "Refresh"))) == 1


async def test_a_dispute_leaves_the_next_match_on_its_board(pub):
    card = await open_night(pub.ann, players=f"me, {pub.bo.mention}, Cy", format="winner-stays")
    await pub.ann.press(card, "Start")
    result = await claim(pub, "1-0")
    await pub.ann.press(result, "Next: Ann v Cy")
    question = await pub.bo.press(result, "Dispute")
    assert "It will stand." in question.text
    await pub.bo.press(question, "Yes, change it")
    assert "Playing: Ann v Cy" in (await pub.ann.press(card, "Refresh")).text


async def test_a_score_for_a_dispute_that_has_ended_does_not_become_a_new_match(pub):
    result = await claim(pub, "3-0")
    await pub.bo.press(result, "Dispute")
    question = await claim(pub, "3-1")
    mod = pub.moderator()
    await mod.press(await mod.press(result, "Void"), "Yes, void")
    assert "decided since" in (await pub.ann.press(question, "That match")).text
    assert pub.query("SELECT count(*) FROM dart_matches") == [(1,)]


async def unplayed_league(pub, **options):
    """Start a league of Ann and Bo, and return its organiser."""
    organiser = pub.person("Org")
    await started(organiser, "L", f"{pub.ann.mention}, {pub.bo.mention}", **options)
    return organiser


async def test_a_wider_margin_a_void_and_a_restoring_are_told(pub):
    result = await claim(pub, "3-2")
    assert pinged(await pub.ann.fill(await pub.ann.press(result, "Correct"), "9-0")) == [pub.bo.id]
    voided = await void(pub.bo, result)
    assert pinged(voided) == [pub.ann.id]
    assert pinged(await pub.ann.press(voided, "Restore")) == [pub.bo.id]


async def test_a_member_who_is_made_to_drop_out_is_told(pub):
    board = await pub.ann.type("darts start", players=f"me, {pub.bo.mention}")
    result = await pub.ann.pick(await scoreboards.more(pub.ann, board, "Drop out"), "Bo")
    assert pinged(result) == [pub.bo.id]


@pytest.mark.parametrize(
    ("competition", "alone", "told"),
    [("L", True, True), ("L", False, False), ("friendly", True, False)],
)
async def test_a_fixture_that_one_side_scored_alone_is_told(pub, competition, alone, told):
    await unplayed_league(pub, points=40)
    players = f"me, {pub.bo.mention}"
    board = await pub.ann.type("darts start", players=players, points=40, competition=competition)
    await (pub.ann if alone else pub.bo).press(board, "No score")
    assert pinged(await pub.ann.press(board, "D20")) == [pub.bo.id] * told


async def test_the_loser_of_a_fixture_cannot_correct_its_visits(pub):
    await unplayed_league(pub, points=40)
    board = await pub.ann.type("darts start", players=f"me, {pub.bo.mention}", competition="L")
    loser, winner = (pub.ann, pub.bo)[:: 1 if scoreboards.thrower(board) == "Ann" else -1]
    await loser.press(board, "No score")
    await winner.press(board, "D20")
    assert "Ask its winner" in (await loser.press(board, "Correct")).text
    assert (await winner.press(board, "Correct")).options


@pytest.mark.parametrize("opener", ["organiser", "stranger"])
async def test_a_stranger_cannot_silence_a_fixture_by_listing_its_players_at_a_night(pub, opener):
    person = {"organiser": await unplayed_league(pub), "stranger": pub.person("Ed")}[opener]
    card = await open_night(person, players=pub.bo.mention, competition="L")
    await pub.ann.press(card, "Join")
    await person.press(card, "Start")
    players = f"{pub.ann.mention}, {pub.bo.mention}"
    result = await person.type("darts result", players=players, score="9-0")
    assert "Counts in L" in result.text
    assert pinged(result) == [pub.bo.id] * (opener == "stranger")
    await pub.ann.press(await pub.ann.type("mydata delete"), "Yes, delete")
    assert not pub.query("SELECT * FROM dart_night_events WHERE user_id = ?", pub.ann.id)


async def test_a_bystander_cannot_enter_a_nights_match_between_guests(pub):
    card = await open_night(pub.ann, players="Cy, Di, Ed, Flo", format="round-robin")
    await pub.ann.press(card, "Start")
    for players in ("Cy, Di", "Cy, Ed", "Cy, Flo"):
        assert "Only" in (await pub.bo.type("darts result", players=players, score="9-0")).text
    assert await table(pub) == []


async def test_where_a_result_counts_is_in_its_history_and_a_moderator_has_the_last_word(pub):
    organiser = await unplayed_league(pub)
    result = await claim(pub, "3-0", competition="friendly")
    await pub.ann.press(result, "Count in L")
    mod = pub.moderator()
    result = await mod.press(await mod.press(result, "Make it a friendly"), "Yes, a friendly")
    for person in (pub.ann, organiser):
        assert "A moderator has settled" in (await person.press(result, "Count in L")).text
    await pub.restart()
    assert [line.split(" · ")[0] for line in await history(pub)] == [
        "-# Ann entered Ann 3-0 Bo",
        "-# Ann counted it as a fixture",
        "-# Mod ruled, as moderator, to make it a friendly",
    ]
    await mod.press(result, "Count in L")
    assert await points(pub.ann, "L") == ["Ann 2", "Bo 0"]
    assert "A moderator has settled" in (await pub.ann.press(result, "Void")).text
