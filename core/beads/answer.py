"""Everything that a reply says about a question."""

from dataclasses import dataclass
from random import Random

from core.beads.advice import Advice, advise
from core.beads.arrangements import Arrangement, deal, every, handful, plainest
from core.beads.counts import QUICK_STEPS, Estimate, sampled, tally
from core.beads.question import Question
from core.beads.rules import is_possible
from core.beads.walk import Budget, Walk
from core.errors import OutOfReach

MAX_LISTED = 100

_QUICK_LENGTH = 100
_REDRAWS = 20


@dataclass(frozen=True, slots=True)
class Answer:
    question: Question
    ways: int | Estimate
    arrangement: Arrangement | None
    seed: int = 0
    """The one that gives this arrangement again."""
    is_even: bool = True
    """Whether every string, or every loop that makes a ring, was as likely to be drawn."""
    listing: tuple[Arrangement, ...] = ()
    """All the arrangements, where they are few."""
    advice: Advice | None = None
    """Given when there is no arrangement."""


def answer(question: Question, seed: int, another: bool = False) -> Answer:
    """Count, or else estimate. With `another`, show an arrangement other than that of `seed`."""
    if counted := _counted(question, Budget()):
        return _shown(question, *counted, seed, another)
    estimate = sampled(question.counts, question.window, question.ring, question.length)
    return _shown(question, estimate, None, seed, another)


def quick_answer(question: Question, seed: int, another: bool = False) -> Answer | None:
    """The same as `answer`, or None if that takes more than some tens of milliseconds."""
    counts, window, ring, length = question.counts, question.window, question.ring, question.length
    if question.beads > _QUICK_LENGTH and is_possible(counts, window, ring, length):
        return None
    counted = _counted(question, Budget(QUICK_STEPS))
    return _shown(question, *counted, seed, another) if counted else None


def _counted(question: Question, budget: Budget) -> tuple[int, Walk | None] | None:
    try:
        return tally(question.counts, question.window, question.ring, budget, question.length)
    except OutOfReach:
        return None


def _shown(
    question: Question, ways: int | Estimate, walk: Walk | None, seed: int, another: bool
) -> Answer:
    counts, window, ring = question.counts, question.window, question.ring
    if ways == 0:
        return Answer(question, 0, None, advice=advise(counts, window, ring, question.length))
    if isinstance(ways, int) and ways <= MAX_LISTED:
        listing = tuple(every(counts, window, ring, question.beads))
        seed += another
        return Answer(question, ways, listing[seed % ways], seed, listing=listing)
    beads = _drawn(question, walk, seed)
    if another:
        seen = plainest(beads, ring)
        for _ in range(_REDRAWS):
            seed += 1
            beads = _drawn(question, walk, seed)
            if plainest(beads, ring) != seen:
                break
    is_even = walk is not None or (window == 1 and question.beads == sum(counts))
    return Answer(question, ways, beads, seed, is_even)


def _drawn(question: Question, walk: Walk | None, seed: int) -> Arrangement:
    rng, window, ring = Random(seed), question.window, question.ring
    if walk:
        return tuple(walk.draw(rng))
    return tuple(
        deal(handful(question.counts, window, ring, question.beads, rng), window, ring, rng)
    )
