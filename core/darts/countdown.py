"""One x01 visit, dart by dart, and which scores can be finished. Matches and advice share it."""

from collections.abc import Iterable
from functools import cache
from typing import Literal, NamedTuple

from core.darts.board import BEDS, Bed, Rule
from core.errors import InputError

MAX_SCORE = 1001
DARTS_PER_VISIT = 3


class Countdown(NamedTuple):
    """A visit with `left` to get and `darts` in hand. A bust leaves `start`."""

    start: int
    left: int
    darts: int = DARTS_PER_VISIT
    out: Rule = "double"
    opening: Rule = "straight"
    """What the next dart must be to score at all."""
    stage: Literal["throwing", "finished", "bust", "over"] = "throwing"

    def after(self, beds: Iterable[Bed]) -> "Countdown":
        start, left, darts, out, opening, stage = self
        for bed in beds:
            if stage != "throwing":
                raise InputError("That is more darts than the visit has.", "T20")
            darts -= 1
            if bed.satisfies(opening):
                if is_bust(left, bed, out):
                    left, stage = start, "bust"
                    continue
                left, opening = left - bed.value, "straight"
            stage = "finished" if not left else "throwing" if darts else "over"
        return Countdown(start, left, darts, out, opening, stage)

    def darts_to_finish(self) -> list[int]:
        """Return how many of the darts in hand a finish may take, misses included."""
        in_hand = range(1, self.darts + 1) if self.stage == "throwing" else ()
        return [darts for darts in in_hand if self.left in totals(darts, self.opening, self.out)]


def is_bust(remaining: int, bed: Bed, out: Rule) -> bool:
    """Return whether a dart in `bed`, thrown with `remaining` left, busts the visit."""
    left = remaining - bed.value
    return is_dead(left, out) if left else not bed.satisfies(out)


def is_dead(left: int, out: Rule) -> bool:
    """Return whether no leg can go on from this score."""
    return left < 0 or (left == 1 and out != "straight")


def can_finish(score: int, darts: int, out: Rule) -> bool:
    """Return whether `score` can be finished with at most `darts` darts."""
    return score in totals(darts, last=out)


@cache
def totals(darts: int, first: Rule = "straight", last: Rule = "straight") -> frozenset[int]:
    """Return what up to `darts` darts can score, if the first and last must satisfy a rule."""
    if darts < 1:
        return frozenset()
    in_one = {bed.value for bed in BEDS if bed.satisfies(first) and bed.satisfies(last)}
    ends = {bed.value for bed in BEDS if bed.satisfies(last)}
    return frozenset(in_one | {before + end for before in totals(darts - 1, first) for end in ends})
