"""Picture, under each kind of table."""

from datetime import date
from io import BytesIO

import pytest
from PIL import Image

from core.darts.competitions import table_picture
from tests.cogs.darts.records.test_season import close_season
from tests.support.nights import end, open_night, win


@pytest.fixture
def posters(monkeypatch):
    """What each picture was drawn from."""
    drawn, draw = [], table_picture.draw
    monkeypatch.setattr(table_picture, "draw", lambda poster: drawn.append(poster) or draw(poster))
    return drawn


async def enter(pub, *results, **options):
    mod = pub.moderator()
    for players, score in results:
        pub.now += 60
        await mod.type("darts result", players=players, score=score, **options)


def places(poster):
    forms = table_picture.form(poster.results)
    return [(s.rank, poster.names[s.side[0]], forms.get(s.side, "")) for s in poster.lines]


async def test_the_table_of_all_matches_is_posted_as_a_new_message(pub, posters):
    await enter(pub, ("Cy, Di", "2-0"), ("李明, Cy", "2-1"), ("Cy + Di, Ed + Flo", "1-0"))
    await enter(pub, ("Di, 李明", "1-1"))
    table = await pub.bo.type("darts table")
    picture = await pub.bo.press(table, "Picture")
    assert "Pts" in table.text
    assert not picture.private
    assert picture.text == "### All matches · season 1"
    assert Image.open(BytesIO(await picture.handle.attachments[0].read())).width == 800
    assert places(posters[0]) == [(1, "李明", "WD"), (2, "Cy", "WL"), (3, "Di", "LD")]
    await pub.bo.press(await pub.bo.press(table, "Pairs"), "Picture")
    assert [form for *_, form in places(posters[1])] == ["W", "L"]


async def test_a_closed_season_has_its_champion_honours_and_last_day(pub, posters):
    await pub.ann.type("darts start", players="Cy, Di", points=100)
    await pub.ann.type("darts score", visit="T20 D20")
    pub.now += 60
    closed = await close_season(pub.moderator())
    day, pub.now = date.fromtimestamp(pub.now), pub.now + 30 * 86_400
    await pub.bo.press(closed, "Picture")
    assert abs(posters[0].day - day).days <= 1
    assert {"Champion: Cy", "Highest finish: Cy, 100"} <= {*posters[0].notes}


async def test_a_league_shows_its_own_results_once_it_has_any(pub, posters):
    card = await pub.ann.press(
        await pub.ann.type("darts league", name="Tue", players="Cy, Di, Ed"), "Start"
    )
    assert "Picture" not in card.buttons
    await enter(pub, ("Cy, Di", "1-0"), competition="Tue")
    await enter(pub, ("Ed, Cy", "1-0"), competition="friendly")
    await pub.bo.press(await pub.bo.type("darts table", competition="Tue"), "Picture")
    await pub.bo.press(await pub.bo.press(card, "Refresh"), "Picture")
    assert (posters[0].title, posters[0].notes) == ("Tue", ["1 of 3 matches played", None])
    assert (
        places(posters[0]) == places(posters[1]) == [(1, "Cy", "W"), (2, "Ed", ""), (3, "Di", "L")]
    )


async def test_a_cup_is_ranked_by_how_far_each_got(pub, posters):
    card = await pub.ann.type("darts cup", name="Cup", players="Cy, Di, Ed")
    await pub.ann.press(await pub.ann.press(card, "Start"), "As listed")
    await enter(pub, ("Di, Ed", "1-0"), ("Cy, Di", "1-0"), competition="Cup")
    await pub.bo.press(await pub.bo.type("darts table", competition="Cup"), "Picture")
    assert places(posters[0]) == [(1, "Cy", "W"), (2, "Di", "WL"), (3, "Ed", "L")]
    assert posters[0].notes[0] == "Champion: Cy"


async def test_a_night_has_it_on_the_card_and_with_honours_on_the_summary(pub, posters):
    card = await open_night(pub.ann, 3)
    await win(pub.ann, await pub.ann.press(card, "Start"), "Di")
    await pub.ann.press(card, "Refresh")
    assert not (await pub.bo.press(card, "Picture")).private
    assert (places(posters[0]), posters[0].notes) == ([(1, "Di", "W"), (2, "Cy", "L")], [])
    await end(pub.ann, card)
    pub.now += 86_400
    await pub.ann.press(card, "Refresh")
    await pub.bo.press(card, "Picture")
    assert {"Di wins the night", "Highest finish: 40 by Di"} <= {*posters[1].notes}


async def test_a_printout_names_the_tie_break_for_first_place(pub, posters):
    await enter(pub, ("Cy, Di", "3-0"), ("Ed, Flo", "3-2"))
    await pub.bo.press(await pub.bo.type("darts table"), "Picture")
    assert "Cy is above Ed on leg difference." in posters[0].notes
