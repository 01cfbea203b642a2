"""Reading a sequence of moves as people type it.

Moves are all directions, each with an optional count, or all tiles. A note of how many moves
there are may come first or last, and has to be right.
"""

import re
from dataclasses import dataclass
from typing import Literal

from core.errors import InputError
from core.fifteen import render
from core.fifteen.board import Board, opposite
from core.text import AND_WORDS, clean, plural, quoted

Letters = Literal["gap", "tile"]
"""What a direction moves. Speedsolvers write where the tile goes."""

_NAMES = {
    "u": "up u opp oppover upp uppåt ↑ ⬆ ▲ 🔼",
    "d": "down d ned nedover ner nedåt neråt ↓ ⬇ ▼ 🔽",
    "l": "left l venstre vänster vanster ← ⬅ ◀",
    "r": "right r høyre høgre höger hoyre hoger → ➡ ▶",
}
_DIRECTIONS = {name: move for move, names in _NAMES.items() for name in names.split()}
_LINKING_WORDS = {*AND_WORDS, "then", "så", "til", "till", "-"}
_EDGES = {"u": "top", "d": "bottom", "l": "left", "r": "right"}

_TOTAL = r"\(?\b([0-9]+) ?(?:moves?|trekk|drag)\b\)?"
_NOTE = re.compile(rf"^{_TOTAL}:?|{_TOTAL}\.?$")
_QUOTED = re.compile(r"""(?<!\w)['"“]([^'"“”]*)['"”](?!\w)""")  # R' alone is a cuber's reverse
_POINTER = re.compile(r"(?<=[^\s>-])\s*-*>(?=\s*[^\s>-])")  # R > D, but not > > for "right twice"
_SEPARATOR = re.compile(r"[\s,;.|`/\[\](){}]|(?<=\S)-(?=\S)")
_STEP = re.compile(f"({'|'.join(sorted(_DIRECTIONS, key=len, reverse=True))})(?:[x×*]?([0-9]+))?")


@dataclass(frozen=True, slots=True)
class _Step:
    """A direction and its count, or a tile."""

    text: str
    direction: str | None
    number: int


def read_moves(
    text: str, board: Board, letters: Letters = "gap", *, one_slide: bool = False
) -> str:
    """Return the gap's moves that `text` means on `board`. Every step must be possible."""
    works = _movable_tile(board) if one_slide else example(board, letters)
    spoken = clean(text, example=works).casefold().replace("\N{VARIATION SELECTOR-16}", "")
    totals = [int(first or last) for first, last in _NOTE.findall(spoken)]
    bare = _POINTER.sub(" ", _QUOTED.sub(r" \1 ", _NOTE.sub(" ", spoken)))
    words = [word for word in _SEPARATOR.split(bare) if word not in _LINKING_WORDS]
    steps = [step for word in words for step in _steps(word, works)]
    if not steps:
        raise InputError("Give some moves: directions, or the tiles to slide.", works)
    if _is_chain(steps):
        raise InputError(
            "An arrow between steps could mean “then” or “right”. Leave it out, or write R.", works
        )
    if all(step.direction for step in steps):
        moves = _follow_directions(steps, board, letters, works)
    elif not any(step.direction for step in steps):
        moves = _slide_tiles(steps, board)
    else:
        raise InputError(
            "A number among directions could be a tile or a count. Put a count straight after its "
            "letter, or give tiles alone.",
            works,
        )
    for total in totals:
        if total not in (len(moves), len(steps)):
            raise InputError(
                f"That says {plural(total, 'move')}, but has {len(moves)}. Nothing moved.", works
            )
    return moves


def example(board: Board, letters: Letters = "gap") -> str:
    """Return moves that can be played on `board`, in a user's own letters."""
    shapes = ("luur", "ruul", "lddr", "rddl", "lur", "rul")  # a 3x3 may lack room for two
    possible = (shape for shape in shapes if 0 not in board.tiles_moved(as_written(shape, letters)))
    return render.letters(next(possible))


def meaning(letters: Letters) -> str:
    return f"Letters say where the {letters} goes."


def as_written(moves: str, letters: Letters) -> str:
    """Turn the gap's moves into a user's own letters, or the reverse."""
    return moves if letters == "gap" else opposite(moves)


def _movable_tile(board: Board) -> str:
    return str(board.tiles[board.gap - 1 if board.gap % board.size else board.gap + 1])


def _steps(word: str, works: str) -> list[_Step]:
    if word.isdecimal():
        return [_Step(word, None, int(word))]
    found = list(_STEP.finditer(word))
    if "".join(step[0] for step in found) != word:
        raise InputError(f"{quoted(word)} is not a direction or a tile. Nothing moved.", works)
    return [_Step(step[0], _DIRECTIONS[step[1]], int(step[2] or 1)) for step in found]


def _is_chain(steps: list[_Step]) -> bool:
    """Return whether there is a right arrow between each step and the next, as in D → L."""
    links, written = steps[1::2], steps[::2]
    return (
        0 < len(links) < len(written)
        and all(link.text in "→➡▶" for link in links)
        and all(step.text.isalnum() for step in written)
    )


def _follow_directions(steps: list[_Step], board: Board, letters: Letters, works: str) -> str:
    moves = ""
    for number, step in enumerate(steps, 1):
        move = as_written(step.direction or "", letters)
        name = f"Step {number}, {quoted(step.text.upper())},"
        if step.number == 0:
            raise InputError(f"{name} has a count of 0. Nothing moved.", works)
        for _ in range(step.number):  # the edge ends this within a few rounds, whatever the count
            before, board = board, board.move(move)
            if board is before:
                raise InputError(
                    f"{name} would take the gap off the {_EDGES[move]} edge. Nothing moved. "
                    f"{meaning(letters)}",
                    works,
                )
        moves += move * step.number
    return moves


def _slide_tiles(steps: list[_Step], board: Board) -> str:
    moves, works = "", _movable_tile(board)
    for number, step in enumerate(steps, 1):
        slide = board.moves_to_slide(step.number)
        if not slide:
            is_tile = step.number and step.number in board.tiles
            fault = "is not in line with the gap" if is_tile else "is not a tile on this board"
            raise InputError(f"Step {number}, {quoted(step.text)}, {fault}. Nothing moved.", works)
        board = board.play(slide)
        moves += slide
    return moves
