import pytest

from tests.support.puzzles import MIXED


@pytest.fixture
async def shared(pub):
    return await pub.ann.type("fifteen new", board=MIXED, together=True)


async def test_anyone_moves_and_everyone_is_credited(pub, shared):
    await pub.bo.press(shared, 14)
    assert f"Last move: {pub.bo.mention}" in shared.text
    await pub.restart()
    await pub.ann.press(shared, 15)
    assert f"Moves by {pub.bo.mention} 2, {pub.ann.mention} 1" in shared.text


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
    assert f"Last move: {pub.ann.mention}" in shared.text
    await pub.ann.press(shared, 10)
    assert f"Last move: {pub.ann.mention}" in shared.text


async def test_replacing_a_game_in_progress_needs_a_player_or_a_moderator(pub, shared):
    await pub.ann.press(shared, 9)
    assert "Only its players" in (await pub.bo.press(shared, "New")).text
    assert "Only its players" in (await pub.bo.type("fifteen new", together=True)).text
    assert "Yes, new game" in (await pub.ann.press(shared, "New")).buttons
    moderator = pub.moderator()
    question = await moderator.type("fifteen new", size=3, together=True)
    new = await moderator.press(question, "Yes, new game")
    assert "Shared board" in new.text
    assert new.board.size == 3


async def test_typed_commands_act_on_the_board_last_touched_here_and_name_it(pub):
    other_channel = pub.guild.create_text_channel("snug")
    await pub.bo.at(other_channel).type("fifteen play")
    assert f"{pub.bo.mention}'s board" in (await pub.bo.type("fifteen export")).text

    shared = await pub.ann.type("fifteen new", board=MIXED, together=True)
    assert "Shared board" in (await pub.bo.type("fifteen export")).text
    own = await pub.bo.type("fifteen play")
    assert f"{pub.bo.mention}'s board" in (await pub.bo.type("fifteen move", moves="u")).text
    await pub.bo.press(shared, 9)
    for command in ("hint", "solve", "export", "undo"):
        assert "Shared board" in (await pub.bo.type(f"fifteen {command}")).text
    await pub.bo.press(own, own.board.tiles[0])
    assert f"{pub.bo.mention}'s board" in (await pub.bo.type("fifteen undo")).text
    assert "no board" in (await pub.person("Cy").at(other_channel).type("fifteen hint")).text
