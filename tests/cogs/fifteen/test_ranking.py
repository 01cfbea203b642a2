from tests.support.solving import DAY, finish


async def test_the_daily_is_one_private_board_in_a_slot_of_its_own(pub):
    own = await pub.ann.type("fifteen new", size=3)
    anns, bos = await pub.ann.type("fifteen daily"), await pub.bo.type("fifteen daily")
    start = anns.board
    assert bos.board == start
    assert "Shortest: " in anns.text
    for command, options in (
        ("move", {"moves": "ul"}),
        ("export", {}),
        ("undo", {}),
        ("daily", {}),
    ):
        assert (await pub.ann.type(f"fifteen {command}", **options)).private
    await pub.ann.type("fifteen move", moves="u")
    retry = await pub.ann.press(await pub.ann.press(anns, "Retry"), "Yes, new game")
    assert (retry.board, retry.private) == (start, True)
    assert (await pub.ann.type("fifteen play")).board == own.board
    pub.now += DAY
    assert (await pub.ann.type("fifteen daily")).board != start


async def test_the_daily_gets_no_help_until_its_day_is_over(pub):
    daily = await pub.ann.type("fifteen daily")
    start = str(daily.board)
    assert list(daily.buttons)[16:] == ["Undo", "Retry"]
    await pub.ann.type("fifteen move", moves="u")
    await pub.bo.type("fifteen new", board=start)
    await pub.bo.type("fifteen move", moves="l")
    attempts = [
        lambda: pub.ann.type("fifteen hint"),
        lambda: pub.ann.type("fifteen solve"),
        lambda: pub.bo.type("fifteen solve", board=start),
        lambda: pub.bo.type("fifteen hint"),
    ]
    for attempt in attempts:
        assert "today's daily" in (await attempt()).text
    pub.now += DAY
    for attempt in attempts:
        assert "the fewest possible" in (await attempt()).text


async def test_fewest_moves_wins_the_daily_and_a_retry_counts(pub):
    done = await finish(pub, pub.ann, await pub.ann.type("fifteen daily"), "udud")
    best = int(done.text.split("optimum of ")[1].split()[0])
    await finish(pub, pub.bo, await pub.bo.type("fifteen daily"), "ud")
    ranking = await pub.ann.type("fifteen leaderboard", kind="daily")
    assert ranking.table == [["1", str(best + 2), "Bo"], ["2", str(best + 4), "Ann"]]

    await finish(pub, pub.ann, await pub.ann.press(done, "Retry"))
    assert (await pub.ann.type("fifteen leaderboard")).table[0] == ["1", str(best), "Ann"]
    assert "Nobody" in (await pub.elsewhere(pub.ann).type("fifteen leaderboard")).text


async def test_only_unhelped_full_shuffles_are_ranked(pub):
    await finish(pub, pub.ann, await pub.ann.type("fifteen new", size=3), "ud")
    await finish(pub, pub.bo, await pub.bo.type("fifteen new", size=3, in_place=5))
    await finish(pub, pub.bo, await pub.bo.type("fifteen new", board="1 2 3/4 5 6/0 7 8"))
    board = await pub.bo.type("fifteen new", size=3)
    await pub.bo.press(await pub.bo.type("fifteen solve", board=str(board.board)), "Help me anyway")
    await pub.bo.type("fifteen play")
    assert "Not ranked: helped" in (await finish(pub, pub.bo, board)).text

    assert (await pub.bo.type("fifteen leaderboard", kind="shuffles")).table == [["1", "+2", "Ann"]]
    for player in (pub.ann.mention, "ann"):
        [[size, games, _, over, _]] = (await pub.bo.type("fifteen stats", player=player)).table
        assert (size, games, over) == ("3x3", "1", "+2")
    own = await pub.bo.type("fifteen stats")
    assert "3 boards solved" in own.text
    assert "3 not ranked" in own.text
    assert "not opened a board here" in (await pub.bo.type("fifteen stats", player="Cy")).text


async def test_a_game_that_finished_unsearched_is_ranked_later(pub):
    await finish(pub, pub.ann, await pub.ann.type("fifteen new", size=3))
    pub.query("UPDATE puzzle_games SET searched = 0, optimum = NULL")
    pub.query("DELETE FROM puzzle_results")
    await pub.restart()
    assert "None solved" in (await pub.ann.type("fifteen leaderboard", kind="shuffles")).text
    await pub.env.bot.features["fifteen"].upkeep()
    assert (await pub.ann.type("fifteen leaderboard", kind="shuffles")).table == [
        ["1", "+0", "Ann"]
    ]


async def test_a_long_leaderboard_shows_the_top_and_the_asker(pub):
    for number in range(13):
        last = pub.person(f"{number}```" + "🎯" * 27)
        await finish(pub, last, await last.type("fifteen new", size=3), "ud" * number)
    reply = await last.type("fifteen leaderboard", kind="shuffles")
    assert [row[0] for row in reply.table] == [*map(str, range(1, 11)), "13"]
    assert "and 2 more" in reply.text
