"""`pubnight fifteen`: the sliding puzzle."""

import re
from contextlib import suppress

import click

from bot.cli.stdin import is_typed, read_stdin
from core.errors import InputError
from core.fifteen import Board, render, solve
from core.fifteen.notation import BOARD_EXAMPLE
from core.fifteen.solver import Solution
from core.text import clean, plural


@click.group("fifteen")
def command() -> None:
    """Solve sliding puzzles."""


@command.command("solve")
@click.argument("board", nargs=-1)
def solve_command(board: tuple[str, ...]) -> None:
    """Solve BOARD, or what is on standard input: a grid, or one board a line.

    A board is 3, 4 or 5 tiles wide, and written row by row with 0 for the gap. The letters of
    a solution say where the gap goes: up, down, left or right.

    \b
    Example:
      pubnight fifteen solve 1 2 3 4/5 6 7 8/9 10 11 0/13 14 15 12
    """
    boards = [Board.parse(" ".join(board))] if board else _piped_boards()
    if not boards:
        raise InputError("Give a board, or one a line on standard input.", BOARD_EXAMPLE)
    for each in boards:
        click.echo(_describe(solve(each)))


def _piped_boards() -> list[Board]:
    """Read and check every line before any is solved, so that a mistake shows at once."""
    text = "" if is_typed() else read_stdin()
    if _is_one_board(text):
        return [Board.parse(text)]
    boards = []
    for number, line in enumerate(text.splitlines(), 1):
        try:
            # A spreadsheet's empty row is only separators, and a pasted list may be fenced.
            if clean(line).strip(",; ") and not re.fullmatch(r"```[a-z]*", line):
                boards.append(Board.parse(line))
                boards[-1].require_solvable()
        except InputError as error:
            raise InputError(f"Line {number}: {error.cause}", error.example) from error
    return boards


def _is_one_board(text: str) -> bool:
    """Return whether `text` has several lines and none is a board by itself, as in a grid."""
    lines = text.strip().splitlines()
    for line in lines:
        with suppress(InputError):
            Board.parse(line)
            return False
    return len(lines) > 1


def _describe(solution: Solution) -> str:
    if not solution.moves:
        return "0 moves: already solved."
    length = plural(len(solution.moves), "move")
    proof = "proven shortest" if solution.optimal else "not proven shortest"
    return f"{length}, {proof}. The gap goes {render.letters(solution.moves)}"
