"""Darts that are entered when the adviser's strategy cannot be solved."""

import pytest

from bot.errors import TryAgain
from cogs.darts import strategies
from tests.cogs.darts.test_scoring import score, totals


@pytest.fixture
def make_busy(monkeypatch):
    async def busy(*_):
        raise TryAgain("Busy.")

    return lambda: monkeypatch.setattr(strategies, "fetch", busy)


async def test_people_are_scored_without_advice(pub, make_busy):
    await pub.ann.type("darts start", players="Cy", points=101)
    make_busy()
    board = await score(pub.ann, 60)
    assert board.text.startswith("Cy: 60\n# Cy to throw: 41\n")
    assert "##" not in board.text


async def test_a_visit_that_a_computer_cannot_answer_does_not_count(pub, make_busy):
    await pub.ann.type("darts start", players="Cy, bot 45")
    make_busy()
    assert (await score(pub.ann, 60)).text == "Busy."
    assert totals(pub) == []


async def test_a_form_opens_without_a_strategy(pub, make_busy):
    board = await pub.ann.type("darts start", players="Cy, bot 45")
    make_busy()
    assert (await pub.ann.press(board, "Enter score")).modal


async def test_a_computer_whose_visit_is_missing_throws_at_the_next_command(pub):
    await pub.ann.type("darts start", players="Cy, bot 45")
    await score(pub.ann, 60)
    pub.query("DELETE FROM dart_visits WHERE side = 1")
    await pub.restart()
    assert (await pub.ann.type("darts show")).text.startswith("Bot 45: ")
    assert [side for side, _ in totals(pub)] == [0, 1]
