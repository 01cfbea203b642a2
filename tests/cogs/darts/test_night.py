async def test_a_night_runs_from_one_command(pub):
    card = await pub.ann.type("darts night", points=40, players="Cy")
    await pub.ann.press(card, "Join")
    await pub.bo.press(card, "Join")
    board = await pub.ann.press(card, "Start")
    result = await pub.ann.type("darts score", visit="D20")
    board = await pub.bo.press(result, "Next: Cy v Bo")
    assert "Cy" in board.text
