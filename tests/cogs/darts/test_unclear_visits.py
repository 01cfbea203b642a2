"""A match asks about a typed visit only where its readings differ in outcome."""

import pytest


async def typed_on(pub, points, visit):
    await pub.ann.type("darts start", players="Cy, Di", points=points)
    return await pub.ann.type("darts score", visit=visit)


@pytest.mark.parametrize(
    ("points", "visit", "answer", "call"),
    [
        (100, "T20 - D20", "2 darts", "100 in 2 darts"),
        (100, "T20 - D20", "3 darts", "100 in 3 darts"),
        (84, "T20 24", "T20 D12", "84 in 2 darts"),
        (84, "T20 24", "T20 T8", "Cy: bust"),
        (32, "16 x 2", "D16", "32 in 1 dart"),
        (80, "4 20s", "D20 D20", "80 in 2 darts"),
    ],
)
async def test_readings_that_differ_are_asked_about(pub, points, visit, answer, call):
    question = await typed_on(pub, points, visit)
    assert pub.query("SELECT points FROM dart_visits") == []
    assert call in (await pub.ann.press(question, answer)).text


@pytest.mark.parametrize(
    ("visit", "call"), [("T20 24", "84 (T20 D12)"), ("20 - 5", "Cy: 25"), ("5 20s", "Cy: 100")]
)
async def test_readings_that_agree_just_count(pub, visit, call):
    assert call in (await typed_on(pub, 501, visit)).text


async def test_a_dash_that_may_be_a_miss_asks_how_many_darts(pub):
    question = await typed_on(pub, 100, "T20 - D20")
    assert "100 out: how many darts?" in question.text
    assert list(question.buttons) == ["2 darts", "3 darts", "Back"]


async def test_a_total_after_a_tapped_dart_is_asked_about_in_words(pub):
    board = await pub.ann.type("darts start", players="Cy, Di", points=32)
    await pub.ann.press(board, "S16")
    question = await pub.ann.type("darts score", visit="24")
    assert list(question.buttons) == ["16 + 8 = 24, leaves 8", "16 + 24 = 40, bust", "Back"]
    assert "Cy: **8 left**" in (await pub.ann.press(question, "16 + 8 = 24, leaves 8")).text


async def test_one_twenty_is_a_total_or_two_darts(pub):
    question = await typed_on(pub, 501, "one twenty")
    assert list(question.buttons) == ["120 in all, leaves 381", "S1 S20", "Back"]
