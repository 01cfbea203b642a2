import subprocess
import sys

import pytest
from click.testing import CliRunner

from bot.cli import main
from core.fifteen import Board
from core.fifteen.render import html_table
from tests.support.puzzles import HARD, ONE_MOVE, UNSOLVABLE

THREE_MOVES = "1 0 2/4 5 3/7 8 6"
ANSWERS = [
    "1 move, proven shortest. The gap goes D",
    "3 moves, proven shortest. The gap goes R D2",
]


def solve(*arguments, stdin=None):
    return CliRunner().invoke(main, ["fifteen", "solve", *arguments], input=stdin)


@pytest.mark.parametrize("arguments", [[ONE_MOVE], ONE_MOVE.split()])
def test_a_board_may_be_one_argument_or_many(arguments):
    result = solve(*arguments)
    assert (result.exit_code, result.stdout.splitlines()) == (0, ANSWERS[:1])


def test_a_solved_board():
    assert solve("1 2 3 4 5 6 7 8 0").stdout == "0 moves: already solved.\n"


def test_an_unproven_answer_says_so_and_reaches_the_goal():
    summary, letters = solve(HARD).stdout.split(". The gap goes ")
    moves = "".join(run[0].lower() * int(run[1:] or 1) for run in letters.split())
    assert summary == f"{len(moves)} moves, not proven shortest"
    assert Board.parse(HARD).play(moves).solved


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_standard_input_holds_a_board_a_line(encoding):
    result = solve(stdin=f"{ONE_MOVE}\r\n \r\n{THREE_MOVES}\r\n".encode(encoding))
    assert (result.exit_code, result.stdout.splitlines()) == (0, ANSWERS)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (UNSOLVABLE, "That position is unsolvable"),
        ("1 2 3/4 5 5/7 8 0", "Tile 5 appears more than once"),
        ("hello", "“hello” is not a tile"),
        ("1 " * 1000, "That is too long"),
    ],
    ids=["unsolvable", "duplicate", "word", "long"],
)
def test_a_bad_line_is_named_before_any_is_solved(line, cause):
    result = solve(stdin=f"{ONE_MOVE}\n\n{line}\n")
    assert (result.exit_code, result.stdout) == (1, "")
    assert f"Line 3: {cause}" in result.stderr


@pytest.mark.parametrize(
    "stdin",
    [
        "1 0 2\r\n4 5 3\r\n7 8 6\r\n",
        "1,,2\n4,5,3\n7,8,6\n",
        html_table(Board.parse(THREE_MOVES).tiles),
    ],
    ids=["grid", "spreadsheet", "exported"],
)
def test_standard_input_may_be_one_grid(stdin):
    assert solve(stdin=stdin).stdout.splitlines() == ANSWERS[1:]


def test_a_list_of_boards_may_be_in_a_code_fence():
    assert solve(stdin=f"```csv\n{ONE_MOVE}\n{THREE_MOVES}\n```\n").stdout.splitlines() == ANSWERS


def test_a_grid_with_a_mistake_is_refused_as_a_grid():
    assert "Tile 5 appears more than once" in solve(stdin="1 2 3\n4 5 5\n7 8 0\n").stderr


def test_an_unsolvable_argument_is_refused():
    result = solve(UNSOLVABLE)
    assert result.exit_code == 1
    assert result.stderr.startswith("Error: That position is unsolvable")


def test_empty_input_asks_for_a_board():
    result = solve(stdin="\n")
    assert result.exit_code == 1
    assert "Give a board" in result.stderr


def test_through_a_real_pipe():
    command = [sys.executable, "-c", "from bot.cli import main; main()", "fifteen", "solve"]
    result = subprocess.run(command, input=THREE_MOVES, capture_output=True, text=True, check=True)
    assert result.stdout.splitlines() == ANSWERS[1:]
