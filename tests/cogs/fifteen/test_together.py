import pytest

from tests.support.puzzles import MIXED


@pytest.fixture
async def shared(pub):
    return await pub.ann.type("fifteen new", board=MIXED, together=True)


async def test_anyone_moves_and_everyone_is_credited(pub, shared):
    await pub.bo.press(shared, 14)
    assert "Last move: Bo" in shared.text
    await pub.restart()
    await pub.ann.press(shared, 15)
    assert "Moves by Bo 2, Ann 1" in shared.text


async def test_a_press_on_an_older_picture_just_gets_the_redraw(pub, shared):
    older = await pub.bo.type("fifteen play", together=True)
    await pub.ann.press(shared, 13)
    redraw = await pub.bo.press(older, 14)
    assert (redraw.id, redraw.text) == (older.id, shared.text)


async def test_players_undo_only_their_own_last_move(pub, shared):
    await pub.ann.press(shared, 9)
    await pub.bo.press(shared, 5)
    refusal = await pub.ann.press(shared, "Undo")
    assert refusal.private
    assert "only your own" in refusal.text
    await pub.bo.press(shared, "Undo")
    assert "Last move: Ann" in shared.text
    await pub.ann.press(shared, 10)
    assert "Last move: Ann" in shared.text


async def test_replacing_a_game_in_progress_needs_its_starter_or_a_moderator(pub, shared):
    await pub.ann.press(shared, 9)
    assert "Only its starter" in (await pub.bo.press(shared, "New")).text
    await pub.bo.press(shared, 5)
    assert "Only its starter" in (await pub.bo.type("fifteen new", together=True)).text
    assert "Yes, new game" in (await pub.ann.press(shared, "New")).buttons
    moderator = pub.moderator()
    question = await moderator.type("fifteen new", size=3, together=True)
    new = await moderator.press(question, "Yes, new game")
    assert "Shared board" in new.text
    assert new.board.size == 3


async def test_typed_commands_act_on_the_board_last_touched_here_and_name_it(pub):
    other_channel = pub.guild.create_text_channel("snug")
    await pub.bo.at(other_channel).type("fifteen play")
    assert "Bo's board" in (await pub.bo.type("fifteen export")).text

    shared = await pub.ann.type("fifteen new", board=MIXED, together=True)
    assert "Shared board" in (await pub.bo.type("fifteen export")).text
    own = await pub.bo.type("fifteen play")
    assert "Bo's board" in (await pub.bo.type("fifteen move", moves="u")).text
    await pub.bo.press(shared, 9)
    assert "only its starter" in (await pub.bo.type("fifteen hint")).text
    for command in ("export", "undo"):
        assert "Shared board" in (await pub.bo.type(f"fifteen {command}")).text
    await pub.bo.press(own, own.board.tiles[0])
    assert "Bo's board" in (await pub.bo.type("fifteen undo")).text
    assert "no board" in (await pub.person("Cy").at(other_channel).type("fifteen hint")).text


async def test_a_shared_solve_is_credited_for_good(pub, shuffles_to):
    shuffles_to(MIXED)
    cy = pub.person("Cy")
    first = await pub.ann.type("fifteen play", together=True)
    for person, tile in ((pub.ann, 13), (pub.bo, 10), (pub.bo, 10), (cy, 15)):
        await person.press(first, tile)
    assert "the server's record" in first.text
    assert "Only those who solved" in (await pub.person("Di").press(first, "Challenge")).text
    retry = await pub.bo.press(first, "Retry")
    assert "Not ranked: retried" in (await pub.bo.press(retry, 15)).text
    await pub.restart()

    assert "0 moves" in (await pub.bo.press(first, "New")).text
    assert "Together: 3 moves, down from 5" in first.text
    stats = await pub.bo.type("fifteen stats")
    assert "Bo: 2 boards solved\n2 boards solved together" in stats.text
    await pub.ann.press(await pub.ann.type("mydata delete"), "Yes, delete")
    ranking = await cy.type("fifteen leaderboard", kind="together")
    assert ranking.table[0][:6] == ["4x4", "3", "+0", "Cy,", "a", "former"]


async def test_the_shared_board_names_the_present_goal_and_that_is_no_help(pub, shuffles_to):
    shuffles_to("1 2 4 8/5 6 3 0/9 10 7 11/13 14 15 12")
    board = await pub.ann.type("fifteen play", together=True)
    assert "Next: 3 and 4" in board.text
    board = await pub.bo.type("fifteen move", moves="uldd")
    assert "Next: 11, 12 and 15" in board.text
    assert "helped" not in board.text


async def test_in_a_relay_nobody_moves_twice_running(pub):
    relay = await pub.ann.type("fifteen new", board=MIXED, relay=True)
    assert "Shared board" in relay.text
    await pub.ann.press(relay, 13)
    await pub.restart()
    assert "someone else must move" in (await pub.ann.press(relay, 14)).text
    assert "someone else must move" in (await pub.ann.type("fifteen move", moves="r")).text
    assert "one slide" in (await pub.bo.type("fifteen move", moves="u d r")).text
    await pub.bo.press(relay, 14)
    await pub.bo.press(relay, "Undo")
    assert "someone else must move" in (await pub.ann.press(relay, 14)).text
    await pub.person("Cy").press(relay, 14)
    assert "Together: 3 moves" in (await pub.ann.press(relay, 15)).text
    assert "relay" in (await pub.bo.press(relay, "New")).text


async def test_former_players_have_one_result_between_them(pub, shared):
    await pub.ann.press(await pub.bo.press(shared, 14), 15)
    for person in (pub.ann, pub.bo):
        await person.press(await person.type("mydata delete"), "Yes, delete")
    assert pub.query("SELECT user_id, moves FROM puzzle_results") == [(None, 3)]


async def test_a_relay_is_refused_where_nobody_else_can_move(pub):
    assert "second player" in (await pub.in_private(pub.ann).type("fifteen new", relay=True)).text
    assert not pub.query("SELECT id FROM puzzle_games")


async def test_a_first_move_that_is_typed_has_its_players_name(pub, shared):
    assert "Last move: Bo" in (await pub.bo.type("fifteen move", moves="u")).text


async def test_a_name_is_printed_as_text(pub, shared):
    await pub.person("**@everyone**").press(shared, 9)
    assert "Last move: \\*\\*@\N{ZERO WIDTH SPACE}everyone\\*\\*" in shared.text


@pytest.mark.parametrize("relay", [False, True])
@pytest.mark.parametrize("letters", ["gap", "tile"])
async def test_the_example_in_a_refusal_can_be_played(pub, relay, letters):
    await pub.ann.type("fifteen settings", letters=letters)
    await pub.ann.type("fifteen new", relay=relay)
    refusal = await pub.ann.type("fifteen move", moves="L U2 R9")
    assert "Nothing moved" in refusal.text
    played = await pub.ann.type("fifteen move", moves=refusal.text.split("`")[-2])
    assert ("1 move ·" if relay else "4 moves ·") in played.text
