import random
from collections import Counter
from html.parser import HTMLParser
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.errors import InputError
from core.fifteen import Board, render, shuffle
from core.fifteen.render import html_table
from tests.support.puzzles import UNSOLVABLE, distances

ONE_MOVE = (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 0, 13, 14, 15, 12)
boards = st.builds(shuffle, size=st.sampled_from([3, 4, 5]), rng=st.randoms(use_true_random=True))


def test_solvable_means_reachable():
    reachable = distances(3, None)
    for tiles in list(permutations(range(9)))[::23]:
        assert Board(tiles).solvable == (tiles in reachable)


@pytest.mark.parametrize(
    "text",
    [
        "1 2 3 4/5 6 7 8/9 10 11 0/13 14 15 12",
        "1 2 3 4 5 6 7 8 9 10 11 _ 13 14 15 12",
        "1,2,3,4,5,6,7,8,9,10,11,.,13,14,15,12",
        "[[1, 2, 3, 4], [5, 6, 7, 8], [9, 10, 11, 16], [13, 14, 15, 12]]",
        "```\n 1  2  3  4\r\n 5  6  7  8\r\n 9 10 11  ·\r\n13 14 15 12\n```",
        "１ ２ ３ ４/٥ 6 7 8/9\u00a010 11 0/13 14 15 12\u200b",
    ],
)
def test_a_position_reads_however_it_is_written(text):
    assert Board.parse(text).tiles == ONE_MOVE


def test_the_gap_is_implied_last():
    board = Board.parse(" ".join(map(str, range(1, 16))))
    assert (board.solved, board.in_place) == (True, 16)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1 2 3/4 5 5/7 8 0", "Tile 5 appears more than once, and tile 6 is missing"),
        ("1 2 3/4 5/7 8 0", "Tile 6 is missing"),
        ("1 2 3/4 5 6/7 99 0", "Tile 99 is not on a board this size"),
        ("1 2 3 4", "but that has 4"),
        ("1 2 three", "“three” is not a tile"),
        ("1 2 3/4 5/6 7 8", "Row 2 has 2 cells"),
    ],
)
def test_a_bad_position_is_named(text, cause):
    with pytest.raises(InputError, match=cause):
        Board.parse(text)


def test_known_positions_are_solvable_or_not():
    assert Board(ONE_MOVE).move("d").solved
    assert Board(ONE_MOVE).solvable
    assert not Board.parse(UNSOLVABLE).solvable


def test_a_move_off_the_edge_gives_the_same_board():
    board = Board(ONE_MOVE)
    assert board.move("r") is board


@given(boards)
def test_a_board_reads_back_from_its_grid_and_its_line(board):
    grid = render.grid(board.tiles)
    assert Board.parse(grid) == Board.parse(grid.replace("\n", " ")) == board
    assert Board.parse(str(board)) == board


def test_a_tap_slides_the_whole_line():
    board = Board(ONE_MOVE)
    assert board.play(board.moves_to_slide(9)).tiles[8:12] == (0, 9, 10, 11)
    assert board.moves_to_slide(4) == "uu"
    assert board.moves_to_slide(1) == ""


def test_html_is_a_table_with_borders_and_padding():
    cells, parser = [], HTMLParser()
    parser.handle_starttag = lambda tag, attrs: tag == "td" and cells.append(dict(attrs)["style"])
    parser.feed(html_table(ONE_MOVE))
    assert len(cells) == 16
    assert all("padding: 20px" in style and "border: 1px" in style for style in cells)


@pytest.mark.parametrize("size", [3, 4, 5])
def test_every_shuffle_is_solvable_unsolved_and_as_easy_as_asked(size):
    rng = random.Random(size)
    for in_place in range(size * size - 1):
        for _ in range(20):
            board = shuffle(size=size, in_place=in_place, rng=rng)
            assert sorted(board.tiles) == list(range(size * size))
            assert board.solvable
            assert not board.solved
            assert board.in_place >= in_place
    with pytest.raises(InputError, match=f"0 to {size * size - 2} in place"):
        shuffle(size=size, in_place=size * size - 1)


def chi_square(drawn, expected):
    assert set(drawn) <= set(expected)
    scale = sum(drawn.values()) / sum(expected.values())
    return sum((drawn[key] - n * scale) ** 2 / (n * scale) for key, n in expected.items())


def test_shuffles_are_uniform():
    candidates = [b for b in map(Board, distances(3, None)) if b.gap == 8 and not b.solved]
    rng = random.Random(1)
    full = [shuffle(size=3, rng=rng) for _ in range(8000)]
    # Each bound is the 99.9th percentile of chi-square for that many classes.
    for feature, bound in ((lambda b: b.tiles[:2], 93), (lambda b: b.in_place, 21)):
        assert chi_square(Counter(map(feature, full)), Counter(map(feature, candidates))) < bound

    eased = Counter(shuffle(size=3, in_place=6, rng=rng) for _ in range(3000))
    assert chi_square(eased, Counter(b for b in candidates if b.in_place >= 6)) < 163
