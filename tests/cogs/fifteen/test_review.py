import io

import pytest
from PIL import Image

from core.fifteen import Board
from core.fifteen.board import opposite
from tests.support.puzzles import HARD, coached
from tests.support.solving import DAY, FAR, finish, lit, solution

TWO_OFF = "1 2 3/4 0 6/7 5 8"
REFUSED = "today's daily"


async def picture(message):
    return Image.open(io.BytesIO(await message.file()))


async def test_a_finished_board_is_reviewed_page_by_page_across_a_restart(pub):
    await pub.ann.type("fifteen new", board=TWO_OFF)
    done = await pub.ann.type("fifteen move", moves="lr d lu drr")
    page = await pub.bo.press(done, "Review")
    assert page.private
    assert "Solved" in done.text
    assert "8 moves, 6 lost" in page.text
    assert "The shortest solution takes 2 moves." in page.text
    summary = await page.file()
    assert (await picture(page)).format == "PNG"

    await pub.restart()
    await pub.bo.press(page, "Worst slip")
    assert "Move 4: slide 8, not 7" in page.text
    assert "2 wrong moves in a row, which cost 4" in page.text
    assert str(page.board) == "1 2 3/4 5 6/7 0 8"
    assert await page.file() != summary
    await pub.bo.press(page, "Next slip")
    assert "Move 1: slide 5, not 4" in page.text
    assert list(page.buttons) == ["Next slip", "Back", "Summary"]
    assert page.buttons["Next slip"]["disabled"]

    await pub.bo.press(await pub.bo.press(page, "Summary"), "Replay")
    assert (await picture(page)).n_frames == 9
    await pub.bo.press(page, "Moves")
    assert page.text.split("`")[1::2] == [TWO_OFF, "L R D L U D R2"]


async def test_the_command_takes_your_last_finished_game_even_with_another_begun(pub):
    assert "not finished a board" in (await pub.ann.type("fifteen review")).text
    await finish(pub, pub.ann, await pub.ann.type("fifteen new", board=TWO_OFF))
    await pub.ann.type("fifteen new")
    page = await pub.ann.type("fifteen review")
    assert "2 moves, and none lost" in page.text
    assert list(page.buttons) == ["Moves", "Replay"]


async def test_a_shared_board_says_how_many_of_each_players_moves_were_best(pub):
    namesake = pub.person("Ann")
    await pub.ann.type("fifteen new", board="1 2 3/4 5 6/7 0 8", together=True)
    for person, moves in ((pub.bo, "urdlurd"), (pub.ann, "lu"), (namesake, "rd")):
        board = await person.type("fifteen move", moves=moves)
    page = await pub.bo.press(board, "Review")
    assert "Bo: 2 of 7 moves best" in page.text
    assert page.text.count("Ann: 2 of 2 moves best") == 2
    pub.now += 7 * DAY  # until its route has closed, a slip is help
    assert "Played by Bo." in (await pub.bo.press(page, "Worst slip")).text


async def test_a_pasted_game_is_read_and_written_in_the_users_letters_and_kept_for_a_day(pub):
    await pub.ann.type("fifteen settings", letters="tile")
    page = await pub.ann.type("fifteen review", board=TWO_OFF, moves="R L U")
    assert "3 moves, 2 lost" in page.text
    assert "not solved yet, with 1 move to go" in page.text
    await pub.restart()
    assert "`R L U`" in (await pub.ann.press(page, "Moves")).text
    pub.now += DAY + 1
    assert "out of date" in (await pub.ann.press(page, "Replay")).text


async def test_half_of_a_pasted_game_is_refused(pub):
    assert "Give the moves" in (await pub.ann.type("fifteen review", board=TWO_OFF)).text
    assert "Give the board" in (await pub.ann.type("fifteen review", moves="d r")).text


async def test_what_is_not_proven_is_said_to_be(pub):
    page = await pub.ann.type("fifteen review", board=HARD, moves="u l")
    assert "The shortest solution found" in page.text
    assert "Not proven" in page.text
    assert "Worst slip" not in page.buttons


async def test_a_long_game_gives_its_moves_as_a_file(pub):
    page = await pub.ann.type("fifteen review", board=TWO_OFF, moves="lr" * 400 + "dr")
    await pub.ann.press(page, "Moves")
    assert (await page.file()).decode() == "L R " * 400 + "D R\n"


async def test_the_dailys_review_waits_until_its_day_is_over(pub):
    daily = await pub.ann.type("fifteen daily")
    start = daily.board
    moves = await solution(pub, start)
    done = await pub.ann.type("fifteen move", moves=moves)
    assert "Review" not in done.buttons
    assert REFUSED in (await pub.ann.type("fifteen review")).text
    assert REFUSED in (await pub.bo.type("fifteen review", board=str(start), moves=moves[0])).text
    pub.now += DAY
    assert "and none lost" in (await pub.ann.type("fifteen review")).text


async def test_only_a_pasted_review_marks_a_challenges_entries(pub):
    done = await finish(pub, pub.ann, await pub.ann.type("fifteen new", board=FAR), "ud")
    card = await pub.ann.press(done, "Challenge")
    await pub.ann.press(done, "Review")
    assert "helped" not in (await finish(pub, pub.bo, await pub.bo.press(card, "Play"))).text
    cy = pub.person("Cy")
    question = await cy.type("fifteen review", board=FAR, moves="u")
    assert "will not count for a challenge" in question.text
    assert "1 move," in (await cy.press(question, "Help me anyway")).text
    assert "helped" in (await finish(pub, cy, await cy.press(card, "Play"))).text


async def test_yesterdays_leaderboard_reviews_ones_best_try(pub):
    done = await finish(pub, pub.ann, await pub.ann.type("fifteen daily"), "ud")
    await finish(pub, pub.ann, await pub.ann.press(done, "Retry"), "udud")
    pub.now += DAY
    yesterday = await pub.bo.type("fifteen leaderboard", kind="yesterday")
    page = await pub.ann.press(yesterday, "Review mine")
    assert page.private
    assert ", 2 lost" in page.text
    assert "did not solve" in (await pub.bo.press(yesterday, "Review mine")).text


async def test_a_game_on_a_copy_of_the_daily_is_not_reviewed_either(pub):
    start = (await pub.ann.type("fifteen daily")).board
    copy = await pub.bo.type("fifteen new", board=str(start))
    assert REFUSED in (await pub.bo.press(await finish(pub, pub.bo, copy), "Review")).text


async def test_an_entrys_slips_wait_until_its_challenge_has_closed(pub):
    done = await finish(pub, pub.ann, await pub.ann.type("fifteen new", board=FAR))
    entry = await pub.bo.press(await pub.ann.press(done, "Challenge"), "Play")
    await pub.bo.type("fifteen move", moves=(moves := await solution(pub, entry.board))[:8])
    entry = await pub.bo.type("fifteen move", moves=opposite(moves[7]) + moves[7:])
    assert list((await pub.bo.press(entry, "Review")).buttons) == ["Moves", "Replay"]
    pub.now += DAY
    assert "slide" in (await pub.bo.press(await pub.bo.press(entry, "Review"), "Worst slip")).text


@pytest.mark.parametrize("page", ["Moves", "Replay"])
async def test_copying_someone_elses_moves_from_their_review_is_help(pub, page):
    start = await pub.ann.type("fifteen new", board=FAR)
    moves = await solution(pub, start.board)
    done = await finish(pub, pub.ann, start)
    card = await pub.ann.press(done, "Challenge")
    for reader, helped in ((pub.ann, False), (pub.bo, True)):
        answer = await reader.press(await reader.press(done, "Review"), page)
        if helped:
            await reader.press(answer, "Help me anyway")
        await reader.press(card, "Play")
        entry = await reader.type("fifteen move", moves=moves)
        assert ("helped" in entry.text) == helped

    cy = pub.person("Cy")
    await cy.press(card, "Play")
    assert "helped" not in (await cy.type("fifteen move", moves=moves)).text


async def test_taking_the_better_tile_of_a_slip_is_help(pub):
    board = Board.parse(FAR)
    moves = await solution(pub, board)
    await pub.ann.type("fifteen new", board=FAR)
    detour = opposite(moves[7]) + moves[7]
    done = await pub.ann.type("fifteen move", moves=moves[:8] + detour + moves[8:])
    card = await pub.ann.press(done, "Challenge")
    slip = await pub.bo.press(await pub.bo.press(done, "Review"), "Worst slip")
    slip = await pub.bo.press(slip, "Help me anyway")
    better = slip.board.moves_to_slide(int(slip.text.split("slide ")[1].split(",")[0]))
    await pub.bo.press(card, "Play")
    entry = await pub.bo.type("fifteen move", moves=moves[:8] + better)
    assert "helped" in (await finish(pub, pub.bo, entry)).text


async def test_only_departures_from_the_coach_are_slips(pub):
    start = Board.parse("4 1 5/8 3 2/6 7 0")
    moves = coached(start)
    assert len(moves) > len(await solution(pub, start))
    page = await pub.bo.type("fifteen review", board=str(start), moves=moves)
    assert "and no slip" in page.text

    board = await pub.ann.press(await pub.ann.type("fifteen new", board=str(start)), "Teach me")
    assert lit(board)
    await pub.ann.press(board, "Coach off")
    detour = opposite(moves[-3]) + moves[-3]
    done = await pub.ann.type("fifteen move", moves=moves[:-2] + detour + moves[-2:])
    page = await pub.ann.press(done, "Review")
    assert f"{len(moves) + 2} moves, 1 slip\n" in page.text
    assert "method is longer than the shortest way" in page.text
    assert f"Move {len(moves) - 1}:" in (await pub.ann.press(page, "Worst slip")).text


async def test_a_shared_game_keeps_its_names_when_reviewed_elsewhere(pub):
    board = await pub.ann.type("fifteen new", board=TWO_OFF, together=True)
    await pub.ann.press(await pub.bo.press(board, 5), 8)
    assert "Bo: 1 of 1" in (await pub.elsewhere(pub.ann).type("fifteen review")).text
