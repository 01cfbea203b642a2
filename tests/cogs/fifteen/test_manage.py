"""No one person can spoil a shared board."""

import json

import pytest

from core.fifteen import Board
from core.fifteen.board import opposite
from tests.support.solving import DAY, FAR, lit, solution


@pytest.fixture
async def moves(pub):
    return await solution(pub, Board.parse(FAR))


@pytest.fixture
async def board(pub, shuffles_to, moves):
    """Ann's shared shuffle, which she and Bo have brought 20 moves closer."""
    shuffles_to()
    await pub.ann.type("fifteen play", together=True)
    await pub.ann.type("fifteen move", moves=moves[:12])
    return await pub.bo.type("fifteen move", moves=moves[12:20])


@pytest.fixture
def vic(pub):
    return pub.person("Vic")


def wrecking(moves):
    return opposite(moves[:20])[::-1] + "ud" * 10


@pytest.mark.parametrize(
    "label", ["Back to its best position", "Undo Vic's 40 moves", "Undo, shut Vic out"]
)
async def test_a_vandals_forty_moves_are_undone_in_two_taps(pub, board, moves, vic, label):
    best = board.board
    for part in (slice(25), slice(25, 39), slice(39, 40)):
        wrecked = await vic.type("fifteen move", moves=wrecking(moves)[part])
    assert "Only its starter" in (await pub.bo.press(wrecked, "Manage")).text
    await pub.restart()

    manager = pub.ann if "best" in label else pub.moderator()
    panel = await manager.press(wrecked, "Manage")
    mended = await manager.press(panel, label)
    assert (mended.board, mended.private, panel.private, panel.text) == (best, False, True, "Done.")
    assert "took back 40 moves" in mended.text
    assert "20 moves ·" in (await pub.bo.press(wrecked, wrecked.board.tiles[4])).text
    again = await vic.type("fifteen move", moves=moves[20])
    assert ("shut out" in again.text) == ("shut" in label)
    done = await pub.bo.type("fifteen move", moves=moves[20 + ("shut" not in label) :])
    assert "Together: 31 moves" in done.text
    assert "the server's record" in done.text


async def test_someone_shut_out_can_change_nothing_until_let_back_in(pub, board, moves, vic):
    board = await vic.type("fifteen move", moves=moves[20])
    board = await pub.ann.press(await pub.ann.press(board, "Manage"), "Undo, shut Vic out")
    for label in (board.board.tiles_moved(moves[20])[0], "Undo", "Hint", "Teach me", "New"):
        assert "shut out" in (await vic.press(board, label)).text
    assert "shut out" in (await vic.type("fifteen new", together=True)).text
    assert "Vic's board" in (await vic.type("fifteen play")).text
    board = await pub.ann.pick(await pub.ann.press(board, "Manage"), "Vic")
    assert "Last move: Vic" in (await vic.press(board, *board.board.tiles_moved(moves[20]))).text


async def test_a_vandal_can_be_shut_out_once_their_moves_are_gone(pub, board, moves, vic):
    wrecked = await vic.type("fifteen move", moves=wrecking(moves)[:25])
    panel = await pub.ann.press(wrecked, "Manage")
    await pub.ann.press(panel, "Back to its best position")
    assert list(panel.buttons) == ["Shut Vic out"]
    await pub.bo.type("fifteen move", moves=moves[20])
    assert "21 moves ·" in (await pub.ann.press(panel, "Shut Vic out")).text
    assert not panel.buttons
    assert "shut out" in (await vic.type("fifteen move", moves=moves[21])).text


@pytest.mark.parametrize("label", ["Back to its best position", "Undo Vic's 5 moves"])
async def test_only_those_whose_moves_did_harm_are_offered_to_be_shut_out(
    pub, board, moves, vic, label
):
    """Vic is shut out, deletes his data and wrecks it again. Then four people begin to mend it."""
    board = await vic.type("fifteen move", moves=wrecking(moves)[:5])
    await pub.ann.press(await pub.ann.press(board, "Manage"), "Undo, shut Vic out")
    await vic.press(await vic.type("mydata delete"), "Yes, delete")
    await vic.type("fifteen move", moves=wrecking(moves)[:5])
    for number in range(15, 19):
        board = await pub.person(f"P{number}").type("fifteen move", moves=moves[number])
    panel = await pub.ann.press(board, "Manage")
    if label not in panel.buttons:
        await pub.ann.pick(panel, "Vic")
    await pub.ann.press(panel, label)
    assert list(panel.buttons) == ["Shut Vic out"]


@pytest.mark.parametrize("label", ["Back to its best position", "Undo a former player's 5 moves"])
async def test_the_moves_of_a_vandal_who_has_deleted_his_data_can_be_taken_back(
    pub, board, moves, vic, label
):
    await vic.type("fifteen move", moves=wrecking(moves)[:5])
    await vic.press(await vic.type("mydata delete"), "Yes, delete")
    panel = await pub.ann.press(await pub.bo.type("fifteen move", moves=moves[15]), "Manage")
    assert "20 moves ·" in (await pub.ann.press(panel, label)).text
    assert not panel.buttons


async def test_a_moderator_can_shut_out_the_starter(pub, board):
    moderator = pub.moderator()
    board = await moderator.press(await moderator.press(board, "Manage"), "Undo, shut Ann out")
    assert "0 moves" in board.text
    assert "Only its starter" in (await pub.ann.press(board, "Manage")).text
    assert "shut out" in (await pub.ann.press(board, "New")).text


async def test_the_best_position_may_lie_inside_a_typed_turn(pub, board, moves, vic):
    board = await vic.type("fifteen move", moves=moves[20:23] + opposite(moves[20:23])[::-1])
    board = await pub.ann.press(await pub.ann.press(board, "Manage"), "Back to its best position")
    assert board.board == Board.parse(FAR).play(moves[:23])
    panel = await pub.ann.press(board, "Manage")
    assert "nothing changed" in (await pub.ann.press(panel, "Back to its best position")).text
    assert "20 moves ·" in (await vic.press(board, "Undo")).text


async def test_two_managers_who_cross_take_back_one_run_once(pub, board, moves, vic):
    board = await vic.type("fifteen move", moves=opposite(moves[19]))
    moderator = pub.moderator()
    anns, moderators = [await each.press(board, "Manage") for each in (pub.ann, moderator)]
    await pub.ann.press(anns, "Undo Vic's 1 move")
    await pub.bo.type("fifteen move", moves=moves[20:22])
    assert "22 moves ·" in (await moderator.press(moderators, "Undo, shut Vic out")).text


async def test_an_earlier_mover_is_reached_through_the_menu(pub, board, moves):
    for number in range(20, 23):
        board = await pub.person(f"P{number}").type("fifteen move", moves=moves[number])
    panel = await pub.ann.pick(await pub.ann.press(board, "Manage"), "Bo")
    assert "12 moves ·" in (await pub.ann.press(panel, "Undo Bo's 8 moves")).text


@pytest.mark.parametrize("way", ["Hint", "Teach me", "solve", "pasted", "pasted in a DM"])
async def test_a_bystanders_help_is_private_and_marks_only_their_later_moves(
    pub, board, moves, vic, way
):
    asker = pub.in_private(vic) if "DM" in way else vic
    if way == "solve":
        question = await vic.type("fifteen solve")
    elif "pasted" in way:
        await vic.type("fifteen play", together=True)
        question = await asker.type("fifteen solve", board=str(board.board))
    else:
        question = await vic.press(board, way)
    assert "will not count for a shared board" in question.text
    answer = await asker.press(question, next(iter(question.buttons)))
    assert answer.private
    assert "11 moves" in answer.text
    board = await pub.bo.type("fifteen move", moves=moves[20])
    assert "helped" not in board.text
    assert not lit(board)

    board = await vic.type("fifteen move", moves=moves[21:23])
    assert "Not ranked: helped" in board.text
    assert "take back Vic's helped moves" in board.text
    await pub.restart()
    await pub.ann.press(await pub.ann.press(board, "Manage"), "Undo Vic's 2 helped moves")
    assert "the server's record" in (await pub.bo.type("fifteen move", moves=moves[21:])).text


async def test_the_starters_solution_is_private_and_spoils_nothing(pub, board, moves):
    answer = await pub.ann.press(await pub.ann.type("fifteen solve"), "Help me anyway")
    assert (answer.private, "11 moves" in answer.text) == (True, True)
    assert "no route" in (await pub.ann.press(board, "Hint")).text
    assert "the server's record" in (await pub.bo.type("fifteen move", moves=moves[20:])).text


async def test_the_starters_help_is_for_everyone(pub, board):
    board = await pub.ann.press(await pub.ann.press(board, "Hint"), "Help me anyway")
    assert lit(board)
    assert "Not ranked: helped" in board.text
    await pub.bo.press(board, "Hints off")
    assert "Goal" in (await pub.bo.press(board, "Teach me")).text


async def test_the_finish_credits_those_who_brought_it_closer(pub, board, moves, vic):
    await vic.type("fifteen move", moves=(opposite(moves[19]) + moves[19]) * 30)
    done = await pub.bo.type("fifteen move", moves=moves[20:])
    assert "Moves by Bo 19, Ann 12\n" in done.text
    ranking = await vic.type("fifteen leaderboard", kind="together")
    assert ranking.table[0] == ["3x3", "31", "+0", "Bo,", "Ann"]


async def test_anyone_may_replace_a_game_that_has_been_left_for_a_day(pub, board, vic):
    pub.now += DAY
    assert "0 moves" in (await vic.press(await vic.press(board, "New"), "Yes, new game")).text


@pytest.mark.parametrize(("wait", "stays"), [(0, True), (DAY, False)])
async def test_dealing_again_before_the_first_move_keeps_the_starter(pub, vic, wait, stays):
    fresh = await pub.ann.type("fifteen play", together=True)
    pub.now += wait
    await vic.press(fresh, "New")
    board = await pub.bo.press(fresh, fresh.board.tiles[fresh.board.gap ^ 1])
    for person, manages in ((pub.ann, stays), (vic, not stays)):
        assert ("Only its starter" not in (await person.press(board, "Manage")).text) == manages


async def test_a_helped_bystander_cannot_make_the_last_move(pub, board, moves, vic):
    await pub.bo.type("fifteen move", moves=moves[20:-1])
    await vic.press(await vic.type("fifteen solve"), "Help me anyway")
    assert "leave its last move" in (await vic.type("fifteen move", moves=moves[-1])).text
    solved = await pub.bo.type("fifteen move", moves=moves[-1])
    assert "Together: 31 moves" in solved.text
    assert "Not ranked" not in solved.text


async def test_the_best_position_is_no_hint_for_one_who_plays_alone(pub, shuffles_to, moves):
    shuffles_to()
    await pub.ann.type("fifteen play", together=True)
    await pub.bo.type("fifteen move", moves=moves[0])
    panel = await pub.ann.press(await pub.ann.type("fifteen play", together=True), "Manage")
    await pub.bo.type("fifteen undo")
    board = await pub.ann.type("fifteen move", moves=moves[0])
    assert "Only you have moved" in (await pub.ann.press(panel, "Back to its best position")).text
    assert "Back to its best position" not in (await pub.ann.press(board, "Manage")).buttons


async def test_the_best_position_tells_nothing_of_todays_daily(pub):
    start = (await pub.ann.type("fifteen daily")).board
    move = next(move for move in "udlr" if start.play(move) != start)
    await pub.ann.type("fifteen new", board=str(start), together=True)
    await pub.bo.type("fifteen play", together=True)
    panel = await pub.ann.press(await pub.bo.type("fifteen move", moves=move), "Manage")
    assert "today's daily" in (await pub.ann.press(panel, "Back to its best position")).text


async def test_a_new_deal_before_the_first_move_lets_nobody_back_in(pub, shuffles_to, moves, vic):
    shuffles_to()
    await vic.type("fifteen play", together=True)
    board, moderator = await vic.type("fifteen move", moves="udud"), pub.moderator()
    board = await moderator.press(await moderator.press(board, "Manage"), "Undo, shut Vic out")
    board = await pub.bo.press(board, "New")
    assert "shut out" in (await vic.type("fifteen move", moves=moves[0])).text
    assert list((await pub.bo.press(board, "Manage")).options) == ["Vic"]


async def test_a_board_that_was_just_put_back_has_not_been_left(pub, board, moves, vic):
    board = await vic.type("fifteen move", moves=wrecking(moves)[:5])
    pub.now += DAY + 5
    board = await pub.ann.press(await pub.ann.press(board, "Manage"), "Undo Vic's 5 moves")
    assert "Only its starter" in (await vic.press(board, "New")).text


async def test_a_board_that_is_put_back_to_its_start_is_timed_afresh(pub, board, moves):
    pub.now += 3600
    await pub.ann.press(await pub.ann.press(board, "Manage"), "Undo Ann's 12 moves")
    await pub.ann.type("fifteen move", moves=moves[:15])
    await pub.ann.type("fifteen move", moves=moves[15])
    pub.now += 60
    await pub.bo.type("fifteen move", moves=moves[16:])
    assert pub.query("SELECT DISTINCT seconds FROM puzzle_results") == [(60,)]


async def test_an_old_panel_takes_back_nothing_that_others_have_played_since(
    pub, board, moves, vic
):
    board = await vic.type("fifteen move", moves=opposite(moves[19]))
    panel = await pub.ann.press(board, "Manage")
    await pub.bo.type("fifteen move", moves=moves[19:29])
    await pub.ann.press(panel, "Undo Vic's 1 move")
    assert "Others have moved since" in panel.text
    assert "Undo Bo's 10 moves" in panel.buttons
    assert "31 moves ·" in (await pub.bo.type("fifteen play", together=True)).text


async def test_each_player_of_a_shared_board_exports_their_own_moves(pub, board, moves):
    for person, own in ((pub.ann, moves[:12]), (pub.bo, moves[12:20])):
        data = json.loads(await (await person.type("mydata export")).file())
        assert [turn["moves"] for turn in data["puzzle_movers"]] == [own]
        assert not any(game["turns"] or game["taps"] for game in data["puzzle_games"])


async def test_deleting_removes_a_dms_shared_board_and_keeps_the_servers(pub, board):
    await pub.in_private(pub.ann).type("fifteen play", together=True)
    await pub.ann.press(await pub.ann.type("mydata delete"), "Yes, delete")
    assert pub.query("SELECT place_id FROM puzzle_games") == [(pub.guild.id,)]
