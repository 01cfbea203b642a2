from core.fifteen import Board
from tests.support.loopback.payloads import Sender
from tests.support.messages import grid_of
from tests.support.puzzles import HARD, MIXED
from tests.support.sql import query
from tests.support.wire import ANN, BO, at_once, begin_press, is_private, press, say, text, until


async def test_of_crossing_presses_on_a_shared_board_one_wins(loopback, bot, database):
    board = await say(loopback, ANN, "fifteen new", size=5, together=True)
    for turn in range(1, 21):
        position = Board.parse(grid_of(text(board)))
        tiles = [tile for tile in position.tiles if position.moves_to_slide(tile)]
        answers = await at_once(loopback, board, *((Sender(1 + tile), tile) for tile in tiles))
        board = answers[0]
        assert {text(answer) for answer in answers} == {text(board)}
        assert query(database, "SELECT count(*), max(turn) FROM puzzle_movers") == [(turn, turn)]


async def test_fast_taps_on_one_picture_apply_in_order_and_once_each(loopback, bot, database):
    board = await say(loopback, ANN, "fifteen new", board=MIXED)
    await at_once(loopback, board, *((ANN, tile) for tile in (9, 9, 10, 6, 6, 7)))
    assert query(database, "SELECT turns FROM puzzle_games") == [("u r u r",)]


async def test_the_same_press_twice_at_once_has_one_effect(loopback, bot, database):
    board = await say(loopback, ANN, "darts start", players="<@101> <@102>")
    board, _ = await at_once(loopback, board, (ANN, 60), (BO, 60))
    board = await press(loopback, BO, board, 26)
    await at_once(loopback, board, (ANN, "Undo"), (ANN, "Undo"))
    assert query(database, "SELECT total FROM dart_visits") == [(60,)]

    question = await say(loopback, ANN, "darts start", players="Cy")
    await at_once(loopback, question, *[(ANN, "Abandon it")] * 2)
    assert query(database, "SELECT abandoned FROM dart_matches") == [(1,), (0,)]

    puzzle = await say(loopback, ANN, "fifteen play")
    await at_once(loopback, puzzle, *[(ANN, "New")] * 2)
    assert query(database, "SELECT count(*) FROM puzzle_games") == [(2,)]


async def test_a_hint_is_for_the_board_shown_after_a_move_during_the_search(loopback, bot):
    board = await say(loopback, ANN, "fifteen new", board=HARD)
    hint = await begin_press(loopback, ANN, board, "Hint")
    await until(lambda: hint.response_type)
    moved = await press(loopback, ANN, board, 4)
    assert not hint.messages
    shown = text(await hint.message())
    assert grid_of(shown) == grid_of(text(moved))
    assert shown.split()[2] in ("3", "4")


async def test_one_user_cannot_take_the_lane_and_a_full_lane_says_so(loopback, bot):
    mine = [await loopback.type(ANN, "fifteen solve", board=HARD) for _ in range(2)]
    others = [await loopback.type(Sender(id_), "fifteen solve", board=HARD) for id_ in range(1, 9)]
    await until(lambda: all(exchange.response_type for exchange in mine + others))
    for group, cause in ((mine, "your last one"), (others, "I am busy")):
        [refused] = (
            exchange for exchange in group if exchange.messages and is_private(exchange.messages[0])
        )
        assert cause in text(refused.messages[0])
        assert refused.response_type == 4  # not deferred first
    assert "### 10 strings" in text(await say(loopback, BO, "beads", counts="4 3 2 1"))
    assert "### 121" in text(await say(loopback, BO, "checkout", score=121))
    assert not all(exchange.messages for exchange in others)


async def test_two_tries_that_land_at_once_both_count(loopback, bot, database):
    """Each cuts off a different detour of the first solve."""
    long_way = "urdlurdlurd"  # the same as "r"
    await say(loopback, ANN, "fifteen new", board=MIXED, together=True)
    card = await say(loopback, ANN, "fifteen move", moves=f"{long_way} r {long_way}")
    assert "Together: 23 moves" in text(card)
    boards = {}
    for sender in (ANN, BO):
        choice = await press(loopback, sender, card, "Shorten")
        boards[sender] = await press(loopback, sender, choice, "From the start: beat 23")
    boards[BO] = await say(loopback, BO, "fifteen move", moves=f"{long_way} r")
    taps = [
        await begin_press(loopback, who, boards[who], tile) for who, tile in ((ANN, 13), (BO, 15))
    ]
    for tap in taps:
        assert "saved 10 moves" in text(await tap.message(1))
        assert not is_private(tap.messages[1])
    assert query(database, "SELECT moves FROM puzzle_routes") == [(3,)]


async def test_a_solution_waits_its_turn_behind_the_search_for_the_dailys_optimum(loopback, bot):
    daily = await loopback.type(ANN, "fifteen daily")
    await daily.message()
    await until(bot.workers)
    question = await say(loopback, ANN, "fifteen solve", board=HARD)
    assert len(daily.messages) == 1
    assert "not proven shortest" in text(await press(loopback, ANN, question, "Help me anyway"))


async def test_questions_at_one_new_average_share_one_job(loopback, bot):
    asked = [await loopback.type(ANN, "checkout", score=n, average=47.0) for n in (1, 12, 121)]
    answers = [text(await exchange.message()) for exchange in asked]
    assert [answer.split(":")[0] for answer in answers] == ["### 1", "### 12", "### 121"]
