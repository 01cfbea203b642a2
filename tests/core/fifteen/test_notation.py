"""Boards and moves, read as people write them."""

import random
from contextlib import suppress
from itertools import groupby

import pytest

from core.errors import InputError
from core.fifteen import Board, render, shuffle, solve
from core.fifteen.moves import example, read_moves

CENTRE = Board((1, 2, 3, 4, 0, 6, 7, 5, 8))
GOAL = Board.goal(3)


@pytest.mark.parametrize(
    "text",
    [
        "1,2,3,4,,6,7,5,8",
        "1;2;3;4;;6;7;5;8",
        "1;2;3\n4;;6\n7;5;8",
        "1\t2\t3\n4\t\t6\n7\t5\t8",
        "1\t2\t3 4\t\t6 7\t5\t8",
        "1\n2\n3\n4\n\n6\n7\n5\n8",
        "['1', '2', '3', '4', '', '6', '7', '5', '8']",
        "[[1, 2, 3], [4, None, 6], [7, 5, 8]]",
        "1.0,2.0,3.0,4.0,NaN,6.0,7.0,5.0,8.0",
        "123406758",
        "1234-6758",
        "123/406/758",
        "123 4_6 758",
        "123-406-758",
        "1-2-3-4-0-6-7-5-8",
        "1-2-3-4--6-7-5-8",
        "1.2.3.4.0.6.7.5.8",
        "3 1 2 3 4 0 6 7 5 8",
        "3\n1 2 3\n4 0 6\n7 5 8",
        "3x3: 1 2 3 4 0 6 7 5 8.",
        "1 2 3 4 0\n6 7 5 8",
        "| 1 | 2 | 3 |\n|---|---|---|\n| 4 |   | 6 |\n| 7 | 5 | 8 |",
        "1 | 2 | 3\n---------\n4 | - | 6\n---------\n7 | 5 | 8",
        render.html_page(CENTRE.tiles),
    ],
)
def test_a_gap_in_the_centre_stays_there(text):
    assert Board.parse(text) == CENTRE


def test_the_board_with_an_empty_cell_takes_two_moves():
    assert solve(Board.parse("1,2,3,4,,6,7,5,8")).moves == "dr"


@pytest.mark.parametrize(
    ("text", "tiles"),
    [
        ("123405786", "1 2 3 4 0 5 7 8 6"),
        ("fe169b4c0a73d852", "15 14 1 6 9 11 4 12 0 10 7 3 13 8 5 2"),
        ("3 0 1 3 4 2 5 7 8 6", "0 1 3 4 2 5 7 8 6"),
    ],
)
def test_the_forms_of_puzzle_programs(text, tiles):
    assert Board.parse(text).tiles == tuple(map(int, tiles.split()))


@pytest.mark.parametrize(
    "text",
    [
        "1 2 3  4 5 6  7 8",
        "1,2,3,\n4,5,6,\n7,8",
        "1, 2,3, 4,5,6, 7,8,",
        "1 2 3/ 4 5 6/7 8",
        "|1|2|3|4|5|6|7|8|",
        "12345678",
        "1;2;3 4;5;6 7;8",
        "```\n1\n2\n3\n4\n5\n6\n7\n8\n```",
    ],
)
def test_a_gap_that_is_left_out_is_last(text):
    assert Board.parse(text) == GOAL


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1 2 3 4 5 6 7 8/9 10 11 0 13 14 15 12", "That is 8 by 2"),
        ("1 2/3 4/5 6/7 8/9 10/11 12/13 14/15", "That is 2 by 8"),
        ("1 2 3 4  6 7 5 8", "between 4 and 6, or last. .* Example: 1 2 3/4 0 6/7 5 8"),
        ("1 2 3\n4 5 6\n7   8", "between 7 and 8, or last"),
        ("1 2 3\n4 5 6\n  7 8", "between 6 and 7, or last"),
        ("1 2 3, 4 6, 7 5 8", "between 6 and 7, or last"),
        ("1,,2,3,4,,6,7,5,8", "not clear which cell is the gap"),
        ("123/46/758", "Row 2 has 2 cells"),
        ("4 1 2 3 4 0 6 7 5 8", "but that has 10"),
        ("1 2 3 4 -5 6 7 8 0", "“-5” is not a tile"),
        ("", "but that has 0"),
    ],
)
def test_a_board_that_is_not_clear_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        Board.parse(text)


def written(board, rng):
    """`board` in a random mix of styles, and whether it shows its gap by spaces alone."""
    size = board.size
    gap = rng.choice(["0", "_", ".", "-", "x", "None", str(size * size), "", "", "", ""])
    words = [str(tile or gap) for tile in board.tiles]
    separator = rng.choice([" ", ",", ", ", "\t", " | ", "|"])
    if size < 5 and len(gap) == 1 and rng.random() < 0.3:
        words, separator = [f"{tile:x}" if tile else gap for tile in board.tiles], ""
    elif rng.random() < 0.3:
        words = [word.rjust(2) for word in words]
    rows = [separator.join(words[start : start + size]) for start in range(0, len(words), size)]
    if "|" in separator:
        rule = rng.choice(["", "+---" * size + "+\n", "|:-:" * size + "|\n", "├──┼──┤\n"])
        text = "".join(f"{rule}| {row} |\n" for row in rows) + rule
        text = text.replace("\n", rng.choice("\n "))
    elif "," in separator and rng.random() < 0.5:
        text = "[[" + rng.choice(["], [", "],\n ["]).join(rows) + "]]"
    else:
        text = rng.choice([separator, "/", " / ", "\n", "\r\n", "; "]).join(rows)
    if gap and separator and rng.random() < 0.2:
        text = f"{size}\n{text}"
    return rng.choice(["{}", "```\n{}\n```"]).format(text), not gap and separator == " "


@pytest.mark.parametrize("size", [3, 4, 5])
def test_a_board_in_any_style_reads_back(size):
    rng = random.Random(size)
    for _ in range(1000):
        board = Board(rng.sample(range(size * size), size * size))
        text, only_spaces = written(board, rng)
        if not only_spaces:
            assert Board.parse(text) == board, text
        elif board.gap:  # spaces before the first tile never arrive
            with suppress(InputError):
                assert Board.parse(text) == board, text


@pytest.mark.parametrize("size", [3, 4, 5])
def test_an_exported_page_reads_back(size):
    for board in Board.goal(size).walk("l" * (size - 1) + "u" * (size - 1) + "rd"):
        assert Board.parse(render.html_page(board.tiles)) == board


START = Board.parse("1 2 3 4/5 0 6 8/9 10 7 11/13 14 15 12")


@pytest.mark.parametrize(
    "text",
    [
        "['R', 'D', 'R', 'D']",
        '["right","down","right","down"]',
        "[6, 7, 11, 12]",
        "6-7-11-12",
        "R-D-R-D",
        "R - D -> R > D",
        "RDRD (4 moves)",
        "4 moves: r, d, r and d.",
        "høyre ned til høyre og ned",
        "Höger, ner, höger och ner",
        "høyre & nedover --> höger & nedåt",
        "→ > ↓ > → > ↓",
        "→ d → ↓",
    ],
)
def test_moves_read_however_they_are_written(text):
    assert read_moves(text, START) == "rdrd"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("RDRD (5 moves)", "says 5 moves, but has 4"),
        ("R' D'", "“r'” is not a direction"),
        ("R-2", "a tile or a count"),
        ("(RD)2", "a tile or a count"),
        ("-6", "“-6” is not a direction"),
        ("D → R", "“then” or “right”"),
        ("6 ➡️ 7 ➡️ 11", "“then” or “right”"),
        ("> > down", "“>” is not a direction"),
        ("down -> ->", "“->” is not a direction"),
        ("[]", "Give some moves"),
        ("vänster vänster", "off the left edge"),
    ],
)
def test_moves_that_are_not_clear_are_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        read_moves(text, START)


@pytest.mark.parametrize("letters", ["gap", "tile"])
@pytest.mark.parametrize("size", [3, 4, 5])
def test_every_refusal_has_an_example_that_works_there(size, letters):
    for gap in range(size * size):
        board = Board([*range(1, gap + 1), 0, *range(gap + 1, size * size)])
        assert read_moves(example(board, letters), board, letters)
        for text in ("", "L U2 R D9", "sideways", "R0", "R 2", "99", "u" * 1001):
            with pytest.raises(InputError) as refusal:
                read_moves(text, board, letters)
            assert read_moves(refusal.value.example, board, letters)


WORDS = {
    "u": ["U", "up", "Opp", "upp", "↑", "⬆️"],
    "d": ["d", "DOWN", "ned", "ner", "↓"],
    "l": ["L", "left", "venstre", "vänster", "←"],
    "r": ["r", "Right", "høyre", "HÖGER", "➡️"],
}


def test_moves_in_any_style_read_back():
    rng = random.Random(12)
    for _ in range(500):
        start = board = shuffle(size=rng.choice([3, 4, 5]), rng=rng)
        letters, moves, tiles = rng.choice(["gap", "tile"]), "", []
        for move in rng.choices("udlr", k=rng.randint(0, 12)):
            if (after := board.move(move)) != board:
                moves, tiles, board = moves + move, [*tiles, after.tiles[board.gap]], after
        if not moves:
            continue
        typed = moves if letters == "gap" else moves.translate(str.maketrans("udlr", "durl"))
        runs = [(move, len(list(run))) for move, run in groupby(typed)]
        words = rng.choice(
            [
                [str(tile) for tile in tiles],
                [rng.choice(WORDS[move]) for move in typed],
                [f"{rng.choice(WORDS[move])}{rng.choice(['', 'x'])}{n}" for move, n in runs],
            ]
        )
        joints = [" ", ", ", "-", " - ", " > ", "\n", " og ", " then "]
        text = rng.choice(
            [str(words), words[0] + "".join(rng.choice(joints) + w for w in words[1:])]
        )
        text += rng.choice(["", ".", f" ({len(moves)} moves)"])
        assert read_moves(text, start, letters) == moves, text
