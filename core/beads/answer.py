"""Everything that a reply says about a question."""

from dataclasses import dataclass
from math import comb, perm, prod
from random import Random

from core.beads.advice import Advice, advise
from core.beads.budget import Budget
from core.beads.counting import count, tally
from core.beads.dealing import deal
from core.beads.question import Question
from core.beads.rules import is_possible
from core.errors import OutOfReach

_QUICK_BEADS = 100
_QUICK_COLOURS = 10
_QUICK_MOVES = 45_000


@dataclass(frozen=True, slots=True)
class Answer:
    question: Question
    ways: int | None
    """None when the count is out of reach. It is then known to be above 0."""
    arrangement: tuple[int, ...] | None
    """Each bead's colour, as an index into the question's counts."""
    advice: Advice | None = None
    """Given when there is no arrangement."""
    contest_ways: int | None = None
    """The count for the question's `contest_counts`."""


def answer(question: Question, seed: int) -> Answer:
    """Answer within the budget. The same seed gives the same arrangement."""
    counts, window, ring = question.counts, question.window, question.ring
    contest_ways = count(question.contest_counts) if question.contest_counts else None
    if not is_possible(counts, window, ring):
        return Answer(question, 0, None, advise(counts, window, ring), contest_ways)
    rng = Random(seed)
    try:
        ways, walk = tally(counts, window, ring, Budget())
    except OutOfReach:
        return Answer(question, None, tuple(deal(counts, window, ring, rng)), None, contest_ways)
    return Answer(question, ways, tuple(walk.draw(rng)), None, contest_ways)


def is_quick(question: Question) -> bool:
    """Whether `answer` is sure to take under about 20 ms. Many other questions do, too."""
    counts, window, ring = question.counts, question.window, question.ring
    if not is_possible(counts, window, ring):
        return True
    is_small = sum(counts) <= _QUICK_BEADS and len(counts) <= _QUICK_COLOURS
    return is_small and _most_moves(counts, window, ring) <= _QUICK_MOVES


def _most_moves(counts: tuple[int, ...], window: int, ring: bool) -> int:
    """An upper bound on the moves that a walk tries."""
    resting = min(window - 1, len(counts))
    free = len(counts) - resting
    most = max(counts)
    # Tell the colours apart, or take them all for as common as the commonest: both overcount.
    distinct = prod(beads + 1 for beads in counts) * perm(len(counts), resting)
    alike = comb(most + free, free) * (most + 1) ** resting
    openings = perm(len(counts), resting) if ring else 1
    return min(distinct, alike) * openings * max(min(free, most), 1)
