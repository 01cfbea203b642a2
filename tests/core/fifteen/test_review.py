import io
import random
from itertools import pairwise

import pytest
from PIL import Image, ImageColor

from core.errors import InputError
from core.fifteen import Board, coach, pictures, review, shuffle, solve
from core.fifteen.review import Slip
from tests.support.puzzles import UNSOLVABLE, distances


def played(board, rng, mistakes=0.1):
    """A person's solve: the coach's way, with some random taps."""
    moves = ""
    while not board.solved:
        move = rng.choice("udlr") if rng.random() < mistakes else coach(board).moves[0]
        if board.move(move) != board:
            board, moves = board.move(move), moves + move
    return moves


def game(size, seed):
    rng = random.Random(seed)
    board = shuffle(size=size, rng=rng)
    return board, played(board, rng)


@pytest.mark.parametrize("seed", range(12))
def test_a_3x3_agrees_with_breadth_first_search(seed):
    board, moves = game(3, seed)
    moves = moves[: len(moves) - seed % 3 * 5]  # some games stop short
    found, true = review(board, moves), distances(3, None)
    assert found.distances == tuple(true[each.tiles] for each in board.walk(moves))
    assert found.exact
    assert found.lost == sum(slip.cost for slip in found.slips) == 2 * found.best.count(False)
    assert list(found.slips) == sorted(found.slips, key=lambda slip: (-slip.cost, slip.number))
    for slip in found.slips:
        assert slip.board == board.play(moves[: slip.number - 1])
        for tile, change in ((slip.played, 1), (slip.better, -1)):
            after = slip.board.play(slip.board.moves_to_slide(tile))
            assert true[after.tiles] == true[slip.board.tiles] + change


def test_a_4x4_agrees_with_solving_each_position_and_a_small_budget_claims_no_more():
    board, moves = game(4, 1)
    true = [len(solve(each).moves) for each in board.walk(moves)]
    assert list(review(board, moves).distances) == true
    rough = review(board, moves, budget=3000)
    assert set(rough.proven) == {True, False}
    for distance, proven, fewest in zip(rough.distances, rough.proven, true, strict=True):
        assert distance == fewest if proven else distance >= fewest


def test_a_5x5_is_proven_only_near_its_end():
    board, moves = game(5, 5)
    found = review(board, moves, budget=500_000)
    assert (found.proven[0], found.best[0], found.proven[-30:]) == (False, None, (True,) * 30)
    assert {abs(a - b) for a, b in pairwise(found.distances)} == {1}
    assert found.distances[0] < 135 < len(moves)
    assert all(found.best[slip.number - 1] is False for slip in found.slips)


def test_a_slip_names_its_move_both_tiles_and_the_cost():
    board = Board.parse("1 2 3/4 5 6/7 0 8")
    found = review(board, "ulrdr")
    assert found.distances == (1, 2, 3, 2, 1, 0)
    assert found.slips == (Slip(1, board, played=5, better=8, cost=4),)


@pytest.mark.parametrize(
    ("moves", "expected"), [("", (0,)), ("ud", (0, 1, 0)), ("udu", (0, 1, 0, 1))]
)
def test_a_game_may_start_on_or_pass_through_the_goal(moves, expected):
    found = review(Board.goal(3), moves)
    assert found.distances == expected
    assert Image.open(io.BytesIO(pictures.chart(found))).format == "PNG"


@pytest.mark.parametrize(
    ("board", "moves", "cause"),
    [
        (Board.goal(3), "uuu", "Move 3 would take the gap off"),
        (Board.goal(3), "ux", "one of u, d, l and r"),
        (Board.parse(UNSOLVABLE), "u", "unsolvable"),
    ],
)
def test_an_impossible_game_is_refused(board, moves, cause):
    with pytest.raises(InputError, match=cause):
        review(board, moves)


def test_the_chart_shows_slips_only_where_there_were_some():
    def shows_slips(moves):
        image = Image.open(io.BytesIO(pictures.chart(review(board, moves))))
        return ImageColor.getrgb("#ff8a4c") in {colour for _, colour in image.getcolors(1 << 16)}

    board, moves = game(3, 0)
    assert (shows_slips(moves), shows_slips(solve(board).moves)) == (True, False)


@pytest.mark.parametrize(
    ("moves", "frames"), [("", 1), ("ul", 3), ("ud" * 5000, 296)], ids=["none", "short", "longest"]
)
def test_the_animation_has_a_frame_a_move_up_to_a_limit(moves, frames):
    gif = pictures.animation(Board.goal(3), moves)
    assert Image.open(io.BytesIO(gif)).n_frames == frames
    assert len(gif) < 2_000_000


def test_an_animation_ends_on_the_same_picture_whichever_way_it_went():
    def last_frame(moves):
        gif = Image.open(io.BytesIO(pictures.animation(Board.goal(3), moves)))
        gif.seek(len(moves))
        return gif.convert("RGB").tobytes()

    assert last_frame("ulrd") == last_frame("lrud") != last_frame("uldr")
