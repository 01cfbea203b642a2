"""Darts that are entered while the adviser's strategy is still being solved."""

import asyncio

import pytest

from bot.errors import TryAgain
from cogs.darts import strategies
from cogs.darts.match.flow import MatchFlow
from tests.cogs.darts.test_scoring import score, totals


@pytest.fixture
def slow_solver(pub, monkeypatch):
    """Gives a function that empties the cache and holds the next solve, until it is let go."""
    fetch, work, released, calls = strategies.fetch, MatchFlow.work, asyncio.Event(), []

    async def held_fetch(*job):
        calls.append(job)
        if len(calls) == 1:
            await released.wait()
        return await fetch(*job)

    async def declared_work(*arguments):  # or simcord would wait for the command to end
        if released.is_set():
            return await work(*arguments)
        return await pub.env.external_wait(work(*arguments), reason="the solver is held")

    async def release():
        released.set()
        await pub.env.settle()

    def hold():
        cached = strategies.cached
        monkeypatch.setattr(
            strategies, "cached", lambda *j: cached(*j) if released.is_set() else None
        )
        monkeypatch.setattr(strategies, "fetch", held_fetch)
        monkeypatch.setattr(MatchFlow, "work", declared_work)
        return release

    return hold


async def test_entries_count_as_they_come_and_the_advice_follows(pub, slow_solver):
    await pub.ann.type("darts start", players=f"Ann, {pub.bo.mention}", points=101)
    release = slow_solver()
    await score(pub.ann, 60)
    await score(pub.bo, 54)
    await pub.ann.type("darts undo")
    board = await score(pub.bo, 45)
    assert totals(pub) == [(0, 60), (1, 45)]
    assert board.text.startswith("Bo: 45\n# Ann to throw: 41\n")
    assert "##" not in board.text
    await release()
    assert board.text.startswith("Bo: 45\n# Ann to throw: 41\n## ")
    assert totals(pub) == [(0, 60), (1, 45)]


async def test_a_visit_is_saved_before_the_computer_can_answer_it(pub, slow_solver):
    await pub.ann.type("darts start", players="Cy, bot 45")
    release = slow_solver()
    board = await score(pub.ann, 60)
    assert totals(pub) == [(0, 60)]
    assert board.text.startswith("Cy: 60\n# Bot 45 to throw")
    assert list(board.buttons) == ["Refresh"]
    await release()
    assert board.text.startswith("Cy: 60\nBot 45: ")
    assert "# Cy to throw: 441" in board.text


async def test_visits_behind_a_computers_keep_their_order(pub, slow_solver):
    await pub.ann.type("darts start", players=f"Ann, bot 45, {pub.bo.mention}")
    release = slow_solver()
    await score(pub.ann, 60)
    for person, visit in [(pub.bo, "45"), (pub.ann, "26")]:
        await person.actor.slash(pub.channel, "darts score", visit=visit)
    await release()
    assert [side for side, _ in totals(pub)] == [0, 1, 2, 0, 1]
    assert [total for side, total in totals(pub) if side != 1] == [60, 45, 26]


async def test_a_computer_that_busy_workers_kept_waiting_throws_later(pub, monkeypatch):
    async def busy(*_):
        raise TryAgain("Busy.")

    await pub.ann.type("darts start", players="Cy, bot 45")
    with monkeypatch.context() as patch:
        patch.setattr(strategies, "cached", lambda *_: None)
        patch.setattr(strategies, "fetch", busy)
        board = await score(pub.ann, 60)
    await pub.restart()
    await pub.ann.press(board, "Refresh")
    assert board.text.startswith("Bot 45: ")
    assert [side for side, _ in totals(pub)] == [0, 1]
