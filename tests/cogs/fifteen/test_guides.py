import re

import pytest

from tests.support.puzzles import MIXED, distances
from tests.support.solving import FAR, lit


@pytest.mark.parametrize(("size", "together"), [(3, True), (4, False)])
async def test_the_coach_is_followed_by_its_words_alone(pub, monkeypatch, size, together):
    position = {3: FAR, 4: "2 5 4 3/1 6 7 8/9 10 12 11/13 14 15 0"}[size]
    board = await pub.ann.type("fifteen new", board=position, together=together)
    people = [pub.ann, pub.bo, pub.person("Cy")] if together else [pub.ann]
    with monkeypatch.context() as patch:
        patch.setattr(pub.workers, "run", None)  # the coach needs no worker
        board = await pub.ann.press(board, "Teach me")
        if together:
            board = await pub.ann.press(board, "Help me anyway")
        await pub.restart()
        taps, said = 0, []
        while not board.board.play(board.board.moves_to_slide(lit(board)[0])).solved:
            tile = int(re.match(r"### Slide (\d+)\n(.*\n)?\*\*Goal \d+ of \d+", board.text)[1])
            assert lit(board) == [tile]
            taps += 1
            if taps == 5:
                tile = next(
                    t for t in board.board.tiles if t != tile and board.board.moves_to_slide(t)
                )
            await people[taps % len(people)].press(board, tile)
            said.append(board.text)
            assert taps < 110
    await pub.ann.press(board, lit(board)[0])
    assert any("Row 1 is done" in text for text in said)
    assert "Solved" in board.text
    assert "helped" in board.text


async def test_hints_stay_lit_through_straying_and_a_restart_until_switched_off(pub):
    board = await pub.ann.type("fifteen new", board=MIXED)
    await pub.ann.press(board, "Hint")
    await pub.ann.press(board, 13)
    assert lit(board) == [14]
    await pub.restart()
    await pub.ann.press(board, 10)
    assert lit(board) == [10]
    assert "3 moves to go" in board.text
    assert lit(await pub.ann.type("fifteen undo")) == [14]
    typed = await pub.ann.type("fifteen move", moves="uu")
    assert lit(typed) == [6]
    await pub.ann.press(typed, "Hints off")
    await pub.ann.press(typed, 6)
    assert lit(typed) == []
    assert "helped" in typed.text


@pytest.mark.parametrize(("size", "moves"), [(3, 1), (4, 8)])
async def test_moves_deals_a_board_that_far_from_solved_and_new_deals_another(pub, size, moves):
    board = await pub.ann.type("fifteen new", size=size, moves=moves)
    assert "Not ranked: eased" in board.text
    for _ in range(2):
        assert distances(size, moves)[board.board.tiles] == moves
        await pub.ann.press(board, "New")


async def test_moves_survives_the_question_and_is_refused_out_of_range(pub):
    await pub.ann.press(await pub.ann.type("fifteen new", board=MIXED), 9)
    for options, cause in [
        ({"moves": 0}, "1 to 30"),
        ({"moves": 31}, "1 to 30"),
        ({"moves": 3, "size": 6}, "3, 4 or 5"),
        ({"moves": 3, "in_place": 4}, "not both"),
    ]:
        assert cause in (await pub.ann.type("fifteen new", **options)).text
    board = await pub.ann.press(await pub.ann.type("fifteen new", moves=5), "Yes, new game")
    assert distances(4, 8)[board.board.tiles] == 5
