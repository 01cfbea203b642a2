"""A question about beads, read and checked before any work is done on it."""

from dataclasses import dataclass

from core.beads.contest import as_contest
from core.beads.notation import parse, read_numbers
from core.beads.rules import check


@dataclass(frozen=True, slots=True)
class Question:
    counts: tuple[int, ...]
    names: tuple[str, ...] = ()
    window: int = 3
    ring: bool = False
    contest_counts: tuple[int, ...] | None = None
    """The counts that were meant, if the text was in fact in the contest's format."""


def ask(text: str, *, window: int = 3, ring: bool = False) -> Question:
    beads = parse(text)
    check(beads.counts, window, ring)
    may_be_contest = not beads.names and window == 3 and not ring
    contest_counts = as_contest(read_numbers(text)) if may_be_contest else None
    return Question(beads.counts, beads.names, window, ring, contest_counts)
