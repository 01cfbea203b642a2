from tests.support.puzzles import MIXED
from tests.support.solving import DAY, FAR, finish


async def test_a_challenge_is_played_in_private_for_a_day_beside_ones_own_board(pub):
    cy = pub.person("Cy")
    bos_own = await pub.bo.type("fifteen new", size=3)
    await pub.ann.type("fifteen new", board=MIXED)
    done = await pub.ann.type("fifteen move", moves="udud rrr")
    assert "someone else's" in (await pub.bo.press(done, "Challenge")).text
    card = await pub.ann.press(done, "Challenge")
    assert card.text.startswith("### Beat Ann's 7 moves\nNobody has beaten it yet.")
    assert not card.private
    assert "Solved" in done.text

    entry = await pub.bo.press(card, "Play")
    assert (str(entry.board), entry.private) == (MIXED, True)
    await pub.bo.press(entry, 9)
    await pub.restart()
    assert "1 move ·" in (await pub.bo.press(card, "Play")).text
    bos = await pub.bo.type("fifteen move", moves="d rrr")
    assert bos.private
    await cy.press(await cy.press(card, "Play"), 15)
    assert card.table == [["1", "5", "Bo"], ["2", "7", "Ann"]]
    await pub.ann.press(card, "Refresh")
    assert card.table == [["1", "3", "Cy"], ["2", "5", "Bo"], ["3", "7", "Ann"]]
    assert "**Cy leads** with 3 moves" in card.text
    await pub.bo.press(await pub.bo.press(bos, "Retry"), 15)
    standings = [["1", "3", "Cy"], ["2", "3", "Bo"], ["3", "7", "Ann"]]
    assert (await pub.bo.press(bos, "Post standings")).table == standings
    assert (await pub.ann.press(done, "Challenge")).table == standings
    assert (await pub.bo.type("fifteen play")).board == bos_own.board
    assert "1 board solved" in (await pub.bo.type("fifteen stats")).text

    unfinished = await pub.ann.press(card, "Play")
    pub.now += DAY
    assert "late" in (await pub.ann.press(unfinished, 15)).text
    assert "has closed" in (await pub.person("Di").press(card, "Play")).text
    assert "It closed" in card.text
    assert card.text.startswith("### 🏆 Cy won with 3 moves\nThe one to beat was Ann's 7 moves.")
    assert (card.table, list(card.buttons)) == (standings, ["Repost"])


async def test_two_challenges_run_side_by_side_and_outlive_their_challengers_data(pub):
    cards = []
    for setter, position, moves in ((pub.ann, MIXED, "rrr"), (pub.bo, "1 2 3/4 5 6/0 7 8", "rr")):
        await setter.type("fifteen new", board=position)
        cards.append(
            await setter.press(await setter.type("fifteen move", moves=moves), "Challenge")
        )
    cy = pub.person("Cy")
    first, second = [await cy.press(card, "Play") for card in cards]
    assert (await cy.press(first, 13)).board.size == 4
    assert (await cy.press(second, 7)).board.size == 3
    await pub.ann.press(await pub.ann.type("mydata delete"), "Yes, delete")
    assert "Solved" in (await cy.press(first, 15)).text
    await pub.bo.press(await pub.bo.press(cards[0], "Play"), 15)
    await cy.press(cards[0], "Refresh")
    assert cards[0].text.startswith("### Beat a former player's 3 moves")
    assert [row[-1] for row in cards[0].table] == ["player", "Cy", "Bo"]


async def test_a_challenger_who_is_not_beaten_wins_and_is_listed_once(pub):
    await pub.ann.type("fifteen new", board=MIXED)
    card = await pub.ann.press(await pub.ann.type("fifteen move", moves="ud rrr"), "Challenge")
    for person in (pub.bo, pub.ann):
        await person.press(card, "Play")
        await person.type("fifteen move", moves="ud rrr")
    pub.now += DAY
    await pub.bo.press(card, "Refresh")
    assert card.text.startswith("### 🏆 Ann won with 5 moves")
    assert card.table == [["1", "5", "Ann"], ["2", "5", "Bo"]]


async def test_retry_and_new_leave_a_result_standing(pub, shuffles_to):
    shuffles_to()
    done = await finish(pub, pub.ann, await pub.ann.type("fifteen new"), "ud")
    result = done.text
    assert list(done.buttons)[-4:] == ["Review", "Retry", "Challenge", "New"]
    retry = await pub.ann.press(done, "Retry")
    assert str(retry.board) == FAR
    assert "Not ranked: retried" in (await finish(pub, pub.ann, retry)).text
    assert (await pub.ann.type("fifteen leaderboard")).table == [["1", "+2", "Ann"]]

    new = await pub.ann.press(done, "New")
    await pub.ann.press(new, 5)
    assert "1 move ·" in (await pub.ann.press(done, "New")).text
    again = await pub.ann.press(await pub.ann.press(done, "Retry"), "Yes, new game")
    assert "retried" in again.text
    assert done.text == result


async def test_dailies_are_shared_and_add_up_to_yesterday_the_week_and_streaks(pub):
    cy = pub.person("Cy")
    await finish(pub, pub.ann, await pub.ann.type("fifteen daily"), "udud")
    pub.now += DAY
    daily = await pub.ann.type("fifteen daily")
    start, best = daily.board, int(daily.text.split("Shortest: ")[1].split()[0])
    done = await finish(pub, pub.ann, daily, "udud")
    done = await finish(pub, pub.ann, await pub.ann.press(done, "Retry"), "udud")
    shared = await pub.ann.press(done, "Share")
    assert not shared.private
    assert shared.text.splitlines() == [
        f"### Ann solved the daily in {best + 4} moves",
        f"2027-01-16 · 4 over the optimum of {best}",
        "🔥 Streak: 2 days",
    ]
    await pub.restart()
    bos = await pub.bo.press(shared, "Play the daily")
    assert (bos.board, bos.private) == (start, True)
    assert "Ann solved" in shared.text
    await finish(pub, pub.bo, bos, "ud")
    late = await cy.type("fifteen daily")
    assert "Nobody" not in (await cy.type("fifteen leaderboard", kind="yesterday")).text

    pub.now += DAY
    assert "late" in (await finish(pub, cy, late)).text
    board = await cy.type("fifteen leaderboard", kind="week")
    assert board.table == [["1", "2", "+8", "Ann"], ["2", "1", "+2", "Bo"]]
    await cy.pick(board, "Yesterday's daily")
    assert f"Bo won in {best + 2} moves" in board.text
    await cy.type("fifteen new", board=str(start))
    played = await cy.type("fifteen move", moves=board.text.split("||")[1])
    assert f"Solved in {best} moves" in played.text

    stats = await cy.type("fifteen stats", player="Ann")
    assert "Ann: 2 boards solved" in stats.text
    assert "Streak: 2 now, 2 at best" in stats.text
    assert stats.table[0] == ["2027-01-16", str(best + 4), "+4"]
    pub.now += DAY
    assert "Streak: 0 now, 2 at best" in (await pub.ann.type("fifteen stats")).text


async def test_an_entry_says_what_to_beat_and_how_it_went(pub):
    await pub.ann.type("fifteen new", board=MIXED)
    card = await pub.ann.press(await pub.ann.type("fifteen move", moves="ud rrr"), "Challenge")
    entry = await pub.bo.press(card, "Play")
    for moves, verdict in [
        ("udud rrr", "2 more than the challenge's 5"),
        ("ud rrr", "ties with the challenge's 5"),
        ("rrr", "You beat the challenge's 5 by 2!"),
    ]:
        assert "To beat: 5 moves" in entry.text
        done = await pub.bo.type("fifteen move", moves=moves)
        assert verdict in done.text
        entry = await pub.bo.press(done, "Retry")
    pub.now += DAY
    assert "It has closed" in (await pub.bo.press(entry, 13)).text


async def test_a_challenge_from_the_daily_invites_others_to_the_daily_itself(pub):
    daily = await pub.ann.type("fifteen daily")
    start, best = daily.board, int(daily.text.split("Shortest: ")[1].split()[0])
    card = await pub.ann.press(await finish(pub, pub.ann, daily, "ud"), "Challenge")
    assert card.text.startswith(f"### Beat Ann's {best + 2} moves")
    assert not card.private
    await pub.restart()
    entry = await pub.bo.press(card, "Play the daily")
    assert (entry.board, entry.private) == (start, True)
    await finish(pub, pub.bo, entry)
    cy = pub.person("Cy")
    await cy.press(card, "Refresh")
    assert card.table == [["1", str(best), "Bo"], ["2", str(best + 2), "Ann"]]
    assert (await cy.type("fifteen leaderboard", kind="daily")).table == card.table

    pub.now += DAY
    assert "It closed" in (await cy.press(card, "Repost")).text
    await pub.ann.press(await pub.ann.type("mydata delete"), "Yes, delete")
    assert (await cy.press(card, "Refresh")).text.startswith(f"### 🏆 Bo won with {best} moves")
    assert "Daily board" in (await cy.press(card, "Play the daily")).text


async def test_a_daily_that_midnight_overtakes_says_so_and_leads_to_the_next(pub):
    daily = await pub.ann.type("fifteen daily")
    start = daily.board
    pub.now += DAY
    await pub.ann.press(daily, start.tiles[-2])
    assert "It has closed" in daily.text
    assert list(daily.buttons)[-2:] == ["Teach me", "New"]
    todays = await pub.ann.press(await pub.ann.press(daily, "New"), "Yes, new game")
    assert todays.board != start
    assert "closed" not in todays.text


async def test_an_entry_can_be_made_a_challenge_of_its_own_even_after_closing(pub):
    await pub.ann.type("fifteen new", board=MIXED)
    card = await pub.ann.press(await pub.ann.type("fifteen move", moves="udud rrr"), "Challenge")
    await pub.bo.press(card, "Play")
    pub.now += DAY
    late = await pub.bo.type("fifteen move", moves="ud rrr")
    assert "Retry" not in late.buttons
    bos_card = await pub.bo.press(late, "Challenge")
    assert bos_card.text.startswith("### Beat Bo's 5 moves")
    assert not bos_card.private
    await pub.restart()
    cy = pub.person("Cy")
    assert "You beat" in (await cy.press(await cy.press(bos_card, "Play"), 15)).text
    assert (await cy.press(bos_card, "Refresh")).table == [["1", "3", "Cy"], ["2", "5", "Bo"]]
    assert "Ann won" in (await cy.press(card, "Refresh")).text


async def test_a_game_of_the_daily_has_one_challenge_even_after_its_day(pub):
    done = await finish(pub, pub.ann, await pub.ann.type("fifteen daily"))
    assert "It closes" in (await pub.ann.press(done, "Challenge")).text
    pub.now += DAY
    assert "Ann won" in (await pub.ann.press(done, "Challenge")).text
    assert pub.query("SELECT day FROM puzzle_challenges") == [("2027-01-15",)]
