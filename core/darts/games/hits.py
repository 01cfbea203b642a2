"""What games share in which each dart either hits something or does nothing."""

from abc import abstractmethod

from core.darts.board import Bed
from core.darts.countdown import DARTS_PER_VISIT
from core.darts.games.rules import Counted, Position, Rules
from core.darts.visits import Visit
from core.errors import InputError
from core.text import plural


class HitRules(Rules[Position]):
    """A visit is played one dart at a time, and may leave out the darts that missed."""

    options = frozenset()
    unit = "hit"

    @abstractmethod
    def land(self, position: Position, side: int, bed: Bed) -> tuple[Position, int]:
        """The leg after one dart, and how many of `unit` the dart was worth."""

    def after(self, position: Position, side: int, thrown: tuple[Bed, ...]) -> Position:
        """The leg part of the way through a visit."""
        return self.play(position, side, Visit.of(thrown))[0] if thrown else position

    def play(self, position: Position, side: int, visit: Visit) -> tuple[Position, Counted]:
        if not visit.beds:
            raise InputError(f"{self.title} is scored dart by dart.", "miss")
        points = 0
        for used, bed in enumerate(visit.beds, 1):
            position, worth = self.land(position, side, bed)
            points += worth
            if self.winner(position) is not None or not self.throws(position, side):
                return position, Counted(points, visit.darts or used)
        return position, Counted(points)

    def darts_to_ask(self, position: Position, side: int, visit: Visit) -> list[int]:
        """Whoever lists a dart that did nothing has listed them all."""
        if visit.darts or len(visit.beds) == DARTS_PER_VISIT:
            return []
        for used, bed in enumerate(visit.beds, 1):
            position, worth = self.land(position, side, bed)
            if not worth:
                break
            if self.winner(position) == side:
                return list(range(used, DARTS_PER_VISIT + 1)) if used == len(visit.beds) else []
        return []

    def worth(self, counted: Counted) -> str:
        return plural(counted.points, self.unit)


def changed(values: tuple[int, ...], place: int, by: int) -> tuple[int, ...]:
    return (*values[:place], values[place] + by, *values[place + 1 :])
