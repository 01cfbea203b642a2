"""A match's result: its screen, its time, and a score that is given without darts."""

import pytest

from core.darts.results import read_score
from core.errors import InputError
from tests.cogs.darts.test_scoring import score
from tests.support.messages import walk
from tests.support.scoreboards import more, void


def rows(message):
    found = (part for part in walk(message.handle.components) if part["type"] == 1)
    return [[button["label"] for button in row["components"]] for row in found]


def merge(pub, guest, into):
    pub.query(
        "UPDATE dart_players SET merged_into = (SELECT id FROM dart_players WHERE name = ?)"
        " WHERE name = ?",
        into,
        guest,
    )


async def test_the_result_leads_with_the_score_and_the_way_on(pub):
    await pub.ann.type("darts start", players="Cy, Di", points=40, legs=2)
    result = await score(pub.ann, "D20", "D20", 0, "D20")
    assert result.text.startswith("# 🏆 Di wins 2-1\n")
    assert "```" not in result.text
    assert rows(result) == [["Rematch"], ["Statistics", "Correct", "Undo"]]


async def test_more_opens_privately_and_offers_only_what_can_be_done(pub):
    board = await pub.ann.type("darts start", players="Cy")
    before = repr(board)
    private = await pub.ann.press(board, "More")
    assert (private.private, repr(board)) == (True, before)
    assert list(private.buttons) == ["Repost", "Anyone scores", "End match"]
    assert "Undo" not in board.buttons
    assert not (await pub.ann.press(private, "Anyone scores")).private
    assert not private.buttons


async def test_mending_a_result_never_changes_when_it_was_decided(pub):
    await pub.ann.type("darts start", players="Cy, Di", points=40)
    pub.now += 60
    result, decided = await score(pub.ann, "D20"), pub.now
    pub.now += 600
    await pub.ann.press(result, "Undo")
    await score(pub.ann, 0, "D20")
    assert pub.query("SELECT winner, decided_at FROM dart_matches") == [(1, decided)]


async def test_a_result_is_entered_corrected_voided_and_restored_without_darts(pub):
    board = await pub.ann.type("darts start", players="Cy, Di")
    form, decided = await more(pub.ann, board, "Enter the result"), pub.now
    for text, cause in [("three", "not a score"), ("0-0", "at least one leg")]:
        wrong = await more(pub.ann, board, "Enter the result")
        assert cause in (await pub.ann.fill(wrong, text)).text
    result = await pub.ann.fill(form, "3-1")
    assert (result.private, result.text.splitlines()[0]) == (False, "# 🏆 Cy wins 3-1")
    assert "did not count" in (await pub.ann.press(board, 60)).text
    assert "Only this match's" in (await pub.bo.press(result, "Correct")).text
    pub.now += 60
    await pub.restart()
    await pub.ann.fill(await pub.ann.press(result, "Correct"), "2 – 3")
    assert "Di wins 3-2" in result.text
    voided = await pub.ann.press(await pub.ann.type("darts undo"), "Yes, void")
    await pub.ann.press(voided, "Restore")
    assert pub.query("SELECT legs, result FROM dart_sides") == [(2, "lost"), (3, "won")]
    assert pub.query("SELECT decided_at, void, walkover FROM dart_matches") == [(decided, 0, 0)]
    assert pub.query("SELECT * FROM dart_stints") == []


async def test_a_result_that_crosses_a_visit_does_not_count(pub):
    board = await pub.ann.type("darts start", players="Cy, Di")
    form = await more(pub.ann, board, "Enter the result")
    await score(pub.ann, 60)
    assert "did not count" in (await pub.ann.fill(form, "3-1")).text
    assert pub.query("SELECT running, given FROM dart_matches") == [(1, 0)]


@pytest.mark.parametrize(("visits", "walkover"), [((), 1), ((60,), 0)])
async def test_a_forfeit_is_a_walkover_only_before_the_first_dart(pub, visits, walkover):
    board = await pub.ann.type("darts start", players="Cy, Di")
    for visit in visits:
        await pub.ann.press(board, visit)
    await pub.ann.pick(await more(pub.ann, board, "Drop out"), "Di")
    assert pub.query("SELECT winner, walkover FROM dart_matches") == [(0, walkover)]


async def test_the_log_keeps_a_merged_guests_id_so_that_unlinking_gives_the_darts_back(pub):
    await pub.ann.type("darts profile", average=45.0, guest="Rosa")
    await pub.ann.type("darts start", players="Cy, Di")
    merge(pub, "Cy", "Rosa")
    assert (await score(pub.ann, 60)).text.startswith("Rosa: 60")
    for table in ("dart_visits", "dart_stints"):
        assert pub.query(f"SELECT name FROM {table} JOIN dart_players ON id = player_id") == [
            ("Cy",)
        ]


@pytest.mark.parametrize("label", ["Restore", "Rematch"])
async def test_nobody_is_set_to_play_themselves_after_a_merge(pub, label):
    board = await pub.ann.type("darts start", players="Rosa, Cy")
    result = await pub.ann.fill(await more(pub.ann, board, "Enter the result"), "1-0")
    if label == "Rematch":
        await pub.ann.type("darts start", players="Rosa, Cy", points=40)
        result = await score(pub.ann, "D20")
    else:
        result = await void(pub.ann, result)
    merge(pub, "Cy", "Rosa")
    before = pub.dump()
    assert "merged into “Rosa”" in (await pub.ann.press(result, label)).text
    assert pub.dump() == before


@pytest.mark.parametrize("text", ["3-1", "3 – 1", "3:1", "3 1", " 3 to 1 ", "３-１", "3/1"])
def test_a_score_is_read_as_people_write_it(text):
    assert read_score(text) == (3, 1)


@pytest.mark.parametrize("text", ["31", "3-1-2", "-3-1", "3.1", "1000-1", ""])
def test_what_is_not_a_score_is_refused(text):
    with pytest.raises(InputError):
        read_score(text)


async def test_a_result_without_darts_names_both_sides(pub):
    card = await pub.moderator().type("darts result", players="Cy, Di", score="2-2")
    assert card.text.startswith("# Drawn 2-2\n")
    assert "Cy v Di" in card.text
