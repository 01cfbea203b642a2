"""Reads and checks a question, from chat or in the programming contest's format."""

from dataclasses import asdict, dataclass
from functools import cached_property

from core.beads.notation import BeadList, parse, read_numbers
from core.beads.palette import Swatch, palette
from core.beads.rules import check
from core.beads.sizes import PieceSize, read_size
from core.errors import InputError
from core.text import clean, plural

_CONTEST_EXAMPLE = "4 on the first line, and 4 3 2 1 on the second"
_CONTEST_COLOURS = range(3, 6)
_CONTEST_BEADS = range(1, 9)


@dataclass(frozen=True, kw_only=True)
class BeadQuestion(BeadList):
    window: int = 3
    ring: bool = False
    length: int | None = None
    """The beads to thread, if not all of them."""
    contest_counts: tuple[int, ...] | None = None
    """The counts that were meant, if the first number was in fact the number of colours."""
    size: PieceSize | None = None
    """The size of the piece, if `length` was worked out from one."""

    @property
    def beads(self) -> int:
        """The number of beads in one arrangement."""
        return self.length or sum(self.counts)

    @cached_property
    def swatches(self) -> list[Swatch]:
        return palette(self)


def read_question(
    text: str,
    *,
    window: int = 3,
    ring: bool = False,
    length: int | None = None,
    size: str | None = None,
) -> BeadQuestion:
    if size and length is not None:
        raise InputError("Give a length in beads or a size, but not both.")
    beads = parse(text, allow_unlimited=bool(size) or length is not None)
    # With no colour to spare, a ring must repeat its first beads a whole number of times.
    step = window if ring and len(beads.counts) == window else 1
    piece = read_size(size, beads, step) if size else None
    length = piece.beads if piece else length
    check(beads.counts, window, ring, length)
    may_be_contest = not beads.names and window == 3 and not ring and length is None
    contest = _as_contest(text) if may_be_contest else None
    return BeadQuestion(
        **asdict(beads), window=window, ring=ring, length=length, contest_counts=contest, size=piece
    )


def read_contest(text: str) -> list[int]:
    """Read the contest's format: the number of colours, and on the next line their counts."""
    try:
        lines = [numbers for line in clean(text).splitlines() if (numbers := read_numbers(line))]
    except InputError as error:
        raise InputError(error.cause, _CONTEST_EXAMPLE) from error
    if not lines:
        raise InputError("The input is empty.", _CONTEST_EXAMPLE)
    if len(lines[0]) != 1:
        raise InputError("The first line must hold just the number of colours.", _CONTEST_EXAMPLE)
    colours = lines[0][0]
    counts = [count for line in lines[1:] for count in line]
    if len(counts) != colours:
        raise InputError(
            f"The first line says {plural(colours, 'colour')}, "
            f"but it is followed by {plural(len(counts), 'count')}.",
            _CONTEST_EXAMPLE,
        )
    return counts


def _as_contest(text: str) -> tuple[int, ...] | None:
    """Return the counts if `text` could be a contest input pasted as one line."""
    try:
        colours, *counts = read_numbers(text)
    except InputError:  # the counts are in words
        return None
    fits = colours in _CONTEST_COLOURS and all(beads in _CONTEST_BEADS for beads in counts)
    return tuple(counts) if fits and colours == len(counts) else None
