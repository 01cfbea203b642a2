"""Cricket, Killer, Shanghai and the Clock, played through the bot."""

import re

import pytest

from core.text import PHONE_COLUMNS, width
from tests.support.messages import grid_of

NAMES = [
    "Alexandra",
    "Alexander",
    "李小龍李小龍",
    "🎯🎯🎯🎯",
    *(f"Player {n}" for n in range(5, 13)),
]


async def start(pub, game, players="Cy, Di", **options):
    return await pub.ann.type("darts start", players=players, game=game, **options)


async def tap(pub, board, *labels):
    for label in labels:
        board = await pub.ann.press(board, label)
    return board


async def score(pub, *visits):
    for visit in visits:
        board = await pub.ann.type("darts score", visit=visit)
    return board


def row(board, label):
    return next(cells[1:] for cells in board.table if cells[0] == label)


def button(board, start):
    return next(label for label in board.buttons if label.startswith(start))


async def test_cricket_is_tapped_to_a_win(pub):
    board = await tap(pub, await start(pub, "cricket"), "T20", "S20")
    assert (row(board, "20"), row(board, "Pts")) == (["(X)", "·"], ["20", "0"])
    board = await tap(pub, board, "Done", "T20", "D19", "Done")
    assert "Di: 5 marks (T20 D19)" in board.text
    assert row(board, "19") == ["·", "X"]
    assert board.buttons["S20"]["disabled"]
    board = await tap(pub, board, "T19", "T18", "T17", "No hits", "T16", "T15", "Bull", "No hits")
    board = await tap(pub, board, "25")
    assert "how many darts?" in board.text
    await pub.restart()
    board = await tap(pub, board, "2 darts")
    assert "Cy wins" in board.text
    board = await pub.ann.type("darts show")
    assert row(board, "MPR") == [f"{3 * 22 / 11:.2f}", f"{3 * 5 / 9:.2f}"]
    assert "Cy to throw" in (await tap(pub, board, "Undo")).text


async def test_cricket_asks_which_bed_36_was(pub):
    await start(pub, "cricket")
    board = await tap(pub, await score(pub, "20 36"), "S20 D18")
    assert (row(board, "20"), row(board, "18")) == (["/", "·"], ["X", "·"])


async def test_cut_throat_gives_the_points_away(pub):
    await start(pub, "cut-throat", "Cy, Di, Ed")
    board = await score(pub, "0", "T20", "T20 T20 T19")
    assert row(board, "Pts") == ["60", "0", "0"]
    board = await score(pub, "0", "0", "T18 T17 T16", "0", "0", "T15 bull 25")
    assert "Ed wins" in board.text


async def test_killer_is_tapped_to_a_win(pub):
    board = await start(pub, "killer", "Cy, Di, Ed")
    board = await tap(pub, board, button(board, "Become a killer"))
    di, ed, own = (button(board, f"Hit {name}") for name in ("Di", "Ed", "self"))
    board = await tap(pub, board, di, own)
    assert "Cy: now a killer, own lives down to 2, Di is down to 2" in board.text
    await pub.restart()
    board = await tap(pub, board, "No hits", "No hits", di, di)
    assert di not in board.buttons
    board = await tap(pub, board, ed)
    assert "Di is out" in board.text
    assert "Ed to throw" in board.text
    assert "Cy wins" in (await tap(pub, board, "No hits", ed, ed)).text


async def test_in_killer_for_beginners_a_single_counts(pub):
    board = await start(pub, "killer", beds="any")
    number = re.search(r"needs (\d+)", board.text)[1]
    assert "Cy: now a killer" in (await score(pub, number)).text


async def test_a_shanghai_wins_at_once(pub):
    board = await tap(pub, await start(pub, "shanghai"), "No hits", "Treble 1", "Single 1")
    assert "D1 for a Shanghai" in board.text
    board = await tap(pub, board, "Double 1")
    assert "Di wins" in board.text
    assert "SHANGHAI!" in board.text


async def test_those_tied_at_shanghai_throw_on(pub):
    await start(pub, "shanghai", "Cy, Di, Ed", rounds=1)
    board = await score(pub, "D1", "1", "2")
    assert "Cy to throw at the 2" in board.text
    board = await tap(pub, board, "No hits")
    assert "Ed wins" in (await tap(pub, board, "Single 2", "Done")).text


async def test_the_clock_is_one_tap_a_visit(pub):
    board = await tap(pub, await start(pub, "clock", "Cy"), "0 hits", *["3 hits"] * 6, "2 hits")
    assert "Cy to throw at bull" in board.text
    assert "2 hits" not in board.buttons
    board = await tap(pub, board, "1 hit", "2 darts")
    assert "home in 26 darts" in board.text
    assert "26" in grid_of((await pub.ann.type("darts show")).text)


async def test_a_corrected_clock_visit_moves_the_later_ones(pub):
    board = await tap(pub, await start(pub, "clock", "Cy"), "1 hit", "2 hits", "More", "Correct")
    form = await pub.ann.pick(board, "Cy: 1 hit (round 1)")
    assert "Cy to throw at 6" in (await pub.ann.fill(form, "3 hits")).text


@pytest.mark.parametrize("game", ["cricket", "cut-throat", "killer", "shanghai", "clock"])
async def test_a_computer_beats_someone_who_never_hits(pub, game):
    board = await start(pub, game, "Cy, bot 90")
    for _ in range(40):
        if "Rematch" in board.buttons:
            break
        board = await score(pub, "0")
    assert "Bot 90 wins" in board.text


@pytest.mark.parametrize(
    ("game", "sides"),
    [("cricket", 4), ("cut-throat", 8), ("killer", 12), ("shanghai", 12), ("clock", 12)],
)
async def test_a_full_board_fits_a_phone_and_explains_itself(pub, game, sides):
    board = await start(pub, game, ", ".join(NAMES[:sides]), legs=2, sets=2)
    assert max(map(width, grid_of(board.text).splitlines())) <= PHONE_COLUMNS
    rules = await pub.bo.press(board, "Rules")
    assert rules.private
    assert "win" in rules.text


@pytest.mark.parametrize(
    ("game", "option"),
    [("cricket", {"points": 301}), ("killer", {"rounds": 5}), ("shanghai", {"beds": "any"})],
)
async def test_an_option_of_another_game_is_refused(pub, game, option):
    refusal = await start(pub, game, **option)
    assert f"{next(iter(option))} does not apply to {game}" in refusal.text


async def test_cricket_names_that_would_be_cut_alike_get_a_key(pub):
    board = await start(pub, "cricket", "Michael + Sarah vs Michelle + Sam")
    assert grid_of(board.text).endswith("1 Michael+Sarah\n2 Michelle+Sam")
