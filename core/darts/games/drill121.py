"""121, a drill: nine darts to check out. Success raises the target, and failure lowers it."""

from collections.abc import Sequence
from typing import NamedTuple

from core.darts.games.rules import Counted, Measure
from core.darts.games.x01 import CountdownRules
from core.darts.visits import Visit
from core.text import plural

LOWEST_TARGET = 121
VISITS_PER_ATTEMPT = 3
DEFAULT_ATTEMPTS = 10


class Progress(NamedTuple):
    """How far one side has come."""

    attempts_left: int
    """This includes the attempt under way."""
    target: int = LOWEST_TARGET
    left: int = LOWEST_TARGET
    visits: int = 0
    """The visits used in this attempt."""
    finished: tuple[int, ...] = ()
    """The targets that it has checked out."""

    @property
    def highest(self) -> int:
        return max(self.finished, default=0)

    def after(self, points: int) -> "Progress":
        if points == self.left:
            target, finished = self.target + 1, (*self.finished, self.target)
        elif self.visits + 1 == VISITS_PER_ATTEMPT:
            target, finished = max(self.target - 1, LOWEST_TARGET), self.finished
        else:
            return self._replace(left=self.left - points, visits=self.visits + 1)
        return Progress(self.attempts_left - 1, target, target, 0, finished)


Sides = tuple[Progress, ...]


class Drill121(CountdownRules[Sides]):
    key = "121"
    name = "121"
    explanation = (
        "You have nine darts to check out 121, ending on a double. A bust uses up the visit.\n"
        "Success raises the target by one. Failure lowers it by one, but never below 121.\n"
        "There are ten attempts, or as many as `rounds` says. The highest target finished wins."
    )
    measure = Measure("Points per round", "Avg", 1)
    options = frozenset({"rounds"})
    practice = True

    @property
    def attempts(self) -> int:
        return self.format.rounds or DEFAULT_ATTEMPTS

    @property
    def terms(self) -> Sequence[str]:
        return [f"{plural(self.attempts, 'attempt')} of nine darts"]

    def start(self, order: Sequence[int]) -> Sides:
        return (Progress(self.attempts),) * self.sides

    def play(self, position: Sides, side: int, visit: Visit) -> tuple[Sides, Counted]:
        own, counted = position[side], self.count(position, side, visit)
        after = (*position[:side], own.after(counted.points), *position[side + 1 :])
        return after, counted._replace(finish=own.target) if counted.finish else counted

    def winner(self, position: Sides) -> int | None:
        if any(own.attempts_left for own in position):
            return None
        return max(range(self.sides), key=lambda side: position[side].highest)

    def score(self, position: Sides, side: int) -> int:
        return position[side].left

    def throws(self, position: Sides, side: int) -> bool:
        return position[side].attempts_left > 0

    def without(self, position: Sides, side: int) -> Sides:
        return (*position[:side], position[side]._replace(attempts_left=0), *position[side + 1 :])

    def ended_attempt(self, position: Sides, side: int) -> bool:
        return position[side].visits == 0

    def visits_left(self, position: Sides, side: int) -> int:
        return VISITS_PER_ATTEMPT - position[side].visits - 1
