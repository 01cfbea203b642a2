"""The format of a match, and what one visit counts for under it."""

from dataclasses import dataclass
from typing import NamedTuple

from core.darts.board import BEDS, MISS, Rule, is_bust
from core.darts.checkout.question import MAX_SCORE
from core.darts.countdown import totals
from core.darts.visits import Visit
from core.errors import InputError

MAX_FIRST_TO = 25


class Outcome(NamedTuple):
    points: int
    darts: int = 3
    bust: bool = False


BUST = Outcome(0, bust=True)


@dataclass(frozen=True, slots=True)
class Format:
    """`legs` and `sets` are "first to"."""

    points: int = 501
    legs: int = 1
    sets: int = 1
    out: Rule = "double"
    in_: Rule = "straight"

    def __post_init__(self) -> None:
        if not 2 <= self.points <= MAX_SCORE:
            raise InputError(f"Points must be from 2 to {MAX_SCORE}.", "301")
        for name, first_to in (("Legs", self.legs), ("Sets", self.sets)):
            if not 1 <= first_to <= MAX_FIRST_TO:
                raise InputError(f"{name} must be from 1 to {MAX_FIRST_TO}: first to so many.", "3")
        openers = (bed for bed in BEDS if bed.satisfies(self.in_))
        if all(is_bust(self.points, bed, self.out) for bed in openers):
            raise InputError(
                f"{self.points} cannot be won with {self.in_} in and {self.out} out.", "301"
            )

    def opening(self, remaining: int) -> Rule:
        """The rule that the next dart must satisfy to score."""
        return self.in_ if remaining == self.points else "straight"

    def darts_to_finish(self, remaining: int) -> list[int]:
        """How many darts a finish from `remaining` may have taken, misses included."""
        return [n for n in (1, 2, 3) if remaining in totals(n, self.opening(remaining), self.out)]

    def judge(self, visit: Visit, remaining: int) -> Outcome:
        """What `visit` counts for. Raises InputError for one that cannot have been thrown."""
        if visit.bust:
            return BUST
        return (self._judge_darts if visit.beds else self._judge_total)(visit, remaining)

    def _judge_darts(self, visit: Visit, remaining: int) -> Outcome:
        left = remaining
        for thrown, bed in enumerate(visit.beds, 1):
            if not bed.satisfies(self.opening(left)):
                continue
            if is_bust(left, bed, self.out):
                return BUST
            left -= bed.value
            if left == 0:
                if set(visit.beds[thrown:]) - {MISS}:
                    raise InputError(f"{bed} finishes, so no dart follows it.", str(bed))
                return Outcome(remaining, thrown)
        return Outcome(remaining - left)

    def _judge_total(self, visit: Visit, remaining: int) -> Outcome:
        total, opening = visit.total, self.opening(remaining)
        if total and total not in totals(3, opening):
            raise InputError(f"Three darts cannot score {total} with {opening} in.", "60")
        if total != remaining:
            left = remaining - total
            return BUST if left < (1 if self.out == "straight" else 2) else Outcome(total)
        possible = self.darts_to_finish(remaining)
        if not possible:
            raise InputError(
                f"No finish exists on {total} with {self.out} out. If you hit it, that is a bust.",
                "bust",
            )
        if visit.darts not in (None, *possible):
            raise InputError(f"{total} takes at least {possible[0]} darts to finish.")
        return Outcome(total, visit.darts or 3)
