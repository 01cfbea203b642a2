"""Reading a sequence of moves as people type it."""

import re
from typing import Literal

from core.errors import InputError
from core.fifteen.board import Board, opposite
from core.text import clean, quoted

Letters = Literal["gap", "tile"]
"""What a direction moves. Speedsolvers write where the tile goes."""

EXAMPLE = "L U2 R"

_DIRECTIONS = {
    **dict.fromkeys(("up", "u", "↑", "⬆", "▲", "🔼"), "u"),
    **dict.fromkeys(("down", "d", "↓", "⬇", "▼", "🔽"), "d"),
    **dict.fromkeys(("left", "l", "←", "⬅", "◀"), "l"),
    **dict.fromkeys(("right", "r", "→", "➡", "▶"), "r"),
}
_STEP = re.compile(f"({'|'.join(_DIRECTIONS)})([0-9]*)")
_EDGES = {"u": "top", "d": "bottom", "l": "left", "r": "right"}


def read_moves(text: str, board: Board, letters: Letters = "gap") -> str:
    """The gap's moves that `text` means on `board`. Every step must be possible."""
    spoken = clean(text, example=EXAMPLE).casefold().replace("\N{VARIATION SELECTOR-16}", "")
    words = re.findall(r"[^\s,;.|`]+", spoken)
    if not words:
        raise InputError("Give some moves: directions, or the tiles to slide.", EXAMPLE)
    is_tile = [word.isdecimal() for word in words]
    if all(is_tile):
        return _slide_tiles(words, board)
    steps = [step for word in words if not word.isdecimal() for step in _steps(word)]
    if any(is_tile):
        raise InputError(
            "A number among directions could be a tile or a count. Put a count straight after its "
            "letter, or give tiles alone.",
            EXAMPLE,
        )
    return _follow_directions(steps, board, letters)


def meaning(letters: Letters) -> str:
    return f"Letters say where the {letters} goes."


def as_written(moves: str, letters: Letters) -> str:
    """The gap's moves in a user's own letters, or the reverse."""
    return moves if letters == "gap" else opposite(moves)


def _steps(word: str) -> list[re.Match[str]]:
    steps = list(_STEP.finditer(word))
    if "".join(step[0] for step in steps) != word:
        raise InputError(f"{quoted(word)} is not a direction or a tile. Nothing moved.", EXAMPLE)
    return steps


def _follow_directions(steps: list[re.Match[str]], board: Board, letters: Letters) -> str:
    moves = ""
    for number, step in enumerate(steps, 1):
        move, count = as_written(_DIRECTIONS[step[1]], letters), int(step[2] or 1)
        name = f"Step {number}, {quoted(step[0].upper())},"
        if count == 0:
            raise InputError(f"{name} has a count of 0. Nothing moved.", EXAMPLE)
        for _ in range(count):  # the edge ends this within a few rounds, whatever the count
            before, board = board, board.move(move)
            if board is before:
                raise InputError(
                    f"{name} would take the gap off the {_EDGES[move]} edge. Nothing moved. "
                    f"{meaning(letters)}",
                    EXAMPLE,
                )
        moves += move * count
    return moves


def _slide_tiles(words: list[str], board: Board) -> str:
    moves = ""
    example = str(board.tiles[board.gap - 1 if board.gap % board.size else board.gap + 1])
    for number, word in enumerate(words, 1):
        tile = int(word)
        slide = board.moves_to_slide(tile)
        if not slide:
            is_tile = tile and tile in board.tiles
            fault = "is not in line with the gap" if is_tile else "is not a tile on this board"
            raise InputError(f"Step {number}, {quoted(word)}, {fault}. Nothing moved.", example)
        board = board.play(slide)
        moves += slide
    return moves
