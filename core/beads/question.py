"""Reads and checks a question, from chat or in the programming contest's format."""

import re
from dataclasses import asdict, dataclass
from functools import cached_property

from core.beads.notation import BeadList, parse
from core.beads.palette import Swatch, palette
from core.beads.rules import check
from core.beads.sizes import PieceSize, read_size
from core.errors import InputError
from core.text import clean, plural, quoted

_CONTEST_EXAMPLE = "4 on the first line, and 4 3 2 1 on the second"
_CONTEST_COLOURS = range(3, 6)
_CONTEST_BEADS = 8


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

    @property
    def stock(self) -> tuple[int, ...]:
        """The beads to choose from: all of them, unless a size has settled which are used."""
        return (self.size and self.size.mix) or self.counts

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
    reading: int | None = None,
) -> BeadQuestion:
    if size and length is not None:
        raise InputError("Give a length in beads or a size, but not both.")
    beads = parse(text, reading=reading, allow_unlimited=bool(size) or length is not None)
    piece = read_size(size, beads, window, ring) if size else None
    length = piece.beads if piece else length
    check(beads.counts, window, ring, length)
    colours, *counts = beads.counts
    is_plain = (
        not (beads.names or re.search(r"\b0\b|[a-z]", text))
        and window == 3
        and not ring
        and length is None
    )
    fits = colours == len(counts) in _CONTEST_COLOURS and max(counts) <= _CONTEST_BEADS
    contest = tuple(counts) if is_plain and fits else None
    return BeadQuestion(
        **asdict(beads), window=window, ring=ring, length=length, contest_counts=contest, size=piece
    )


def read_contest(text: str) -> list[int]:
    """Read the contest's format: the number of colours, and on the next line their counts."""
    if odd := re.search(r"[^\s,;]*[^\d\s,;][^\s,;]*", clean(text)):
        raise InputError(f"{quoted(odd[0])} is not a count.", _CONTEST_EXAMPLE)
    lines = [numbers for line in clean(text).splitlines() if (numbers := re.findall(r"\d+", line))]
    if not lines:
        raise InputError("The input is empty.", _CONTEST_EXAMPLE)
    if len(lines[0]) != 1:
        raise InputError("The first line must hold just the number of colours.", _CONTEST_EXAMPLE)
    colours, *counts = (int(number) for line in lines for number in line)
    if len(counts) != colours:
        raise InputError(
            f"The first line says {plural(colours, 'colour')}, "
            f"but it is followed by {plural(len(counts), 'count')}.",
            _CONTEST_EXAMPLE,
        )
    return counts
