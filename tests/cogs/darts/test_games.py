"""Cricket, Killer, Shanghai and the Clock, played through the bot."""

import re

import pytest

from core.text import PHONE_COLUMNS, width
from tests.support import scoreboards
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
    assert "Points: Cy 20, Di 0." in board.text
    statistics = await tap(pub, board, "Statistics")
    assert statistics.table == [[f"{3 * 22 / 11:.2f}", "Cy"], [f"{3 * 5 / 9:.2f}", "Di"]]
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
    assert "in 26 darts" in (await pub.ann.type("darts show")).text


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
    if "```" in board.text:
        assert max(map(width, grid_of(board.text).splitlines())) <= PHONE_COLUMNS
    else:
        assert len(scoreboards.sides(board)) == sides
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


@pytest.mark.parametrize("label", ["S18", "No hits"])
async def test_a_tap_on_an_older_copy_leaves_the_tapped_darts_alone(pub, label):
    older = await start(pub, "cricket")
    await tap(pub, await pub.ann.type("darts show"), "T20", "T19")
    await tap(pub, older, label)
    assert "did not count" in older.text
    assert "Thrown: T20 T19\n" in older.text
    assert pub.query("SELECT thrown FROM dart_matches") == [("T20 T19",)]


async def test_a_leg_of_cricket_is_announced_with_its_points_and_any_spare_dart(pub):
    await start(pub, "cricket", legs=2)
    board = await score(pub, "T20 T20 T19", "0", "T18 T17 T16", "0", "T15 25", "0", "DB, SB")
    assert board.text.splitlines()[:3] == [
        "🎯 Game shot, Cy: 2 marks (BULL). BULL ended the visit, so 25 did not count.",
        "Leg to Cy. Points: Cy 60, Di 0.",
        "# Di to throw",
    ]


async def test_a_correction_in_cricket_names_the_visits_that_now_score_differently(pub):
    await start(pub, "cricket")
    visits = await tap(pub, await score(pub, "0", "0", "T20"), "More", "Correct")
    board = await pub.ann.fill(await pub.ann.pick(visits, "Cy: 0 marks (round 1)"), "T20")
    assert "round 2 has changed: now 3 marks, 60 points; before, 3 marks." in board.text


async def test_killer_does_not_confuse_lives_taken_with_lives_left(pub):
    board = await tap(pub, await start(pub, "killer"), "No hits", "Undo")
    assert board.text.startswith("Undid Cy's visit that took no lives.")
    assert scoreboards.sides(board)["Cy"][0] == "3 lives"


async def test_shanghai_counts_a_tapped_dart_at_once_and_reads_its_own_name(pub):
    board = await tap(pub, await start(pub, "shanghai"), "Treble 1")
    assert scoreboards.sides(board) == {"Cy": ["3 points"], "Di": ["0 points"]}
    await tap(pub, board, "Done")
    assert "Di wins" in (await score(pub, "Shanghai!")).text


@pytest.mark.parametrize(
    ("beds", "readings"), [("any", ["S1 S3", "S1 S2 S3"]), ("doubles", ["S1 S3", "D1 D2 D3"])]
)
async def test_a_dash_in_the_clock_may_be_two_darts_or_three(pub, beds, readings):
    await start(pub, "clock", "Cy", beds=beds)
    question = await score(pub, "1-3")
    assert list(question.buttons) == [*readings, "Back"]
    assert "4" in (await tap(pub, question, readings[1])).text.split("to throw at")[1][:3]


async def test_right_to_left_names_are_isolated_so_that_each_heads_its_own_column(pub):
    board = await start(pub, "cricket", "דנה, محمد")
    assert grid_of(board.text).split()[:2] == [">\u2068דנה\u2069", "\u2068محمد\u2069"]
    assert "# \u2068דנה\u2069 to throw" in board.text


async def test_three_times_two_in_shanghai_may_be_a_treble_or_two_threes(pub):
    await start(pub, "shanghai", "Cy")
    question = await score(pub, "0", "0", "3x2")
    assert {"T2", "S3 S3"} <= set(question.buttons)
