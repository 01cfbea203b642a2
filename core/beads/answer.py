"""Answers a question with a count and an example, or with what to change if there is none."""

from dataclasses import dataclass
from random import Random

from core.beads import arrangements
from core.beads.alternatives import Alternatives, find_alternatives
from core.beads.arrangements import Arrangement, canonical
from core.beads.counts import QUICK_STEPS, Estimate, count_exactly, estimate_by_sampling
from core.beads.question import BeadQuestion
from core.beads.rules import is_possible
from core.beads.states import Budget, StateTable
from core.errors import OutOfReach

MAX_LISTED = 100

_QUICK_LENGTH = 100
_REDRAWS = 20


@dataclass(frozen=True, slots=True)
class BeadAnswer:
    question: BeadQuestion
    ways: int | Estimate
    arrangement: Arrangement | None
    seed: int = 0
    """The seed that gives this arrangement again."""
    is_uniform: bool = True
    """Whether every string was equally likely to be picked."""
    listing: tuple[Arrangement, ...] = ()
    """All the arrangements, if there are at most MAX_LISTED."""
    alternatives: Alternatives | None = None
    """Set when there is no arrangement."""


def answer(question: BeadQuestion, seed: int, another: bool = False) -> BeadAnswer:
    """Count exactly or else estimate, and pick an arrangement. This may take seconds.

    With `another`, the arrangement differs from the one that `seed` gives.
    """
    counts, window, ring, length = question.stock, question.window, question.ring, question.length
    ways: int | Estimate
    try:
        ways, table = count_exactly(counts, window, ring, Budget(), length)
    except OutOfReach:
        ways, table = estimate_by_sampling(counts, window, ring, length), None
    return _with_example(question, ways, table, seed, another)


def quick_answer(question: BeadQuestion, seed: int, another: bool = False) -> BeadAnswer | None:
    """Return what `answer` would, or None if that takes more than some tens of milliseconds."""
    counts, window, ring, length = question.stock, question.window, question.ring, question.length
    if question.beads > _QUICK_LENGTH and is_possible(counts, window, ring, length):
        return None
    try:
        ways, table = count_exactly(counts, window, ring, Budget(QUICK_STEPS), length)
    except OutOfReach:
        return None
    return _with_example(question, ways, table, seed, another)


def _with_example(
    question: BeadQuestion, ways: int | Estimate, table: StateTable | None, seed: int, another: bool
) -> BeadAnswer:
    counts, window, ring = question.stock, question.window, question.ring
    if ways == 0:
        alternatives = find_alternatives(question.counts, window, ring, question.length)
        return BeadAnswer(question, 0, None, alternatives=alternatives)
    if isinstance(ways, int) and ways <= MAX_LISTED:
        listing = tuple(arrangements.all_arrangements(counts, window, ring, question.beads))
        seed += another
        return BeadAnswer(question, ways, listing[seed % ways], seed, listing=listing)
    beads = _pick(question, table, seed)
    if another:
        seen = canonical(beads, ring)
        for _ in range(_REDRAWS):
            seed += 1
            beads = _pick(question, table, seed)
            if canonical(beads, ring) != seen:
                break
    is_uniform = table is not None or (window == 1 and question.beads == sum(counts))
    return BeadAnswer(question, ways, beads, seed, is_uniform)


def _pick(question: BeadQuestion, table: StateTable | None, seed: int) -> Arrangement:
    rng, window, ring = Random(seed), question.window, question.ring
    if table:
        return tuple(table.draw(rng))
    counts = arrangements.pick_counts(question.stock, window, ring, question.beads, rng)
    return tuple(arrangements.random_arrangement(counts, window, ring, rng))
