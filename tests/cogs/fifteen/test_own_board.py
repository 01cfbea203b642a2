from unittest.mock import AsyncMock

import pytest

from bot.interactions import receipts
from core.fifteen import Board
from core.fifteen.render import html_table
from tests.support.puzzles import HARD, MIXED, ONE_MOVE, UNSOLVABLE

GREEN, BLURPLE = 3, 1


async def test_a_game_survives_a_restart_and_the_loss_of_its_message(pub):
    board = await pub.ann.type("fifteen play")
    start = board.board
    assert (start.size, start.gap, start.solvable) == (4, 15, True)
    await pub.ann.press(board, start.tiles[12])
    assert board.board == start.play("lll")
    assert f"3 moves · {board.board.in_place}/16 in place" in board.text

    await pub.restart()
    await pub.ann.press(board, start.tiles[8])
    await pub.moderator().actor.delete(board.handle.message)
    again = await pub.in_private(pub.ann).type("fifteen play")
    assert again.board == start.play("lllu")
    assert (await pub.ann.type("fifteen undo")).board == start.play("lll")


@pytest.mark.parametrize("size", [3, 4, 5])
async def test_every_size_has_even_tiles_and_the_same_controls(pub, size):
    board = await pub.ann.type("fifteen new", size=size, in_place=size * size - 4)
    *rows, controls = (row["components"] for row in board.handle.components[1:])
    assert [len(row) for row in rows] == [size] * size
    assert {len(tile["label"].replace("\u2060", "")) for row in rows for tile in row} == {2}
    assert [button["label"] for button in controls] == ["Private", "Hint", "Teach me", "New"]
    green = [tile["style"] == GREEN for row in rows for tile in row]
    assert green == [tile == cell + 1 for cell, tile in enumerate(board.board.tiles)]
    assert "Not ranked: eased" in board.text


async def test_solving_is_announced_with_the_time_and_the_optimum(pub):
    board = await pub.ann.type("fifteen new", board=ONE_MOVE)
    await pub.ann.press(board, 11)
    pub.now += 75
    done = await pub.ann.type("fifteen move", moves="r d")
    assert done.text.startswith("### 🎉 Solved in 3 moves\nTime 1:15 · 2 over the optimum of 1")
    assert "16/16 in place" in done.text
    assert "solved" in (await pub.ann.type("fifteen move", moves="u")).text
    assert "0 moves" in (await pub.ann.press(done, "New")).text


async def test_bad_input_changes_nothing(pub):
    await pub.ann.type("fifteen new", board=ONE_MOVE)
    before = pub.dump()
    for command, options, cause in [
        ("move", {"moves": "l r r"}, "Step 3, “R”, would take the gap off the right edge"),
        ("new", {"board": UNSOLVABLE}, "unsolvable"),
        ("new", {"board": "1 2 3/4 5 6/7 8 0"}, "solved already"),
        ("new", {"board": ONE_MOVE, "size": 3}, "4 wide, not 3"),
        ("new", {"board": ONE_MOVE, "in_place": 3}, "not both"),
        ("new", {"size": 0}, "3, 4 or 5"),
        ("new", {"in_place": 15}, "0 to 14"),
        ("solve", {"board": "1 1 3/4 5 6/7 8 0"}, "more than once"),
        ("undo", {}, "no move to undo"),
    ]:
        reply = await pub.ann.type(f"fifteen {command}", **options)
        assert reply.private
        assert cause in reply.text
    assert pub.dump() == before


async def test_new_asks_before_it_throws_a_game_away(pub):
    board = await pub.ann.type("fifteen new", board=MIXED)
    await pub.ann.press(board, 9)
    question = await pub.ann.press(board, "New")
    assert question.private
    await pub.ann.press(question, "Keep playing")
    assert "1 move ·" in (await pub.ann.type("fifteen play")).text

    big = str(Board.goal(5).play("uull"))
    question = await pub.ann.type("fifteen new", board=big)
    await pub.ann.press(board, 5)
    assert "2 moves in" in (await pub.ann.press(question, "Yes, new game")).text
    new = await pub.ann.press(question, "Yes, new game")
    assert (str(new.board), new.private) == (big, False)
    assert str((await pub.ann.press(board, 1)).board) == big


async def test_a_tap_on_an_older_picture_counts_once_if_the_tile_can_slide(pub):
    pictures = [await pub.ann.type("fifteen new", board=MIXED)]
    pictures += [await pub.ann.type("fifteen play") for _ in range(4)]
    await pub.ann.press(pictures[0], 9)
    assert "1 move ·" in (await pub.ann.press(pictures[1], 9)).text
    assert "1 move ·" in (await pub.ann.press(pictures[2], 14)).text
    assert "2 moves ·" in (await pub.ann.press(pictures[3], 10)).text
    assert "2 moves ·" in (await pub.ann.press(pictures[0], "Undo")).text
    assert "1 move ·" in (await pub.ann.press(pictures[0], "Undo")).text
    assert "2 is not in line with the gap" in (await pub.ann.press(pictures[0], 2)).text


async def test_two_players_who_press_each_others_boards_both_play_on(pub):
    anns = await pub.ann.type("fifteen new", board=MIXED)
    assert "/fifteen play" in (await pub.bo.press(anns, 9)).text
    bos = await pub.bo.type("fifteen new", board=MIXED)
    for intruder, board in ((pub.ann, bos), (pub.bo, anns)):
        for label in (9, "Hint", "New"):
            reply = await intruder.press(board, label)
            assert reply.private
            assert "someone else's" in reply.text
    assert "1 move ·" in (await pub.ann.press(anns, 9)).text
    assert "2 moves ·" in (await pub.bo.press(bos, 5)).text


async def test_letters_follow_each_users_setting_and_say_so(pub):
    await pub.ann.type("fifteen new", board=MIXED)
    assert "||R3||" in (await pub.ann.type("fifteen solve")).text
    await pub.ann.type("fifteen settings", letters="tile")
    solution = await pub.ann.type("fifteen solve")
    assert "||L3||" in solution.text
    assert "||13 14 15||" in solution.text
    assert "Letters say where the tile goes" in solution.text
    assert "Solved" in (await pub.ann.type("fifteen move", moves="L3")).text
    assert "where the gap goes" in (await pub.bo.type("fifteen settings")).text


async def test_a_board_is_made_private_at_its_start_and_the_choice_is_remembered(pub):
    await pub.ann.type("fifteen settings", letters="tile")
    public = await pub.ann.type("fifteen new", board=MIXED)
    assert "someone else's" in (await pub.bo.press(public, "Private")).text
    board = await pub.ann.press(public, "Private")
    assert (str(board.board), board.private, public.text) == (MIXED, True, "Ann plays in private.")
    await pub.restart()
    assert "Public" not in (await pub.ann.press(board, 13)).buttons
    for command in ("play", "export", "hint", "solve"):
        assert (await pub.ann.type(f"fifteen {command}")).private
    done = await pub.ann.type("fifteen move", moves="L2")
    assert not (await pub.ann.press(done, "Challenge")).private
    assert not (await pub.ann.type("fifteen play", together=True)).private
    another = await pub.ann.press(done, "New")
    assert another.private
    assert not (await pub.ann.press(another, "Public")).private
    assert not (await pub.ann.type("fifteen play")).private


async def test_the_private_option_is_remembered_too(pub):
    assert (await pub.ann.type("fifteen new", private=True)).private
    assert (await pub.ann.type("fifteen new")).private
    assert not (await pub.bo.type("fifteen new")).private
    assert not (await pub.ann.type("fifteen play", private=False)).private
    refusal = await pub.ann.type("fifteen play", together=True, private=True)
    assert "cannot be private" in refusal.text


async def test_export_attaches_html_and_gives_the_line(pub):
    assert "no board yet" in (await pub.ann.type("fifteen export")).text
    await pub.ann.type("fifteen new", board=ONE_MOVE)
    reply = await pub.ann.type("fifteen export")
    assert f"`{ONE_MOVE}`" in reply.text
    assert html_table(Board.parse(ONE_MOVE).tiles) in (await reply.file()).decode()


@pytest.mark.parametrize(
    ("position", "proof"),
    [
        ("8 6 7/2 5 4/3 0 1", "31 moves to go, the fewest possible"),
        pytest.param(HARD, "to go, not proven shortest", marks=pytest.mark.soak),
    ],
)
async def test_following_hints_reaches_the_goal(pub, position, proof):
    board = await pub.ann.type("fifteen new", board=position)
    board = await pub.ann.type("fifteen hint")
    assert proof in board.text
    to_go = int(board.text.splitlines()[1].split()[0])
    for remaining in range(to_go, 0, -1):
        await pub.ann.press(board, "Hint")
        tile = board.text.split()[2]
        assert f"\n{remaining} move" in board.text
        assert board.buttons[tile]["style"] == BLURPLE
        await pub.ann.press(board, tile)
    assert f"Solved in {to_go} moves" in board.text
    assert "Not ranked: loaded, helped" in board.text
    assert ("optimal" in board.text) == ("fewest" in proof)


async def test_a_big_board_gets_a_solution_that_is_not_proven(pub):
    board = await pub.ann.type("fifteen new", size=5)
    solution = await pub.ann.type("fifteen solve")
    assert "not proven shortest" in solution.text
    letters = solution.text.split("||")[1]
    assert "Solved" in (await pub.ann.type("fifteen move", moves=letters)).text
    assert "Solved" in (await pub.ann.press(board, "Hint")).text


async def test_moves_typed_again_after_a_late_reply_count_only_when_insisted_on(pub, monkeypatch):
    await pub.ann.type("fifteen new", board=MIXED)
    with monkeypatch.context() as patch:
        patch.setattr(receipts, "LIFE_SECONDS", -1)  # so that any reply is late
        await pub.ann.type("fifteen move", moves="u")
    await pub.restart()
    query = await pub.ann.type("fifteen move", moves="up")
    assert "counted already" in query.text
    assert "1 move ·" in query.earlier[0].text
    assert "2 moves ·" in (await pub.ann.type("fifteen move", moves="u")).text


@pytest.mark.parametrize(
    ("command", "answer", "moves"),
    [("move", "Count it again", 6), ("move", "Carry on", 4), ("undo", "Count it again", 0)],
)
async def test_a_repeat_after_a_lost_reply_has_both_answers(
    pub, monkeypatch, command, answer, moves
):
    await pub.ann.type("fifteen new", board=MIXED)
    await pub.ann.type("fifteen move", moves="u")
    await pub.ann.type("fifteen move", moves="r")
    options = {"moves": "u d"} if command == "move" else {}
    with monkeypatch.context() as patch:
        patch.setattr(pub.env.bot.receipts, "settle", AsyncMock())  # as if no reply had arrived
        await pub.ann.type(f"fifteen {command}", **options)
    query = await pub.ann.type(f"fifteen {command}", **options)
    assert "counted already" in query.text
    await pub.ann.press(query, answer)
    assert f"{moves} moves ·" in (await pub.ann.type("fifteen play")).text


async def test_an_old_public_copy_never_shows_a_private_board(pub):
    old = await pub.ann.type("fifteen play")
    private = await pub.ann.type("fifteen new", size=3, private=True)
    before, answer = old.text, await pub.ann.press(old, "New")
    assert (answer.private, answer.board, old.text) == (True, private.board, before)


async def test_a_refused_command_leaves_the_board_private(pub):
    await pub.ann.type("fifteen play", private=True)
    assert "Example" in (await pub.ann.type("fifteen new", size=7, private=False)).text
    assert (await pub.ann.type("fifteen play")).private
