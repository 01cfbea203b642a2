"""A database that the last release filled, in the middle of a league night.

In season 1's knockout, Di beat Ed and lost the final to Cy. The first result was then mended to a
win for Ed, which set the final aside. In season 2, Cy beat Di. At its league night of Cy, Di, Ed,
Flo and Gus, Flo has beaten Ed, and Cy is playing Gus.
"""

import sqlite3
from contextlib import closing
from itertools import combinations
from pathlib import Path

import pytest

from bot.db.schema import migrations, prepare
from tests.cogs.darts.test_night_season import sides
from tests.support.nights import GUESTS, offers, points, win


@pytest.fixture
def tmp_path(tmp_path):
    prepare(tmp_path / "pubnight.sqlite3", migrations()[:15])
    with closing(sqlite3.connect(tmp_path / "pubnight.sqlite3")) as connection:
        connection.executescript(
            Path(__file__).with_name("open_league_night.sql").read_text("utf-8")
        )
    return tmp_path


async def test_the_night_goes_on_until_everyone_has_met_once(pub):
    pub.now += 87_000
    mod, met = pub.moderator(), [["Cy", "Di"], ["Ed", "Flo"]]
    card = await mod.type("darts night")
    assert points(card) == {"Flo": 2, "Ed": 0}
    board = await mod.press(card, "Score Cy v Gus")
    while board:
        met.append(sorted(sides(pub)))
        result = await win(mod, board, met[-1][0])
        board = offers(result) and await mod.press(result, offers(result)[0])
    assert sorted(map(tuple, met)) == list(combinations(GUESTS[:5], 2))
    league = await mod.type("darts league", name="League")
    assert points(league) == {"Cy": 8, "Di": 6, "Flo": 4, "Ed": 2, "Gus": 0}


async def test_the_closed_season_keeps_its_champion_without_the_match_that_was_set_aside(pub):
    pub.now += 87_000
    old = await pub.ann.pick(await pub.ann.type("darts table", period="season"), "Season 1")
    assert "Champion: Ed" in old.text
    assert points(old) == {"Ed": 2, "Di": 0}
